"""What a field's label, question, name and cues say about how it will be spoken of."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import dropwhile

from orchestrator.nlu.described.units import is_unit
from orchestrator.nlu.described.words import (
    Keys,
    Phrases,
    content_words,
    is_a_kind,
    is_light,
    keys_of,
    opposites,
    related,
)
from orchestrator.nlu.language import in_figures
from orchestrator.nlu.model import Slot
from orchestrator.nlu.vocabulary import cue

WHOLE = ""  # The meaning of a phrase that names a field by itself, and is not one word of its name.
OPPOSITE = "!"  # Of one that denies it: "outdoors", for a pet that lives indoors.


@dataclass(frozen=True, eq=False)
class Description:
    slot: Slot
    shared: frozenset[Keys]  # Words that other fields or the objective have too.
    is_column: bool

    @cached_property
    def label(self) -> str:
        """In every language, with the field's name."""
        return _folded((*self.slot.label, self.slot.name.replace("_", " ")))

    @cached_property
    def question(self) -> str:
        return _folded(self.slot.question)

    def says(self, name: str) -> bool:
        return cue(name).within(f"{self.label} | {self.question}") is not None

    def is_named_by(self, phrase: str) -> bool:
        """Whether it is a cue or in the label, and not only in the question."""
        return phrase in self.slot.cues or phrase.lower() in self.label

    @cached_property
    def is_an_offer(self) -> bool:
        """Whether a yes takes something, and does not state a fact."""
        return self.slot.is_optional_cover or self.says("flag.of_offer")

    @cached_property
    def is_a_breed(self) -> bool:
        return cue("text.of_breed").within(self.label) is not None

    @cached_property
    def is_about_others(self) -> bool:
        """Whether what is said of a relative can answer it."""
        return self.is_column or bool(self.slot.fields) or self.says("flag.of_others")

    @cached_property
    def examples(self) -> Phrases[str]:
        """Each of the things that a question lists: "Do you skydive, scuba dive or climb?"."""
        lists = (each for each in self.question.split(" | ") if cue("flag.either").within(each))
        pieces = (piece for each in lists for piece in cue("flag.listed").pattern.split(each))
        things = (" ".join(dropwhile(_is_opening, piece.strip("? ").split())) for piece in pieces)
        own = (each for each in things if not cue("flag.of_others").within(each))
        return Phrases(_with_related(own, WHOLE))

    @cached_property
    def label_words(self) -> list[set[str]]:
        """For each language, the words without which the label would mean something else."""
        words = (set(self._own(content_words(label))) for label in self.slot.label)
        return [each for each in words if each]

    @cached_property
    def label_alternatives(self) -> list[set[str]]:
        """The same for each side of an "or": "open" alone is no "Open claim or lawsuit"."""
        sides = (s for label in self.slot.label for s in cue("flag.listed").pattern.split(label))
        return [words for side in sides if (words := set(self._own(content_words(side))))]

    @cached_property
    def names(self) -> Phrases[str]:
        """What names this field and no other. A word of the label means itself."""
        words = {word for each in self.label_words for word in each}
        parts = {keys_of(word) for word in words}
        wholes = [*self.slot.cues, *self.slot.label]
        if len(name := content_words(self.slot.name.replace("_", " "))) == 1:
            wholes += self._own(name)
        wholes = [each for each in wholes if keys_of(each) not in parts]
        # "Beer" is more than a part of the label "Alcohol served".
        kinds = (kind for word in words for kind in related(word)[1:] if is_a_kind(kind))
        return Phrases(
            [
                *_with_related(words),
                *_with_related(wholes, WHOLE),
                *((kind, WHOLE) for kind in kinds if len(words) < 3),
                *((each, OPPOSITE) for word in (*words, *wholes) for each in opposites(word)),
            ]
        )

    @cached_property
    def pointers(self) -> Phrases[str]:
        """What marks a number or a word that stands beside it as this field's."""
        words = (*self.slot.cues, *self.slot.label, *self._own(_words_of(self.slot)))
        return Phrases(each for each in _with_related(words) if not is_unit(each[0]))

    @cached_property
    def topic(self) -> Phrases[str]:
        """Whatever an answer may repeat of the question."""
        return Phrases(_with_related((*self.slot.cues, *_words_of(self.slot))))

    @cached_property
    def columns(self) -> tuple["Description", ...]:
        return describe(self.slot.fields, (*self.slot.cues, *self.slot.label), is_column=True)

    def _own(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if keys_of(word) not in self.shared]


@lru_cache(maxsize=256)
def describe(
    slots: tuple[Slot, ...], subject: tuple[str, ...], *, is_column: bool = False
) -> tuple[Description, ...]:
    """`subject` has the words for what all the fields are about, such as "boat"."""
    general = {keys_of(word) for each in subject for word in content_words(each)}
    in_labels = [{keys_of(word) for word in _words_of(slot, asked=False)} for slot in slots]
    anywhere = [{keys_of(word) for word in _words_of(slot)} for slot in slots]
    labels, fields = (Counter(k for each in sets for k in each) for sets in (in_labels, anywhere))
    # A word of one label stays that field's, though another's question has it too.
    shared = (
        {keys for keys in own if (labels if keys in label else fields)[keys] > 1}
        for label, own in zip(in_labels, anywhere, strict=True)
    )
    pairs = zip(slots, shared, strict=True)
    return tuple(Description(slot, frozenset(general | words), is_column) for slot, words in pairs)


def _words_of(slot: Slot, *, asked: bool = True) -> list[str]:
    texts = (*slot.label, slot.name.replace("_", " "), *(slot.question if asked else ()))
    return [word for text in texts for word in content_words(text, with_generic=True)]


def _with_related(phrases: Iterable[str], meaning: str | None = None) -> Iterator[tuple[str, str]]:
    for phrase in phrases:
        yield from ((each, phrase if meaning is None else meaning) for each in related(phrase))


def _is_opening(word: str) -> bool:
    return word == "a" or is_light(word)


def _folded(texts: Iterable[str]) -> str:
    return " | ".join(in_figures(text).plain for text in texts)
