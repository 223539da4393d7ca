"""What a provider's news does to a message. The order in which it comes makes no difference."""

from datetime import datetime

from application_svc.outreach.model.messages import Event, Happening, Message, Status
from application_svc.outreach.model.texts import paragraphs
from application_svc.outreach.rules.message_status import accepted
from application_svc.outreach.rules.opt_out_replies import asks_to_stop

_REPLIES_KEPT = 10
_REPLY_LENGTH = 2000
_TIMES = {
    Happening.DELIVERED: "deliver_time",
    Happening.BOUNCED: "bounce_time",
    Happening.COMPLAINED: "complain_time",
    Happening.REPLIED: "reply_time",
}


def heard(message: Message, event: Event, now: datetime) -> Message:
    """Any news at all proves that the provider took it, which settles a message in doubt."""
    message = accepted(message, now)
    if (field := _TIMES.get(event.happening)) and not getattr(message, field):
        message = message.but(**{field: now})
    if event.happening is Happening.REPLIED:
        replies = (*message.replies, paragraphs(event.text[:_REPLY_LENGTH]))
        message = message.but(last_reply_time=now, replies=replies[-_REPLIES_KEPT:])
    code = event.provider_code or message.provider_code
    return message.but(status=_status(message), provider_code=code)


def is_objection(event: Event) -> bool:
    if event.is_opt_out or event.happening is Happening.COMPLAINED:
        return True
    return asks_to_stop(event.text[:_REPLY_LENGTH])


def _status(message: Message) -> Status:
    if message.reply_time or message.complain_time:
        return Status.DELIVERED
    if message.bounce_time:
        return Status.BOUNCED
    return Status.DELIVERED if message.deliver_time else Status.SENT
