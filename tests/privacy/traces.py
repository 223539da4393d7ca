"""Searches every table of every schema, opening whatever is sealed."""

import io
import zlib
from zipfile import ZipFile

from cli.keys.sealed_columns import SEALED
from servicekit.crypto.sealing import SealKeys
from tests.harness.database import connection

EVERY_TABLE = """
    SELECT table_schema || '.' || table_name AS name FROM information_schema.tables
    WHERE table_schema NOT IN ('pg_catalog', 'information_schema')
"""


async def places_of(stack, *values):
    """The tables that hold any of the values."""
    sealed = {
        (f"{column.table.schema or kept.schema}.{column.table.name}", column.name): SealKeys(
            stack.keys.for_service(service)["seal_keys"]
        )
        for service, kept in SEALED.items()
        for column in kept.columns
    }
    needles, places = [value.lower().encode() for value in values], set()
    async with connection(stack.database_url) as db:
        for (table,) in await db.fetch(EVERY_TABLE):
            for row in await db.fetch(f"SELECT * FROM {table}"):
                cells = (_readable(cell, sealed.get((table, name))) for name, cell in row.items())
                content = b"\n".join(cells).lower()
                if any(needle in content for needle in needles):
                    places.add(table)
    return places


def _readable(cell, keys):
    if not isinstance(cell, bytes):
        return str(cell).encode()
    if keys is None:
        return cell
    content = zlib.decompress(keys.decrypt(cell)[2])
    if not content.startswith(b"PK\3\4"):
        return content
    with ZipFile(io.BytesIO(content)) as archive:
        return b"\n".join(map(archive.read, archive.namelist()))
