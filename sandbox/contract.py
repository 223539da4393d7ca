"""The insurer's policy administration system, which stores an application once for each key."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Response
from pydantic import JsonValue

from sandbox.credentials import ANY_BEARER_TOKEN
from sandbox.ledger import Ledger
from servicekit.records import Record

# A reference gets read out over the phone, so it has nothing that looks like 0 or 1.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


class Receipt(Record):
    submission_ref: str


class Submission(Receipt):
    idempotency_key: str
    payload: dict[str, JsonValue]


class Submissions(Record):
    applications: list[Submission]


def routes(received: Ledger[Submission]) -> APIRouter:
    router = APIRouter(prefix="/contract", tags=["contract"])

    @router.post("/applications", status_code=201, dependencies=[ANY_BEARER_TOKEN])
    async def submit(
        payload: dict[str, JsonValue],
        idempotency_key: Annotated[str, Header(min_length=1)],
        response: Response,
    ) -> Receipt:
        """Stores an application. A repeated key gets the first reference."""
        first = next((each for each in received if each.idempotency_key == idempotency_key), None)
        if first is None:
            first = Submission(
                submission_ref="CL-" + "".join(secrets.choice(_ALPHABET) for _ in range(8)),
                idempotency_key=idempotency_key,
                payload=payload,
            )
            received.add(first)
        elif first.payload == payload:
            response.status_code = 200
        else:
            raise HTTPException(422, "This key was used for a different application.")
        return Receipt(submission_ref=first.submission_ref)

    @router.get("/applications")
    async def list_applications() -> Submissions:
        """Every application stored, oldest first."""
        return Submissions(applications=list(received))

    return router
