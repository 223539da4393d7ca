"""What the conversation page shows of a view, worked out so that its templates need not."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from gateway.pages.controls import Attempt, Control, controls_of
from gateway.views import Message, Recommendation, View
from servicekit.wording import wording

_JOURNEY = ("IDENTITY", "PROFILING", "RECOMMENDATION", "APPLICATION")


class Step(NamedTuple):
    stage: str
    state: Literal["done", "current", "ahead"]


class Fault(NamedTuple):
    """A line of the error summary, and the control that it leads to."""

    text: str
    target: str | None


@dataclass(frozen=True)
class Screen:
    view: View
    attempt: Attempt

    @property
    def state(self) -> Literal["asking", "working", "ended"]:
        if self.view.session.ended and not self.view.session.turn_running:
            return "ended"
        return "asking" if self.view.prompt else "working"

    @property
    def steps(self) -> list[Step]:
        """There are none in a handoff, or after an end with no sale."""
        stage, stages = self.view.session.stage, (*_JOURNEY, "SUBMITTED")
        if stage not in stages:
            return []
        at = stages.index(stage)
        return [
            Step(each, "done" if index < at else "current" if index == at else "ahead")
            for index, each in enumerate(_JOURNEY)
        ]

    @cached_property
    def controls(self) -> dict[str, Control]:
        fields = self.view.prompt.fields if self.view.prompt else []
        return controls_of(fields, self.attempt, wording(self.view.session.locale))

    @property
    def faults(self) -> list[Fault]:
        """In the order of the form, and then any that belong to none of its controls."""
        errors = dict(self.attempt.errors)
        faults = [
            Fault(_naming(control, errors.pop(control.name)), control.name)
            for outer in self.controls.values()
            for control in outer.walk()
            if control.name in errors
        ]
        return faults + [
            Fault(why, name if name == "text" else None) for name, why in errors.items()
        ]

    @cached_property
    def latest_reply(self) -> list[Message]:
        """All that has been said since the customer last spoke."""
        messages = self.view.messages
        spoke = [index for index, message in enumerate(messages) if message.role == "customer"]
        return messages[spoke[-1] + 1 :] if spoke else messages

    @cached_property
    def focus(self) -> Message | None:
        """Where to start reading, unless the form has something to say."""
        if self.attempt.typed or self.latest_reply == self.view.messages:
            return None
        last = self.view.messages[-1]
        return self.latest_reply[0] if last.role == "assistant" else last

    @cached_property
    def offering(self) -> Message | None:
        """The message that is drawn as cards: the last to describe only current offers."""
        current = {offer.recommendation_id for offer in self.view.recommendations}
        for message in reversed(self.view.messages):
            if message.recommendation_ids and current.issuperset(message.recommendation_ids):
                return message
        return None

    @property
    def offers(self) -> list[Recommendation]:
        shown = self.offering.recommendation_ids if self.offering else []
        return [offer for offer in self.view.recommendations if offer.recommendation_id in shown]

    @property
    def has_rivals(self) -> bool:
        return sum(offer.eligible for offer in self.offers) > 1

    @property
    def chooses_on_cards(self) -> bool:
        """A lone offer is accepted under the question, as is any once the talk has moved on."""
        is_deciding = self.view.session.waiting_for == "DECISION"
        return is_deciding and self.has_rivals and self.offering in self.latest_reply


def _naming(control: Control, error: str) -> str:
    """A checkbox's label is a whole sentence, and its error has to stand without it."""
    return error if control.widget == "checkbox" else f"{control.field.label}: {error}"
