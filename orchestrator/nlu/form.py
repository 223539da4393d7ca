"""The slots that one message can fill, looked up by what they mean."""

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
_KNOWN_THINGS = {SlotType.DESTINATIONS, SlotType.DEVICE_CATEGORY, SlotType.VEHICLE_MAKE}
_DESCRIBED_OTHERWISE = {SlotType.AMOUNT, SlotType.CHOICE, SlotType.SCALE, SlotType.EVENTS}
_DESCRIBED_OTHERWISE |= {SlotType.YEARS, SlotType.MONTHS, SlotType.MODEL_YEAR}
APPLICANT_AGE = "applicant_age"


@dataclass(frozen=True)
class Form:
    scene: ParseContext
    slots: tuple[Slot, ...]
    describing: bool = False  # The message tells of the trip or the device, so details are its.
    objective: Objective | None = None

    @cached_property
    def is_of_a_known_thing(self) -> bool:
        return any(slot.sense in _KNOWN_THINGS for slot in self.slots)

    @property
    def is_described_only(self) -> bool:
        """Whether all that we know of the objective is what its product says."""
        return bool(self.objective) and not self.is_of_a_known_thing

    @cached_property
    def described(self) -> tuple[Slot, ...]:
        """The slots that are read from their own description, having no extractor of their own."""
        senses = _DESCRIBED if self.is_of_a_known_thing else _DESCRIBED | _DESCRIBED_OTHERWISE
        return tuple(
            slot
            for slot in self.slots
            if slot.sense in _DESCRIBED
            or (slot.sense in senses and slot.label)
            or (slot.sense is SlotType.AGE and slot.name != APPLICANT_AGE)
        )

    def without_described(self) -> "Form":
        """For the extractors. If the question is about such a slot, it asks for none of theirs."""
        names, scene = {slot.name for slot in self.described}, self.scene
        if not names:
            return self
        if names.intersection(scene.asked[:1]):
            scene = replace(scene, asked=scene.asked[:1])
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


def column_of(slot: Slot, sense: SlotType) -> Slot | None:
    return next((column for column in slot.fields if column.sense is sense), None)


def rows_of(fact: "Fact | None") -> list[Facts]:
    return [row for row in fact if isinstance(row, dict)] if isinstance(fact, list) else []
