"""`coverline catalog list`, `retire` and `export`."""

from datetime import date
from pathlib import Path
from uuid import uuid4

import typer
from rich.console import Console
from rich.table import Table

from catalog_svc.files.drafts import check_limits
from cli.catalog.connection import Catalog
from cli.failure import Failure
from coverline.catalog.v1 import publishing_pb2 as pb
from servicekit.rpc.convert import encode, enum_name


async def show(catalog: Catalog, code: str) -> None:
    table = Table("Code", "Version", "From", "Status", "Name", box=None, pad_edge=False)
    request = pb.ListVersionsRequest(code=code)
    while True:
        page = await catalog.call(catalog.publishing.ListVersions, request)
        for each in page.versions:
            status = enum_name(each, "status").lower()
            table.add_row(each.code, str(each.version), each.effective_date, status, _name(each))
        if not page.next_page_token:
            break
        request.page_token = page.next_page_token
    if not table.rows:
        raise Failure(f"The catalog has no {code or 'products'}.")
    Console(markup=False, emoji=False).print(table)


async def retire(catalog: Catalog, code: str, day: date | None) -> None:
    request = encode(pb.RetireProductRequest, request_id=uuid4(), code=code, effective_date=day)
    version = await catalog.call(catalog.publishing.RetireProduct, request)
    typer.echo(f"{code}: off sale from {version.effective_date}. Publish it again to undo that.")


async def export(catalog: Catalog, code: str, version: int, folder: Path) -> None:
    request = pb.ExportVersionRequest(code=code, version=version)
    draft = await catalog.call(catalog.publishing.ExportVersion, request)
    check_limits([(file.path, file.content) for file in draft.files])
    _write({folder / file.path: file.content for file in draft.files})


def _write(files: dict[Path, bytes]) -> None:
    """Writes the files unless one would change. Products share parts, so some may already exist."""
    if edited := [
        str(p) for p, content in files.items() if p.exists() and p.read_bytes() != content
    ]:
        raise Failure(f"Nothing was written, since it would overwrite {', '.join(edited)}.")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        typer.echo(path)


def _name(version: pb.Version) -> str:
    name = version.name.by_locale.get("en", "Market rules")
    return name + " (sample)" * version.sample + " (off sale)" * version.retires
