"""The client for importing leads, shared by the gateway and the command line."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from coverline.orchestrator.v1 import leads_pb2 as pb
from servicekit.errors import ServiceError, invalid
from servicekit.rpc.client import call, upload
from servicekit.rpc.pagination import MAX_PAGE_SIZE

if TYPE_CHECKING:
    from coverline.orchestrator.v1.leads_pb2_grpc import LeadServiceAsyncStub

_PIECE_BYTES = 1_000_000
_CHECKING_SECONDS = 8
_READING_SECONDS = 300  # A file may wait for others to be read first.
_LONGEST_PAUSE_SECONDS = 0.5


_DETAILS = ("email", "phone", "market", "locale", "company", "industry", "intent_score")
COLUMN_FIELDS = ("full_name", "first_name", "last_name", *_DETAILS, "whatsapp_consent")
OPT_OUT_MEANINGS = ("opt_out", "phone_opt_out", "consent", "ignore")
COLUMN_MEANINGS = (*OPT_OUT_MEANINGS, *COLUMN_FIELDS)
# What is kept of a rejected row.
LEAD_VALUES = (
    *("full_name", *_DETAILS, "marketing_consent", "whatsapp_consent"),
    *("opted_out", "phone_opted_out"),
)


def column_meanings(answers: Iterable[str]) -> dict[str, str]:
    """Parses HEADING=MEANING pairs into a mapping."""
    pairs = [answer.rpartition("=") for answer in answers]
    if not all(heading and meaning in COLUMN_MEANINGS for heading, _, meaning in pairs):
        raise invalid(
            "column", f"Must be HEADING=MEANING, with one of {', '.join(COLUMN_MEANINGS)}."
        )
    return {heading: meaning for heading, _, meaning in pairs}


def unclear_columns(error: ServiceError) -> list[str]:
    """The headings whose meaning the import needs to be told."""
    if error.reason != "COLUMN_UNCLEAR":
        return []
    return [violation.field.removeprefix("columns.") for violation in error.violations]


@dataclass(frozen=True, slots=True)
class Importer:
    leads: "LeadServiceAsyncStub"
    token: str | None

    async def check_caller(self) -> None:
        question = pb.ImportLeadsRequest(validate_only=True)
        await upload(self.leads.ImportLeads, [question], self.token, deadline=_CHECKING_SECONDS)

    async def start(self, options: pb.ImportLeadsRequest, content: bytes) -> pb.LeadImport:
        pieces = [
            pb.ImportLeadsRequest(content=content[start : start + _PIECE_BYTES])
            for start in range(0, len(content), _PIECE_BYTES)
        ]
        method = self.leads.ImportLeads
        return await upload(method, [options, *pieces], self.token, deadline=_READING_SECONDS)

    async def get(self, import_id: str) -> pb.LeadImport:
        request = pb.GetImportRequest(import_id=import_id)
        return await call(self.leads.GetImport, request, self.token)

    async def progress(self, state: pb.LeadImport) -> AsyncIterator[pb.LeadImport]:
        """Polls the import, and yields its state until it ends."""
        pause = 0.02
        yield state
        while state.status == pb.IMPORT_STATUS_RUNNING:
            await asyncio.sleep(pause)
            pause = min(pause * 1.3, _LONGEST_PAUSE_SECONDS)
            yield (state := await self.get(state.import_id))

    async def rejections(
        self, import_id: str, *, warnings: bool = False
    ) -> AsyncIterator[pb.Rejection]:
        request = pb.ListRejectionsRequest(
            import_id=import_id, page_size=MAX_PAGE_SIZE, warnings=warnings
        )
        while True:
            page = await call(self.leads.ListRejections, request, self.token)
            for rejection in page.rejections:
                yield rejection
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token
