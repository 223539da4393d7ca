"""What a partner may see of a session: its status, its price and its reference. No I/O.

Each part lists what is kept, so that a field which is added later stays hidden.
"""

from typing import TypeVar

from google.protobuf.field_mask_pb2 import FieldMask
from google.protobuf.message import Message

from coverline.orchestrator.v1 import orchestrator_pb2 as pb

M = TypeVar("M", bound=Message)

_SESSION = (
    *("session_id", "tenant_id", "partner_id", "metadata", "return_url", "market", "locale"),
    *("status", "stage", "waiting_for", "turn_running", "price_first", "closed"),
    *("create_time", "update_time"),
)
_OFFER = ("recommendation_id", "product_code", "name", "tier", "eligible", "accepted")
_QUOTE = ("premium", "billing_period", "text", "expire_time", "estimate")
_APPLICATION = (
    "application_id",
    "status",
    "submission_ref",
    "outcome.status",
    "outcome.policy_number",
)
_WITHDRAWAL = ("status", "refund", "cancellation_ref")


def for_partner(view: pb.SessionView) -> pb.SessionView:
    seen = pb.SessionView(session=_only(view.session, _SESSION), unreachable=view.unreachable)
    for offer in view.recommendations:
        if offer.eligible:  # Which product refused them says something of the customer.
            seen.recommendations.append(_only(offer, _OFFER))
            seen.recommendations[-1].quote.CopyFrom(_only(offer.quote, _QUOTE))
    if view.HasField("application"):
        seen.application.CopyFrom(_only(view.application, _APPLICATION))
    if view.HasField("withdrawal"):
        seen.withdrawal.CopyFrom(_only(view.withdrawal, _WITHDRAWAL))
    return seen


def _only(message: M, fields: tuple[str, ...]) -> M:
    kept = type(message)()
    FieldMask(paths=fields).MergeMessage(message, kept)
    return kept
