"""What one member of staff sees of an open session, and what they can do with it."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import groupby

from coverline.application.v1.approvals_pb2 import ListApprovalsRequest
from coverline.orchestrator.v1 import desk_pb2, models_pb2
from coverline.orchestrator.v1.attempts_pb2 import NodeAttempt
from gateway.console.inbox.staff_labels import StaffLabels, staff_labels_for
from gateway.console.navigation import Member
from gateway.console.request_context import StaffContext
from gateway.customer.progress import has_ended, takes_words_after_end
from gateway.schemas.models import Decoded, decoded
from gateway.ui.controls import Control, FormState, controls_of
from servicekit.rpc.pagination import MAX_PAGE_SIZE

_MOST_APPROVALS = 20
_DOCUMENT = ("id_document_type", "id_document_number")


@dataclass(frozen=True)
class Desk:
    view: Decoded
    dossier: desk_pb2.Dossier
    usage: models_pb2.ModelUsage
    member: Member
    labels: StaffLabels
    approvals: Sequence[Decoded]  # Oldest first.

    @property
    def path(self) -> str:
        return f"/console/sessions/{self.view.session.session_id}"

    @property
    def is_mine(self) -> bool:
        return bool(self.view.session.agent_id == self.member.actor_id)

    @property
    def is_anothers(self) -> bool:
        return self.view.session.agent_id is not None and not self.is_mine

    @property
    def can_act(self) -> bool:
        is_free = not (self.is_anothers or self.view.session.closed)
        return self.member.at_least("AGENT") and is_free

    @property
    def has_ended(self) -> bool:
        return has_ended(self.view.session)

    @property
    def is_open(self) -> bool:
        """Whether there is anything to take over: its customer can write, or is in the queue."""
        session = self.view.session
        needs_staff = takes_words_after_end(session) or session.agent_wanted_time is not None
        return not self.has_ended or (needs_staff and not session.closed)

    @property
    def is_past_referral(self) -> bool:
        """Whether a manager has had the last word on its application, or none is needed now."""
        latest = self.approvals[-1].status if self.approvals else None
        is_decided = latest in {"APPROVED", "REJECTED"}
        return is_decided or self.view.session.status not in {"ACTIVE", "HANDOFF"}

    @property
    def can_settle(self) -> bool:
        """Whether something that the customer confirmed has failed to reach the insurer."""
        view, session = self.view, self.view.session
        is_unsent = view.application and view.application.status in {"CONFIRMED", "SUBMITTING"}
        is_uncancelled = view.withdrawal and view.withdrawal.status in {"OFFERED", "CANCELLING"}
        asks_retry = any(field.name == "retry" for field in self.fields)
        has_failed = session.stuck or session.handoff_reason == "ERROR" or asks_retry
        may_act = self.can_act and self.member.at_least("MANAGER")
        return bool(may_act and has_failed and (is_unsent or is_uncancelled))

    @cached_property
    def fields(self) -> list[Decoded]:
        """The current form, less what only the customer can answer."""
        if self.view.prompt is None:
            return []
        wait, fields = self.view.prompt.waiting_for, self.view.prompt.fields
        if wait == "CONFIRM":
            return [field.but(required=True) for field in fields if field.name == "change"]
        theirs = {field.name for field in fields if field.name.startswith("consent_")}
        if theirs & {"consent_processing", "consent_unique_id"}:  # A document needs these.
            theirs.update(_DOCUMENT)
        if wait == "WITHDRAWAL":
            theirs.add("confirmed")
        return [field for field in fields if field.name not in theirs]

    @property
    def form_version(self) -> str:
        """A digest of the form, which stays the same when the form is only asked again."""
        return sha256(repr(self.fields).encode()).hexdigest()[:16]

    @property
    def has_customers_part(self) -> bool:
        return self.view.prompt is not None and len(self.view.prompt.fields) > len(self.fields)

    def controls(self, form_state: FormState) -> list[Control]:
        """The form's controls. Autocomplete is off, or it would offer the agent's own details."""
        cards = (offer.recommendation for offer in self.dossier.offers)
        offers = {card.recommendation_id: f"{card.name}, {card.quote.text}" for card in cards}
        form = self.labels.form(self.fields, offers)
        controls = controls_of(form, form_state, self.labels.words)
        return [
            replace(control, attributes={**control.attributes, "autocomplete": "off"})
            for control in controls.values()
        ]

    @cached_property
    def authors(self) -> Mapping[int, str | None]:
        """The author of each message, by its sequence number."""
        return {message.sequence: message.author_id for message in self.view.messages}

    def address_of(self, sequence: int) -> str | None:
        """A link to a message: on this page, or in the transcript if it is too old to be here."""
        if sequence in self.authors:
            return f"#message-{sequence}"
        if self.view.has_earlier_messages and 0 < sequence < min(self.authors):
            return f"{self.path}/transcript?after={sequence - 1}#message-{sequence}"
        return None

    @property
    def turns(self) -> list[list[NodeAttempt]]:
        """The node attempts, grouped by turn, latest first."""
        grouped = groupby(self.dossier.attempts, key=lambda attempt: attempt.turn_id)
        return [list(attempts) for _, attempts in grouped][::-1]


async def desk_of(ctx: StaffContext, session_id: str) -> Desk:
    view, dossier, usage = await asyncio.gather(
        ctx.clients.view(session_id, ctx.token, MAX_PAGE_SIZE),
        ctx.call(
            ctx.clients.desk.GetDossier,
            desk_pb2.GetDossierRequest(session_id=session_id, locale=ctx.locale),
        ),
        ctx.call(
            ctx.clients.models.GetModelUsage,
            models_pb2.GetModelUsageRequest(session_id=session_id),
        ),
    )
    labels, approvals = await asyncio.gather(
        staff_labels_for(ctx, view.session), _approvals(ctx, view)
    )
    return Desk(view, dossier, usage, ctx.member, labels, approvals)


async def _approvals(ctx: StaffContext, view: Decoded) -> Sequence[Decoded]:
    """There can be none before the needs, and the view has no needs if their service is down."""
    if not view.needs:
        return ()
    request = ListApprovalsRequest(case_id=view.session.session_id, page_size=_MOST_APPROVALS)
    listed = await ctx.call(ctx.clients.approvals.ListApprovals, request)
    return [decoded(each) for each in reversed(listed.approvals)]
