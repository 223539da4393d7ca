"""The slots that one message can fill, looked up by what they mean."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from orchestrator.reading.model import Doubt, Scene, Sense, Slot, Span
from servicekit.facts import Fact


class Filled(NamedTuple):
    slot: str
    value: Fact
    span: Span


# Spans of entries point into the plain text until the reader hands them out.
Entry = Filled | Doubt


@dataclass(frozen=True)
class Form:
    scene: Scene
    slots: tuple[Slot, ...]
    describing: bool = False  # The message tells of the trip or the device, so details are its.

    @cached_property
    def _asked(self) -> list[Slot]:
        return [slot for name in self.scene.asked for slot in self.slots if slot.name == name]

    @cached_property
    def _in_order(self) -> list[Slot]:
        return self._asked + [slot for slot in self.slots if slot.name not in self.scene.asked]

    def all(self, *senses: Sense) -> list[Slot]:
        """Those that were asked for come first, in the order of the question."""
        return [slot for slot in self._in_order if slot.sense in senses]

    def slot(self, *senses: Sense) -> Slot | None:
        return next(iter(self.all(*senses)), None)

    def asked(self, *senses: Sense) -> list[Slot]:
        return [slot for slot in self._asked if slot.sense in senses]

    def known(self, sense: Sense) -> "Fact | None":
        slot = self.slot(sense)
        return self.scene.known.get(slot.name) if slot else None

    def is_open(self, slot: Slot) -> bool:
        """Whether a value with no cue of its own may go here."""
        if slot.name in self.scene.asked:
            return True
        return self.describing and slot.name not in self.scene.known
