"""Where every text, mail and WhatsApp message arrives, and where its recipient can react."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Form, HTTPException
from fastapi.responses import RedirectResponse
from pydantic import Field

from sandbox.addresses import QueriedAddress
from sandbox.record_store import RecordStore
from servicekit.types.record import Record

Channel = Literal["sms", "email", "whatsapp"]


class Message(Record):
    channel: Channel = "sms"
    to: str
    subject: str = ""
    text: str
    sent_at: datetime
    headers: dict[str, str] = Field(default_factory=dict)  # A mail's.
    reference: str = ""  # What the sender knows it by, in a webhook.
    provider_id: str = ""  # What WhatsApp knows it by.
    template: str = ""  # The WhatsApp template, if it was one. `text` is then its parameter.


class Inbox(Record):
    messages: list[Message]


class Reaction(Record):
    to: QueriedAddress
    kind: Literal["reply", "complaint", "bounce", "stop_marketing"] = "reply"
    text: str = ""
    quotes: bool = False  # On WhatsApp, whether the reply quotes the message.
    hides_number: bool = False  # There too, as someone with a username can.


# Tells the sender, by a webhook, and says whether it was taken.
React = Callable[[Message, Reaction], Awaitable[bool]]


def routes(sent: RecordStore[Message], providers: Mapping[Channel, React]) -> APIRouter:
    router = APIRouter(tags=["inbox"])

    @router.get("/inbox")
    async def inbox(to: QueriedAddress) -> Inbox:
        """What was sent to a phone number or an email address, oldest first."""
        return Inbox(messages=[message for message in sent if message.to == to])

    @router.post("/inbox/reactions", status_code=204)
    async def react(reaction: Reaction) -> None:
        """Acts as the recipient of the latest mail or WhatsApp message to an address."""
        theirs = (m for m in reversed(sent) if m.to == reaction.to and m.channel in providers)
        if (message := next(theirs, None)) is None:
            raise HTTPException(404, "No mail or WhatsApp message was sent to that address.")
        if reaction.kind == "stop_marketing" and message.channel != "whatsapp":
            raise HTTPException(422, "Only WhatsApp has a setting to stop marketing.")
        if not await providers[message.channel](message, reaction):
            raise HTTPException(502, "The gateway did not take the webhook.")

    @router.post("/inbox/reactions/form", include_in_schema=False)
    async def react_on_page(reaction: Annotated[Reaction, Form()]) -> RedirectResponse:
        await react(reaction)
        return RedirectResponse("/?reacted=1#react", 303)

    return router
