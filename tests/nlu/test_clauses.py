import pytest

from orchestrator.nlu import Clause, find_clause

CLAUSES = (
    Clause(
        "Trip cancellation",
        "We repay your costs if illness makes you cancel your trip.",
        ("cancel",),
    ),
    Clause("Medical costs", "Emergency treatment abroad, up to $50,000.", ("hospital", "병원")),
    Clause("Baggage", "Lost, stolen or damaged baggage, up to $1,500.", ("luggage", "수하물")),
    Clause("Pre-existing conditions", "Illness that began before you bought is not covered."),
    Clause("Free look", "Cancel the policy within 10 days for a full refund.", ("refund", "철회")),
)


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("what if I have to cancel my trip?", "Trip cancellation"),
        ("am I covered if I get sick?", "Medical costs"),
        ("다치면 치료비 나오나요?", "Medical costs"),
        ("what if my suitcase is stolen?", "Baggage"),
        ("캐리어 분실도 보상돼요?", "Baggage"),
        ("is hospital treatment for my diabetes covered?", "Pre-existing conditions"),
        ("can I cancel later?", "Free look"),
        ("환불 되나요?", "Free look"),
        ("is hospital covered if I get hurt skiing?", None),
        ("does it cover my dog?", None),
        ("what does it cover?", None),
        ("does it cover Japan?", None),
        ("", None),
    ],
)
def test_the_clause_that_answers(question: str, title: str | None) -> None:
    index = find_clause(question, CLAUSES)
    assert (None if index is None else CLAUSES[index].title) == title


def test_two_equal_clauses_answer_nothing() -> None:
    assert find_clause("lost luggage?", [CLAUSES[2], CLAUSES[2]]) is None
