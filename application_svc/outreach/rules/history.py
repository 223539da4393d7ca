"""What has been sent to an address before, and whether that stands in the way of a follow-up."""

from datetime import datetime, timedelta
from uuid import UUID

from application_svc.outreach.model.drafts import Channel, DraftPart
from application_svc.outreach.model.messages import Message, MessageThread, Reason, Status

# After the last message of one lead's sequence, until the same person may get another lead's.
_REST = timedelta(days=30)
_MAILBOX_FULL = "5.2.2"


def sent_to(theirs: MessageThread, channel: Channel, address_digest: str) -> MessageThread:
    """Those that went to the address, or may have. Release 0.1.0 did not note where one went."""
    return tuple(
        message
        for message in theirs
        if message.channel is channel
        and message.address_digest in {address_digest, None}
        and _may_have_gone(message)
    )


def has_bounced(sent: MessageThread) -> bool:
    """For good. A full mailbox, or a server that stayed down, says nothing against the address."""
    codes = (message.provider_code or "" for message in sent if message.status is Status.BOUNCED)
    return any(not code.startswith(("4", _MAILBOX_FULL)) for code in codes)


def repeats(part: DraftPart, approval_id: UUID, sent: MessageThread) -> bool:
    return any(
        (message.subject, message.body) == (part.subject, part.body)
        and message.approval_id != approval_id
        and message.status is not Status.BOUNCED
        for message in sent
    )


def has_other_sequence(
    lead_id: UUID, sent: MessageThread, theirs: MessageThread, now: datetime
) -> bool:
    """Whether another lead of the same person's has one under way, or only lately over."""
    others = [message for message in sent if message.lead_id != lead_id]
    going_on = {message.approval_id for message in theirs if message.status is Status.QUEUED}
    return any(
        message.approval_id in going_on or now - (message.send_time or message.create_time) < _REST
        for message in others
    )


def _may_have_gone(message: Message) -> bool:
    is_in_doubt = message.status is Status.SENDING or message.reason is Reason.IN_DOUBT
    return is_in_doubt or message.send_time is not None
