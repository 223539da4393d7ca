"""What the conversation page shows of a view, worked out so that its templates need not."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from gateway.customer.offers import Group, groups_of
from gateway.customer.progress import (
    Progress,
    has_ended,
    progress_of,
    stage_seen,
    takes_words_after_end,
)
from gateway.schemas.models import Decoded
from gateway.ui.controls import Control, FormState, controls_of
from gateway.ui.error_summary import SummaryLine, error_summary_of
from servicekit.types.markets import MARKETS

# The buttons under a prompt, where they are not all three.
_ACTIONS = {
    "IDENTITY_INFO": ("PERSON", "STOP"),
    "APPROVAL": ("PERSON", "STOP"),
    "AGENT": ("STOP",),
    "CONFIRM_STOP": (),
    "WITHDRAWAL": (),
}
# The fields that a wait's own layout draws as buttons.
_ONE_TAP = {
    "resend", "purchase", "objective", "topic", "decision", "recommendation_id", "only_me",
    "confirmed", "claim_made", "retry",
}  # fmt: skip


@dataclass(frozen=True)
class ConversationPage:
    view: Decoded
    form_state: FormState

    @property
    def state(self) -> Literal["asking", "working", "listening", "ended"]:
        session = self.view.session
        if self.view.prompt:
            return "asking"
        if session.turn_running or not self.has_ended:
            return "working"
        return "listening" if takes_words_after_end(session) else "ended"

    @property
    def has_ended(self) -> bool:
        return has_ended(self.view.session)

    @property
    def has_agent(self) -> bool:
        return bool(self.view.session.mode == "ASSIST")

    @property
    def wait(self) -> str | None:
        """What the page waits for: the prompt's wait, or AGENT while an agent holds it back."""
        if (prompt := self.view.prompt) is None:
            return None
        return "AGENT" if prompt.held else prompt.waiting_for

    @property
    def actions(self) -> list[str]:
        if self.view.session.status == "SUBMITTED":  # Stopping a cancellation keeps the cover.
            return ["STOP"] if self.wait in {"APPROVAL", "AGENT"} else []
        usual = _ACTIONS.get(self.wait or "", ("BACK", "PERSON", "STOP"))
        if self.wait == "IDENTITY_INFO" and self.view.session.price_first:
            usual = ("BACK", *usual)
        if self.wait == "AGENT" and self.view.session.handoff_reason == "ERROR":
            return ["STOP"] if self.has_agent else ["RETRY", "STOP"]
        return [action for action in usual if not (self.has_agent and action == "PERSON")]

    @property
    def suggestions(self) -> list[Decoded]:
        """The replies to tap, less those that the form already has a button for."""
        if (prompt := self.view.prompt) is None or self.wait == "CONFIRM_STOP":
            return []
        buttons = [field for field in prompt.fields if field.name in _ONE_TAP]
        drawn = {each.label for field in buttons for each in (field, *field.choices)}
        return [each for each in prompt.suggestions if each.label not in drawn]

    @property
    def stage(self) -> str:
        return stage_seen(self.view)

    @property
    def progress(self) -> Progress:
        return progress_of(self.view)

    @cached_property
    def controls(self) -> dict[str, Control]:
        fields = self.view.prompt.fields if self.view.prompt else []
        session = self.view.session
        words = MARKETS[session.market].translator(session.locale)
        return controls_of(fields, self.form_state, words)

    @property
    def error_summary(self) -> list[SummaryLine]:
        errors = dict(self.form_state.errors)
        of_composer = [SummaryLine(errors.pop("text"), "text")] if "text" in errors else []
        controls = (control for outer in self.controls.values() for control in outer.walk())
        return error_summary_of(controls, errors) + of_composer

    @cached_property
    def latest_reply(self) -> list[Decoded]:
        """All that has been said since the customer last spoke."""
        messages: list[Decoded] = self.view.messages
        spoke = [index for index, message in enumerate(messages) if message.role == "customer"]
        return messages[spoke[-1] + 1 :] if spoke else messages

    @cached_property
    def focus(self) -> Decoded | None:
        """The message to focus. None after a failed post, or before the customer has spoken."""
        if self.form_state.typed or self.latest_reply == self.view.messages:
            return None
        last = self.view.messages[-1]
        return self.latest_reply[0] if last.role in {"assistant", "system"} else last

    @cached_property
    def offering(self) -> Decoded | None:
        """The message that is drawn as cards: the last to describe only current offers."""
        current = {offer.recommendation_id for offer in self.view.recommendations}
        for message in reversed(self.view.messages):
            if message.recommendation_ids and current.issuperset(message.recommendation_ids):
                return message
        return None

    @property
    def offers(self) -> list[Decoded]:
        shown = self.offering.recommendation_ids if self.offering else []
        return [offer for offer in self.view.recommendations if offer.recommendation_id in shown]

    @property
    def groups(self) -> list[Group]:
        return groups_of([offer for offer in self.offers if offer not in self.also_refused])

    @cached_property
    def also_refused(self) -> list[Decoded]:
        """Refusals beside an offer, which are folded away so that the question follows a price."""
        refused = [offer for offer in self.offers if not offer.eligible]
        return refused if len(refused) < len(self.offers) else []

    @property
    def has_several_offers(self) -> bool:
        return sum(offer.eligible for offer in self.offers) > 1

    @property
    def chooses_on_cards(self) -> bool:
        """Whether each card has its own button: only with several offers, in the latest reply."""
        is_deciding = self.wait == "DECISION"
        return is_deciding and self.has_several_offers and self.offering in self.latest_reply
