"""Mends a slip of the finger in a word that the question is listening for: "deductable"."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from orchestrator.nlu.form import Form
from orchestrator.nlu.model import Slot, SlotType
from orchestrator.nlu.text import Text, fold
from orchestrator.nlu.vocabulary import table, word_set

_WORD = re.compile(r"(?<![\w@.'-])[a-z]{5,15}(?![\w@'-])")
_SHORTEST_CUE = 8  # A shorter word has too many neighbours: "leaving" is not "leasing".
_VOWELS = re.compile("[aeiouy]")


def mend_slips(text: Text, form: Form) -> Text:
    words = _cue_words(tuple(_cues(form.all(SlotType.CHOICE, SlotType.SCALE, SlotType.EVENTS))))
    if form.asked(SlotType.VEHICLE_MAKE, SlotType.VEHICLE_MODEL):
        words += _vehicle_names()
    return text.rewrite(_WORD, lambda match: _mended(match[0], words)) if words else text


def _cues(slots: Iterable[Slot]) -> Iterator[str]:
    for slot in slots:
        yield from slot.cues
        yield from (words for choice in slot.choices.values() for words in choice)
        yield from _cues(slot.fields)


@lru_cache(maxsize=64)
def _cue_words(cues: tuple[str, ...]) -> tuple[str, ...]:
    words = {word for cue in cues for word in _WORD.findall(fold(cue))}
    return tuple(sorted(word for word in words if len(word) >= _SHORTEST_CUE))


@lru_cache(maxsize=1)
def _vehicle_names() -> tuple[str, ...]:
    names = (name for part in ("makes", "models") for name, _ in table("vehicles", part))
    return tuple(filter(_WORD.fullmatch, map(fold, names)))


def _mended(word: str, words: tuple[str, ...]) -> str:
    near = process.extractOne(word, words, scorer=OSA.distance, score_cutoff=1)
    if near is None or word in word_set("words", "common"):
        return word
    meant = near[0]
    is_inflected = word.startswith(meant) or meant.startswith(word)
    # Another consonant in the same place makes another word: "spending" is not "speeding".
    is_other = len(word) == len(meant) and _consonants(word) != _consonants(meant)
    return word if is_inflected or is_other or word[0] != meant[0] else meant


def _consonants(word: str) -> list[str]:
    return sorted(_VOWELS.sub("", word))
