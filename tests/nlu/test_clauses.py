import pytest

from orchestrator.nlu import Terms
from orchestrator.nlu.clauses import Clause, Finding, Subject, Wording, find_clause


def clause(title, text="", cues=(), *, covers=(), excludes=(), about=()):
    covers, excludes = (tuple(map(Subject, each)) for each in (covers, excludes))
    return Clause((title,), (text,), cues, covers, excludes, Subject(about))


def samples(*questions, phrases=()):
    return Subject(phrases, "\n".join(questions))


# As 0.1.0's files have them: no phrases.
PLAIN = (
    clause(
        "Trip cancellation",
        "We repay your costs if illness makes you cancel your trip.",
        ("cancel",),
    ),
    clause("Medical costs", "Emergency treatment abroad, up to $50,000.", ("hospital", "sick")),
    clause("Baggage", "Lost, stolen or damaged baggage, up to $1,500.", ("luggage", "수하물")),
    clause("Pre-existing conditions", "Illness that began before you bought is not covered."),
    clause("Free look", "Cancel the policy within 10 days for a full refund.", ("refund", "철회")),
)
THEFT, CRASH, EXCLUSIONS, DEDUCTIBLE = range(4)
DECLARED = (
    clause("Theft", "", covers=(("stolen",),), excludes=(("stolen unlocked",),)),
    clause("Crashes", "", covers=(("crash",), ("hit-and-run",))),
    clause("Exclusions", "", excludes=(("uber/lyft",),)),
    clause("Deductible", "", about=("deductible",)),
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
    index = find_clause(Terms(question), Wording(PLAIN)).clause
    assert (None if index is None else PLAIN[index].titles[0]) == title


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
    found = find_clause(Terms(question), Wording(DECLARED))
    assert (found.clause, found.covered, found.excluded) == (clause, covered, excluded)


def test_a_tie_gives_the_likeliest_and_no_answer():
    found = find_clause(Terms("what if it's stolen, or I crash?"), Wording(DECLARED))
    assert found == Finding(likely=(THEFT, CRASH), is_tie=True)


def test_what_the_wording_leaves_open_gets_no_nearby_clause():
    question = Terms("what if my camera is stolen?")
    assert find_clause(question, Wording(DECLARED)).clause == THEFT
    assert find_clause(question, Wording(DECLARED, Subject(("belongings stolen",)))).is_unanswered


VET, TEETH, BOARDING = range(3)
SAMPLED = Wording(
    (
        Clause(
            ("Vet bills",),
            covers=(
                samples(
                    "my puppy swallowed a sock",
                    "what if she eats chocolate and needs her stomach pumped",
                    "he swallowed a toy and needs an operation",
                ),
            ),
            excludes=(samples("are yearly vaccines included", "do you pay for booster vaccines"),),
        ),
        Clause(
            ("Teeth",),
            about=samples("he cracked a tooth on a bone", "is a broken tooth paid for", "gum rot"),
        ),
        clause("Boarding", covers=(("kennel",),)),
    ),
    samples("do you pay for grooming", "is grooming or a nail trim included", "a haircut"),
)


@pytest.mark.parametrize(
    ("question", "clause", "covered", "excluded"),
    [
        ("what if my dog swalowed a battery cap", None, (), ()),  # No sample names a battery.
        ("what if my dog swalowed a sock", VET, (0,), ()),
        ("are her vaccines included?", VET, (), (0,)),
        ("she broke a tooth", TEETH, (), ()),
        ("do you pay for a kennel", BOARDING, (0,), ()),  # It has only a phrase.
        ("is grooming paid for", None, (), ()),
        ("where is the moon", None, (), ()),
        ("", None, (), ()),
    ],
)
def test_sample_questions_find_a_clause_with_no_phrase(question, clause, covered, excluded):
    found = find_clause(Terms(question), SAMPLED)
    assert (found.clause, found.covered, found.excluded) == (clause, covered, excluded)


def test_a_question_that_is_like_two_clauses_samples_gets_both_titles():
    found = find_clause(Terms("she swallowed a sock and broke a tooth"), SAMPLED)
    assert (found.clause, set(found.likely)) == (None, {VET, TEETH})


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
