"""The part of a language that is grammar rather than vocabulary."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from orchestrator.nlu.days import DateRule
from orchestrator.nlu.text import Text
from orchestrator.nlu.vocabulary import FOLDERS


@dataclass(frozen=True, slots=True)
class Language:
    """What a language's folder exports as LANGUAGE."""

    letters: re.Pattern[str]  # A text with none of these skips the language's grammar.
    respellings: Sequence[Callable[[Text], Text]]  # Above all, number words become digits.
    date_rules: Sequence[DateRule]


def languages_in(plain: str) -> list[Language]:
    return [language for language in _languages() if language.letters.search(plain)]


def in_figures(typed: str) -> Text:
    text = Text.of(typed)
    for language in languages_in(text.plain):
        for respell in language.respellings:
            text = respell(text)
    return text


@cache
def _languages() -> list[Language]:
    return [import_module(f"{__package__}.{code}").LANGUAGE for code in FOLDERS]
