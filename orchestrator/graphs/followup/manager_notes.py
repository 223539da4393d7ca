"""Reads managers' notes with no model: some common requests, and sentences to add."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.types.record import Record

Wish = Literal["shorter", "formal", "no_price", "no_follow_ups"]

_QUOTED = re.compile(r'["“「]([^"”」]{1,300})["”」]')
_CLAUSE_END = re.compile(r"[.;!?\n]|\bbut\b|\band\b")


class ManagerNotes(Record):
    count: int = 0
    wishes: frozenset[Wish] = frozenset()
    additions: tuple[str, ...] = ()

    @classmethod
    def read(cls, notes: Sequence[str]) -> "ManagerNotes":
        """Combines the notes, oldest first. A later one can undo an earlier."""
        read = cls()
        for note in notes:
            read = read._after(note)
        return read

    def _after(self, note: str) -> "ManagerNotes":
        around, wishes = _QUOTED.split(note), set(self.wishes)
        for wish in get_args(Wish):
            if _says(f"wishes.{wish}.undo", " ".join(around[::2])):
                wishes.discard(wish)
            elif _says(f"wishes.{wish}.cue", " ".join(around[::2])):
                wishes.add(wish)

        additions = dict.fromkeys(self.additions)
        for before, quoted, after in zip(around[::2], around[1::2], around[2::2], strict=False):
            # English says what to do with a quotation before it, and Korean after it.
            sentence = " ".join(quoted.split())
            asked = f"{_CLAUSE_END.split(before)[-1]}“”{_CLAUSE_END.split(after)[0]}"
            if _says("quotes.remove", asked):
                additions = {kept: None for kept in additions if sentence not in kept}
            elif _says("quotes.add", asked):
                additions[sentence] = None
        return ManagerNotes(count=self.count + 1, wishes=wishes, additions=[*additions])


def _says(cue: str, text: str) -> bool:
    patterns = (translator_for(locale).phrases[f"followup.{cue}"] for locale in LOCALES)
    return any(re.search(pattern, text, re.IGNORECASE | re.VERBOSE) for pattern in patterns)
