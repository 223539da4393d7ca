"""Recognises opt-outs in a list: the headings that speak of them, and what their cells say.

Every CRM has headings of its own, so they are read by their words and not looked up. An opt-out is
for good, so only a heading or a cell that leaves no doubt makes one.
"""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from orchestrator.outreach.leads.files import aliases

_WORDS = aliases.OPT_OUT_WORDS
_MOST_LENGTH = 200  # Of a heading or a cell, as far as it is read.


def _any_of(name: str) -> re.Pattern[str]:
    """A space in a pattern is optional, so that "do not" also finds DoNotEmail and DONOTEMAIL."""
    return re.compile("|".join(f"(?:{each.replace(' ', ' ?')})" for each in _WORDS[name]))


_PHRASE, _HINT, _REVERSAL, _DENIAL = map(_any_of, ("phrases", "hints", "reversals", "denials"))
_BY_PHONE, _BY_EMAIL, _DETAIL, _STATUS = map(_any_of, ("phone", "email", "details", "statuses"))
_NEUTRAL = sorted(
    (*_WORDS["neutral"], *_WORDS["phone"], *_WORDS["email"], *_WORDS["details"]),
    key=len,
    reverse=True,
)
_ONLY_NEUTRAL = re.compile(rf"(?:{'|'.join(_NEUTRAL).replace(' ', '')}|\d)*+")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[^\w=]+|_")
_CLAUSE_BREAK = re.compile(r"[;,.|()]| [-–] ")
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
        is_plain=bool(phrases and _ONLY_NEUTRAL.fullmatch(rest.replace(" ", ""))),
        is_phone_only=is_phone_only(text),
        is_detail=any(map(_DETAIL.fullmatch, rest.split())),
        may_be_reversed=bool(_REVERSAL.search(_HINT.sub(" ", rest))),
    )


def is_phone_only(text: str) -> bool:
    words = _words(text)
    return bool(_BY_PHONE.search(words)) and not _BY_EMAIL.search(words)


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
    return Mark.YES if read_status(text) is Mark.YES else Mark.UNKNOWN


@lru_cache(maxsize=1024)
def read_status(text: str) -> Mark:
    """Reads a cell that can say anything, such as "Call back" or "Unsubscribed by admin"."""
    marked, phrases = _PHRASE.subn("#", _words(text))
    if not phrases or _DENIAL.search(marked):
        return Mark.NO
    clauses = map(read_heading, _CLAUSE_BREAK.split(text[:_MOST_LENGTH]))
    return Mark.YES if any(each and each.is_plain for each in clauses) else Mark.DOUBTFUL


def _words(text: str) -> str:
    return " ".join(_WORD_BREAK.sub(" ", aliases.tidy(text[:_MOST_LENGTH])).casefold().split())
