"""What a product says of its clauses, and what is found in them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

MOST_LIKELY = 3


@dataclass(frozen=True, slots=True)
class Subject:
    """Something that people ask about, and the ways in which they put it."""

    phrases: tuple[str, ...] = ()
    samples: str = ""  # Whole questions, one on each line.
    names: tuple[str, ...] = ()  # What the wording calls it, in every language.

    @property
    def questions(self) -> tuple[str, ...]:
        return _lines_of(self.samples)


@lru_cache(maxsize=4096)  # They are counted for each question asked.
def _lines_of(text: str) -> tuple[str, ...]:
    return tuple(line for line in text.splitlines() if line.strip())


@dataclass(frozen=True, slots=True)
class Clause:
    titles: tuple[str, ...]  # In every language, as are the texts.
    texts: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    covers: tuple[Subject, ...] = ()
    excludes: tuple[Subject, ...] = ()
    about: Subject = Subject()  # The other questions that it answers.

    @property
    def subjects(self) -> tuple[Subject, ...]:
        return self.about, *self.covers, *self.excludes

    @property
    def has_phrases(self) -> bool:
        return any(subject.phrases for subject in self.subjects)


class Stance(Enum):
    COVERS = auto()
    EXCLUDES = auto()
    ABOUT = auto()
    UNANSWERED = auto()


class Place(NamedTuple):
    """Where a subject stands in the wording."""

    clause: int | None
    stance: Stance
    number: int = 0  # Among the clause's subjects of that stance.


@dataclass(frozen=True, slots=True)
class Wording:
    clauses: tuple[Clause, ...]
    unanswered: Subject = Subject()  # No clause decides it, however near one sounds.

    @property
    def samples(self) -> int:
        return sum(len(subject.questions) for _, subject in self.subjects())

    def samples_of(self, clause: int | None) -> int:
        """How many sample questions a clause has or, for None, how many no clause answers."""
        return sum(len(each.questions) for place, each in self.subjects() if place.clause == clause)

    def subjects(self) -> Iterator[tuple[Place, Subject]]:
        yield Place(None, Stance.UNANSWERED), self.unanswered
        for index, clause in enumerate(self.clauses):
            yield Place(index, Stance.ABOUT), clause.about
            for number, subject in enumerate(clause.covers):
                yield Place(index, Stance.COVERS, number), subject
            for number, subject in enumerate(clause.excludes):
                yield Place(index, Stance.EXCLUDES, number), subject


@dataclass(frozen=True, slots=True)
class Finding:
    """Each number is an index: into the clauses, or into the clause's `covers` or `excludes`."""

    clause: int | None = None
    covered: tuple[int, ...] = ()
    excluded: tuple[int, ...] = ()
    likely: tuple[int, ...] = ()  # Those that come nearest.
    is_tie: bool = False  # It has the phrases of several clauses, and none prevails.
    is_unanswered: bool = False  # The product knows the question, and no clause decides it.

    @property
    def is_about_terms(self) -> bool:
        """Whether a clause answers with something other than what it covers or excludes."""
        return self.clause is not None and not (self.covered or self.excluded)
