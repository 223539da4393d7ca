"""A stand-in for any configured look-up source. It gives the answers that it has been told."""

from typing import Any

from fastapi import APIRouter, HTTPException

from sandbox.credentials import ANY_BEARER_TOKEN
from sandbox.record_store import RecordStore
from servicekit.types.record import Record


class Entry(Record):
    given: dict[str, Any]
    answer: dict[str, Any]


def routes(entries: RecordStore[Entry]) -> APIRouter:
    router = APIRouter(prefix="/registers", tags=["registers"])

    @router.post("/records", status_code=201)
    async def add_record(entry: Entry) -> Entry:
        """Sets the answer to every question that holds all of `given`."""
        entries.add(entry)
        return entry

    @router.post("/lookups", dependencies=[ANY_BEARER_TOKEN])
    async def look_up(question: dict[str, Any]) -> dict[str, Any]:
        """Gives the latest answer that fits."""
        for entry in reversed(entries):
            if _holds(question, entry.given):
                return entry.answer
        raise HTTPException(422, "No record fits. Add one with POST /registers/records.")

    return router


def _holds(whole: object, part: object) -> bool:
    if isinstance(whole, dict) and isinstance(part, dict):
        return all(_holds(whole.get(key), value) for key, value in part.items())
    return whole == part
