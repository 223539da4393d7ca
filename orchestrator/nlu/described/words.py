"""Finds a product's words in a message, whatever their endings, spacing and everyday synonyms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from Stemmer import Stemmer

from orchestrator.nlu.language import in_figures
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import span_of, words_of
from orchestrator.nlu.vocabulary import cue, table, word_set

T = TypeVar("T")
Keys = tuple[str, ...]

# Korean is matched by the syllable, since its endings are attached and its spacing is free.
_TOKEN = re.compile(
    r"non(?=[a-z]{4})|[a-z]{1,30}(?:'[a-z]{1,2})?|\d{1,13}(?:[.,]\d{1,3}){0,4}|&|[^\W\da-z_]"
)
_ARTICLES = {"a", "an", "the"}
_STEMMER = Stemmer("english", 0)  # With no cache it keeps no state, so threads can share it.


class Token(NamedTuple):
    key: str
    span: Span


def tokens_of(plain: str) -> list[Token]:
    words = (word for word in _TOKEN.finditer(plain) if word[0] not in _ARTICLES)
    return [Token(_key(word[0]), span_of(word)) for word in words]


@lru_cache(maxsize=8192)
def _key(word: str) -> str:
    return "and" if word == "&" else str(_STEMMER.stemWord(word.replace(",", "")))


@lru_cache(maxsize=8192)
def keys_of(phrase: str) -> Keys:
    return tuple(token.key for token in tokens_of(in_figures(phrase).plain))


class Phrases(Generic[T]):
    """Phrases, each with a meaning."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._by_opening: defaultdict[str, list[tuple[Keys, T]]] = defaultdict(list)
        for keys, meaning in dict.fromkeys((keys_of(each), meant) for each, meant in entries):
            if keys:
                self._by_opening[keys[0]].append((keys, meaning))

    def find(self, plain: str, tokens: list[Token]) -> Iterator[tuple[Span, T]]:
        """Every match from left to right, those that overlap included."""
        for index, token in enumerate(tokens):
            for keys, meaning in self._by_opening.get(token.key, ()):
                run = tokens[index : index + len(keys)]
                if tuple(each.key for each in run) == keys:
                    span = Span(token.span.start, run[-1].span.end)
                    if _stands_apart(plain, span):
                        yield span, meaning


def _stands_apart(plain: str, span: Span) -> bool:
    """개 is a dog in 개가, and not in 개인 or 2개. A longer word can be part of a compound."""
    words, before = plain[slice(*span)], plain[span.start - 1 : span.start]
    if words.isascii():
        return True
    if len(words) > 1:
        return not (before.isalpha() and words[1] == " ")
    after = plain[span.end :][:8]
    is_ended = not after[:1].isalpha() or cue("word.particle").pattern.match(after)
    return not before.isalnum() and bool(is_ended)


def longest(found: Iterable[tuple[Span, T]]) -> list[tuple[Span, T]]:
    """Without the matches that lie inside a longer one."""
    matches = list(found)
    return [
        (span, meaning)
        for span, meaning in matches
        if not any(o != span and o.start <= span.start and span.end <= o.end for o, _ in matches)
    ]


@lru_cache(maxsize=8192)
def is_light(word: str) -> bool:
    """Whether a word could be in any question or answer, and so names nothing."""
    return (
        len(word.encode()) == 1
        or word in word_set("described", "light")
        or cue("statement.light").is_all(word)
        or (bare(word) != word and bare(word) in word_set("described", "light"))
    )


def bare(word: str) -> str:
    """A word without its particle or ending."""
    ending = cue("statement.ending").pattern.search(word, 1)
    return word[: ending.start()] if ending else word


@lru_cache(maxsize=4096)
def content_words(text: str, *, with_generic: bool = False) -> tuple[str, ...]:
    """Generic words, such as "cover" and "value", tell numbers apart but are no subject."""
    words = (word[0] for word in words_of(in_figures(text).plain.replace("-", " ")))
    generic = () if with_generic else word_set("described", "generic")
    kept = (bare(word) for word in words if not is_light(word))
    return tuple(dict.fromkeys(word for word in kept if word not in generic))


def related(phrase: str) -> tuple[str, ...]:
    """The phrase, its synonyms and its kinds: "dog" is also a puppy and a beagle."""
    joined = [phrase.replace("-", "")] if "-" in phrase else []
    return (phrase, *joined, *_families().get(keys_of(phrase), ()))


def opposites(phrase: str) -> list[str]:
    return [
        each
        for word, other in table("described", "opposites")
        if keys_of(other) in map(keys_of, related(phrase))
        for each in related(word)
    ]


def is_a_kind(phrase: str) -> bool:
    return keys_of(phrase) not in _families()


@cache
def kinds_of(family: str) -> Phrases[str]:
    return Phrases((word, family) for word, key in table("described", "kinds") if key == family)


@cache
def _families() -> Mapping[Keys, list[str]]:
    members: defaultdict[str, list[str]] = defaultdict(list)
    for section in "synonyms", "kinds":
        for word, family in table("described", section):
            members[family].append(word)
    families: defaultdict[Keys, list[str]] = defaultdict(list)
    for word, family in table("described", "synonyms"):
        families[keys_of(word)] += members[family]
    return dict(families)
