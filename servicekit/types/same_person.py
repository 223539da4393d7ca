"""Tells whether two mentions are of one person, however the name was written each time."""

import re
from datetime import date
from typing import Protocol

from servicekit.types.contact_details import name_key

_TITLE = re.compile(r"^(mrs?|ms|miss|mx|dr|prof)\b\.? ?(?=\w)|( 씨| ?님)$", re.IGNORECASE)
_COMMA = re.compile(r",(?! ?(?:jr|sr|ii+|iv)\b)", re.IGNORECASE)  # Not the one before a suffix.
_BETWEEN_WORDS = re.compile(r"[\s.,]+")
_HANGUL = re.compile("[가-힣]+")


class Mention(Protocol):
    @property
    def full_name(self) -> str | None: ...
    @property
    def date_of_birth(self) -> date | None: ...


def is_same_person(one: Mention, other: Mention) -> bool:
    """False unless both have a name and a birth date. Twins differ in a given name."""
    if not (one.full_name and other.full_name and one.date_of_birth):
        return False
    if one.date_of_birth != other.date_of_birth:
        return False
    first, second = _words(one.full_name), _words(other.full_name)
    if not (first and second):
        return False
    return _is_reordered(first, second) or _abridges(first, second) or _abridges(second, first)


def _words(name: str) -> list[str]:
    """With the given name first, if a comma shows that it was not."""
    parts = _COMMA.split(_TITLE.sub("", name.strip()), maxsplit=1)
    return list(filter(None, map(name_key, _BETWEEN_WORDS.split(" ".join(reversed(parts))))))


def _is_reordered(first: list[str], second: list[str]) -> bool:
    """As "Kim Min Jun" and "Minjun Kim" are. "Kim Jun Min" is someone else."""

    def rotations(words: list[str]) -> set[str]:
        return {"".join(words[place:] + words[:place]) for place in range(len(words))}

    return not rotations(first).isdisjoint(rotations(second))


def _abridges(short: list[str], long: list[str]) -> bool:
    """Whether `short` is `long` with initials, or without some words after the first."""
    if _HANGUL.fullmatch(whole := "".join(short)):  # No middle names, but 민준 is 김민준.
        return len(whole) > 1 and whole == "".join(long)[1:]
    if not _is_like(short[0], long[0]) or not any(len(word) > 1 for word in {*short} & {*long}):
        return False
    rest = iter(long[1:])
    return all(any(_is_like(word, each) for each in rest) for word in short[1:])


def _is_like(word: str, other: str) -> bool:
    """Whether they are equal, or one is the other's initial."""
    return word == other or (word[0].isalpha() and (word == other[0] or other == word[0]))
