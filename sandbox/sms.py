"""Twilio's Messages API."""

import hmac
import re
from base64 import b64encode
from functools import partial
from typing import Annotated
from urllib.parse import urlencode
from uuid import uuid4

from fastapi import APIRouter, Form
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBasicCredentials

from sandbox.credentials import ANY_PASSWORD
from sandbox.inbox import Message
from sandbox.record_store import RecordStore
from sandbox.webhooks import Webhooks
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
_SWITCHED_OFF = "+14155550030"  # Its texts are taken, and then reported undelivered.


def routes(sent: RecordStore[Message], webhooks: Webhooks) -> APIRouter:
    router = APIRouter(tags=["sms"])

    @router.post(
        "/sms/2010-04-01/Accounts/{account}/Messages.json",
        status_code=201,
    )
    async def send(
        account: str,
        to: Annotated[str, Form(alias="To")],
        sender: Annotated[str, Form(alias="From")],
        body: Annotated[str, Form(alias="Body")],
        credentials: Annotated[HTTPBasicCredentials, ANY_PASSWORD],
        callback: Annotated[str, Form(alias="StatusCallback")] = "",
        validity: Annotated[int, Form(alias="ValidityPeriod", ge=1, le=36_000)] = 36_000,
    ) -> JSONResponse:
        """Sends a text, which goes no further than the inbox."""
        if code := _UNREACHABLE.get(to) if re.fullmatch(r"\+\d{8,15}", to) else _INVALID_NUMBER:
            refusal = {"code": code, "message": "This number cannot be texted.", "status": 400}
            return JSONResponse(refusal, 400)
        receipt = {"sid": f"SM{uuid4().hex}", "account_sid": account, "status": "queued"}
        if to != _SWITCHED_OFF:
            headers = {"ValidityPeriod": str(validity), "StatusCallback": callback}
            sent.add(Message(to=to, text=body, sent_at=system_clock(), headers=headers))
        elif callback:
            status = {"ErrorCode": "30003", "MessageSid": receipt["sid"], "To": to}
            form = status | {"MessageStatus": "undelivered"}
            webhooks.post_later(partial(_call_back, webhooks, callback, form, credentials.password))
        return JSONResponse({**receipt, "to": to, "from": sender, "body": body}, 201)

    return router


async def _call_back(webhooks: Webhooks, url: str, form: dict[str, str], token: str) -> bool:
    """Signed for the address that was given, but only ever sent to the sandbox's own gateway."""
    signed = url + "".join(name + value for name, value in sorted(form.items()))
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "X-Twilio-Signature": b64encode(
            hmac.digest(token.encode(), signed.encode(), "sha1")
        ).decode(),
    }
    return await webhooks.post(f"sms/{url.rpartition('/')[2]}", urlencode(form).encode(), headers)
