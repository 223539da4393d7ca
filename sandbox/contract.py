"""The insurer's policy administration system, which stores what it is sent once for each key."""

import secrets
from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Header, HTTPException, Request, Response
from pydantic import JsonValue

from sandbox.credentials import ANY_BEARER_TOKEN
from sandbox.record_store import RecordStore
from servicekit.types.record import Record

# A reference gets read out over the phone, so it has nothing that looks like 0 or 1.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
DECLINED_NAME = "Morgan Sample"
DECLINE_REASON = "This risk is outside what the sample insurer covers."

Payload = dict[str, JsonValue]
IdempotencyKey = Annotated[str, Header(min_length=1)]


class Key(Record):
    idempotency_key: str


class Stored(Key):
    payload: Payload


class Receipt(Record):
    submission_ref: str


class Decline(Record):
    status: Literal["DECLINED"] = "DECLINED"
    reason: str = DECLINE_REASON


class Submission(Stored, Receipt):
    pass


class CancellationReceipt(Record):
    cancellation_ref: str


class Cancellation(Stored, CancellationReceipt):
    pass


class Found(Record):
    reference: str | None
    request: Payload | None = None
    cancellation_key: str | None = None


Entry = TypeVar("Entry", bound=Stored)


def routes(
    received: RecordStore[Submission],
    cancelled: RecordStore[Cancellation],
    on_taken: Callable[[Submission, str], None] = lambda *_: None,
) -> APIRouter:
    """`on_taken` gets each new application, and the address at which the sandbox was reached."""
    router = APIRouter(prefix="/contract", tags=["contract"])

    @router.post("/applications", status_code=201, dependencies=[ANY_BEARER_TOKEN])
    async def submit(
        payload: Payload, idempotency_key: IdempotencyKey, request: Request, response: Response
    ) -> Receipt | Decline:
        """Stores an application, or declines it. A repeated key gets the first reference."""
        match payload:
            case {"parties": [{"full_name": name}, *_]} if name == DECLINED_NAME:
                response.status_code = 422
                return Decline()
        entry = Submission(
            submission_ref=_reference("CL"), idempotency_key=idempotency_key, payload=payload
        )
        if first := _earlier(received, entry, response):
            return first
        received.add(entry)
        on_taken(entry, str(request.base_url))
        return entry

    @router.post("/cancellations", status_code=201, dependencies=[ANY_BEARER_TOKEN])
    async def cancel(
        payload: Payload, idempotency_key: IdempotencyKey, response: Response
    ) -> CancellationReceipt:
        """Cancels the application with the body's `submission_ref`. A repeated key is harmless."""
        entry = Cancellation(
            cancellation_ref=_reference("CX"), idempotency_key=idempotency_key, payload=payload
        )
        if first := _earlier(cancelled, entry, response):
            return first
        reference = payload.get("submission_ref")
        if all(each.submission_ref != reference for each in received):
            raise HTTPException(404, "There is no application with that submission_ref.")
        if any(each.payload["submission_ref"] == reference for each in cancelled):
            raise HTTPException(409, "That application is already cancelled.")
        cancelled.add(entry)
        return entry

    @router.post("/lookups", dependencies=[ANY_BEARER_TOKEN])
    async def look_up(asked: Key) -> Found:
        """Gives whatever is stored under a key, and the key of any cancellation of it."""
        key = asked.idempotency_key
        if cancellation := _under(cancelled, key):
            return Found(reference=cancellation.cancellation_ref, request=cancellation.payload)
        if (sale := _under(received, key)) is None:
            return Found(reference=None)
        ends = (c for c in cancelled if c.payload["submission_ref"] == sale.submission_ref)
        ended_by = next((each.idempotency_key for each in ends), None)
        return Found(reference=sale.submission_ref, request=sale.payload, cancellation_key=ended_by)

    @router.get("/applications")
    async def list_applications() -> dict[str, list[Submission]]:
        """Every application stored, oldest first."""
        return {"applications": list(received)}

    @router.get("/cancellations")
    async def list_cancellations() -> dict[str, list[Cancellation]]:
        """Every cancellation stored, oldest first."""
        return {"cancellations": list(cancelled)}

    return router


def _under(store: RecordStore[Entry], key: str) -> Entry | None:
    return next((each for each in store if each.idempotency_key == key), None)


def _earlier(store: RecordStore[Entry], entry: Entry, response: Response) -> Entry | None:
    """What was first stored under the same key, if this is a repeat."""
    first = _under(store, entry.idempotency_key)
    if first and first.payload != entry.payload:
        raise HTTPException(422, "This key was used with a different body.")
    if first:
        response.status_code = 200
    return first


def _reference(prefix: str) -> str:
    return f"{prefix}-" + "".join(secrets.choice(_ALPHABET) for _ in range(8))
