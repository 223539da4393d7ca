"""Importing leads from a file: saying what its columns mean, its progress, and past imports."""

import re
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from itertools import count, takewhile
from typing import NamedTuple
from uuid import UUID

from fastapi import APIRouter, Response
from starlette.datastructures import UploadFile

from coverline.orchestrator.v1 import leads_pb2 as pb
from gateway import spreadsheets
from gateway.console.carried import carried_in, fields_carrying
from gateway.console.request_context import SignedIn, StaffContext
from gateway.middleware.limits import LARGE_UPLOAD
from servicekit.errors import ServiceError
from servicekit.lead_import_client import (
    COLUMN_FIELDS,
    LEAD_VALUES,
    OPT_OUT_MEANINGS,
    Importer,
    unclear_columns,
)
from servicekit.rpc.pagination import MAX_PAGE_SIZE

router = APIRouter()

_ENCODINGS = ("utf-8", "cp949", "cp1252", "utf-16")
_PAGE_SIZE = 100
_MOST_CARRIED = 10_000_000  # A larger file is chosen again if it raises a question.


class _File(NamedTuple):
    name: str = ""
    content: bytes = b""

    @property
    def carried(self) -> dict[str, str]:
        fits = 0 < len(self.content) <= _MOST_CARRIED
        return fields_carrying("held", self.content) | {"held_name": self.name} if fits else {}


@router.get("/import")
async def import_page(ctx: SignedIn) -> Response:
    ctx.require("AGENT")
    return _form(ctx, _File())


@router.post("/import", openapi_extra=LARGE_UPLOAD)
async def start_import(ctx: SignedIn) -> Response:
    file, importer = await _file(ctx), Importer(ctx.clients.leads, ctx.token)
    options = pb.ImportLeadsRequest(
        request_id=ctx.request_id,
        file_name=file.name,
        encoding=ctx.posted.get("encoding", ""),
        market=ctx.posted.get("market", ""),
        columns={heading: meaning for heading, meaning in _answers(ctx).items() if meaning},
    )
    try:
        if "mapped" not in ctx.posted and file.carried:
            options.preview = True
            if (preview := await importer.start(options, file.content)).ignored_columns:
                return _form(ctx, file, preview=preview)
            options.preview = False
        started = await importer.start(options, file.content)
    except ServiceError as error:
        return _form(ctx, file, error)
    return ctx.redirect(f"/console/leads/imports/{started.import_id}")


@router.get("/imports")
async def imports_page(ctx: SignedIn, page_token: str = "") -> Response:
    request = pb.ListImportsRequest(page_size=_PAGE_SIZE, page_token=page_token)
    listed = await ctx.call(ctx.clients.leads.ListImports, request)
    return ctx.render("leads/imports.html", listed=listed, names=await ctx.names())


@router.get("/imports/{import_id:uuid}")
async def progress_page(
    ctx: SignedIn, import_id: UUID, page_token: str = "", warnings: bool = False
) -> Response:
    state = await _import(ctx, import_id)
    warnings = warnings or not state.rejected_rows
    request = pb.ListRejectionsRequest(
        import_id=state.import_id, page_size=_PAGE_SIZE, page_token=page_token, warnings=warnings
    )
    rejected = await ctx.call(ctx.clients.leads.ListRejections, request)
    return ctx.render("leads/progress.html", state=state, rejected=rejected, warnings=warnings)


@router.get("/imports/{import_id:uuid}/rejected.csv")
async def rejected_rows(ctx: SignedIn, import_id: UUID) -> Response:
    """Its headings are ones that an import reads, so it can be corrected and imported as it is."""
    state, words = await _import(ctx, import_id), ctx.words
    request = pb.ListRejectionsRequest(import_id=state.import_id, page_size=MAX_PAGE_SIZE)

    def row(each: pb.Rejection) -> list[str]:
        causes = " ".join(words(f"leads.causes.{cause}") for cause in each.causes)
        values = (each.values.get(name, "") for name in LEAD_VALUES)
        return [f"{each.sheet} {each.row}".strip(), causes, *values]

    async def pages() -> AsyncIterator[list[list[str]]]:
        while True:
            page = await ctx.call(ctx.clients.leads.ListRejections, request)
            yield list(map(row, page.rejections))
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    headings = [words(f"leads.download.{name}") for name in ("row", "problem", *LEAD_VALUES)]
    return spreadsheets.streamed("rejected-rows.csv", headings, pages())


async def _import(ctx: StaffContext, import_id: UUID) -> pb.LeadImport:
    request = pb.GetImportRequest(import_id=str(import_id))
    return await ctx.call(ctx.clients.leads.GetImport, request)


async def _file(ctx: StaffContext) -> _File:
    chosen = (await ctx.request.form()).get("file")
    if isinstance(chosen, UploadFile) and chosen.filename:
        return _File(chosen.filename[:100], await chosen.read())
    with suppress(ValueError):
        return _File(ctx.posted.get("held_name", "")[:100], carried_in(ctx.posted, "held"))
    return _File()


def _answers(ctx: StaffContext) -> dict[str, str]:
    """The meaning that was chosen for each column that was asked about, by its heading."""
    posted = ctx.posted
    places = takewhile(lambda place: f"heading_{place}" in posted, count())
    return {posted[f"heading_{place}"]: posted.get(f"meaning_{place}", "") for place in places}


def _form(
    ctx: StaffContext,
    file: _File,
    error: ServiceError | None = None,
    preview: pb.LeadImport | None = None,
) -> Response:
    words, posted, field_errors = ctx.words, ctx.posted, {}
    # Each heading that is asked about, with a cell from under it.
    asked = {each: posted.get(f"sample_{n}", "") for n, each in enumerate(_answers(ctx))}
    is_mapped = bool(preview) or "mapped" in posted
    if preview:
        asked |= {each: preview.samples[each] for each in preview.ignored_columns}
    elif error and (unclear := unclear_columns(error)):
        asked |= {heading: asked.get(heading, "") for heading in unclear}
        if not file.carried:
            field_errors["file"] = words("leads.import.choose_again")
        for heading in unclear:
            place = list(asked).index(heading)
            field_errors[f"meaning_{place}"] = words("leads.import.ask", column=heading)
    elif error and error.reason == "NO_HEADER" and asked and file.carried:
        field_errors["meaning_0"] = words("leads.import.name_and_email")
    elif error:
        field_errors, file, asked, is_mapped = _file_errors(ctx, error), _File(), {}, False
    return ctx.render(
        "leads/import.html",
        error=error,
        field_errors=field_errors,
        held=file.carried | ({"mapped": "true"} if is_mapped else {}),
        file_name=file.name if file.carried else "",
        preview=preview,
        asked=asked,
        meanings=_meanings(ctx),
        encodings={name: words(f"leads.import.encodings.{name}") for name in _ENCODINGS},
    )


def _file_errors(ctx: StaffContext, error: ServiceError) -> dict[str, str]:
    if error.reason == "COLUMN_NOT_FOUND":  # Another file was chosen.
        return {"file": ctx.words("leads.import.other_file")}
    if not (phrase := ctx.words.phrases.get(f"leads.files.{error.reason}")):
        return {}
    row, encoding = re.search(r"\d+", error.message), ctx.posted.get("encoding") or "utf-8"
    return {error.violations[0].field: phrase.format(row=row and row[0], encoding=encoding.upper())}


def _meanings(ctx: StaffContext) -> Mapping[str, str]:
    fields = {name: ctx.words(f"leads.fields.{name}") for name in COLUMN_FIELDS}
    return fields | {name: ctx.words(f"leads.import.meanings.{name}") for name in OPT_OUT_MEANINGS}
