"""Whole messages, each read in the scene that its heading names."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace

import pytest

from orchestrator.nlu import (
    MAX_TEXT_LENGTH,
    Slot,
    SlotType,
    denies_claims,
    is_about_insurance,
    parse,
)
from tests.nlu.motoring import AUTO
from tests.nlu.notation import CASES, cases_in, terms
from tests.nlu.scenes import named, opening

ALL = [case for path in sorted(CASES.glob("*.yaml")) for case in cases_in(path)]


@pytest.mark.parametrize(("scene", "message", "expected"), ALL)
def test_a_message_is_read(scene: str, message: str, expected: str) -> None:
    assert terms(parse(message, named(scene))) == set(expected.split())


def wide_capitals(text: str) -> str:
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text.upper())


def spaced_and_decomposed(text: str) -> str:
    spaced = "\ufeff " + text.lower().replace(" ", "\u00a0 \t") + "\r\n"
    return unicodedata.normalize("NFD", spaced)


@pytest.mark.parametrize("retype", [wide_capitals, spaced_and_decomposed])
def test_how_it_was_typed_makes_no_difference(retype: Callable[[str], str]) -> None:
    differing = [
        message
        for scene, message, expected in ALL
        if {term.lower() for term in terms(parse(retype(message), named(scene)))}
        != set(expected.lower().split())
    ]
    assert differing == []


def test_spans_point_at_what_was_typed() -> None:
    text = "  ＪＡＰＡＮ   여행, 삼월 삼일 출발, two grand 들었어요"
    found = parse(text, opening("US")).found
    quoted = {
        slot: text[start:end] for slot, (start, end) in ((s, f.span) for s, f in found.items())
    }
    assert quoted == {"places": "ＪＡＰＡＮ", "out": "삼월 삼일", "cost": "two grand"}


def test_text_over_the_limit_is_refused() -> None:
    assert parse("a" * MAX_TEXT_LENGTH, opening("US")).found == {}
    with pytest.raises(ValueError, match="4,001 characters; at most 4,000"):
        parse("a" * (MAX_TEXT_LENGTH + 1), opening("US"))


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("what is my deductible", True),
        ("i need new insurence", True),
        ("my luggage was lost abroad", True),
        ("we're flying to Rome in June", True),
        ("자기부담금이 얼마예요", True),
        ("폰 액정이 깨졌어요", True),
        ("다음 달에 다낭 여행 가요", True),
        ("what is the store's return policy", False),
        ("how tall is the Eiffel tower in Paris", False),
        ("find my phone", False),
        ("헬스장 가입할까", False),
        ("요즘 너무 우울해지네", False),
    ],
)
def test_what_has_to_do_with_insurance(message: str, expected: bool) -> None:
    assert is_about_insurance(message, opening("US")) is expected


def test_offers_on_show_do_not_take_the_answer_to_another_question() -> None:
    scene = replace(named("asking US party"), offers=named("offers US").offers)
    assert terms(parse("2", scene)) == {"party=2"}


@pytest.mark.parametrize(
    ("message", "expected"),
    [("my wife and I are so excited", set()), ("it's just me and my wife now", {"party=2"})],
)
def test_companions_named_in_passing_do_not_shrink_the_party(
    message: str, expected: set[str]
) -> None:
    scene = replace(named("trip_summary US"), known={"party": 4})
    assert {term for term in terms(parse(message, scene)) if "party" in term} == expected


@pytest.mark.parametrize(("length", "end"), [("for 10 days", "03-12"), ("3박 4일", "03-06")])
def test_a_length_said_before_the_start_gives_the_end_later(length: str, end: str) -> None:
    scene = named("asking US out back")
    scene = replace(scene, stay_days=parse(length, scene).stay_days)
    assert terms(parse("March 3", scene)) == {"out=2027-03-03", f"back=2027-{end}"}
    assert terms(parse("March 3-20", scene)) == {"out=2027-03-03", "back=2027-03-20"}


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("it's 22 feet and cost me 18000", {"length=22", "price=18000USD"}),
        ("I paid $18,000 for it in 2019, 22 feet long", {"length=22", "price=18000USD"}),
        ("22 feet, not 20 feet", {"length=22"}),
    ],
)
def test_a_number_is_known_by_a_products_own_unit(message: str, expected: set[str]) -> None:
    slots = Slot("price", SlotType.AMOUNT), Slot("length", SlotType.NUMBER, ("feet",))
    scene = replace(opening("US"), slots=slots, asked=("price", "length"))
    assert terms(parse(message, scene)) == expected


@pytest.mark.parametrize(
    "slot", [slot for slot in AUTO.slots if slot.choices], ids=lambda s: s.name
)
def test_every_label_and_cue_of_a_choice_answers_its_question(slot: Slot) -> None:
    scene = named(f"auto {slot.name}")
    said = {words: value for value, phrases in slot.choices.items() for words in phrases}
    heard = {words: parse(words, scene).found.get(slot.name) for words in said}
    assert {words: found and found.value for words, found in heard.items()} == said


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("cancel it please, no claims", True),
        ("please cancel, I haven't made any claims", True),
        ("취소해 주세요, 청구한 적 없어요", True),
        ("cancel it", False),
        ("cancel it, I made a claim", False),
        ("cancel it, no claims except the windshield", False),
    ],
)
def test_claims_are_denied_only_outright(message: str, expected: bool) -> None:
    assert denies_claims(message) is expected
