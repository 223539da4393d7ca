"""Which changes to a session are lifecycle events, and what each says. No I/O."""

from collections.abc import Iterator
from uuid import UUID

from coverline.application.v1.application_pb2 import Case
from orchestrator.conversation import case_view
from orchestrator.conversation.state import Stage
from orchestrator.events.model import EventType, LifecycleEvent, Sale
from orchestrator.sessions.model import Session
from servicekit.rpc.convert import enum_name
from servicekit.types.carriers import DEFAULT_CARRIER
from servicekit.types.ids import derive_id

_ON_REACHING: dict[Stage, EventType] = {
    "HANDOFF": "HANDED_OFF",
    "REFERRED": "REFERRED",
    "SUBMITTED": "SUBMITTED",
    "DECLINED": "DECLINED",
    "WITHDRAWN": "WITHDRAWN",
    "CANCELLED": "CANCELLED",
    "EXPIRED": "EXPIRED",
}
_OF_A_SALE = {"SUBMITTED", "CANCELLED", "ISSUED", "CARRIER_DECLINED"}


def started(session: Session) -> LifecycleEvent:
    return _event("STARTED", session)


def between(before: Session, after: Session, case: Case | None) -> Iterator[LifecycleEvent]:
    """The events of one change. `case` is needed if `needs_case`, unless the session is erased."""
    for kind in _types(before, after):
        yield _event(kind, after).but(
            previous_stage=before.stage,
            handoff_reason=after.handoff_reason if kind == "HANDED_OFF" else None,
            sale=_sale(case, kind) if kind in _OF_A_SALE and not after.erased else None,
        )


def needs_case(before: Stage, after: Stage) -> bool:
    return after != before and after in _OF_A_SALE


def _types(before: Session, after: Session) -> Iterator[EventType]:
    if after.stage != before.stage:
        if after.stage in _ON_REACHING:
            yield _ON_REACHING[after.stage]
        elif before.stage in _ON_REACHING:
            yield "RESUMED"
    elif after.stage == "HANDOFF" and after.handoff_reason != before.handoff_reason:
        yield "HANDED_OFF"
    if after.outcome != before.outcome:
        yield "ISSUED" if after.outcome == "ISSUED" else "CARRIER_DECLINED"
    if after.erased and not before.erased:
        yield "ERASED"


def _event(kind: EventType, session: Session) -> LifecycleEvent:
    return LifecycleEvent(
        event_id=derive_id(session.session_id, session.last_sequence, kind),
        type=kind,
        # Deleting a conversation leaves its `update_time` as it was.
        occur_time=max(session.update_time, session.purge_time or session.update_time),
        tenant_id=session.tenant_id,
        session_id=session.session_id,
        party_id=session.party_id,
        partner_id=session.partner_id,
        market=session.market,
        stage=session.stage,
    )


def _sale(case: Case | None, kind: EventType) -> Sale | None:
    assert case is not None, "whoever ends a sale has its case"
    if (offer := case_view.chosen(case)) is None:  # A restore lost its terms.
        return None
    sold, is_cancelled = offer.offer.evaluation, kind == "CANCELLED"
    return Sale(
        application_id=UUID(case.application.application_id),
        submission_ref=case.application.submission_ref,
        product_code=sold.product_code,
        product_version=sold.product_version,
        tier=sold.tier or None,
        premium=case_view.premium(offer),
        billing_period=enum_name(sold.price, "billing_period"),
        refund=case_view.refund(case) if is_cancelled else None,
        cancellation_ref=case.withdrawal.cancellation_ref if is_cancelled else None,
        carrier=case.application.carrier or DEFAULT_CARRIER,
        policy_number=case.application.outcome.policy_number or None,
    )
