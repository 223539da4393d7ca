"""Twilio's Messages API."""

import re
from typing import Annotated
from uuid import uuid4

from fastapi import APIRouter, Form
from fastapi.responses import JSONResponse

from sandbox.credentials import ANY_PASSWORD
from sandbox.inbox import Message
from sandbox.record_store import RecordStore
from servicekit.clock import system_clock

_INVALID_NUMBER = 21211
# The numbers that Twilio's own test credentials refuse, with the code of each refusal.
_UNREACHABLE = {
    "+15005550001": _INVALID_NUMBER,
    "+15005550002": 21612,
    "+15005550003": 21408,
    "+15005550004": 21610,
    "+15005550009": 21614,
}


def routes(sent: RecordStore[Message]) -> APIRouter:
    router = APIRouter(tags=["sms"])

    @router.post(
        "/sms/2010-04-01/Accounts/{account}/Messages.json",
        status_code=201,
        dependencies=[ANY_PASSWORD],
    )
    async def send(
        account: str,
        to: Annotated[str, Form(alias="To")],
        sender: Annotated[str, Form(alias="From")],
        body: Annotated[str, Form(alias="Body")],
    ) -> JSONResponse:
        """Sends a text, which goes no further than the inbox."""
        if code := _UNREACHABLE.get(to) if re.fullmatch(r"\+\d{8,15}", to) else _INVALID_NUMBER:
            refusal = {"code": code, "message": "This number cannot be texted.", "status": 400}
            return JSONResponse(refusal, 400)
        sent.add(Message(to=to, text=body, sent_at=system_clock()))
        receipt = {"sid": f"SM{uuid4().hex}", "account_sid": account, "status": "queued"}
        return JSONResponse({**receipt, "to": to, "from": sender, "body": body}, 201)

    return router
