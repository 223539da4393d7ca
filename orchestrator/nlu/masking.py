"""Hides identity numbers, card numbers and one-time codes before a message is stored."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from stdnum import luhn

from orchestrator.nlu.model import Span
from orchestrator.nlu.text import MessageText, Text, blanked, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.addresses import state_of_zip

_BULLET = "•"
_FEWEST_DIGITS = 3
_IMEI_LENGTH, _CARD_LENGTH = 15, 16
_AMERICAN_EXPRESS = ("34", "37")
_COMMON_IMEIS = ("35", "86", "01")
_EMAIL = re.compile(r"(?<![a-z\d._])[a-z\d._]{1,64}@[a-z]")
_GAP = r"(?: ?[-.] ?| )"
_SHAPES = re.compile(
    r"(?<![a-z\d+])(?:"
    # A resident registration number has had no checksum since 2020, so its shape must do.
    rf"\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01]){_GAP}?[1-8](?:\d{{6}}|\d{{0,5}}\*{{1,6}})"
    r"|\d{6} ?- ?\d{7}"
    rf"|\d{{3}}{_GAP}\d\d{_GAP}\d{{4}}"  # Social Security
    r"|\d\d-\d\d-\d{6}-\d\d"  # Korean driving licence
    r"|[a-z]\d{8}|[a-z]\d{3}[a-z]\d{4}|[a-z]{2}\d{7}"  # Passports
    r"|[a-z]\d{7}|[a-z]\d{11,14}|[a-z]\d{3,4}(?:-\d{2,5}){2,4}"  # State driving licences
    r")(?![a-z\d])"
)
_NINE_DIGITS = re.compile(r"(?<![\d.,$₩+-])\d{9}(?!\d|[.,]\d)")
_CARD = re.compile(
    rf"(?<![\d+])(?:\d{{13,19}}|\d{{4}}(?:{_GAP}\d{{4}}){{3}}"
    rf"|\d{{4}}{_GAP}\d{{6}}{_GAP}\d{{4,5}})(?!\d)"
)
# A card's expiry, its security code or the start of its PIN.
_CARD_DETAIL = re.compile(r"(?<![\d$₩.,/-])(?:\d\d? ?[/-] ?(?:20)?\d\d|\d{2,4})(?!\d|[.,/-]\d)")
_NEAR_A_CARD = 60  # Characters.
_ZIP = re.compile(r"\d{5}(?:-\d{4})?")
_LABELLED = re.compile(r"(?<![a-z\d])[a-z]{0,3}-?\d(?:[ -]?\d|[a-z]){4,24}(?![a-z\d])")
_CODE = re.compile(
    r"(?<![\d$₩+])(?<!\d[.,/-])"
    r"(?:\d{6}|\d{3}[ .,-]{1,3}\d{3}|\d\d \d\d \d\d|\d(?:[ .,-]{1,2}\d){5})"
    r"(?!\d|[.,/-]\d)"
)
_PHONE_OR_IMEI = re.compile(
    r"\(?\d{3}\)? \d{3,4} \d{4}(?!\d)|\d{2,8}(?: \d{1,6}){2,3}(?<=[\d ]{17})"
)


@dataclass(frozen=True, slots=True)
class Masked:
    text: str  # As long as the original, so offsets into one hold for the other.
    codes: frozenset[str] = frozenset()  # Those that were hidden.
    hid_number: bool = False  # An identity or card number; a code does not count.

    @property
    def code(self) -> str | None:
        """The code, if there was just one."""
        return next(iter(self.codes)) if len(self.codes) == 1 else None


def mask(text: str, *, codes: bool | Collection[str]) -> Masked:
    """`codes` is the six-digit codes to hide as well, or True for all that may be one."""
    page = MessageText(Text.of(text))
    if sum(map(str.isdigit, page.plain)) < _FEWEST_DIGITS:
        return Masked(text)
    page.take_all(_EMAIL)  # j12345678@example.com is no passport.
    numbers = list(_numbers(page))
    page.take(numbers)
    found = {}
    for span in _codes(page) if codes else ():
        digits = "".join(filter(str.isdigit, page.plain[span.start : span.end]))
        if isinstance(codes, bool) or digits in codes:
            found[span] = digits
    hidden = blanked(text, map(page.text.source, [*numbers, *found]), _BULLET)
    return Masked(hidden, frozenset(found.values()), bool(numbers))


def _numbers(page: MessageText) -> Iterator[Span]:
    yield from map(span_of, _SHAPES.finditer(page.rest))
    for match in _NINE_DIGITS.finditer(page.rest):
        if not _is_price(page, span_of(match)) and not match[0].endswith("000"):
            yield span_of(match)
    cards = [span_of(match) for match in _CARD.finditer(page.rest) if _is_card(page, match)]
    yield from cards
    for span in map(span_of, _CARD_DETAIL.finditer(page.rest)):
        is_near = any(c.start - _NEAR_A_CARD < span.start < c.end + _NEAR_A_CARD for c in cards)
        is_labelled = cue("secret.card_code_before").closes(page.before(span))
        if (is_near or is_labelled) and not _is_price(page, span):
            yield span
    for match in _LABELLED.finditer(page.rest):
        is_date = re.fullmatch(r"(?:19|20)\d\d-\d\d-\d\d", match[0])
        labelled = cue("secret.label_before").closes(page.before(span_of(match)))
        if (
            labelled
            and not (is_date or _is_in_idaho(page, match))
            and not _is_price(page, span_of(match))
        ):
            yield span_of(match)


def _is_in_idaho(page: MessageText, match: re.Match[str]) -> bool:
    """The ID of "Boise, ID 83702" is a state."""
    is_zip = _ZIP.fullmatch(match[0]) is not None and state_of_zip(match[0][:5]) == "ID"
    return is_zip and page.before(span_of(match)).endswith(" id ")


def _is_card(page: MessageText, match: re.Match[str]) -> bool:
    """An IMEI passes the same check as a card, and may be mistyped to a card's length."""
    digits = "".join(filter(str.isdigit, match[0]))
    labelled = cue("device.imei").within(page.before(span_of(match))) is not None
    if len(digits) == _IMEI_LENGTH:
        return digits.startswith(_AMERICAN_EXPRESS) and not labelled
    if labelled or digits.startswith(_COMMON_IMEIS):
        return len(digits) == _CARD_LENGTH and luhn.is_valid(digits)
    return len(digits) == _CARD_LENGTH or luhn.is_valid(digits)


def _is_price(page: MessageText, span: Span) -> bool:
    return cue("secret.money_after").opens(page.after(span)) is not None


def _codes(page: MessageText) -> Iterator[Span]:
    page.take_all(_PHONE_OR_IMEI)
    for match in _CODE.finditer(page.rest):
        grouped_price = re.fullmatch(r"\d{3},000", match[0])
        if not (grouped_price or _is_price(page, span_of(match)) or _is_birth_date(page, match)):
            yield span_of(match)


def _is_birth_date(page: MessageText, match: re.Match[str]) -> bool:
    """Six digits that the message calls a birth date, and nothing in it calls a code."""
    spoken_of = cue("people.birth").within(page.plain) or cue("date.birth_after").within(
        page.after(span_of(match))
    )
    return bool(spoken_of) and not cue("secret.code").within(page.plain)
