"""Weighs a product's sample questions and phrases together. A wrong clause is worse than none."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from orchestrator.nlu.clauses.by_phrases import find_by_phrases, heads_named, names_what_decides
from orchestrator.nlu.clauses.by_samples import fitted, score_subjects
from orchestrator.nlu.clauses.model import MOST_LIKELY, Finding, Place, Stance, Wording
from orchestrator.nlu.phrases import Terms

# Scores run from about 0 to 1. docs/questions.md has what these were measured to allow.
_TO_QUOTE = 0.4
_TO_OFFER = 0.2
_TO_NAME = 0.7  # The share of a clause's score with which one subject leads the reply.
# The lead needed over the next clause, or over "none answers". Few samples make scores noisy.
_LEAST_LEAD, _MOST_LEAD, _NOISE = 0.25, 0.38, 5
# What the phrases' choice adds to a clause's score. It falls as the clause gains samples.
_LEAST_VOTE, _MOST_VOTE, _SAMPLES_TO_HALVE = 0.05, 0.7, 6


def find_clause(question: Terms, wording: Wording, *, is_meant: bool = True) -> Finding:
    """Samples tell a product's clauses apart, but not one product from another.

    So unless the question is known to be meant for this product, it must have one of its phrases.
    """
    phrased = find_by_phrases(question, wording)
    if phrased.clause is not None:
        samples_can_tell = wording.samples_of(phrased.clause) > 0
    else:
        is_two_questions = phrased.is_tie and question.is_short  # "If I'm sick or robbed?"
        samples_can_tell = is_meant and wording.samples > 0 and not is_two_questions
    if not samples_can_tell:
        return phrased
    found = _decide(_with_vote(score_subjects(question, wording), phrased, wording), wording)
    if found.clause is None:
        return found
    if not names_what_decides(wording.clauses[found.clause], question):
        return Finding(likely=found.likely)
    if found.clause == phrased.clause and phrased.covered and phrased.excluded:
        return replace(phrased, likely=found.likely)  # "Skiing and scuba?" needs both leads.
    return found


def prepare(wording: Wording) -> None:
    """Does the slow work that the wording's first question would wait for. Safe in a thread."""
    for clause in wording.clauses:
        heads_named(clause)
    if wording.samples:
        fitted(wording)


def _decide(subjects: Mapping[Place, float], wording: Wording) -> Finding:
    scores: defaultdict[int | None, float] = defaultdict(float)
    for place, score in subjects.items():
        scores[place.clause] += score
    best, *others = ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    rival = max((scores[each] for each in others), default=0)
    lead = min(_LEAST_LEAD + _NOISE / wording.samples, _MOST_LEAD)
    near = [each for each in ranked if each is not None and scores[each] >= _TO_OFFER]
    likely = tuple(near[:MOST_LIKELY])
    if scores[best] < max(_TO_QUOTE, rival + lead):
        return Finding(likely=likely)
    if best is None:
        return Finding(is_unanswered=True)
    enough = _TO_NAME * scores[best]
    named = [place for place, score in subjects.items() if place.clause == best and score >= enough]
    covered, excluded = (
        tuple(place.number for place in named if place.stance is stance)
        for stance in (Stance.COVERS, Stance.EXCLUDES)
    )
    return Finding(best, covered, excluded, likely)


def _with_vote(
    scores: Mapping[Place, float], phrased: Finding, wording: Wording
) -> dict[Place, float]:
    share = _SAMPLES_TO_HALVE / (_SAMPLES_TO_HALVE + wording.samples_of(phrased.clause))
    vote, chosen = _LEAST_VOTE + (_MOST_VOTE - _LEAST_VOTE) * share, _places_of(phrased)
    return {**scores, **{place: scores[place] + vote / len(chosen) for place in chosen}}


def _places_of(finding: Finding) -> list[Place]:
    if finding.clause is None:
        return [Place(None, Stance.UNANSWERED)] if finding.is_unanswered else []
    places = [Place(finding.clause, Stance.COVERS, number) for number in finding.covered]
    places += [Place(finding.clause, Stance.EXCLUDES, number) for number in finding.excluded]
    return places or [Place(finding.clause, Stance.ABOUT)]
