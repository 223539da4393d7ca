"""The pieces by which one sentence is like another."""

import re
import unicodedata
from collections.abc import Sequence

_WORD = re.compile(r"[^\W_]{1,40}")
_FIGURE = re.compile(r"\d[\d,.]{0,20}")


def words_in(plain: str) -> list[str]:
    """Every figure is the same word. Punctuation is left out, as people leave it out."""
    return _WORD.findall(_FIGURE.sub("0", plain.replace("'", "")))


def letter_runs(words: Sequence[str]) -> set[str]:
    """Runs of three to five letters, which survive typos and endings. Hangul is spelled out."""
    letters = unicodedata.normalize("NFD", " ".join(["^", *words, "$"]))
    return {f"l {letters[i : i + n]}" for n in (3, 4, 5) for i in range(len(letters) - n + 1)}
