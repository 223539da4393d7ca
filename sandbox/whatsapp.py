"""WhatsApp's Cloud API, as far as sending a text or a template, and its webhooks."""

import hashlib
import hmac
import json
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal
from uuid import uuid4

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from sandbox.addresses import Phone
from sandbox.credentials import ANY_BEARER_TOKEN
from sandbox.inbox import Message, Reaction
from sandbox.record_store import RecordStore
from sandbox.webhooks import Webhooks
from servicekit.clock import Clock
from servicekit.types.record import Record

_BAD_PARAMETER = 132018
_FAILURES = {"bounce": 131026, "complaint": 131050}  # Undeliverable, and marketing stopped.


class Text(Record):
    body: str


class Parameter(Record):
    type: Literal["text"]
    text: str


class Component(Record):
    type: Literal["body"]
    parameters: list[Parameter]


class Language(Record):
    code: str


class Template(Record):
    name: str
    language: Language
    components: list[Component]


class Outgoing(Record):
    messaging_product: Literal["whatsapp"]
    to: Phone
    type: Literal["text", "template"]
    text: Text | None = None
    template: Template | None = None
    biz_opaque_callback_data: str = ""


@dataclass(frozen=True, slots=True)
class WhatsAppProvider:
    sent: RecordStore[Message]
    webhooks: Webhooks
    app_secret: str
    clock: Clock

    def send(self, outgoing: Outgoing) -> JSONResponse:
        text, template = outgoing.text.body if outgoing.text else "", outgoing.template
        if template:
            text = " ".join(each.text for part in template.components for each in part.parameters)
            if any(space in text for space in ("\n", "\t", " " * 5)):
                error = {"code": _BAD_PARAMETER, "message": "A parameter holds a line break."}
                return JSONResponse({"error": error | {"type": "OAuthException"}}, 400)
        message = Message(
            channel="whatsapp",
            to=outgoing.to,
            text=text,
            sent_at=self.clock(),
            reference=outgoing.biz_opaque_callback_data,
            provider_id=_wamid(),
            template=f"{template.name}/{template.language.code}" if template else "",
        )
        self.sent.add(message)
        self.webhooks.post_later(partial(self._status, message, status="delivered"))
        contacts = [{"input": outgoing.to, "wa_id": _wa_id(outgoing.to)}]
        receipt = {"contacts": contacts, "messages": [{"id": message.provider_id}]}
        return JSONResponse({"messaging_product": "whatsapp", **receipt})

    async def react(self, message: Message, reaction: Reaction) -> bool:
        if code := _FAILURES.get(reaction.kind):
            return await self._status(message, status="failed", errors=[{"code": code}])
        user = {"user_id": _user_id(message.to)}
        reply: dict[str, Any] = {"id": _wamid(), "from_user_id": user["user_id"]}
        if not reaction.hides_number:
            user["wa_id"] = reply["from"] = _wa_id(message.to)
        if reaction.kind == "stop_marketing":
            stop = {"category": "marketing_messages", "value": "stop"}
            return await self._send_webhook("user_preferences", user | stop, contacts=[user])
        if reaction.quotes:
            reply["context"] = {"id": message.provider_id}
        words = {"type": "text", "text": {"body": reaction.text}}
        return await self._send_webhook("messages", reply | words, contacts=[user])

    async def _status(self, message: Message, **status: Any) -> bool:
        about = {
            "id": message.provider_id,
            "recipient_id": _wa_id(message.to),
            "recipient_user_id": _user_id(message.to),
            "biz_opaque_callback_data": message.reference,
        }
        return await self._send_webhook("statuses", status | about)

    async def _send_webhook(self, kind: str, item: dict[str, Any], **others: Any) -> bool:
        now, is_preference = int(self.clock().timestamp()), kind == "user_preferences"
        stamped = item | {"timestamp": now if is_preference else str(now)}
        value = {"messaging_product": "whatsapp", kind: [stamped], **others}
        change = {"field": kind if is_preference else "messages", "value": value}
        entry = {"id": "1", "changes": [change]}
        body = json.dumps({"object": "whatsapp_business_account", "entry": [entry]}).encode()
        signature = hmac.digest(self.app_secret.encode(), body, "sha256").hex()
        headers = {"X-Hub-Signature-256": f"sha256={signature}"}
        return await self.webhooks.post("whatsapp", body, headers)


def routes(provider: WhatsAppProvider) -> APIRouter:
    router = APIRouter(tags=["whatsapp"], dependencies=[ANY_BEARER_TOKEN])

    @router.post("/whatsapp/v23.0/{phone_number_id}/messages")
    async def send(outgoing: Outgoing) -> JSONResponse:
        """Sends a message, which goes no further than the inbox."""
        return provider.send(outgoing)

    return router


def _wa_id(phone: str) -> str:
    """A WhatsApp ID, which can differ from the number: Mexico's gain a 1 after the country code."""
    return phone.replace("+52", "+521").lstrip("+")


def _user_id(phone: str) -> str:
    return f"US.{int(hashlib.sha256(phone.encode()).hexdigest()[:15], 16)}"


def _wamid() -> str:
    return f"wamid.{uuid4().hex}"
