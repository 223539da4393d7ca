"""Products and market rules: their versions, and taking a product off sale."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Response

from coverline.catalog.v1 import publishing_pb2 as pb
from gateway import downloads
from gateway.console.catalog import drafts
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError, not_found
from servicekit.rpc.convert import to_dict
from servicekit.zip_files import zip_of

router = APIRouter(prefix="/catalog")
router.include_router(drafts.router)  # First, or "draft" would be taken for a code.

_HOME = f"{ROOT}/catalog"


@router.get("")
async def catalog_page(ctx: SignedIn) -> Response:
    versions = await _versions(ctx, "")
    live = [version for version in versions if version["status"] != "SUPERSEDED"]
    return ctx.render("catalog/catalog.html", versions=live)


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
    packed = zip_of((file.path, file.content) for file in draft.files)
    # The catalog knew the code, so it holds nothing that could break out of a header.
    return downloads.attachment(packed, "application/zip", f"{code}-{version}.zip")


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
