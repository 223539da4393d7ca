"""What a provider's event does to a message. The order of events makes no difference."""

from datetime import datetime

from application_svc.outreach.model.messages import (
    EventKind,
    Message,
    ProviderEvent,
    Reason,
    SendFailure,
    Status,
)
from application_svc.outreach.model.texts import paragraphs
from application_svc.outreach.rules.message_status import accepted, failed
from application_svc.outreach.rules.opt_out_replies import asks_to_stop

_REPLIES_KEPT = 10
_REPLY_LENGTH = 2000
_NOT_DELIVERED = {EventKind.HELD_BACK, EventKind.FAILED}
_HELD_BACK_SECONDS = (24 * 3600,) * 2  # Meta asks for a day between tries.
_TIMES = {
    EventKind.DELIVERED: "deliver_time",
    EventKind.BOUNCED: "bounce_time",
    EventKind.COMPLAINED: "complain_time",
    EventKind.REPLIED: "reply_time",
}


def apply_event(message: Message, event: ProviderEvent, now: datetime) -> Message:
    """Any event proves that the provider took the message, which settles one in doubt."""
    if event.kind in _NOT_DELIVERED:
        return _given_up(message, event, now)
    if event.kind is EventKind.ACCEPTED and event.provider_id in message.failed_ids:
        return message
    message = accepted(message, now)
    if (field := _TIMES.get(event.kind)) and not getattr(message, field):
        message = message.but(**{field: now})
    if event.kind is EventKind.REPLIED:
        replies = (*message.replies, paragraphs(event.text[:_REPLY_LENGTH]))
        message = message.but(last_reply_time=now, replies=replies[-_REPLIES_KEPT:])
    code = event.provider_code or message.provider_code
    return message.but(status=_status(message), provider_code=code)


def is_objection(event: ProviderEvent) -> bool:
    if event.is_opt_out or event.kind is EventKind.COMPLAINED:
        return True
    return asks_to_stop(event.text[:_REPLY_LENGTH])


def _given_up(message: Message, event: ProviderEvent, now: datetime) -> Message:
    """The provider took it and then did not deliver it, so it can be sent again."""
    if message.status not in {Status.SENDING, Status.SENT, Status.DEAD}:
        return message
    reason = Reason.UNAVAILABLE if event.kind is EventKind.HELD_BACK else Reason.REFUSED
    unsent = message.but(send_time=None, failed_ids=(*message.failed_ids, event.provider_id or ""))
    return failed(unsent, SendFailure(reason, event.provider_code), _HELD_BACK_SECONDS, now)


def _status(message: Message) -> Status:
    if message.reply_time or message.complain_time:
        return Status.DELIVERED
    if message.bounce_time:
        return Status.BOUNCED
    return Status.DELIVERED if message.deliver_time else Status.SENT
