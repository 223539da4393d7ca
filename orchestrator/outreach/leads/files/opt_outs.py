"""Recognises opt-outs in a list: the headings that speak of them, and what their cells say.

Every CRM has headings of its own, so they are read by their words and not looked up. An opt-out is
for good, so only a heading or a cell that leaves no doubt makes one.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from orchestrator.outreach.leads.files import aliases

_WORDS = aliases.OPT_OUT_WORDS
_MOST_LENGTH = 200  # Of a heading or a cell, as far as it is read.


def _any_of(*names: str, space: str = " ?") -> re.Pattern[str]:
    """A space in a pattern is optional, so that "do not" also finds DoNotEmail and DONOTEMAIL."""
    patterns = (each.replace(" ", space) for name in names for each in _WORDS[name])
    return re.compile("|".join(f"(?:{each})" for each in patterns))


_PHRASE, _HINT, _REVERSAL, _DENIAL = map(_any_of, ("phrases", "hints", "reversals", "denials"))
_BY_PHONE, _BY_EMAIL, _DETAIL, _STATUS = map(_any_of, ("phone", "email", "details", "statuses"))
_CELL_PHRASE, _ASIDE, _BEYOND_PHONE = map(_any_of, ("cell_phrases", "asides", "beyond_phone"))
_PERMISSION, _FURTHER = map(_any_of, ("permissions", "further_addresses"))
_RAW_PHRASE = _any_of("phrases", "cell_phrases", space=r"[\W_]?")
_CHANNEL = re.compile(rf"(?:e ?|이)?(?:{'|'.join(_WORDS['phone'] + _WORDS['email'])}|and|or)")
_NEUTRAL = sorted(
    (*_WORDS["neutral"], *_WORDS["phone"], *_WORDS["email"], *_WORDS["details"]),
    key=len,
    reverse=True,
)
_ONLY_NEUTRAL = re.compile(rf"(?:{'|'.join(_NEUTRAL).replace(' ', '')}|\d)*+")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[^\w=]+|_")
_LINK = re.compile(r"(?<![^\s,;])(?:https?://|www\.|[^\s,;@]+@)[^\s,;]+")
_ITEM_BREAK = re.compile(r"[;,.|/!\n]")
_CLAUSE_BREAK = re.compile(r"[:=()–—]| - ")
_DATE = re.compile(
    r"\d{1,4}( ?[-/.년월] ?\d{1,2}){2}|^(19|20)\d\d[01]\d[0-3]\d"
    r"|^1\d{9}(\d{3})?$|^4\d{4}([.,]\d+)?$"  # Unix time, and Excel's count of days.
    r"|\d.*\b(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\b.*\d"
    r"|^(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\W+\d",
    re.IGNORECASE,
)
# As databases write "never".
_NO_DATE = re.compile(r"0[0 ./:,E+-]*|(1970|1900|0001)-01-01[T 0:.Z+]*")
_TICK = re.compile(r"[*?!•※]|#$")
_ONE = re.compile(r"-?1([.,]0+)?(E\+?0+)?", re.IGNORECASE)


class Mark(Enum):
    """What a cell says of an opt-out."""

    YES = auto()
    NO = auto()
    DOUBTFUL = auto()  # It withdraws consent, but makes no opt-out, which could never be lifted.
    UNKNOWN = auto()


class Status(NamedTuple):
    """What a cell of free text says of all marketing, and of calls and texts alone."""

    everywhere: Mark = Mark.NO
    by_phone: Mark = Mark.NO

    @property
    def objects(self) -> bool:
        return any(mark is not Mark.NO for mark in self)


class OptOutHeading(NamedTuple):
    is_plain: bool  # It says nothing but that the person opted out, and of what, when or why.
    is_phone_only: bool
    is_detail: bool  # Its cells are dates or reasons, so anything in one is a yes.
    may_be_reversed: bool  # As in "Not unsubscribed", where it is a no that opts out.


@lru_cache(maxsize=1024)
def read_heading(text: str) -> OptOutHeading | None:
    """None if it does not speak of opting out."""
    words = _words(text)
    rest, phrases = _PHRASE.subn(" ", words)
    if not phrases and not _HINT.search(words):
        return None
    return OptOutHeading(
        is_plain=bool(phrases) and _is_neutral(rest),
        is_phone_only=is_phone_only(text),
        is_detail=any(map(_DETAIL.fullmatch, rest.split())),
        may_be_reversed=bool(_REVERSAL.search(_HINT.sub(" ", rest))),
    )


def is_phone_only(text: str) -> bool:
    words = _words(text)
    is_mixed = len({bool(_BY_PHONE.search(each[0])) for each in _PHRASE.finditer(words)}) > 1
    return bool(_BY_PHONE.search(words)) and not (is_mixed or _BEYOND_PHONE.search(words))


def is_channel(text: str) -> bool:
    """Whether it only names ways to reach someone, such as "SMS" or "email or text"."""
    words = _words(text).removeprefix("e ").split()
    return bool(words) and all(map(_CHANNEL.fullmatch, words))


def is_permission_heading(text: str) -> bool:
    """Whether a no under it refuses marketing, as under "Contactable" or "메일 수신 여부"."""
    rest, found = _PERMISSION.subn(" ", _words(text))
    return bool(found) and _is_neutral(rest) and not any(map(_DETAIL.fullmatch, rest.split()))


def is_further_address(text: str) -> bool:
    """Whether it heads more of the person's own addresses, as "Secondary Email" does."""
    rest, found = _BY_EMAIL.subn(" ", _words(text))
    rest, more = _BY_PHONE.subn(" ", rest)
    return bool(found or more) and not _FURTHER.sub("", rest).strip() and not is_channel(text)


def may_object(text: str) -> bool:
    """A quick first look at any amount of text, before `read_status` reads it."""
    return bool(_RAW_PHRASE.search(text.lower()))


def is_status_heading(text: str) -> bool:
    """Whether its cells could say "Unsubscribed", as under "Person - Marketing status"."""
    return bool(_STATUS.search(_words(text)))


def is_blank(text: str) -> bool:
    """Whether a cell is empty. Unlike elsewhere, punctuation may be a tick."""
    return aliases.is_blank(text) and not _TICK.search(text)


@lru_cache(maxsize=1024)
def read_mark(text: str) -> Mark:
    """Reads a cell in a column of opt-outs."""
    text = aliases.tidy(text[:_MOST_LENGTH])
    key = aliases.key(text)
    if key in aliases.CROSSES:
        return Mark.DOUBTFUL
    if is_blank(text) or key in aliases.NOT_OPTED_OUT or _NO_DATE.fullmatch(text):
        return Mark.NO
    if key in aliases.OPTED_OUT or _ONE.fullmatch(text) or _DATE.search(text):
        return Mark.YES
    return Mark.YES if Mark.YES in read_status(text) else Mark.UNKNOWN


@lru_cache(maxsize=1024)
def read_status(text: str) -> Status:
    """Reads a cell that can say anything, such as "Call back" or "VIP, unsubscribed by admin".

    Each item of a list is read by itself, so that no word in one narrows or denies another.
    """
    items = _ITEM_BREAK.split(_LINK.sub(" ", text))
    # As in "Do not call, email or text".
    lists_email = any(is_channel(item) and not is_phone_only(item) for item in items)
    said = {each for item in items for each in _read_item(item)}

    def strongest(by_phone: bool) -> Mark:
        marks = {mark for mark, only in said if (only and not lists_email) == by_phone}
        return next((mark for mark in (Mark.YES, Mark.DOUBTFUL) if mark in marks), Mark.NO)

    return Status(everywhere=strongest(False), by_phone=strongest(True))


def _read_item(item: str) -> Iterator[tuple[Mark, bool]]:
    """For each clause that objects, how surely, and whether only to calls and texts."""
    clauses = list(filter(None, map(_words, _CLAUSE_BREAK.split(item))))
    channels = " ".join(filter(is_channel, clauses))  # As in "SMS: unsubscribed".
    for written, following in pairwise([*clauses, ""]):
        clause = _CELL_PHRASE.sub("unsubscribed", _ASIDE.sub(" ", written))
        is_denied = _DENIAL.fullmatch(f"# {following}")  # As in "Unsubscribed: no".
        if is_denied or "#" not in _DENIAL.sub("", _PHRASE.sub("#", clause)):
            continue
        heading = read_heading(clause)
        is_plain = bool(heading and heading.is_plain)
        # Among other words, a phone may be mentioned for any reason.
        phrases = " ".join(each[0] for each in _PHRASE.finditer(clause))
        names_phone = is_plain or bool(_BY_PHONE.search(f"{phrases} {channels}"))
        is_narrow = names_phone and is_phone_only(f"{clause} {channels}")
        yield (Mark.YES if is_plain else Mark.DOUBTFUL), is_narrow


def _is_neutral(words: str) -> bool:
    return bool(_ONLY_NEUTRAL.fullmatch(words.replace(" ", "")))


def _words(text: str) -> str:
    return " ".join(_WORD_BREAK.sub(" ", aliases.tidy(text[:_MOST_LENGTH])).casefold().split())
