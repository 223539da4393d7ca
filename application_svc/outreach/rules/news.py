"""What a provider's news does to a message. The order in which it comes makes no difference."""

import re
import unicodedata
from datetime import datetime

from application_svc.outreach.model.messages import Event, Happening, Message, Status
from application_svc.outreach.model.texts import paragraphs
from application_svc.outreach.rules.sending import accepted

_REPLIES_KEPT = 10
_REPLY_LENGTH = 2000
_TIMES = {
    Happening.DELIVERED: "deliver_time",
    Happening.BOUNCED: "bounce_time",
    Happening.COMPLAINED: "complain_time",
    Happening.REPLIED: "reply_time",
}
# An opt-out is for good, so "when does cover stop?" must not be one.
_ASKS_TO_STOP = re.compile(
    r"^(please )?(stop|end|quit|그만|중지|거부)( all| promotions| it)?( please)?$"
    r"|\b(unsubscribe|opt (me )?out|remove me|take me off)\b"
    r"|\b(stop|do not|don t) (e ?mail|mail|send|messag|text|contact)"
    r"|수신 ?거부|그만 ?보내|보내지 ?마|연락하지 ?마"
)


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
    # The lines after the first may quote our own footer.
    first = event.text[:_REPLY_LENGTH].strip().partition("\n")[0]
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", first).casefold())
    return not first.startswith(">") and bool(_ASKS_TO_STOP.search(" ".join(words)))


def _status(message: Message) -> Status:
    if message.reply_time or message.complain_time:
        return Status.DELIVERED
    if message.bounce_time:
        return Status.BOUNCED
    return Status.DELIVERED if message.deliver_time else Status.SENT
