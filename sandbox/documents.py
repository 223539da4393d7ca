"""A register of valid identity documents."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from fastapi import APIRouter

from sandbox.credentials import ANY_BEARER_TOKEN
from sandbox.names import comparable
from sandbox.record_store import RecordStore
from servicekit.types.record import Record


class Document(Record):
    id_document_type: Literal["PASSPORT", "DRIVER_LICENSE", "NATIONAL_ID"]
    id_document_number: str
    full_name: str
    date_of_birth: date

    def matches(self, other: "Document") -> bool:
        return (
            self.id_document_type == other.id_document_type
            and self.date_of_birth == other.date_of_birth
            and comparable(self.id_document_number) == comparable(other.id_document_number)
            and comparable(self.full_name) == comparable(other.full_name)
        )


class Check(Record):
    valid: bool


def routes(added: RecordStore[Document], samples: Iterable[Document]) -> APIRouter:
    router = APIRouter(prefix="/documents", tags=["documents"])

    @router.post("/records", status_code=201)
    async def add_record(document: Document) -> Document:
        """Adds a valid document."""
        added.add(document)
        return document

    @router.post("/checks", dependencies=[ANY_BEARER_TOKEN])
    async def check(document: Document) -> Check:
        """Says whether there is such a document, with this holder's name and birth date."""
        return Check(valid=any(map(document.matches, (*added, *samples))))

    return router
