"""Products and market rules: their versions, and uploading, checking and publishing a draft."""

from contextlib import aclosing
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response

from coverline.catalog.v1 import publishing_pb2 as pb
from gateway import downloads, rate_rehearsal
from gateway.console.catalog import uploads
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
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
async def catalog_page(ctx: SignedIn) -> Response:
    versions = await _versions(ctx, "")
    live = [version for version in versions if version["status"] != "SUPERSEDED"]
    return ctx.render("catalog/catalog.html", versions=live)


@router.get("/draft")
async def upload_page(ctx: SignedIn) -> Response:
    return ctx.render("catalog/upload.html")


@router.post("/draft", openapi_extra=UPLOAD)
async def work_on_draft(ctx: SignedIn) -> Response:
    try:
        draft = await uploads.uploaded(await ctx.request.form())
    except uploads.UnusableUpload as unusable:
        field_errors = {"files": ctx.words(f"catalog.upload.errors.{unusable}")}
        return ctx.render("catalog/upload.html", field_errors=field_errors)
    if ctx.posted.get("step") != "publish":
        return await _review(ctx, draft)
    request = encode(
        pb.PublishDraftRequest,
        request_id=ctx.request_id,
        draft=draft,
        effective_date=ctx.posted.get("effective_date", "").strip(),
        base_versions={
            name.removeprefix(_BASE): int(number)
            for name, number in ctx.posted.items()
            if name.startswith(_BASE) and number.isdecimal() and len(number) < 10
        },
    )
    try:
        await ctx.call(ctx.clients.publishing.PublishDraft, request, _CHECK_SECONDS)
    except ServiceError as error:
        return await _review(ctx, draft, error)
    return ctx.redirect(_HOME, "catalog.publish.done")


@router.get("/{code}")
async def history_page(code: str, ctx: SignedIn) -> Response:
    return await _history(ctx, code)


@router.post("/{code}")
async def retire(code: str, ctx: SignedIn) -> Response:
    day = ctx.posted.get("effective_date", "").strip()
    request = pb.RetireProductRequest(request_id=ctx.request_id, code=code, effective_date=day)
    try:
        version = await ctx.call(ctx.clients.publishing.RetireProduct, request)
    except ServiceError as error:
        return await _history(ctx, code, error)
    return ctx.redirect(f"{_HOME}/{version.code}", "catalog.retire.done")


@router.get("/{code}/{version}.zip")
async def download(
    code: str, version: Annotated[int, Path(ge=1, lt=2**31)], ctx: SignedIn
) -> Response:
    request = pb.ExportVersionRequest(code=code, version=version)
    draft = await ctx.call(ctx.clients.publishing.ExportVersion, request)
    # The catalog knew the code, so it holds nothing that could break out of a header.
    return downloads.attachment(uploads.zipped(draft), "application/zip", f"{code}-{version}.zip")


async def _versions(ctx: StaffContext, code: str) -> list[dict[str, Any]]:
    versions: list[dict[str, Any]] = []
    request = pb.ListVersionsRequest(code=code, page_size=500)
    while True:
        page = await ctx.call(ctx.clients.publishing.ListVersions, request)
        versions += map(to_dict, page.versions)
        if not page.next_page_token:
            return versions
        request.page_token = page.next_page_token


async def _history(ctx: StaffContext, code: str, error: ServiceError | None = None) -> Response:
    if not (versions := await _versions(ctx, code)):
        raise not_found("product")
    names = await ctx.names()
    return ctx.render("catalog/history.html", error=error, versions=versions, names=names)


async def _review(
    ctx: StaffContext, draft: pb.Draft, error: ServiceError | None = None
) -> Response:
    check = ctx.clients.publishing.CheckDraft
    try:
        found = await ctx.call(check, pb.CheckDraftRequest(draft=draft), _CHECK_SECONDS)
    except ServiceError as unread:
        if not unread.violations:
            raise
        return ctx.render(
            "catalog/upload.html", field_errors={"files": unread.violations[0].description}
        )
    if found.problems:
        return ctx.render("catalog/upload.html", status=422, problems=found.problems)
    is_rehearsing = ctx.posted.get("step") == "rehearse"
    return ctx.render(
        "catalog/review.html",
        error=error,
        revisions=found.revisions,
        carried={
            "draft": uploads.carried(draft),
            **{f"{_BASE}{each.code}": each.base_version for each in found.revisions},
        },
        rehearsal=await _rehearse(ctx, draft, found) if is_rehearsing else None,
        before_and_after=rate_rehearsal.before_and_after,
    )


async def _rehearse(ctx: StaffContext, draft: pb.Draft, found: pb.CheckDraftResponse) -> Rehearsal:
    stubs = ctx.clients.archive, ctx.clients.publishing
    rehearsal = Rehearsal()
    async with aclosing(
        rate_rehearsal.rehearse(*stubs, ctx.token, draft, found.revisions)
    ) as batches:
        async for rehearsal in batches:
            if rehearsal.done >= _MOST_REHEARSED:
                break
    return rehearsal
