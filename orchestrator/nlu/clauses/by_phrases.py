"""Finds a clause by the phrases and cues that the product gives it."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from orchestrator.nlu.clauses.model import MOST_LIKELY, Clause, Finding, Wording
from orchestrator.nlu.phrases import Match, Terms, heads_of, in_a_row

Phrases = tuple[str, ...]


class _Rank(IntEnum):
    """Which prevails in "I crashed while driving for Uber": the exclusion, not the collision."""

    CUE = auto()
    COVERS = auto()
    ABOUT = auto()
    UNANSWERED = auto()
    EXCLUDES = auto()


class _Hit(NamedTuple):
    clause: int | None
    rank: _Rank
    subject: int
    match: Match


def find_by_phrases(question: Terms, wording: Wording) -> Finding:
    clauses = wording.clauses
    hits = [
        _Hit(index, rank, subject, match)
        for index, rank, subject, phrases in _phrases(wording)
        for match in map(question.match, phrases)
        if match
    ]
    # "Stolen from my car" leaves nothing for "stolen" to say.
    telling = [hit for hit in hits if not any(_outweighs(other, hit) for other in hits)]
    best = _best([hit for hit in telling if _can_answer(hit, clauses, question)])
    if best == [None]:
        return Finding(is_unanswered=True)
    likely = _likely(question, clauses, [*best, *(hit.clause for hit in telling + hits)])
    if len(best) != 1 or (index := best[0]) is None:
        return Finding(likely=likely, is_tie=len(best) > 1)
    covered, excluded = (
        tuple(sorted({hit.subject for hit in telling if hit[:2] == (index, rank)}))
        for rank in (_Rank.COVERS, _Rank.EXCLUDES)
    )
    return Finding(index, covered, excluded, likely)


def _can_answer(hit: _Hit, clauses: Sequence[Clause], question: Terms) -> bool:
    if hit.clause is None:
        return True
    clause = clauses[hit.clause]
    if hit.rank is _Rank.CUE and clause.has_phrases and not question.is_short:
        return False  # "Is luggage covered?" is answered, but in a story a cue is only nearby.
    return names_what_decides(clause, question)


def names_what_decides(clause: Clause, question: Terms) -> bool:
    """ "Am I covered if I break a leg skiing?" is not answered by a clause silent on skiing."""
    return question.heads & heads_of("decisive") <= heads_named(clause)


def _phrases(wording: Wording) -> Iterator[tuple[int | None, _Rank, int, Phrases]]:
    for index, clause in enumerate(wording.clauses):
        yield index, _Rank.CUE, 0, _cues(clause)
    for place, subject in wording.subjects():
        yield place.clause, _Rank[place.stance.name], place.number, subject.phrases


@lru_cache(maxsize=2048)
def _cues(clause: Clause) -> Phrases:
    """A clause with no phrases is also known by the subjects that its title and cues name."""
    cues = tuple(map(in_a_row, clause.cues))
    if clause.has_phrases:
        return cues
    named = {head for words in (*clause.titles, *clause.cues) for head in Terms(words).subjects}
    return (*cues, *map(in_a_row, sorted(named)))


def _outweighs(hit: _Hit, other: _Hit) -> bool:
    if hit.rank is _Rank.CUE and other.rank is not _Rank.CUE:
        return False
    if hit.match.places == other.match.places:
        return hit.rank is not _Rank.CUE and hit.match.words > other.match.words
    return hit.match.places > other.match.places


def _best(hits: list[_Hit]) -> list[int | None]:
    """The clauses with the most to say. More than one is a tie."""
    clauses = dict.fromkeys(hit.clause for hit in hits)
    weights = {each: _weight([hit for hit in hits if hit.clause == each]) for each in clauses}
    return [clause for clause, weight in weights.items() if weight == max(weights.values())]


def _weight(hits: list[_Hit]) -> tuple[_Rank, float]:
    """By rank, and then by how many parts of the question a clause accounts for."""
    rank, places = max(hit.rank for hit in hits), frozenset().union(*(h.match.places for h in hits))
    parts = sum(place - 1 not in places for place in places)
    # "Is there a deductible on a cracked screen?" is about the deductible, but a long story of
    # a crash is not about whatever term it mentions in passing.
    return (_Rank.COVERS, parts + 1.5) if rank is _Rank.ABOUT else (rank, parts)


def _likely(question: Terms, clauses: Sequence[Clause], hit: list[int | None]) -> tuple[int, ...]:
    asked = question.subjects
    near = [index for index, clause in enumerate(clauses) if asked & heads_named(clause)]
    return tuple(index for index in dict.fromkeys(hit + near) if index is not None)[:MOST_LIKELY]


@lru_cache(maxsize=2048)
def heads_named(clause: Clause) -> frozenset[str]:
    phrases = (phrase for subject in clause.subjects for phrase in subject.phrases)
    samples = (question for subject in clause.subjects for question in subject.questions)
    sentences = (sentence for text in clause.texts for sentence in text.split(". "))
    texts = *clause.titles, *sentences, *clause.cues, *phrases, *samples
    return frozenset(head for text in texts for head in Terms(text).heads)
