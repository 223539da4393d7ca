"""Changing a product: edit or upload its files, compare, rehearse, update its examples, publish.

Every step posts to one address, with the files. `step` says which button was pressed.
"""

import posixpath
import re
from collections.abc import Sequence
from contextlib import aclosing
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query, Response

from coverline.catalog.v1 import publishing_pb2 as pb
from gateway import downloads, rate_rehearsal
from gateway.console.catalog.uploads import UnusableUpload, is_table, uploaded
from gateway.console.catalog.working_copy import WorkingCopy, numbers_in
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from gateway.middleware.limits import DRAFT_UPLOAD
from gateway.rate_rehearsal import Rehearsal
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode

router = APIRouter(prefix="/draft")

_CHECK_SECONDS = 60
_MOST_REHEARSED = 10_000  # A page cannot show progress. The command line has no limit.
_BASE = "base."  # Before a code, it names the field that holds the version last compared with.


class _Checked(NamedTuple):
    revisions: Sequence[pb.Revision]
    mistakes: Sequence[pb.Problem] = ()
    wrong_examples: Sequence[pb.Problem] = ()


@router.get("")
async def draft_page(
    ctx: SignedIn,
    code: str = "",
    version: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    restore: bool = False,
) -> Response:
    """With no code, a form for new files. With one, a version's files to edit or to restore."""
    if not code:
        return ctx.render("catalog/upload.html")
    copy = await _copy_of(ctx, code, version)
    return await _review(ctx, copy, restored=version) if restore else _editor(ctx, copy)


@router.post("", openapi_extra=DRAFT_UPLOAD)
async def work_on_draft(ctx: SignedIn) -> Response:
    posted, copy = ctx.posted, WorkingCopy()
    try:
        copy = WorkingCopy.carried_in(posted)
        if over := numbers_in(posted, "over."):  # A version's page names it, and carries no files.
            copy.files = (await _copy_of(ctx, *over.popitem())).files
        copy.edit(posted.get("editing", ""), posted)
        is_new, uploads = not copy.files, await uploaded(await ctx.request.form())
        if not uploads and (is_new or posted.get("step") == "upload"):
            raise UnusableUpload("none")
        added = copy.put(uploads, posted.get("instead_of", ""))
    except UnusableUpload as unusable:
        errors = {"files": ctx.words(f"catalog.upload.errors.{unusable}")}
        if not copy.files:
            return ctx.render("catalog/upload.html", field_errors=errors)
        return _editor(ctx, copy, field_errors=errors)
    if added and not is_new:
        return _editor(ctx, copy, added=added)
    try:
        return await _take_step(ctx, copy, posted.get("step", ""))
    except ServiceError as error:  # Such as a catalog that is restarting. The work is kept.
        if error.violations:
            return _editor(ctx, copy, field_errors={"files": error.violations[0].description})
        if not error.transient:
            raise
        return _editor(ctx, copy, error=error)


async def _take_step(ctx: StaffContext, copy: WorkingCopy, step: str) -> Response:
    match step.split(":", 2):
        case ["edit"]:
            return _editor(ctx, copy)
        case ["open" | "text" as how, line, path] if line.isdecimal() and len(line) < 10:
            return _editor(ctx, copy, path, int(line), as_text=how == "text")
        case ["download"] if (path := ctx.posted.get("editing", "")) in copy.files:
            name = re.sub(r"[^A-Za-z0-9._-]", "_", posixpath.basename(path))
            return downloads.attachment(copy.files[path], "application/octet-stream", name)
        case ["save"]:
            return downloads.attachment(copy.zip, "application/zip", "draft.zip")
        case ["correct"]:
            wrong = (await _check(ctx, copy)).wrong_examples
            copy.correct(each for problem in wrong for each in problem.corrections)
        case ["publish"]:
            return await _publish(ctx, copy)
    return await _review(ctx, copy)


async def _copy_of(ctx: StaffContext, code: str, version: int) -> WorkingCopy:
    publishing = ctx.clients.publishing
    # Asked first, so that a version which comes between the two calls counts as someone else's.
    newest = await ctx.call(publishing.ListVersions, pb.ListVersionsRequest(code=code, page_size=1))
    request = pb.ExportVersionRequest(code=code, version=version)
    draft = await ctx.call(publishing.ExportVersion, request)
    files = {file.path: file.content for file in draft.files}
    return WorkingCopy(files, {each.code: each.version for each in newest.versions})


async def _check(ctx: StaffContext, copy: WorkingCopy) -> _Checked:
    """Tells examples that no longer hold, which a new rate leads to, from mistakes."""
    check, request = ctx.clients.publishing.CheckDraft, pb.CheckDraftRequest(draft=copy.draft)
    whole = await ctx.call(check, request, _CHECK_SECONDS)
    if not whole.problems:
        return _Checked(whole.revisions)
    request.skip_examples = True
    rest = await ctx.call(check, request, _CHECK_SECONDS)
    return _Checked(rest.revisions, rest.problems, () if rest.problems else whole.problems)


async def _publish(ctx: StaffContext, copy: WorkingCopy) -> Response:
    ctx.require("MANAGER")
    bases = numbers_in(ctx.posted, _BASE)
    is_overtaken = any(copy.started_at.get(code, base) != base for code, base in bases.items())
    if is_overtaken and ctx.posted.get("replace") != "true":
        errors = {"replace": ctx.words("catalog.publish.replace_needed")}
        return await _review(ctx, copy, field_errors=errors)
    request = encode(
        pb.PublishDraftRequest,
        request_id=ctx.request_id,
        draft=copy.draft,
        effective_date=ctx.posted.get("effective_date", "").strip(),
        base_versions=bases,
    )
    try:
        await ctx.call(ctx.clients.publishing.PublishDraft, request, _CHECK_SECONDS)
    except ServiceError as error:
        return await _review(ctx, copy, error=error)
    return ctx.redirect(f"{ROOT}/catalog", "catalog.publish.done")


def _editor(
    ctx: StaffContext,
    copy: WorkingCopy,
    path: str = "",
    line: int = 0,
    *,
    as_text: bool = False,
    added: Sequence[str] = (),
    mistakes: Sequence[pb.Problem] = (),
    error: ServiceError | None = None,
    field_errors: dict[str, str] | None = None,
) -> Response:
    wanted = (path, *added, ctx.posted.get("editing"), *copy.files)
    path = next(each for each in wanted if each in copy.files)
    as_text = as_text or (path == ctx.posted.get("editing") and "text" in ctx.posted and not line)
    return ctx.render(
        "catalog/editor.html",
        status=422 if mistakes else None,
        error=error,
        field_errors=field_errors,
        copy=copy,
        path=path,
        line=line,
        grid=None if as_text else copy.grid(path),
        is_table=is_table(path),
        added=added,
        mistakes=mistakes,
    )


async def _review(
    ctx: StaffContext,
    copy: WorkingCopy,
    *,
    restored: int = 0,
    error: ServiceError | None = None,
    field_errors: dict[str, str] | None = None,
) -> Response:
    found = await _check(ctx, copy)
    if found.mistakes:
        first = found.mistakes[0]
        return _editor(ctx, copy, first.path, first.line, mistakes=found.mistakes)
    for each in found.revisions:
        copy.started_at.setdefault(each.code, each.base_version)
    is_rehearsing = ctx.posted.get("step") == "rehearse"
    return ctx.render(
        "catalog/review.html",
        error=error,
        field_errors=field_errors,
        copy=copy,
        revisions=found.revisions,
        wrong_examples=found.wrong_examples,
        restored=restored,
        bases={f"{_BASE}{each.code}": each.base_version for each in found.revisions},
        overtaking=await _overtaking(ctx, copy, found.revisions),
        rehearsal=await _rehearse(ctx, copy.draft, found.revisions) if is_rehearsing else None,
        before_and_after=rate_rehearsal.before_and_after,
    )


async def _overtaking(
    ctx: StaffContext, copy: WorkingCopy, revisions: Sequence[pb.Revision]
) -> list[tuple[pb.Version, str]]:
    """What has been published since the work began, and by whom."""
    found: list[pb.Version] = []
    for each in revisions:
        if each.base_version != copy.started_at[each.code]:
            request = pb.ListVersionsRequest(code=each.code, page_size=1)
            found += (await ctx.call(ctx.clients.publishing.ListVersions, request)).versions
    names = await ctx.names() if found else {}
    return [(each, names.get(each.publisher_id, each.publisher_id)) for each in found]


async def _rehearse(
    ctx: StaffContext, draft: pb.Draft, revisions: Sequence[pb.Revision]
) -> Rehearsal:
    stubs = ctx.clients.archive, ctx.clients.publishing
    rehearsal = Rehearsal()
    async with aclosing(rate_rehearsal.rehearse(*stubs, ctx.token, draft, revisions)) as batches:
        async for rehearsal in batches:
            if rehearsal.done >= _MOST_REHEARSED:
                break
    return rehearsal
