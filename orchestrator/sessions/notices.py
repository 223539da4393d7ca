"""Which changes to a session its customer is told of by text or mail. Each queues a job.

The job is queued in the transaction of the change, so a notice is neither lost nor premature.
"""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Literal
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation.state import Stage
from orchestrator.runtime import jobs
from orchestrator.sessions.model import Session

# What can become of a sale. Each is worded in notices.yaml, and sent once for a session.
SaleNotice = Literal["SUBMITTED", "CANCELLED", "ISSUED", "DECLINED"]

# A customer whose page is only loading again has not left.
_TIME_TO_RETURN = timedelta(seconds=10)


class SendSaleNotice(jobs.Job):
    """Texts and mails a customer about their sale. A repeat sends nothing more."""

    name = "SendSaleNotice"

    session_id: UUID
    notice: SaleNotice


class TellOfAnswer(jobs.Job):
    """Texts a customer that staff have answered, if they have left."""

    name = "TellOfAnswer"

    session_id: UUID
    # The session when staff answered.
    sequence: int
    stage: Stage
    customer_inputs: int
    is_counted: bool = False  # True in a second job, queued once the limits allow the text.


async def queue_for_change(
    db: AsyncConnection, before: Session, after: Session, events: Iterable[pb.Event]
) -> None:
    if after.name is None:  # Unverified, or erased.
        return
    for notice in _of_sale(before, after):
        news = SendSaleNotice(session_id=after.session_id, notice=notice)
        await jobs.enqueue(db, after.tenant_id, news)
    if _has_agent_written(events) or _have_staff_decided(before, after):
        job = TellOfAnswer(
            session_id=after.session_id,
            sequence=after.last_sequence,
            stage=after.stage,
            customer_inputs=after.customer_inputs,
        )
        await jobs.enqueue(db, after.tenant_id, job, delay=_TIME_TO_RETURN)


def _of_sale(before: Session, after: Session) -> Iterator[SaleNotice]:
    if after.stage != before.stage:
        if after.stage == "SUBMITTED" or after.stage == "CANCELLED":
            yield after.stage
        elif after.stage == "DECLINED" and after.furthest_stage == "APPLICATION":
            yield "DECLINED"  # Perhaps by the carrier, on submission. The job looks.
    if after.outcome and after.outcome != before.outcome:
        yield after.outcome


def _has_agent_written(events: Iterable[pb.Event]) -> bool:
    said = (event.message_appended for event in events)
    return any(message.role == pb.ROLE_AGENT and not message.private for message in said)


def _have_staff_decided(before: Session, after: Session) -> bool:
    """Whether a wait for an agent or a manager has been answered, and not by the customer."""
    waited = before.question is not None and before.question.waiting_for in {"AGENT", "APPROVAL"}
    is_answered = after.question is None and after.turn_id is not None
    return waited and is_answered and after.customer_inputs == before.customer_inputs
