"""Sending through WhatsApp's Cloud API."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from application_svc.outreach.model.messages import Message, Reason, Receipt, SendFailure
from servicekit.http.client import OutsideFailure, OutsideSystem

# Graph API errors that are worth a retry, though most come with status 400: rate limits, and a
# service or an account that is down for a while.
_TRANSIENT_CODES = {2, 4, 80007, 130429, 131016, 131056, 131057, 133004}


class User(BaseModel):
    """Meta's IDs for someone. `wa_id` is like their phone number, but need not be the same."""

    wa_id: str = ""
    user_id: str = ""

    @property
    def ids(self) -> frozenset[str]:
        return user_ids(self.wa_id, self.user_id)


def user_ids(wa_id: str, user_id: str) -> frozenset[str]:
    """The IDs that are present. A `wa_id` is written as a phone number, so it can match one."""
    return frozenset(filter(None, (wa_id and f"+{wa_id.lstrip('+')}", user_id)))


class _Sent(BaseModel):
    id: str


class _Acceptance(BaseModel):
    contacts: list[User] = []
    messages: list[_Sent] = Field(min_length=1)


class GraphError(BaseModel):
    code: int


class _Refusal(BaseModel):
    error: GraphError


@dataclass(frozen=True, slots=True)
class WhatsApp:
    system: OutsideSystem
    phone_number_id: str
    template: str | None  # Each market has its own, named this and the market: `follow_up_kr`.

    async def send_text(
        self, message: Message, phone: str, text: str
    ) -> Receipt | SendFailure | None:
        return await self._send(message, phone, "text", {"body": text, "preview_url": False})

    async def send_template(
        self, message: Message, phone: str, parameter: str
    ) -> Receipt | SendFailure | None:
        template = {
            "name": f"{self.template}_{message.market.lower()}",
            "language": {"code": message.locale},
            "components": [{"type": "body", "parameters": [{"type": "text", "text": parameter}]}],
        }
        return await self._send(message, phone, "template", template)

    async def _send(
        self, message: Message, phone: str, kind: str, content: dict[str, Any]
    ) -> Receipt | SendFailure | None:
        body = {
            "messaging_product": "whatsapp",
            "recipient_type": "individual",
            "to": phone,
            "type": kind,
            kind: content,
            # Meta repeats it in each status, so events find the message if this reply is lost.
            "biz_opaque_callback_data": str(message.message_id),
        }
        try:
            path = f"/{self.phone_number_id}/messages"
            response = await self.system.post(path, json=body, also={400, 401, 403, 404})
        except OutsideFailure as failure:
            if failure.in_doubt:
                return SendFailure(Reason.IN_DOUBT)
            return SendFailure(Reason.UNAVAILABLE if failure.transient else Reason.REFUSED)
        if response.is_success:
            return _receipt(response.content)
        try:
            code = _Refusal.model_validate_json(response.content).error.code
        except ValidationError:
            code = response.status_code
        return SendFailure(
            Reason.UNAVAILABLE if code in _TRANSIENT_CODES else Reason.REFUSED, str(code)
        )


def _receipt(content: bytes) -> Receipt | None:
    """None if the reply cannot be read. The message was taken all the same."""
    try:
        accepted = _Acceptance.model_validate_json(content)
    except ValidationError:
        return None
    ids = frozenset(each for user in accepted.contacts for each in user.ids)
    return Receipt(accepted.messages[0].id, ids)
