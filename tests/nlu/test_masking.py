import re

import pytest

from orchestrator.nlu import Masked, mask, parse
from tests.nlu.scenes import opening


@pytest.mark.parametrize(
    ("before", "secret", "after"),
    [
        ("주민번호는 ", "920304-1234567", "이에요"),
        ("", "9203041234567", ""),
        ("", "９２０３０４ - ２２３４５６７", ""),
        ("", "920304 1234567", ""),
        ("뒷자리는 ", "1234567", ""),
        ("my ssn is ", "123-45-6789", "."),
        ("", "123 45 6789", ""),
        ("", "123456789", ""),
        ("card ", "4111 1111 1111 1111", ", thanks"),
        ("", "4111-1111-1111-1112", ""),
        ("", "4111111111111111", ""),
        ("", "4111111111111112", ""),
        ("", "3782 822463 10005", ""),
        ("", "378282246310005", ""),
        ("여권 ", "M12345678", "입니다"),
        ("", "M123A4567", ""),
        ("passport number: ", "C03005988", ""),
        ("면허 ", "11-22-333333-44", ""),
        ("my license is ", "D1234567", ""),
        ("driver's license ", "12345678", ""),
    ],
)
def test_a_number_is_hidden(before: str, secret: str, after: str) -> None:
    masked = mask(before + secret + after, codes=False)
    assert masked == Masked(before + "•" * len(secret) + after, hid_number=True)


@pytest.mark.parametrize(
    "text",
    [
        "imei 490154203237518",
        "35 209900 176148 1",
        "352099001761481",
        "35209900176148",
        "카드 1550000원",
        "010-1234-5678",
        "01012345678",
        "(212) 555-0100",
        "212 555 0100",
        "+82 10 1234 5678",
        "+821012345678",
        "2027-03-03 2027-03-10",
        "19920304",
        "1,550,000원",
        "155000원",
        "120000000원",
        "$250000",
        "Galaxy S24 256GB",
        "j12345678@example.com",
        "jane123456@example.com",
    ],
)
@pytest.mark.parametrize("codes", [False, True])
def test_other_numbers_are_left(text: str, codes: bool) -> None:
    assert mask(text, codes=codes) == Masked(text)


@pytest.mark.parametrize(
    "text",
    [
        "123456",
        "123 456",
        "123-456",
        "１２３４５６",
        "코드는 123456이에요",
        "1 2 3 4 5 6",
        "code:123456.",
    ],
)
def test_a_code_is_hidden_and_returned(text: str) -> None:
    masked = mask(text, codes=True)
    assert (masked.code, masked.hid_number) == ("123456", False)
    assert not any(map(str.isdigit, masked.text))
    assert mask(text, codes=False) == Masked(text)


def test_two_codes_are_hidden_and_neither_is_chosen() -> None:
    masked = mask("123456 or 654321", codes=True)
    assert (masked.text, masked.code) == ("•••••• or ••••••", None)


def test_where_the_codes_are_known_only_those_are_hidden():
    assert mask("123 456 or 654321", codes={"123456"}).text == "••••••• or 654321"


def test_the_rest_of_a_masked_message_is_still_read() -> None:
    masked = mask("ssn 123-45-6789, going to Japan", codes=False)
    assert parse(masked.text, opening("US")).found["places"].value == ["JP"]


@pytest.mark.parametrize("text", ["my date of birth is 030492", "920304생이에요"])
def test_a_birth_date_is_no_code(text: str) -> None:
    assert mask(text, codes=True) == Masked(text)
    assert mask(f"{text}, code 123456", codes=True).text.endswith("••••••")


def test_a_zip_code_in_idaho_is_no_id_number() -> None:
    assert mask("9 Hill St, Boise, ID 83702", codes=False).text == "9 Hill St, Boise, ID 83702"
    assert "12345" not in mask("my ID 12345", codes=False).text


@pytest.mark.parametrize(
    "marked",
    [
        "<4111-1111-1111-1111> exp <03/29> cvv <123>",
        "<4111111111111111>, <3/2029>, <123>",
        "exp <03/29>, card <3782 822463 10005>, <1234>, for the $240 plan",
        "카드 <4111 1111 1111 1111> 유효기간 <29>년 <03>월 비밀번호 <12> 금액 9900원",
        "the CVV is <123>",
        "cvc는 <123>이에요",
        "my policy expires 03/29 and cost 123",
    ],
)
def test_what_goes_with_a_card_is_hidden_too(marked: str) -> None:
    hidden = re.sub("<(.*?)>", lambda secret: "•" * len(secret[1]), marked)
    assert mask(re.sub("[<>]", "", marked), codes=False).text == hidden
