import pytest

from orchestrator.nlu import Clause, Finding, Terms, find_clause

# As 0.1.0's files have them: no phrases.
PLAIN = (
    Clause(
        "Trip cancellation",
        "We repay your costs if illness makes you cancel your trip.",
        ("cancel",),
    ),
    Clause("Medical costs", "Emergency treatment abroad, up to $50,000.", ("hospital", "sick")),
    Clause("Baggage", "Lost, stolen or damaged baggage, up to $1,500.", ("luggage", "수하물")),
    Clause("Pre-existing conditions", "Illness that began before you bought is not covered."),
    Clause("Free look", "Cancel the policy within 10 days for a full refund.", ("refund", "철회")),
)
THEFT, CRASH, EXCLUSIONS, DEDUCTIBLE = range(4)
DECLARED = (
    Clause("Theft", "", covers=(("stolen",),), excludes=(("stolen unlocked",),)),
    Clause("Crashes", "", covers=(("crash",), ("hit-and-run",))),
    Clause("Exclusions", "", excludes=(("uber/lyft",),)),
    Clause("Deductible", "", about=("deductible",)),
)


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("what if I have to cancel my trip?", "Trip cancellation"),
        ("am I covered if I get the flu?", "Medical costs"),
        ("다치면 치료비 나오나요?", "Medical costs"),
        ("what if my suitcase is stolen?", "Baggage"),
        ("캐리어 분실도 보상돼요?", "Baggage"),
        ("is hospital treatment for my diabetes covered?", "Pre-existing conditions"),
        ("환불 되나요?", "Free look"),
        ("is hospital covered if I get hurt skiing?", None),
        ("does it cover my dog?", None),
        ("what does it cover?", None),
        ("does it cover Japan?", None),
        ("", None),
    ],
)
def test_a_clause_with_no_phrases_is_found_by_its_title_and_cues(question, title):
    index = find_clause(Terms(question), PLAIN).clause
    assert (None if index is None else PLAIN[index].title) == title


@pytest.mark.parametrize(
    ("question", "clause", "covered", "excluded"),
    [
        ("what if thieves get it", THEFT, (0,), ()),
        ("도둑맞으면요?", THEFT, (0,), ()),
        ("it was unlocked and somebody stole it", THEFT, (), (0,)),
        ("what about a hit and run", CRASH, (1,), ()),
        ("I wrecked it driving for Lyft", EXCLUSIONS, (), (0,)),
        ("is there a deductable if it's stolen", DEDUCTIBLE, (), ()),
        ("can I run and hit a ball", None, (), ()),
        ("what if I crash while drunk", None, (), ()),
    ],
)
def test_phrases_say_what_is_covered_and_what_is_not(question, clause, covered, excluded):
    found = find_clause(Terms(question), DECLARED)
    assert (found.clause, found.covered, found.excluded) == (clause, covered, excluded)


def test_a_tie_gives_the_likeliest_and_no_answer():
    found = find_clause(Terms("what if it's stolen, or I crash?"), DECLARED)
    assert found == Finding(likely=(THEFT, CRASH))


def test_what_the_wording_leaves_open_gets_no_nearby_clause():
    question = Terms("what if my camera is stolen?")
    assert find_clause(question, DECLARED).clause == THEFT
    assert find_clause(question, DECLARED, ("belongings stolen",)) == Finding()


@pytest.mark.parametrize(
    ("phrase", "question", "is_found"),
    [
        ("belongings", "my camera", True),
        ("camera", "my belongings", False),
        ("cancel the trip", "our vacation was called off", True),
        ("cancel trip", f"cancel{' and so on' * 10} trip", False),
        ("sick sick", "sick", False),
        ("깨지", "액정이 깨질까 봐요", True),
        ("해외-여행", "해외여행", True),
        ("car", "차가 고장 나면", True),
        ("car", "차이가 뭐예요", False),
    ],
)
def test_how_a_phrase_is_found(phrase, question, is_found):
    assert (Terms(question).match(phrase) is not None) is is_found
