"""A message's statuses from queued to sent, and how one message stops or schedules the others."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from application_svc.approvals.model import ApprovalStatus
from application_svc.canonical_json import content_hash
from application_svc.outreach.model.drafts import Channel, DraftApproval, DraftPart
from application_svc.outreach.model.leads import Lead
from application_svc.outreach.model.messages import (
    Message,
    MessageThread,
    Reason,
    SendFailure,
    Status,
)
from application_svc.outreach.requests import QueueNotice
from servicekit.errors import not_ready
from servicekit.types.ids import derive_id

# Well past the longest that an attempt can take.
ATTEMPT_LEASE = timedelta(minutes=2)


def queue(approval: DraftApproval, lead: Lead, now: datetime) -> MessageThread:
    if approval.status is not ApprovalStatus.APPROVED:
        raise not_ready("NOT_APPROVED", f"This approval is {approval.status}.")
    return tuple(
        Message(
            message_id=derive_id(approval.approval_id, "message", step),
            approval_id=approval.approval_id,
            run_id=approval.run_id,
            lead_id=lead.lead_id,
            party_id=lead.party_id,
            session_id=lead.session_id,
            market=lead.market,
            locale=lead.locale,
            channel=approval.draft.channel,
            step=step,
            **vars(part),
            create_time=now,
            due_time=None if step else now,
        )
        for step, part in enumerate(approval.draft.parts)
    )


def queue_notice(notice: QueueNotice, now: datetime) -> MessageThread:
    words = {Channel.SMS: ("", notice.text)}
    if notice.subject:
        words[Channel.EMAIL] = notice.subject, notice.body
    return tuple(
        Message(
            message_id=derive_id(notice.case_id, notice.notice_id, channel),
            notice=notice.notice,
            party_id=notice.party_id,
            session_id=notice.case_id,
            market=notice.market,
            locale=notice.locale,
            channel=channel,
            subject=subject,
            body=body,
            create_time=now,
            due_time=now,
        )
        for channel, (subject, body) in words.items()
    )


def part_of(message: Message) -> DraftPart:
    return DraftPart(after_days=message.after_days, subject=message.subject, body=message.body)


def is_approved(message: Message, approval: DraftApproval) -> bool:
    draft, step = approval.draft, message.step
    return (
        approval.status is ApprovalStatus.APPROVED
        and approval.content_hash == content_hash(draft)
        and (approval.lead_id, draft.channel) == (message.lead_id, message.channel)
        and draft.parts[step : step + 1] == (part_of(message),)
    )


def is_due(message: Message, now: datetime) -> bool:
    return message.due_time is not None and message.due_time <= now


def begun(message: Message, attempt_id: UUID, now: datetime) -> Message:
    return message.but(
        status=Status.SENDING,
        attempts=message.attempts + 1,
        attempt_id=attempt_id,
        due_time=now + ATTEMPT_LEASE,
    )


def accepted(message: Message, now: datetime) -> Message:
    if message.send_time:
        return message
    cleared = dict.fromkeys(("reason", "provider_code", "due_time", "end_time"))
    return message.but(status=Status.SENT, send_time=now, **cleared)


def failed(
    message: Message, failure: SendFailure, retry_seconds: Sequence[float], now: datetime
) -> Message:
    """Schedules a retry only if the provider certainly did not take it. Or else a dead letter."""
    if failure.reason is Reason.NO_ADDRESS:
        return stopped(message, failure.reason, now)
    message = message.but(provider_code=failure.provider_code)
    if failure.reason is Reason.UNAVAILABLE and message.attempts <= len(retry_seconds):
        delay = timedelta(seconds=retry_seconds[message.attempts - 1])
        return postponed(message, failure.reason, now + delay)
    return dead(message, failure.reason, now)


def postponed(message: Message, reason: Reason, until: datetime) -> Message:
    return message.but(status=Status.QUEUED, reason=reason, due_time=until, end_time=None)


def dead(message: Message, reason: Reason, now: datetime) -> Message:
    return message.but(status=Status.DEAD, reason=reason, due_time=None, end_time=now)


def stopped(message: Message, reason: Reason, now: datetime) -> Message:
    return message.but(status=Status.STOPPED, reason=reason, due_time=None, end_time=now)


def dismissed(message: Message, now: datetime) -> Message:
    if message.reason is Reason.DISMISSED:
        return message
    _check_dead(message)
    return stopped(message, Reason.DISMISSED, now)


def _check_dead(message: Message) -> None:
    if message.status is not Status.DEAD:
        raise not_ready("NOT_A_DEAD_LETTER", f"This message is {message.status}.")


def requeued(message: Message, now: datetime) -> Message:
    _check_dead(message)
    cleared = dict.fromkeys(("reason", "provider_code", "end_time"))
    return message.but(status=Status.QUEUED, attempts=0, due_time=now, **cleared)


def settled(thread: MessageThread, now: datetime) -> MessageThread:
    """Stops each waiting message that must not go, and schedules each whose turn has come."""
    done: list[Message] = []
    for message in thread:
        before = done[-1] if message.step else None
        done.append(_settled(message, before, thread, now))
    return tuple(done)


def _settled(
    message: Message, before: Message | None, thread: MessageThread, now: datetime
) -> Message:
    if message.status is not Status.QUEUED:
        return message
    if reason := _reason_to_stop(message, before, thread):
        return stopped(message, reason, now)
    if before and before.send_time and not message.due_time:
        return message.but(due_time=before.send_time + timedelta(days=message.after_days))
    return message


def is_answered(message: Message, others: MessageThread) -> bool:
    return any(_is_since_queued(other.last_reply_time, message) for other in others)


def _is_since_queued(moment: datetime | None, message: Message) -> bool:
    return moment is not None and moment >= message.create_time


def _reason_to_stop(
    message: Message, before: Message | None, thread: MessageThread
) -> Reason | None:
    on_channel = [other for other in thread if other.channel is message.channel]
    if any(other.complain_time for other in thread):
        return Reason.OPTED_OUT
    if is_answered(message, thread):
        return Reason.REPLIED
    if any(_is_since_queued(other.bounce_time, message) for other in on_channel):
        return Reason.BOUNCED
    if on_channel[-1].approval_id != message.approval_id:
        return Reason.REPLACED
    return before.reason if before and before.status is Status.STOPPED else None
