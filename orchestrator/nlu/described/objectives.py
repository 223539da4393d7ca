"""Guesses what is to be insured, when no one objective has a cue written just as it stands.

All that a product says of itself is evidence: "42 male nonsmoker, 20 year term" has no cue of life
insurance, and four of its words. A guess that is not beyond doubt is proposed.
"""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import OSA

from orchestrator.nlu.described.message import Message
from orchestrator.nlu.described.units import is_unit
from orchestrator.nlu.described.words import Phrases, content_words, keys_of, longest, related
from orchestrator.nlu.extractors.context import is_denied, is_marked
from orchestrator.nlu.form import form_of
from orchestrator.nlu.model import Objective, ParseContext, Slot, Span
from orchestrator.nlu.text import MessageText, covering, overlap
from orchestrator.nlu.vocabulary import cue, table

_SHORTEST_MENDED = 4  # Letters of a cue, unless "insurance" follows.
_SHORTEST_UNMISTAKABLE = 6  # A shorter word has neighbours: "fife" is one slip from "life".
_LONGEST_OPENING = 1_000  # Characters.


class Weight(IntEnum):
    """How much some words say for an objective. They add up."""

    DETAIL = 1  # Of its fields or its cover: "non-smoker", "belongings".
    SUBJECT = 3  # A part of a cue, a kind of the thing insured, or talk that goes with it: "vet".
    NAME = 6  # A whole cue.


class ObjectiveGuess(NamedTuple):
    objective: Objective
    weight: int
    is_sure: bool


def guess_objective(
    page: MessageText, scene: ParseContext, implied: str | None
) -> ObjectiveGuess | None:
    """The likeliest, by the words that an `implied` one does not explain: "leasing a Tesla"."""
    if len(page.plain) > _LONGEST_OPENING:
        return None
    message = Message(page, scene)
    found = {each.code: _evidence(message, each) for each in scene.objectives}
    if implied:
        theirs = found[implied]
        found = {c: {s: w for s, w in each.items() if s not in theirs} for c, each in found.items()}
    owners = Counter(span for each in found.values() for span in each)

    def weight_of(objective: Objective) -> int:
        """What is said to be insured counts twice, and a detail of several objectives for none."""
        return sum(
            weight * (1 + is_marked(page, span, "objective.wish"))
            if weight > Weight.DETAIL
            else owners[span] == 1
            for span, weight in found[objective.code].items()
        )

    weighed = [(weight, each) for each in scene.objectives if (weight := weight_of(each))]
    weighed.sort(key=lambda pair: (-pair[0], min(found[pair[1].code])))
    if not weighed:
        return None
    (weight, best), wants_cover = weighed[0], message.says("objective.insuring")
    if (implied or best.implied_by) and not form_of(scene, best).is_described_only:
        return None  # Trips, devices and cars have extractors, which know better.
    if (implied or weight < Weight.SUBJECT) and not wants_cover:
        return None
    is_named = Weight.NAME in found[best.code].values()
    is_alone = all(other < Weight.SUBJECT for other, _ in weighed[1:])
    return ObjectiveGuess(best, weight, is_named and is_alone and wants_cover)


def wider_objective(page: MessageText, scene: ParseContext, named: str) -> ObjectiveGuess | None:
    """For a list of things, of which only one is a cue: "my furniture and TV" is no warranty."""
    if len(page.plain) > _LONGEST_OPENING or not cue("record.and").within(page.plain):
        return None
    message = Message(page, scene)
    found = {each.code: _evidence(message, each) for each in scene.objectives}
    cues = [span for span, weight in found[named].items() if weight is Weight.NAME]
    for objective in (each for each in scene.objectives if not each.implied_by):
        for span, weight in found[objective.code].items():
            is_own = weight is Weight.SUBJECT and span not in found[named]
            gaps = (page.plain[min(span.end, o.end) : max(span.start, o.start)] for o in cues)
            if is_own and cues and all(map(cue("objective.and").is_all, gaps)):
                return ObjectiveGuess(objective, weight, is_sure=False)
    return None


def _evidence(message: Message, objective: Objective) -> dict[Span, Weight]:
    """Each stretch of words counts once, for the most that it can."""
    found = [*_names(message, objective), *longest(message.find(_profile(objective)))]
    kept: dict[Span, Weight] = {}
    for span, weight in sorted(found, key=lambda each: -each[1]):
        is_denial = weight > Weight.DETAIL and is_denied(message.page, span)
        is_idle = weight < Weight.NAME and is_marked(message.page, span, "objective.idle")
        if not (is_denial or is_idle or any(overlap(span, each) for each in kept)):
            kept[span] = weight
    return kept


def _names(message: Message, objective: Objective) -> Iterator[tuple[Span, Weight]]:
    """The cues of which every word is said, in any form or with a slip."""
    insuring = cue("objective.insuring")
    for phrase in objective.cues:
        spellings = [next(_spellings(message, word), None) for word in content_words(phrase)]
        said = list(filter(None, spellings))
        if said and len(said) == len(spellings):
            span, weight = covering(span for span, _ in said), min(weight for _, weight in said)
            # The "life" of "life insurance" must be said of insurance too.
            is_apart = insuring.within(phrase) and not insuring.opens(message.page.after(span))
            yield span, min(weight, Weight.SUBJECT) if is_apart else weight


def _spellings(message: Message, word: str) -> Iterator[tuple[Span, Weight]]:
    yield from ((span, Weight.NAME) for span, _ in message.find(_forms_of(word)))
    plain, insuring = message.plain, cue("objective.insuring")
    words = message.other_words(message.whole)
    for pair in map(covering, pairwise(words)):
        if plain[slice(*pair)].replace(" ", "") == word:  # "Motor home."
            yield pair, Weight.NAME
    for span in (
        each for each in message.unknown_words(message.whole) if plain[each.start] == word[0]
    ):
        typed, is_insured = plain[slice(*span)], insuring.opens(message.page.after(span))
        slips, is_jumbled = OSA.distance(typed, word), sorted(typed) == sorted(word)
        if typed.startswith(word) and insuring.is_all(typed.removeprefix(word)):
            yield span, Weight.NAME
        elif slips == 1 and (len(word) >= _SHORTEST_UNMISTAKABLE or is_jumbled):
            yield span, Weight.NAME if len(word) >= _SHORTEST_MENDED else Weight.SUBJECT
        elif slips == 1 and (is_insured or len(word) > _SHORTEST_MENDED):
            yield span, Weight.SUBJECT
        elif slips == 2 and is_insured and len(word) >= _SHORTEST_MENDED:
            yield span, Weight.DETAIL


@lru_cache(maxsize=1024)
def _forms_of(word: str) -> Phrases[str]:
    return Phrases((each, word) for each in related(word))


@lru_cache(maxsize=256)
def _profile(objective: Objective) -> Phrases[Weight]:
    """The first need's choices are the kinds of the thing insured, as a rule."""
    parts = [word for phrase in objective.cues for word in content_words(phrase)]
    forms = {keys_of(each) for word in parts for each in related(word)}
    talk = [word for word, subject in table("described", "talk") if keys_of(subject) in forms]
    kinds = choices_of(objective.slots[:1])
    slots = [each for slot in objective.slots for each in (slot, *slot.fields)]
    texts = [text for slot in slots for text in (*slot.cues, *slot.label, *slot.question)]
    texts += (*objective.cover, *choices_of(objective.slots))
    details = [word for text in texts for word in content_words(text) if not is_unit(word)]
    weights = dict.fromkeys(details, Weight.DETAIL)
    weights |= dict.fromkeys((*parts, *filter(content_words, kinds)), Weight.SUBJECT)
    entries = [(each, weight) for word, weight in weights.items() for each in related(word)]
    return Phrases([*entries, *((word, Weight.SUBJECT) for word in talk)])


def choices_of(slots: tuple[Slot, ...]) -> tuple[str, ...]:
    """The words for each of their choices, and their columns'."""
    fields = (each for slot in slots for each in (slot, *slot.fields))
    return tuple(word for slot in fields for words in slot.choices.values() for word in words)
