"""The breeds of dogs and cats in a message, each with the words that make it a mix."""

from typing import NamedTuple

from orchestrator.nlu.described.message import Message
from orchestrator.nlu.described.words import kinds_of, longest
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import covering
from orchestrator.nlu.vocabulary import cue

_ANIMALS = "dog", "cat"


class Breed(NamedTuple):
    """What one animal is said to be."""

    span: Span
    animal: str
    is_mixed: bool
    is_sure: bool = True


def breeds_in(message: Message) -> list[Breed]:
    """With what qualifies them: "black lab mix", "lab and something", "lab x poodle"."""
    breeds: list[Breed] = []
    found = longest(each for animal in _ANIMALS for each in message.find(kinds_of(animal)))
    for span, animal in sorted(dict(found).items()):
        breed = _qualified(message, span, animal)
        if breeds and (both := _as_one(message, breeds[-1], breed)):
            breeds[-1] = both
        else:
            breeds.append(breed)
    return [each._replace(is_sure=False) if _is_hedged(message, each) else each for each in breeds]


def _qualified(message: Message, span: Span, animal: str) -> Breed:
    page = message.page
    if adjective := cue("breed.adjective_before").closes(page.before(span)):
        span = Span(span.start - len(adjective[0]), span.end)
    if before := cue("breed.mixed_before").closes(page.before(span)):
        span = Span(span.start - len(before[0]), span.end)
    if after := cue("breed.mixed_after").opens(page.after(span)):
        span = Span(span.start, span.end + after.end())
    is_mixed = before or after or cue("option.mixed").within(message.said(span))
    return Breed(span, animal, bool(is_mixed))


def _as_one(message: Message, one: Breed, other: Breed) -> Breed | None:
    """None if they are two animals: "a lab and a poodle", "I have a lab and beagle"."""
    first, second = (message.said(each.span) for each in (one, other))
    gap, lead = message.plain[one.span.end : other.span.start], message.page.before(one.span)
    mix = Breed(covering([one.span, other.span]), other.animal, is_mixed=True)
    if cue("breed.crossed").is_all(gap):
        return mix
    if not gap.strip(" -"):  # A "lab poodle" is likely a mix, but a "pit bull terrier" is not.
        if one.is_mixed or other.is_mixed:
            return mix
        is_family = cue("breed.family").is_all(second)
        return mix._replace(is_mixed=not is_family, is_sure=is_family)
    if cue("breed.mix_of").opens(first) and not cue("breed.and").within(first):
        return mix if cue("breed.and_another").is_all(gap) else None
    is_of_one = cue("breed.of_one_before").closes(lead) or not cue("breed.several").within(lead)
    is_pair = one.animal != other.animal or first.endswith("s") or one.is_mixed > other.is_mixed
    if cue("breed.and").is_all(gap) and is_of_one and not is_pair:
        return mix._replace(is_sure=other.is_mixed)
    return None


def _is_hedged(message: Message, breed: Breed) -> bool:
    """As in "some kind of lab", or with what may be a breed that we lack: "lab and catahoula"."""
    if breed.is_mixed:
        return False
    more = cue("breed.more_after").opens(message.page.after(breed.span))
    words = message.unknown_words(Span(breed.span.end, breed.span.end + more.end())) if more else []
    is_lower = any(message.typed(word).islower() for word in words)
    return is_lower or is_marked(message.page, breed.span, "breed.hedged")
