"""Finds the clause that answers a question about cover. A wrong clause is worse than none."""

from collections.abc import Sequence
from dataclasses import dataclass

from orchestrator.nlu.text import fold
from orchestrator.nlu.vocabulary import cue, cue_sources, literal_cue

# A subject in a clause's title or cues is enough. One that its text only mentions is not.
_IN_TEXT, _ENOUGH, _HEADLINE = 1, 2, 3


@dataclass(frozen=True, slots=True)
class Clause:
    title: str  # In the customer's language.
    text: str
    cues: tuple[str, ...] = ()  # In every language.


def find_clause(question: str, clauses: Sequence[Clause]) -> int | None:
    """The index of the one clause that speaks of everything that the question is about."""
    asked = fold(question)
    subjects = subjects_of(asked)
    scores = [_score(asked, subjects, clause) for clause in clauses]
    best = max(scores, default=0)
    if best < _ENOUGH or scores.count(best) > 1:
        return None
    clause = clauses[scores.index(best)]
    # "Am I covered if I break a leg skiing?" is not answered by a clause silent on skiing.
    unanswered = subjects - subjects_of(
        fold(f"{clause.title} {clause.text} {' '.join(clause.cues)}")
    )
    return None if any(map(is_decisive, unanswered)) else scores.index(best)


def is_decisive(subject: str) -> bool:
    """Whether a clause that is silent on this subject cannot be the answer."""
    return subject.startswith("decisive.")


def subjects_of(plain: str) -> set[str]:
    """What a text is about, whichever words and language it uses."""
    names = (name for name in cue_sources() if name.startswith(("subject.", "decisive.")))
    return {name for name in names if cue(name).within(plain)}


def _score(asked: str, subjects: set[str], clause: Clause) -> int:
    cued = {match[0] for match in literal_cue(clause.cues).pattern.finditer(asked)}
    telling = [words for words in cued if not cue("question.generic").is_all(words)]
    headline = subjects & subjects_of(fold(f"{clause.title}, {', '.join(clause.cues)}"))
    in_text = subjects & subjects_of(fold(clause.text))
    decisive = [name for name in headline | in_text if is_decisive(name)]
    return (
        sum(_HEADLINE + words.count(" ") for words in telling)
        + _HEADLINE * len(headline)
        + _IN_TEXT * len(in_text)
        + 3 * _HEADLINE * len(decisive)
    )
