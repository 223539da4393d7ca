"""Importing leads from a file, and the import's progress."""

import re
from itertools import count, takewhile
from uuid import UUID

from fastapi import APIRouter, Response
from starlette.datastructures import UploadFile

from coverline.orchestrator.v1 import leads_pb2 as pb
from coverline.orchestrator.v1.leads_pb2_grpc import LeadServiceStub
from gateway.console.request_context import SignedIn, Visit
from gateway.middleware.limits import LARGE_UPLOAD
from servicekit.errors import ServiceError
from servicekit.lead_import_client import COLUMN_MEANINGS, Importer, unclear_columns

router = APIRouter()

_ENCODINGS = ("utf-8", "cp949", "cp1252", "utf-16")
_PAGE_SIZE = 100


@router.get("/import")
async def import_page(visit: SignedIn) -> Response:
    visit.require("AGENT")
    return _form(visit)


@router.post("/import", openapi_extra=LARGE_UPLOAD)
async def start_import(visit: SignedIn) -> Response:
    file = (await visit.request.form()).get("file")
    content = await file.read() if isinstance(file, UploadFile) else b""
    options = pb.ImportLeadsRequest(
        request_id=visit.request_id,
        encoding=visit.posted.get("encoding", ""),
        market=visit.posted.get("market", ""),
        columns={heading: meaning for heading, meaning in _answers(visit).items() if meaning},
    )
    try:
        started = await Importer(visit.stub(LeadServiceStub), visit.token).start(options, content)
    except ServiceError as refusal:
        return _form(visit, refusal)
    return visit.redirect(f"/console/leads/imports/{started.import_id}")


@router.get("/imports/{import_id:uuid}")
async def progress_page(visit: SignedIn, import_id: UUID, page_token: str = "") -> Response:
    leads = visit.stub(LeadServiceStub)
    state = await visit.call(leads.GetImport, pb.GetImportRequest(import_id=str(import_id)))
    request = pb.ListRejectionsRequest(
        import_id=state.import_id, page_size=_PAGE_SIZE, page_token=page_token
    )
    rejected = await visit.call(leads.ListRejections, request)
    return visit.render("leads/progress.html", state=state, rejected=rejected)


def _answers(visit: Visit) -> dict[str, str]:
    """The meaning that was chosen for each unclear column, by its heading."""
    posted = visit.posted
    places = takewhile(lambda place: f"heading_{place}" in posted, count())
    return {posted[f"heading_{place}"]: posted.get(f"meaning_{place}", "") for place in places}


def _form(visit: Visit, refusal: ServiceError | None = None) -> Response:
    words, errors, asked = visit.words, {}, list(_answers(visit))
    if refusal and (unclear := unclear_columns(refusal)):
        asked += [heading for heading in unclear if heading not in asked]
        errors["file"] = words("leads.import.choose_again")
        for heading in unclear:
            errors[f"meaning_{asked.index(heading)}"] = words("leads.import.ask", column=heading)
    elif refusal and refusal.reason == "COLUMN_NOT_FOUND":  # Another file was chosen.
        asked, errors = [], {"file": words("leads.import.other_file")}
    elif refusal and (phrase := words.phrases.get(f"leads.files.{refusal.reason}")):
        row = re.search(r"\d+", refusal.message)
        encoding = visit.posted.get("encoding", "").upper()
        errors[refusal.violations[0].field] = phrase.format(row=row and row[0], encoding=encoding)
    return visit.render(
        "leads/import.html",
        refusal=refusal,
        errors=errors,
        asked=asked,
        meanings={name: words(f"leads.import.meanings.{name}") for name in COLUMN_MEANINGS},
        encodings={name: words(f"leads.import.encodings.{name}") for name in _ENCODINGS},
    )
