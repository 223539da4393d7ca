"""What an agent does with a session. Each route is a call, and then the session's page."""

from collections.abc import Awaitable
from uuid import UUID

from fastapi import APIRouter, Response

from coverline.orchestrator.v1 import desk_pb2 as pb
from gateway.clients import TURN_SECONDS
from gateway.console.inbox.routes import draw_session
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from gateway.ui.form_data import edits_rows, input_of
from servicekit.errors import Code, ServiceError, Violation, invalid_fields

router = APIRouter(prefix="/sessions/{session_id:uuid}")


@router.post("/claim")
async def take_over(ctx: SignedIn, session_id: UUID) -> Response:
    return await _act(ctx, session_id, _claim(ctx, session_id, force="force" in ctx.posted))


@router.post("/renew", status_code=204)
async def renew_claim(ctx: SignedIn, session_id: UUID) -> None:
    await _claim(ctx, session_id, renew=True)


@router.post("/release")
async def hand_back(ctx: SignedIn, session_id: UUID) -> Response:
    request = pb.ReleaseSessionRequest(
        request_id=ctx.request_id, session_id=str(session_id), to_queue="to_queue" in ctx.posted
    )
    release = ctx.clients.desk.ReleaseSession
    return await _act(ctx, session_id, ctx.call(release, request, TURN_SECONDS))


@router.post("/messages")
async def write_to_customer(ctx: SignedIn, session_id: UUID) -> Response:
    async def send() -> None:
        text = _text(ctx, "reply")
        await _claim(ctx, session_id)
        await ctx.clients.send(str(session_id), text, ctx.token, ctx.request_id)

    return await _act(ctx, session_id, send(), box="reply")


@router.post("/notes")
async def add_note(ctx: SignedIn, session_id: UUID) -> Response:
    async def add() -> None:
        request = pb.CreateNoteRequest(
            request_id=ctx.request_id, session_id=str(session_id), text=_text(ctx, "note")
        )
        await ctx.call(ctx.clients.desk.CreateNote, request)

    return await _act(ctx, session_id, add(), box="note")


@router.post("/drafts/send")
async def send_draft(ctx: SignedIn, session_id: UUID) -> Response:
    async def send() -> None:
        request = pb.SendDraftRequest(
            request_id=ctx.request_id,
            session_id=str(session_id),
            draft_id=ctx.posted.get("draft_id", ""),
            text=_text(ctx, "edited") if "edited" in ctx.posted else "",
        )
        await ctx.call(ctx.clients.desk.SendDraft, request)

    return await _act(ctx, session_id, send(), box="edited")


@router.post("/drafts/drop")
async def drop_draft(ctx: SignedIn, session_id: UUID) -> Response:
    request = pb.DropDraftRequest(
        request_id=ctx.request_id,
        session_id=str(session_id),
        draft_id=ctx.posted.get("draft_id", ""),
    )
    return await _act(ctx, session_id, ctx.call(ctx.clients.desk.DropDraft, request))


@router.post("/inputs")
async def fill_in(ctx: SignedIn, session_id: UUID) -> Response:
    async def submit() -> None:
        answer = input_of(ctx.posted)
        await ctx.clients.submit(str(session_id), answer, ctx.token, ctx.request_id, ctx.locale)

    if edits_rows(ctx.posted):
        return await draw_session(ctx, str(session_id))
    return await _act(ctx, session_id, submit())


@router.post("/abandon")
async def abandon_turn(ctx: SignedIn, session_id: UUID) -> Response:
    request = pb.AbandonTurnRequest(session_id=str(session_id))
    abandon = ctx.clients.desk.AbandonTurn
    return await _act(ctx, session_id, ctx.call(abandon, request, TURN_SECONDS))


@router.post("/settle")
async def settle_by_hand(ctx: SignedIn, session_id: UUID) -> Response:
    async def settle() -> None:
        request = pb.SettleByHandRequest(request_id=ctx.request_id, session_id=str(session_id))
        if "not_taken" not in ctx.posted:
            request.reference = ctx.posted.get("reference", "").strip()
            if not request.reference:  # A blank one would mean "not taken".
                raise invalid_fields([Violation("reference", ctx.words("console.rescue.empty"))])
        await ctx.call(ctx.clients.desk.SettleByHand, request, TURN_SECONDS)

    return await _act(ctx, session_id, settle())


async def _claim(
    ctx: StaffContext, session_id: UUID, *, force: bool = False, renew: bool = False
) -> None:
    request = pb.ClaimSessionRequest(session_id=str(session_id), force=force, renew=renew)
    await ctx.call(ctx.clients.desk.ClaimSession, request, TURN_SECONDS)


def _text(ctx: StaffContext, box: str) -> str:
    """A box's text. Blank is refused here: a blank reply would claim, and a blank edit send."""
    if text := ctx.posted.get(box, "").strip():
        return text
    raise invalid_fields([Violation(box, ctx.words("console.composer.empty"))])


async def _act(
    ctx: StaffContext, session_id: UUID, action: Awaitable[object], box: str = ""
) -> Response:
    """Runs an action, then shows the session. An error in `text` is shown on the control `box`."""
    try:
        await action
    except ServiceError as error:
        if error.code is Code.UNAUTHENTICATED:
            raise
        error.violations = tuple(
            Violation(box if field == "text" else field, why) for field, why in error.violations
        )
        return await draw_session(ctx, str(session_id), error)
    return ctx.redirect(ctx.link(f"{ROOT}/sessions/{session_id}"))
