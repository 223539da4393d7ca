"""Finds a product file's phrases in a question, whatever their order, endings and synonyms.

    cancel trip/flight   "cancel" and either of the others, before it or after
    hit-and-run          these words, one after the other

A word that heads an entry of `synonyms.yaml` also stands for every word of that entry, in every
language. It works one way: "belongings" finds a camera, but "camera" finds no belongings.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from orchestrator.nlu.language import languages
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import fold
from orchestrator.nlu.vocabulary import table

_LONGEST_QUESTION = 600  # Characters. Of a longer message the end is read, where people ask.
_SHORT_QUESTION = 40  # Bytes, which suits any script. It has room for only one subject.
_SHORTEST_MENDED = 7  # Letters. One slip away from a shorter stem there are other words.
_REACH = (
    70  # Characters. Further apart, two words of a long story have nothing to do with each other.
)
_SECTIONS = "general", "subjects", "decisive"


class Match(NamedTuple):
    places: frozenset[int]  # The characters of the question that the phrase accounts for.
    words: int


class Terms:
    """The terms of one text and the heads of their synonyms, with where each is."""

    def __init__(self, text: str) -> None:
        self._spans: defaultdict[str, list[Span]] = defaultdict(list)
        self.heads: set[str] = set()
        plain, synonyms = fold(text)[-_LONGEST_QUESTION:], _heads_by_term()
        self.plain = plain
        self.is_short = len(plain.encode()) <= _SHORT_QUESTION
        for term, span in _terms_in(plain):
            heads = synonyms.get(term) or synonyms.get(_mended(term)) or set()
            self.heads.update(heads)
            for each in term, *heads:
                self._spans[each].append(span)

    @property
    def subjects(self) -> set[str]:
        """What it names of the things that clauses are about."""
        return self.heads - heads_of("general")

    def match(self, phrase: str) -> Match | None:
        words, found = _parsed(phrase), self._spans.keys()
        if not words or any(map(found.isdisjoint, words)):
            return None
        spans = [[s for term in options for s in self._spans.get(term, ())] for options in words]
        if not any(_is_near_the_rest(first, spans[1:]) for first in spans[0]):
            return None
        places = (place for each in spans for span in each for place in range(*span))
        return Match(frozenset(places), len(words))


def _is_near_the_rest(first: Span, rest: list[list[Span]]) -> bool:
    """Whether each other word of a phrase is close by, in a place of its own."""
    return all(
        any(0 <= max(span.start - first.end, first.start - span.end) <= _REACH for span in spans)
        for spans in rest
    )


def in_a_row(words: str) -> str:
    """The phrase that finds these words just as they stand."""
    return "-".join(words.replace("/", " ").split())


@cache
def heads_of(section: str) -> frozenset[str]:
    return frozenset(_term_of(head) for _, head in table("synonyms", section))


@lru_cache(maxsize=32_768)
def _parsed(phrase: str) -> tuple[frozenset[str], ...]:
    words = (frozenset(map(_term_of, word.split("/"))) - {""} for word in fold(phrase).split())
    return tuple(options for options in words if options)


def _terms_in(plain: str) -> Iterator[tuple[str, Span]]:
    for language in languages():
        yield from language.terms_in(plain)


def _term_of(word: str) -> str:
    """The term that is the whole word. Empty for a word that is ignored, such as "the"."""
    terms = _terms_in(word)
    return max(terms, key=lambda term: term[1].end - term[1].start, default=("",))[0]


@cache
def _heads_by_term() -> Mapping[str, set[str]]:
    heads: defaultdict[str, set[str]] = defaultdict(set)
    for section in _SECTIONS:
        for word, head in table("synonyms", section):
            term = _term_of(head)
            heads[term].add(term)
            heads[_term_of(word)].add(term)
    return dict(heads)


@cache
def _mendable() -> list[str]:
    return sorted(term for term in _heads_by_term() if _is_mendable(term))


def _is_mendable(term: str) -> bool:
    return len(term) >= _SHORTEST_MENDED and term.isascii() and term.isalpha()


def _mended(term: str) -> str:
    if not _is_mendable(term):
        return term
    near = process.extractOne(term, _mendable(), scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and near[0][0] == term[0] else term
