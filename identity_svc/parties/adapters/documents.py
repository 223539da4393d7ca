"""The registry that says whether an ID document is real and whose it is."""

from dataclasses import dataclass

from identity_svc.parties.model import Details, Document
from servicekit.http.client import OutsideSystem
from servicekit.types.record import Record


class _Verdict(Record):
    valid: bool


@dataclass(frozen=True, slots=True)
class DocumentRegistry:
    system: OutsideSystem

    async def check(self, document: Document, details: Details) -> bool:
        body = {
            "id_document_type": document.type,
            "id_document_number": document.number,
            "full_name": details.full_name,
            "date_of_birth": details.date_of_birth.isoformat(),
        }
        return self.system.parse(_Verdict, await self.system.post("/checks", json=body)).valid
