"""The part of a language that is grammar rather than vocabulary."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from orchestrator.nlu.days import DateRule
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import Text
from orchestrator.nlu.vocabulary import FOLDERS

_BORROWED_WORDS = 4  # "iPhone 15 Pro Max 되나요" is Korean.


@dataclass(frozen=True, slots=True)
class Language:
    """What a language's folder exports as LANGUAGE."""

    letters: re.Pattern[str]  # A text with none of these skips the language's grammar.
    respellings: Sequence[Callable[[Text], Text]]  # Above all, number words become digits.
    date_rules: Sequence[DateRule]
    terms_in: Callable[[str], Iterator[tuple[str, Span]]]  # What a phrase can be found as.


def languages_in(plain: str) -> list[Language]:
    return [language for language in languages() if language.letters.search(plain)]


def main_language(plain: str) -> str:
    """The code of the language that a sentence is in. English words turn up in every language."""
    words = plain.split()
    counts = {
        code: sum(language.letters.search(word) is not None for word in words)
        for code, language in zip(FOLDERS, languages(), strict=True)
    }
    return max(counts, key=lambda code: counts[code] * (1 if code == "en" else _BORROWED_WORDS))


def in_figures(typed: str) -> Text:
    text = Text.of(typed)
    for language in languages_in(text.plain):
        for respell in language.respellings:
            text = respell(text)
    return text


@cache
def languages() -> list[Language]:
    return [import_module(f"{__package__}.{code}").LANGUAGE for code in FOLDERS]
