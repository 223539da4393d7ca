"""Failures on request. They hit the calls that the services make, never those that set them up."""

import asyncio
from contextlib import suppress
from enum import StrEnum

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import NonNegativeInt
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from servicekit.types.record import Record

LONGEST_HOLD_SECONDS = 120


class Target(StrEnum):
    PARTNER = "partner"
    SMS = "sms"
    DOCUMENTS = "documents"
    CONTRACT = "contract"
    VEHICLES = "vehicles"
    DRIVING = "driving"
    REGISTERS = "registers"
    MAIL = "mail"
    WHATSAPP = "whatsapp"


class Kind(StrEnum):
    ERROR = "error"
    RATE_LIMIT = "rate_limit"
    TIMEOUT = "timeout"
    LOST_REPLY = "lost_reply"
    REFUSAL = "refusal"


class Fault(Record):
    target: Target
    kind: Kind = Kind.ERROR
    count: NonNegativeInt


_POSTED_BY_SERVICES = {
    Target.PARTNER: "/partner/lookups",
    Target.SMS: "/sms/",
    Target.DOCUMENTS: "/documents/checks",
    Target.CONTRACT: "/contract/",
    Target.VEHICLES: "/vehicles/lookups",
    Target.DRIVING: "/driving/checks",
    Target.REGISTERS: "/registers/lookups",
    Target.WHATSAPP: "/whatsapp/",
}


class Faults:
    """The failures still to come, of one kind for each target."""

    def __init__(self) -> None:
        self._pending: dict[Target, Fault] = {}

    def set(self, fault: Fault) -> None:
        self._pending[fault.target] = fault

    def to_come(self) -> list[Fault]:
        return [fault for fault in self._pending.values() if fault.count]

    def take(self, target: Target, *kinds: Kind) -> Kind | None:
        """The target's next failure, if it has one of these kinds to come."""
        fault = self._pending.get(target)
        if not (fault and fault.count and fault.kind in kinds):
            return None
        self.set(fault.but(count=fault.count - 1))
        return fault.kind

    def take_for(self, posted_to: str) -> Kind | None:
        for target, path in _POSTED_BY_SERVICES.items():
            if posted_to.startswith(path):
                return self.take(target, *Kind)
        return None


def routes(faults: Faults) -> APIRouter:
    router = APIRouter(tags=["faults"])

    @router.post("/faults")
    async def set_fault(fault: Fault) -> Fault:
        """Makes the target's next `count` calls fail. A count of 0 clears it."""
        faults.set(fault)
        return fault

    @router.get("/faults")
    async def list_faults() -> dict[str, list[Fault]]:
        """The failures still to come."""
        return {"faults": faults.to_come()}

    return router


def failing(app: ASGIApp, faults: Faults) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        match faults.take_for(scope["path"]) if scope["method"] == "POST" else None:
            case None:
                await app(scope, receive, send)
            case Kind.ERROR:
                await _refusal(503)(scope, receive, send)
            case Kind.REFUSAL:
                await _refusal(422)(scope, receive, send)
            case Kind.RATE_LIMIT:
                await _refusal(429, {"Retry-After": "1"})(scope, receive, send)
            case Kind.TIMEOUT:
                await _wait_for_disconnect(receive)
                await _refusal(504)(scope, receive, send)
            case Kind.LOST_REPLY:
                await app(scope, receive, _without_body(send))

    return serve


def _refusal(status: int, headers: dict[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"detail": "This failure was asked for at /faults."}, status, headers)


async def _wait_for_disconnect(receive: Receive) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_HOLD_SECONDS):
            while (await receive())["type"] != "http.disconnect":
                pass


def _without_body(send: Send) -> Send:
    """Sends only the response's head. The server then hangs up, which ASGI cannot ask for."""

    async def send_head(message: Message) -> None:
        if message["type"] == "http.response.start":
            await send(message)

    return send_head
