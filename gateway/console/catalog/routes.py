"""Products and market rules: their versions, and uploading, checking and publishing a draft."""

from contextlib import aclosing
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response

from coverline.application.v1.archive_pb2_grpc import ArchiveServiceStub
from coverline.catalog.v1 import publishing_pb2 as pb
from coverline.catalog.v1.publishing_pb2_grpc import PublishingServiceStub
from gateway import downloads, rate_rehearsal
from gateway.console.catalog import uploads
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, Visit
from gateway.middleware.limits import UPLOAD
from gateway.rate_rehearsal import Rehearsal
from servicekit.errors import ServiceError, not_found
from servicekit.rpc.convert import encode, to_dict

router = APIRouter(prefix="/catalog")

_HOME = f"{ROOT}/catalog"
_CHECK_SECONDS = 60
_MOST_REHEARSED = 10_000  # A page cannot show progress. The command line has no limit.
_BASE = "base."  # Before a code, it names the field that holds the version last compared with.


@router.get("")
async def catalog_page(visit: SignedIn) -> Response:
    versions = await _versions(visit, "")
    live = [version for version in versions if version["status"] != "SUPERSEDED"]
    return visit.render("catalog/catalog.html", versions=live)


@router.get("/draft")
async def upload_page(visit: SignedIn) -> Response:
    return visit.render("catalog/upload.html")


@router.post("/draft", openapi_extra=UPLOAD)
async def work_on_draft(visit: SignedIn) -> Response:
    try:
        draft = await uploads.uploaded(await visit.request.form())
    except uploads.Unusable as unusable:
        errors = {"files": visit.words(f"catalog.upload.errors.{unusable}")}
        return visit.render("catalog/upload.html", errors=errors)
    if visit.posted.get("step") != "publish":
        return await _review(visit, draft)
    request = encode(
        pb.PublishDraftRequest,
        request_id=visit.request_id,
        draft=draft,
        effective_date=visit.posted.get("effective_date", "").strip(),
        base_versions={
            name.removeprefix(_BASE): int(number)
            for name, number in visit.posted.items()
            if name.startswith(_BASE) and number.isdecimal() and len(number) < 10
        },
    )
    try:
        await visit.call(visit.stub(PublishingServiceStub).PublishDraft, request, _CHECK_SECONDS)
    except ServiceError as refusal:
        return await _review(visit, draft, refusal)
    return visit.redirect(_HOME, "catalog.publish.done")


@router.get("/{code}")
async def history_page(code: str, visit: SignedIn) -> Response:
    return await _history(visit, code)


@router.post("/{code}")
async def retire(code: str, visit: SignedIn) -> Response:
    day = visit.posted.get("effective_date", "").strip()
    request = pb.RetireProductRequest(request_id=visit.request_id, code=code, effective_date=day)
    try:
        version = await visit.call(visit.stub(PublishingServiceStub).RetireProduct, request)
    except ServiceError as refusal:
        return await _history(visit, code, refusal)
    return visit.redirect(f"{_HOME}/{version.code}", "catalog.retire.done")


@router.get("/{code}/{version}.zip")
async def download(
    code: str, version: Annotated[int, Path(ge=1, lt=2**31)], visit: SignedIn
) -> Response:
    request = pb.ExportVersionRequest(code=code, version=version)
    draft = await visit.call(visit.stub(PublishingServiceStub).ExportVersion, request)
    # The catalog knew the code, so it holds nothing that could break out of a header.
    return downloads.attachment(uploads.zipped(draft), "application/zip", f"{code}-{version}.zip")


async def _versions(visit: Visit, code: str) -> list[dict[str, Any]]:
    versions: list[dict[str, Any]] = []
    request = pb.ListVersionsRequest(code=code, page_size=500)
    while True:
        page = await visit.call(visit.stub(PublishingServiceStub).ListVersions, request)
        versions += map(to_dict, page.versions)
        if not page.next_page_token:
            return versions
        request.page_token = page.next_page_token


async def _history(visit: Visit, code: str, refusal: ServiceError | None = None) -> Response:
    if not (versions := await _versions(visit, code)):
        raise not_found("product")
    names = await visit.names()
    return visit.render("catalog/history.html", refusal=refusal, versions=versions, names=names)


async def _review(visit: Visit, draft: pb.Draft, refusal: ServiceError | None = None) -> Response:
    check = visit.stub(PublishingServiceStub).CheckDraft
    try:
        found = await visit.call(check, pb.CheckDraftRequest(draft=draft), _CHECK_SECONDS)
    except ServiceError as unread:
        if not unread.violations:
            raise
        return visit.render(
            "catalog/upload.html", errors={"files": unread.violations[0].description}
        )
    if found.problems:
        return visit.render("catalog/upload.html", status=422, problems=found.problems)
    is_rehearsing = visit.posted.get("step") == "rehearse"
    return visit.render(
        "catalog/review.html",
        refusal=refusal,
        revisions=found.revisions,
        carried={
            "draft": uploads.carried(draft),
            **{f"{_BASE}{each.code}": each.base_version for each in found.revisions},
        },
        rehearsal=await _rehearse(visit, draft, found) if is_rehearsing else None,
        in_words=rate_rehearsal.in_words,
    )


async def _rehearse(visit: Visit, draft: pb.Draft, found: pb.CheckDraftResponse) -> Rehearsal:
    stubs = visit.stub(ArchiveServiceStub), visit.stub(PublishingServiceStub)
    rehearsal = Rehearsal()
    async with aclosing(
        rate_rehearsal.rehearse(*stubs, visit.token, draft, found.revisions)
    ) as batches:
        async for rehearsal in batches:
            if rehearsal.done >= _MOST_REHEARSED:
                break
    return rehearsal
