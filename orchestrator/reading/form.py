"""The slots that one message can fill, looked up by what they mean."""

from dataclasses import dataclass
from typing import NamedTuple

from orchestrator.reading.model import Doubt, Scene, Sense, Slot, Span
from servicekit.facts import Fact


class Filled(NamedTuple):
    slot: str
    value: Fact
    span: Span


# Spans of entries point into the plain text until the reader hands them out.
Entry = Filled | Doubt


@dataclass(frozen=True, slots=True)
class Form:
    scene: Scene
    slots: tuple[Slot, ...]
    describing: bool = False  # The message tells of the trip or the device, so details are its.

    def all(self, *senses: Sense) -> list[Slot]:
        """Those that were asked for come first, in the order of the question."""
        order = {name: place for place, name in enumerate(self.scene.asked)}
        fitting = (slot for slot in self.slots if slot.sense in senses)
        return sorted(fitting, key=lambda slot: order.get(slot.name, len(order)))

    def slot(self, *senses: Sense) -> Slot | None:
        return next(iter(self.all(*senses)), None)

    def asked(self, *senses: Sense) -> list[Slot]:
        return [slot for slot in self.all(*senses) if slot.name in self.scene.asked]

    def known(self, sense: Sense) -> "Fact | None":
        slot = self.slot(sense)
        return self.scene.known.get(slot.name) if slot else None

    def is_open(self, slot: Slot) -> bool:
        """Whether a value with no cue of its own may go here."""
        if slot.name in self.scene.asked:
            return True
        return self.describing and slot.name not in self.scene.known
