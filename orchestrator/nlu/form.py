"""The slots that one message can fill, looked up by what they mean."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from orchestrator.nlu.model import (
    Ambiguity,
    Evidence,
    Objective,
    ParseContext,
    Slot,
    SlotType,
    Span,
)
from orchestrator.nlu.vocabulary import cue
from servicekit.types.conditions import holds
from servicekit.types.facts import Fact, Facts
from servicekit.types.money import Money


class Filled(NamedTuple):
    slot: str
    value: Fact
    span: Span
    difference: Money | int | None = None  # From the known value, if that is what was said.
    evidence: Evidence | None = None  # If the reader that found it has weighed it.


# Spans of entries point into the plain text until the reader hands them out.
Entry = Filled | Ambiguity

_DESCRIBED = {SlotType.NUMBER, SlotType.FLAG, SlotType.TEXT, SlotType.ADDRESS, SlotType.RECORDS}
# Beside a trip, a device or a car, these have extractors that know how such things are spoken of.
_KNOWN_THINGS = (
    {SlotType.DESTINATIONS, SlotType.PERIOD_END},
    {SlotType.DEVICE_CATEGORY},
    {SlotType.VEHICLE_MAKE, SlotType.YEARLY_DISTANCE},
)
_DESCRIBED_OTHERWISE = {SlotType.AMOUNT, SlotType.CHOICE, SlotType.SCALE, SlotType.EVENTS}
_DESCRIBED_OTHERWISE |= {SlotType.YEARS, SlotType.MONTHS}
_OF_A_PERSON = {
    SlotType.PERSON_NAME,
    SlotType.BIRTH_DATE,
    SlotType.YEARS,
}  # Read with who they are.


@dataclass(frozen=True)
class Form:
    scene: ParseContext
    slots: tuple[Slot, ...]
    describing: bool = False  # The message tells of the trip or the device, so details are its.
    objective: Objective | None = None

    @cached_property
    def is_of_a_known_thing(self) -> bool:
        return any(senses <= self._firsts.keys() for senses in _KNOWN_THINGS)

    @property
    def is_described_only(self) -> bool:
        """Whether all that we know of the objective is what its product says."""
        return bool(self.objective) and not self.is_of_a_known_thing

    @cached_property
    def described(self) -> tuple[Slot, ...]:
        """The slots that are read from their own description, having no extractor of their own."""
        return tuple(filter(self._is_described, self.slots))

    def _is_described(self, slot: Slot) -> bool:
        if slot.sense in _DESCRIBED or not slot.label:  # The applicant's details have no label.
            return slot.sense in _DESCRIBED
        match slot.sense:
            case SlotType.PERSON_NAME | SlotType.BIRTH_DATE:
                return True
            case SlotType.AGE:
                return not asks_own_age(slot.question)
            case SlotType.MODEL_YEAR:
                return self.slot(SlotType.VEHICLE_MAKE) is None
            case SlotType.PEOPLE:
                gap = first_gap(slot, rows_of(self.scene.known.get(slot.name)))
                is_asked = self.scene.asked[:1] == (slot.name,)
                return is_asked and gap is not None and gap[1].sense not in _OF_A_PERSON
        return slot.sense in _DESCRIBED_OTHERWISE and not self.is_of_a_known_thing

    def without_described(self) -> "Form":
        """For the extractors. A question about such a slot, or an age, asks for no other.

        The rest of `asked` is only on the form, and must not take the bare number that answers it.
        """
        names, scene = {slot.name for slot in self.described}, self.scene
        if names.intersection(scene.asked[:1]) or self.asks_first(SlotType.AGE):
            scene = replace(scene, asked=scene.asked[:1])
        elif not names:
            return self
        return replace(self, scene=scene, slots=tuple(s for s in self.slots if s.name not in names))

    @cached_property
    def _asked(self) -> list[Slot]:
        return [slot for name in self.scene.asked for slot in self.slots if slot.name == name]

    @cached_property
    def _in_order(self) -> list[Slot]:
        return self._asked + [slot for slot in self.slots if slot.name not in self.scene.asked]

    @cached_property
    def _firsts(self) -> dict[SlotType, Slot]:
        return {slot.sense: slot for slot in reversed(self._in_order)}

    def all(self, *senses: SlotType) -> list[Slot]:
        """Those that were asked for come first, in the order of the question."""
        if self._firsts.keys().isdisjoint(senses):
            return []
        return [slot for slot in self._in_order if slot.sense in senses]

    def slot(self, *senses: SlotType) -> Slot | None:
        if len(senses) == 1:
            return self._firsts.get(senses[0])
        return next(iter(self.all(*senses)), None)

    def asked(self, *senses: SlotType) -> list[Slot]:
        return [slot for slot in self._asked if slot.sense in senses]

    def asks_first(self, sense: SlotType) -> bool:
        return any(slot.sense is sense for slot in self._asked[:1])

    def may_need(self, *senses: SlotType) -> bool:
        """Whether any objective has such a slot, since a message can turn to another."""
        others = (slot for objective in self.scene.objectives for slot in objective.slots)
        return any(slot.sense in senses for slot in (*self.slots, *others))

    def known(self, sense: SlotType) -> "Fact | None":
        slot = self.slot(sense)
        return self.scene.known.get(slot.name) if slot else None

    def is_open(self, slot: Slot) -> bool:
        """Whether a value with no cue of its own may go here."""
        if slot.name in self.scene.asked:
            return True
        return self.describing and slot.name not in self.scene.known

    def may_change(self, slot: Slot, corrected: bool) -> bool:
        """An answer to another question overwrites nothing, unless it says that it corrects."""
        scene = self.scene
        return (
            corrected or not scene.asked or slot.name in scene.asked or slot.name not in scene.known
        )


def form_of(scene: ParseContext, stated: Objective | None = None) -> Form:
    chosen = stated or next((o for o in scene.objectives if o.code == scene.objective), None)
    slots = *(chosen.slots if chosen else ()), *scene.slots
    return Form(scene, slots, stated is not None, chosen)


def asks_own_age(questions: Iterable[str]) -> bool:
    return any(cue("age.of_speaker").within(each.lower()) for each in questions)


def column_of(slot: Slot, sense: SlotType) -> Slot | None:
    return next((column for column in slot.fields if column.sense is sense), None)


def first_gap(slot: Slot, rows: list[Facts]) -> tuple[int, Slot] | None:
    """The first record that lacks a column which it needs, and that column."""
    gaps = (
        (index, column)
        for index, row in enumerate(rows)
        for column in slot.fields
        if column.is_required and column.name not in row and holds(column.when, row) is not False
    )
    return next(gaps, None)


def rows_of(fact: "Fact | None") -> list[Facts]:
    return [row for row in fact if isinstance(row, dict)] if isinstance(fact, list) else []
