"""Importing leads from a file, and the import's progress."""

import re
from itertools import count, takewhile
from uuid import UUID

from fastapi import APIRouter, Response
from starlette.datastructures import UploadFile

from coverline.orchestrator.v1 import leads_pb2 as pb
from gateway.console.request_context import SignedIn, StaffContext
from gateway.middleware.limits import LARGE_UPLOAD
from servicekit.errors import ServiceError
from servicekit.lead_import_client import COLUMN_MEANINGS, Importer, unclear_columns

router = APIRouter()

_ENCODINGS = ("utf-8", "cp949", "cp1252", "utf-16")
_PAGE_SIZE = 100


@router.get("/import")
async def import_page(ctx: SignedIn) -> Response:
    ctx.require("AGENT")
    return _form(ctx)


@router.post("/import", openapi_extra=LARGE_UPLOAD)
async def start_import(ctx: SignedIn) -> Response:
    file = (await ctx.request.form()).get("file")
    content = await file.read() if isinstance(file, UploadFile) else b""
    options = pb.ImportLeadsRequest(
        request_id=ctx.request_id,
        encoding=ctx.posted.get("encoding", ""),
        market=ctx.posted.get("market", ""),
        columns={heading: meaning for heading, meaning in _answers(ctx).items() if meaning},
    )
    try:
        started = await Importer(ctx.clients.leads, ctx.token).start(options, content)
    except ServiceError as error:
        return _form(ctx, error)
    return ctx.redirect(f"/console/leads/imports/{started.import_id}")


@router.get("/imports/{import_id:uuid}")
async def progress_page(ctx: SignedIn, import_id: UUID, page_token: str = "") -> Response:
    state = await ctx.call(
        ctx.clients.leads.GetImport, pb.GetImportRequest(import_id=str(import_id))
    )
    request = pb.ListRejectionsRequest(
        import_id=state.import_id, page_size=_PAGE_SIZE, page_token=page_token
    )
    rejected = await ctx.call(ctx.clients.leads.ListRejections, request)
    return ctx.render("leads/progress.html", state=state, rejected=rejected)


def _answers(ctx: StaffContext) -> dict[str, str]:
    """The meaning that was chosen for each unclear column, by its heading."""
    posted = ctx.posted
    places = takewhile(lambda place: f"heading_{place}" in posted, count())
    return {posted[f"heading_{place}"]: posted.get(f"meaning_{place}", "") for place in places}


def _form(ctx: StaffContext, error: ServiceError | None = None) -> Response:
    words, field_errors, asked = ctx.words, {}, list(_answers(ctx))
    if error and (unclear := unclear_columns(error)):
        asked += [heading for heading in unclear if heading not in asked]
        field_errors["file"] = words("leads.import.choose_again")
        for heading in unclear:
            field_errors[f"meaning_{asked.index(heading)}"] = words(
                "leads.import.ask", column=heading
            )
    elif error and error.reason == "COLUMN_NOT_FOUND":  # Another file was chosen.
        asked, field_errors = [], {"file": words("leads.import.other_file")}
    elif error and (phrase := words.phrases.get(f"leads.files.{error.reason}")):
        row = re.search(r"\d+", error.message)
        encoding = ctx.posted.get("encoding", "").upper()
        field_errors[error.violations[0].field] = phrase.format(
            row=row and row[0], encoding=encoding
        )
    return ctx.render(
        "leads/import.html",
        error=error,
        field_errors=field_errors,
        asked=asked,
        meanings={name: words(f"leads.import.meanings.{name}") for name in COLUMN_MEANINGS},
        encodings={name: words(f"leads.import.encodings.{name}") for name in _ENCODINGS},
    )
