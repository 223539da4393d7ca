"""The ledger as a CSV file: a bordereau. docs/sale-file.md says what each column holds."""

from collections.abc import AsyncIterator, Iterable

from fastapi.responses import StreamingResponse

from coverline.application.v1 import ledger_pb2 as pb
from coverline.application.v1.ledger_pb2_grpc import LedgerServiceStub
from gateway import spreadsheets
from gateway.clients import Clients
from servicekit.rpc.client import call
from servicekit.rpc.convert import to_dict
from servicekit.rpc.pagination import MAX_PAGE_SIZE
from servicekit.types.money import Money

# Each with the field of an entry that it shows.
_COLUMNS = {
    "type": "kind",
    "date": "day",
    "reference": "submission_ref",
    "policy_number": "policy_number",
    "status": "status",
    "product": "product_code",
    "product_version": "product_version",
    "product_name": "product_name",
    "tier": "tier",
    "carrier": "carrier",
    "partner": "partner_name",
    "partner_id": "partner_id",
    "market": "market",
    "state": "region",
    "cover_start": "cover_start_date",
    "cover_end": "cover_end_date",
    "billing_period": "billing_period",
    "currency": "currency",
    "premium": "premium",
    "taxes": "taxes",
    "fees": "fees",
    "total": "total",
    "commission": "commission",
    "refund": "refund",
    "cancellation_reference": "cancellation_ref",
    "session_id": "case_id",
}


async def export(
    clients: Clients, request: pb.ListLedgerEntriesRequest, token: str | None
) -> StreamingResponse:
    """It fetches a page when the last has been read. A refusal is raised before the first byte."""
    fetch = clients.stub(LedgerServiceStub).ListLedgerEntries
    request.page_size = MAX_PAGE_SIZE
    first = await call(fetch, request, token)

    async def pages() -> AsyncIterator[Iterable[spreadsheets.Row]]:
        page = first
        yield map(_row, page.entries)
        while page.next_page_token:
            request.page_token = page.next_page_token
            page = await call(fetch, request, token)
            yield map(_row, page.entries)

    return spreadsheets.streamed("sales.csv", list(_COLUMNS), pages())


def _row(entry: pb.LedgerEntry) -> spreadsheets.Row:
    values = to_dict(entry) | {"currency": entry.total.currency}
    cells = (values.get(field, "") for field in _COLUMNS.values())
    return [Money(**cell).amount if isinstance(cell, dict) else str(cell) for cell in cells]
