"""Finds the names of a large table in a text, however they are spaced."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from orchestrator.nlu.model import Span
from orchestrator.nlu.vocabulary import cue

T = TypeVar("T")

_JOINERS = " .'&-"
_SQUEEZE = str.maketrans("", "", _JOINERS)
_START = re.compile(r"(?<![a-z])[a-z]|[^\W\da-z_]")
_UNMISTAKABLE_LENGTH = 4  # Syllables; a shorter name may be the beginning of another word.


def squeeze(name: str) -> str:
    """The key of a name: "new york", "newyork" and "new-york" have the same."""
    return name.translate(_SQUEEZE)


class Lexicon(Generic[T]):
    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._as_listed = dict(entries)
        self.meanings = {squeeze(name): meaning for name, meaning in self._as_listed.items()}
        self._keys = sorted(self.meanings)
        # Most words begin no name, and two letters are enough to tell.
        self._openings = {key[:2] for key in self._keys}

    def find(self, text: str) -> Iterator[tuple[Span, T]]:
        """The longest names that stand as words, from left to right."""
        done = 0
        for letter in _START.finditer(text):
            start = letter.start()
            opening = squeeze(text[start : start + 4])[:2]
            if start < done or self._openings.isdisjoint((letter[0], opening)):
                continue
            found = self.at(text, start)
            if found and (start == done or _starts_word(text, start)):
                yield found
                done = found[0].end

    def at(self, text: str, start: int) -> tuple[Span, T] | None:
        """The longest name that begins here."""
        for end, key in reversed(list(self._names_at(text, start))):
            written = text[start:end]
            is_name = written in self._as_listed or _is_spaced_as_a_name(written, key)
            if is_name and _ends_word(text, end, key):
                return Span(start, end), self.meanings[key]
        return None

    def _names_at(self, text: str, start: int) -> Iterator[tuple[int, str]]:
        key = ""
        for index in range(start, len(text)):
            if text[index] in _JOINERS:
                if text[index - 1] == text[index]:
                    return
                continue
            key += text[index]
            nearest = bisect_left(self._keys, key)
            if nearest == len(self._keys) or not self._keys[nearest].startswith(key):
                return
            if key in self.meanings:
                yield index + 1, key


def _starts_word(text: str, start: int) -> bool:
    previous = text[start - 1]
    if text[start].isascii() or previous.isascii() or not previous.isalpha():
        return True
    return cue("word.unspaced_before").closes(text[max(0, start - 4) : start]) is not None


def _ends_word(text: str, end: int, key: str) -> bool:
    following = text[end : end + 1]
    if not following.isalpha() or following.isascii() != key[-1].isascii():
        return True
    if following.isascii():
        return False
    return (
        len(key) >= _UNMISTAKABLE_LENGTH or cue("word.particle").opens(text[end:][:8]) is not None
    )


def _is_spaced_as_a_name(written: str, key: str) -> bool:
    """Short words can spell a name by accident: "go a" is not Goa, nor "나 라" Nara."""
    return " " not in written or len(key.encode()) > 6 or min(map(len, written.split())) > 1
