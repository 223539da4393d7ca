"""Each provider's webhook: its signature is checked over the raw body, and then it is read."""

import hmac
import re
from base64 import b64encode
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import TypeVar
from uuid import UUID

from pydantic import BaseModel, Field, ValidationError

from application_svc.outreach.adapters.whatsapp import GraphError, User, user_ids
from application_svc.outreach.model.messages import EventKind, ProviderEvent
from application_svc.outreach.requests import Webhook
from servicekit.errors import ServiceError, invalid, unauthenticated

Body = TypeVar("Body", bound=BaseModel)

_TOLERANCE = timedelta(minutes=5)
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_MAIL_TYPES = {
    f"email.{name.lower()}": EventKind(name)
    for name in ("ACCEPTED", "DELIVERED", "BOUNCED", "COMPLAINED", "REPLIED")
}
_WHATSAPP_STATUSES = {
    "sent": EventKind.ACCEPTED,
    "delivered": EventKind.DELIVERED,
    "read": EventKind.DELIVERED,  # One that is read at once gets no "delivered".
    "failed": EventKind.FAILED,
}
_STOPPED_MARKETING = 131050
# Any other failure, such as 131042 for an unpaid account, is the operator's to mend.
_WHATSAPP_FAILURES = {
    131026: EventKind.BOUNCED,  # The number cannot take it.
    _STOPPED_MARKETING: EventKind.BOUNCED,
    131049: EventKind.HELD_BACK,  # They have had too much marketing lately, from anyone.
}


class _MailData(BaseModel):
    message_id: str = ""
    text: str = ""
    code: str | None = Field(None, pattern=r"^[\d.]{1,12}$", coerce_numbers_to_str=True)


class _Mail(BaseModel):
    type: str
    data: _MailData = _MailData()


def read_mail(key: bytes, webhook: Webhook, now: datetime) -> list[ProviderEvent]:
    """Reads a Standard Webhooks call. It has several signatures while a key is being changed."""
    event_id, stamp, signatures = (
        webhook.headers.get(f"webhook-{name}", "") for name in ("id", "timestamp", "signature")
    )
    digest = hmac.digest(key, f"{event_id}.{stamp}.".encode() + webhook.body, "sha256")
    if not any(_same(each, f"v1,{b64encode(digest).decode()}") for each in signatures.split()):
        raise _forged()
    is_time = re.fullmatch(r"[0-9]{1,11}", stamp)
    if not is_time or abs(now - datetime.fromtimestamp(int(stamp), UTC)) > _TOLERANCE:
        raise unauthenticated("STALE_WEBHOOK", "The timestamp is over five minutes from now.")
    mail = _parsed(_Mail, webhook)
    if (kind := _MAIL_TYPES.get(mail.type)) is None:
        return []
    data = mail.data
    text = data.text if kind is EventKind.REPLIED else ""
    return [
        ProviderEvent(event_id, kind, _our_id(data.message_id), text=text, provider_code=data.code)
    ]


class _Status(BaseModel):
    id: str
    status: str
    recipient_id: str = ""
    recipient_user_id: str = ""
    biz_opaque_callback_data: str = ""
    errors: list[GraphError] = []


class _Words(BaseModel):
    body: str = ""  # Of a text.
    text: str = ""  # Of a button.


class _Context(BaseModel):
    id: str | None = None  # Of the message that is quoted.


class _Incoming(BaseModel):
    id: str
    sender: str = Field("", alias="from")  # Left out for some who have a username.
    from_user_id: str = ""
    timestamp: datetime
    text: _Words = _Words()
    button: _Words = _Words()
    context: _Context = _Context()


class _Preference(User):
    category: str = ""
    value: str = ""


class _Metadata(BaseModel):
    phone_number_id: str | None = None


class _Value(BaseModel):
    metadata: _Metadata = _Metadata()
    contacts: list[User] = []
    user_preferences: list[_Preference] = []
    statuses: list[_Status] = []
    messages: list[_Incoming] = []


class _Change(BaseModel):
    value: _Value


class _Entry(BaseModel):
    changes: list[_Change] = []


class _WhatsApp(BaseModel):
    entry: list[_Entry]


def read_whatsapp(
    key: bytes, phone_number_id: str, webhook: Webhook, _now: datetime
) -> list[ProviderEvent]:
    """Reads Meta's call. It has no signed timestamp, so event IDs make a replay harmless."""
    digest = hmac.digest(key, webhook.body, "sha256")
    if not _same(webhook.headers.get("x-hub-signature-256", ""), f"sha256={digest.hex()}"):
        raise _forged()
    values = (change.value for e in _parsed(_WhatsApp, webhook).entry for change in e.changes)
    # One app's webhook hears of all its numbers, and another of them may be the help desk's.
    ours = (each for each in values if each.metadata.phone_number_id in {phone_number_id, None})
    return [event for value in ours for event in _events(value)]


def _events(value: _Value) -> Iterator[ProviderEvent]:
    for status in value.statuses:
        if kind := _WHATSAPP_STATUSES.get(status.status):
            codes = [error.code for error in status.errors]
            yield ProviderEvent(
                f"{status.id} {status.status}",
                _WHATSAPP_FAILURES.get(codes[0], kind) if codes else kind,
                _our_id(status.biz_opaque_callback_data),
                provider_id=status.id,
                user_ids=user_ids(status.recipient_id, status.recipient_user_id),
                provider_code=str(codes[0]) if codes else None,
                is_opt_out=_STOPPED_MARKETING in codes,
            )
    for incoming in value.messages:
        yield ProviderEvent(
            incoming.id,
            EventKind.REPLIED,
            provider_id=incoming.context.id,
            user_ids=_with_contact(user_ids(incoming.sender, incoming.from_user_id), value),
            written_at=incoming.timestamp.astimezone(UTC),
            text=incoming.text.body or incoming.button.text,
        )
    for preference in value.user_preferences:
        # "resume" is passed over, since nothing lifts an opt-out.
        if (preference.category, preference.value) == ("marketing_messages", "stop"):
            ids = _with_contact(preference.ids, value)
            yield ProviderEvent("", EventKind.COMPLAINED, user_ids=ids)


def _with_contact(ids: frozenset[str], value: _Value) -> frozenset[str]:
    """Adds the IDs in the person's entry among `contacts`. A lone entry can only be theirs."""
    contacts = value.contacts
    return ids.union(*(each.ids for each in contacts if len(contacts) == 1 or each.ids & ids))


def _our_id(text: str) -> UUID | None:
    return UUID(found[0]) if (found := _UUID.search(text)) else None


def _parsed(kind: type[Body], webhook: Webhook) -> Body:
    try:
        return kind.model_validate_json(webhook.body)
    except ValidationError:
        raise invalid("body", "Is not an event of this provider's.") from None


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())


def _forged() -> ServiceError:
    return unauthenticated("BAD_SIGNATURE", "The signature does not match the body.")
