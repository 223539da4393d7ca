"""Finds what is to be insured when none of an objective's cues was written just as it stands."""

from dataclasses import replace
from functools import lru_cache

from rapidfuzz.distance import OSA

from orchestrator.nlu.described.words import Phrases, content_words, related, tokens_of
from orchestrator.nlu.form import form_of
from orchestrator.nlu.model import Objective, ParseContext
from orchestrator.nlu.objectives import choices_of
from orchestrator.nlu.text import words_of
from orchestrator.nlu.vocabulary import cue, literal_cue

_SHORTEST_MENDED = 7  # Letters.


def with_words_as_cues(plain: str, scene: ParseContext) -> ParseContext | None:
    """The scene in which the message's own words name the one objective that they are about.

    "I rent a house and need my things insured" has no "renters" in it, nor "life ins" any cue.
    """
    if not cue("objective.insuring").within(plain) or cue("question.of_cover").within(plain):
        return None
    meant = {
        each.code: words
        for each in scene.objectives
        if (words := _words_for(plain, each) if form_of(scene, each).is_described_only else ())
        or literal_cue(each.cues).within(plain)
    }
    if len(meant) != 1 or not any(meant.values()):
        return None
    objectives = (replace(o, cues=(*o.cues, *meant.get(o.code, ()))) for o in scene.objectives)
    return replace(scene, objectives=tuple(objectives))


def _words_for(plain: str, objective: Objective) -> tuple[str, ...]:
    """All the words of one of its cues, in any form or with a slip."""
    tokens, typed = tokens_of(plain), [word[0] for word in words_of(plain)]

    insuring = cue("objective.insuring")

    def spelling_of(word: str) -> str | None:
        found = (plain[slice(*span)] for span, _ in _forms_of(word).find(plain, tokens))
        near = (each for each in typed if _is_a_slip(each, word))
        return next(found, None) or next(near, None)

    for phrase in objective.cues:
        said = [spelling_of(word) for word in content_words(phrase)]
        words = tuple(filter(None, said))
        # The "life" of "life insurance" must be said of insurance too.
        trails = (plain.partition(word)[2] for word in words[-1:])
        is_apart = insuring.within(phrase) and not any(map(insuring.opens, trails))
        if said and all(said) and not is_apart:
            return words
    # "Insure my beagle": a choice that is owned, and is the last thing said.
    return tuple(
        match[0]
        for match in literal_cue(choices_of(objective)).pattern.finditer(plain)
        if cue("objective.owned_before").closes(plain[: match.start()])
        if not any(words_of(plain[match.end() :]))
    )


def _is_a_slip(typed: str, word: str) -> bool:
    """In a short word, only two letters that have changed places."""
    may_differ = len(word) >= _SHORTEST_MENDED or (len(word) > 3 and sorted(typed) == sorted(word))
    return may_differ and OSA.distance(typed, word) == 1


@lru_cache(maxsize=1024)
def _forms_of(word: str) -> Phrases[str]:
    return Phrases((each, word) for each in related(word))
