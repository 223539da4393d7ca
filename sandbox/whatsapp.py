"""WhatsApp's Cloud API, as far as sending a text or a template, and its webhooks."""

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
from sandbox.ledger import Ledger
from sandbox.webhooks import Webhooks
from servicekit.clock import Clock
from servicekit.records import Record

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
    sent: Ledger[Message]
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
            template=f"{template.name}/{template.language.code}" if template else "",
        )
        self.sent.add(message)
        wamid = _wamid()
        self.webhooks.soon(partial(self._status, message, id=wamid, status="delivered"))
        contacts = [{"input": outgoing.to, "wa_id": outgoing.to.lstrip("+")}]
        receipt = {"contacts": contacts, "messages": [{"id": wamid}]}
        return JSONResponse({"messaging_product": "whatsapp", **receipt})

    async def react(self, message: Message, reaction: Reaction) -> bool:
        if code := _FAILURES.get(reaction.kind):
            return await self._status(
                message, id=_wamid(), status="failed", errors=[{"code": code}]
            )
        words = {"type": "text", "text": {"body": reaction.text}}
        return await self._tell("messages", {"id": _wamid(), "from": message.to[1:], **words})

    async def _status(self, message: Message, **status: Any) -> bool:
        about = {"recipient_id": message.to[1:], "biz_opaque_callback_data": message.reference}
        return await self._tell("statuses", status | about)

    async def _tell(self, kind: str, item: dict[str, Any]) -> bool:
        stamped = item | {"timestamp": str(int(self.clock().timestamp()))}
        change = {"field": "messages", "value": {"messaging_product": "whatsapp", kind: [stamped]}}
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


def _wamid() -> str:
    return f"wamid.{uuid4().hex}"
