"""The guards, with no model and no database."""

from datetime import date

import pytest

from orchestrator.llm.redaction import Redactor
from orchestrator.llm.tasks import extract
from orchestrator.llm.tasks.write import is_faithful
from orchestrator.nlu import Objective, ParseContext, Slot, SlotType
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money
from tests.llm.asking import reading

RECORDS = [
    "$144.00 for the trip",
    "March 3, 2027",
    "Japan",
    "월 ₩15,990",
    "Travel delay up to $600",
]


@pytest.mark.parametrize(
    "prose",
    [
        "This one suits your holiday in Japan, and you may like what it includes.",
        "It is $144.00 for the trip, from March 3, 2027. Travel delay up to $600 comes with it.",
        "Please check the details below before anything goes out.",
        "휴대폰 보험이 잘 맞아요. 보험료는 월 ₩15,990입니다.",
        "제출하기 전에 아래 내용을 확인해 주세요.",
    ],
)
def test_prose_that_keeps_to_the_records_passes(prose):
    assert is_faithful(prose, RECORDS)


@pytest.mark.parametrize(
    "prose",
    [
        "",
        "It is $14.00 for the trip.",
        "It is $144.00 a month.",
        "It is only $600.",
        "It is $144.00 for the trip, a month.",
        "It costs a hundred bucks.",
        "It is ＄１.",
        "Cover is free.",
        "It starts on March 4, 2027.",
        "It starts tomorrow.",
        "It starts in May.",
        "It starts on Friday.",
        "Your reference is ABCDEF.",
        "Your application has been submitted.",
        "You're now covered!",
        "You are all set.",
        "It costs nothing, and went through.",
        "보험에 가입되어 있습니다.",
        "Pay at evil.example/now.",
        "Hello [NAME_7].",
        "Nice.\u0000",
        "Nice. " * 100,
        "보험료는 만 원입니다.",
        "보험료는 무료예요.",
        "내일부터 보장돼요.",
        "가입이 완료되었습니다.",
        "청약서를 제출했어요.",
        "접수번호를 보관하세요.",
    ],
)
def test_prose_with_a_figure_or_claim_of_its_own_is_thrown_away(prose):
    assert not is_faithful(prose, RECORDS)


@pytest.mark.parametrize(
    ("region", "text", "hidden"),
    [
        ("US", "dana lee, or Lee, sleeps in Indiana", "[NAME_1], or [NAME_2], sleeps in Indiana"),
        ("KR", "김하늘이고 하늘이라고 불러요", "[NAME_1]이고 [NAME_2]이라고 불러요"),
        ("US", "mail d.l+x@example.com.", "mail [EMAIL_1]."),
        ("US", "call (212) 555-0188 or 415.867.5309", "call [NUMBER_1] or [NUMBER_2]"),
        ("KR", "번호는 010-2222-3333이에요", "번호는 [NUMBER_1]이에요"),
        ("US", "Jose at josé@exämple.com", "[NAME_2] at [EMAIL_1]"),
        ("US", "at 412 Oak Street, Austin", "at [STREET_1], Austin"),
        ("KR", "서울 강남구 테헤란로 123이에요", "[STREET_1]이에요"),
        ("US", "2 nights in one place", "2 nights in one place"),
        ("US", "IMEI 490154203237518", "IMEI [NUMBER_1]"),
        ("US", "2027-03-03 to 2027-03-10, $2,400", "2027-03-03 to 2027-03-10, $2,400"),
        ("KR", "3월 3일 1,550,000원 1550000원", "3월 3일 1,550,000원 1550000원"),
    ],
)
def test_details_are_replaced_and_put_back(region, text, hidden):
    redactor = Redactor(region, ["Dana Lee", "김하늘", "José García"], ["+14158675309"])
    assert redactor.hide(text) == hidden
    assert redactor.restore(hidden) == text


def heard(text, *values):
    slots = (
        Slot("cost", SlotType.AMOUNT),
        Slot("model", SlotType.DEVICE_MODEL),
        Slot("sure", SlotType.DECLARATION),
        Slot("imei", SlotType.IMEI),
        Slot("smoker", SlotType.FLAG),
        Slot("street", SlotType.TEXT),
    )
    scene = ParseContext(date(2027, 1, 14), MARKETS["US"], (Objective("DEVICE", slots),))
    ask = extract.ask(text, scene, "", Redactor("US", ["Dana Lee"]))
    read = ask.guard(ask.output(**reading(*values)))
    return read and {command.field: command for command in read.commands}


def test_a_value_keeps_the_span_of_the_words_that_it_quotes():
    text = "Dana Lee paid a Couple Of Ｋ"
    found = heard(text, ("cost", "[NAME_1] paid a couple of k", "2000 USD"))["cost"]
    assert (found.value, text[slice(*found.span)]) == (Money(200_000, "USD"), text)


def test_where_code_can_read_the_quote_the_model_is_not_believed():
    assert heard("it was $2,400", ("cost", "$2,400", "1 USD"))["cost"].value.amount == 2400
    assert heard("a Zorblax", ("model", "Zorblax", "iPhone"))["model"].value == "Zorblax"


@pytest.mark.parametrize("quote", ["€2,000", "2,000", "was", "000"])
def test_a_currency_is_never_converted(quote):
    assert heard("it was €2,000", ("cost", quote, "2150 USD")) is None


@pytest.mark.parametrize(
    "value", [("cost", "$5", "5 USD"), ("cost", " ", "5 USD"), ("sure", "fine", "true")]
)
def test_words_that_were_not_typed_and_declarations_give_nothing(value):
    assert heard("it is fine", value) is None


def test_a_hidden_number_a_flag_and_free_text_are_read():
    read = heard(
        "490154203237518, gave up cigars, at 412 Oak Street",
        ("IMEI", "[NUMBER_2]", "[NUMBER_2]"),
        ("smoker", "gave up cigars", "No"),
        ("street", "at [STREET_1]", "[STREET_1]"),
    )
    values = {name: command.value for name, command in read.items()}
    assert values == {"imei": "490154203237518", "smoker": False, "street": "412 Oak Street"}
