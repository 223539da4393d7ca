"""The words of every language, merged: a message may mix them, so all are always listening.

A language is a folder beside this file. Its `cues/*.yaml` give patterns under names that all
languages share, and its other YAML files give tables of words.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from orchestrator.nlu.text import fold

FOLDERS = {path.parent.name: path.parent for path in sorted(Path(__file__).parent.glob("*/cues"))}

# Latin words end at the next letter of another kind; Korean ones run on into their particles.
_OPENS = r"(?:(?<![a-z])|(?![a-z]))"
_CLOSES = r"(?:(?![a-z])|(?<![a-z]))"
_NOTHING = "(?!)"
_CONSONANT_Y = re.compile(r"[a-z]{2}[^aeiou\W\d]y$")  # Its plural ends in -ies.
_LATIN = re.compile(r"(?<!\\)[a-z]|\\[wS]")


def _guard(alternative: str) -> str:
    """Saves trying one script's patterns at every letter of another's."""
    if alternative.isascii():
        return r"(?![^\W\da-z_])"
    return "" if _LATIN.search(alternative) else "(?![a-z])"


class Cue:
    """The ways of saying one thing."""

    def __init__(self, alternatives: list[str]) -> None:
        runs = (f"{guard}(?:{'|'.join(run)})" for guard, run in groupby(alternatives, _guard))
        self.source = f"{_OPENS}(?:{'|'.join(runs) or _NOTHING}){_CLOSES}"

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.source)

    @cached_property
    def _at_end(self) -> re.Pattern[str]:
        return re.compile(f"{self.source}[ :=]{{0,3}}$")

    def within(self, text: str) -> re.Match[str] | None:
        return self.pattern.search(text)

    def opens(self, text: str) -> re.Match[str] | None:
        return self.pattern.match(text, 1 if text.startswith(" ") else 0)

    def closes(self, text: str) -> re.Match[str] | None:
        return self._at_end.search(text)

    def is_all(self, text: str) -> bool:
        return self.pattern.fullmatch(text.strip()) is not None

    def removed_from(self, text: str) -> str:
        return self.pattern.sub(" ", text)


@cache
def cue(name: str) -> Cue:
    """The cue called `section.key`. A language leaves out those that its grammar has no use for."""
    return Cue(cue_sources().get(name, []))


def compile_cues() -> None:
    for name in cue_sources():
        cue(name).within("")
        if name.endswith("_before"):
            cue(name).closes("")


@lru_cache(maxsize=512)
def literal_cue(words: tuple[str, ...], *, inflected: bool = True) -> Cue:
    """A cue made of a product file's words, which may be inflected or punctuated differently."""
    spelled = list(filter(None, map(fold, words)))
    if inflected:
        spelled += [f"{word[:-1]}ies" for word in spelled if _CONSONANT_Y.search(word)]
    spelled.sort(key=len, reverse=True)
    endings = f"(?:{'|'.join(cue_sources()['word.ending'])})?"
    parts = (map(re.escape, word.replace("-", " ").split()) for word in spelled)
    stems = "|".join("[ -]?".join(each).replace("'", "'?") for each in parts)
    return Cue([f"(?:{stems}){endings if inflected else ''}"] if stems else [])


@cache
def cue_sources() -> Mapping[str, list[str]]:
    merged: defaultdict[str, list[str]] = defaultdict(list)
    for folder in FOLDERS.values():
        for path in sorted(folder.glob("cues/*.yaml")):
            for section, cues in _load(path).items():
                for key, lines in cues.items():
                    merged[f"{section}.{key}"] += lines.splitlines()
    return dict(merged)


def table(file: str, section: str) -> Iterator[tuple[str, str]]:
    """Every (word, key) of a section whose entries read `key: word, word, ...`."""
    for folder in FOLDERS.values():
        for key, words in _load(folder / f"{file}.yaml").get(section, {}).items():
            yield from ((word, key) for word in _split(words))


@cache
def word_set(file: str, section: str) -> frozenset[str]:
    """The words of a section that reads `word, word, ...`."""
    sections = (_load(folder / f"{file}.yaml").get(section, "") for folder in FOLDERS.values())
    return frozenset(word for words in sections for word in _split(words))


def _split(words: str) -> Iterator[str]:
    return filter(None, map(str.strip, words.split(",")))


@cache
def _load(path: Path) -> Any:
    # The base loader reads every scalar as a string, so Norway's NO does not become False.
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
