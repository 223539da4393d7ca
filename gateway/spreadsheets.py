"""CSV downloads that open rightly in Excel."""

import csv
import io
import unicodedata
from collections.abc import AsyncIterator, Iterable, Sequence
from decimal import Decimal

from fastapi.responses import StreamingResponse

# Without it, Excel reads a CSV file in the machine's own code page and garbles Korean.
_BYTE_ORDER_MARK = "\ufeff"

Row = Iterable[str | Decimal]


def streamed(
    filename: str, columns: Sequence[str], pages: AsyncIterator[Iterable[Row]]
) -> StreamingResponse:
    """If a page fails the connection is broken off, so that a part is not taken for the whole."""

    async def chunks() -> AsyncIterator[str]:
        yield _BYTE_ORDER_MARK + _written([columns])
        async for rows in pages:
            yield _written(rows)

    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return StreamingResponse(chunks(), headers=headers, media_type="text/csv")


def _written(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_safe, row) for row in rows)
    return text.getvalue()


def _safe(cell: str | Decimal) -> str | Decimal:
    """Escapes text that a spreadsheet would run as a formula, with full-width signs too."""
    if isinstance(cell, Decimal):
        return cell
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
