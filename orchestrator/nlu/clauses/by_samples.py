"""Scores each subject of a wording by how like its sample questions a question is."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import combinations, product
from threading import Lock

from orchestrator.nlu.clauses.likeness import Features, Likeness
from orchestrator.nlu.clauses.model import Place, Stance, Wording
from orchestrator.nlu.intents.features import letter_runs, words_in
from orchestrator.nlu.phrases import Terms

_STEM = 6  # Bytes of a word that stand for it, which suits any script.
_PAIR_REACH = 3  # Words.
_MOST_KEPT = 64  # Wordings.


def score_subjects(question: Terms, wording: Wording) -> dict[Place, float]:
    places = (place for place, _ in wording.subjects())
    scores = fitted(wording).scores(_features(question, wording))
    return dict(zip(places, scores, strict=True))


def fitted(wording: Wording) -> Likeness:
    with _lock_of(wording):
        return _fit(wording)


@lru_cache(maxsize=_MOST_KEPT)
def _lock_of(_: Wording) -> AbstractContextManager[bool]:
    """A wording is fitted once, and a question waits for no other wording's fit."""
    return Lock()


@lru_cache(maxsize=_MOST_KEPT)
def _fit(wording: Wording) -> Likeness:
    texts, labels = zip(*_samples(wording), strict=True)
    count = len(list(wording.subjects()))
    return Likeness((_features(Terms(text), wording) for text in texts), labels, count)


def _samples(wording: Wording) -> Iterator[tuple[str, int]]:
    """The wording's own words count as samples too."""
    for label, (place, subject) in enumerate(wording.subjects()):
        texts = [*subject.questions, *subject.names]
        if place.clause is not None and place.stance is Stance.ABOUT:
            texts += *wording.clauses[place.clause].titles, *wording.clauses[place.clause].texts
        yield from ((text, label) for text in texts if text)


def _features(text: Terms, wording: Wording) -> Features:
    """The shares were chosen by cross-validation, and none is critical."""
    words = words_in(text.plain)
    stems = [word.encode()[:_STEM].decode(errors="ignore") for word in words]
    pairs = ((a, b) for i, a in enumerate(stems) for b in stems[i + 1 : i + 1 + _PAIR_REACH])
    phrased = {i for i, (_, s) in enumerate(wording.subjects()) if any(map(text.match, s.phrases))}
    return (
        (0.5, letter_runs(words)),
        (0.25, set(stems)),
        (0.2, set(pairs)),
        (0.2, text.heads),
        (0.12, set(combinations(sorted(text.heads), 2))),
        (0.2, set(map(str, phrased))),
        (0.15, set(product(phrased, stems))),  # "Stolen" with "wallet" is not the car's theft.
    )
