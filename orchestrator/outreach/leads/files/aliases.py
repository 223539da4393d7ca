"""What a heading or a cell means, however it is spelled."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import yaml

from servicekit.i18n.translator import LOCALES as LANGUAGES
from servicekit.i18n.translator import translator_for
from servicekit.types import markets
from servicekit.types.contact_details import clean_email

_LISTS, OPT_OUT_WORDS = (
    yaml.load(Path(__file__).with_name(name).read_bytes(), yaml.CSafeLoader)
    for name in ("aliases.yaml", "opt_outs.yaml")
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ASCII_MARKS = re.compile(r"[^a-z0-9$+<=>^`|~]+")
# Marks that come along with pasted text. Not the two joiners, which some names are spelled with.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def tidy(text: str) -> str:
    """On one line, without what cannot be seen or what a spreadsheet adds to keep it text."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    if not text.isascii():
        text = _UNSEEN.sub("", text).strip(" \u200c\u200d")
    is_wrapped = text.startswith('="') and text.endswith('"')
    return text[2:-1] if is_wrapped else text.removeprefix("'")


def email(text: str) -> str:
    """An address, with the apostrophe that a word processor has curled made straight again."""
    return clean_email(text.replace("’", "'").replace("‘", "'"))


@lru_cache(maxsize=1024)
def key(text: str) -> str:
    """What spellings are compared by: only the letters, digits and symbols such as a tick."""
    if text.isascii():
        return _ASCII_MARKS.sub("", text.lower())
    return "".join(c for c in text.casefold() if unicodedata.category(c)[0] in "LNS")


def _meanings(spellings: Mapping[str, list[str]]) -> dict[str, str]:
    return {key(each): meaning for meaning, listed in spellings.items() for each in listed}


_HEADINGS = _meanings(_LISTS["headings"])
_RANKS = {spelling: rank for rank, spelling in enumerate(_HEADINGS)}
_BLANKS = {"", *map(key, _LISTS["blanks"])}
ANSWERS = {each: said == "yes" for each, said in _meanings(_LISTS["answers"]).items()}
OPTED_OUT, NOT_OPTED_OUT, CROSSES = (
    frozenset(map(key, OPT_OUT_WORDS[name])) for name in ("opted_out", "not_opted_out", "crosses")
)
MARKETS = _meanings(
    {
        code: [code, *market.names, *(translator_for(each).country(code) for each in LANGUAGES)]
        for code, market in markets.MARKETS.items()
    }
)
LOCALES = _meanings(_LISTS["locales"])


@lru_cache(maxsize=1024)
def heading(text: str) -> tuple[int, str] | None:
    """Its rank and its field. "Phone (mobile)", "이름 / Name" and "동의 여부" are all known."""
    whole = tidy(text)
    bare = _ASIDE.sub("", whole)
    for each in (whole, bare, bare.partition("/")[0]):
        if (spelling := re.sub("(여부|yn|필수|선택)$", "", key(each))) in _HEADINGS:
            return _RANKS[spelling], _HEADINGS[spelling]
    return None


def answer(text: str) -> bool | None:
    """A yes or a no, if it is one."""
    return ANSWERS.get(key(re.sub(r"[.,]0+$", "", tidy(text))))


def is_blank(text: str) -> bool:
    return key(text) in _BLANKS
