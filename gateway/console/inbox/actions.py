"""What an agent does with a session. Each route is a call, and then the session's page."""

from collections.abc import Awaitable
from uuid import UUID

from fastapi import APIRouter, Response

from coverline.orchestrator.v1 import desk_pb2 as pb
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceStub
from gateway.clients import TURN_SECONDS
from gateway.console.inbox.routes import draw_session
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, Visit
from gateway.customer.form_data import edits_rows, input_of
from servicekit.errors import Code, ServiceError, Violation, invalid_fields

router = APIRouter(prefix="/sessions/{session_id:uuid}")


@router.post("/claim")
async def take_over(visit: SignedIn, session_id: UUID) -> Response:
    return await _act(visit, session_id, _claim(visit, session_id, force="force" in visit.posted))


@router.post("/renew", status_code=204)
async def renew_claim(visit: SignedIn, session_id: UUID) -> None:
    await _claim(visit, session_id, renew=True)


@router.post("/release")
async def hand_back(visit: SignedIn, session_id: UUID) -> Response:
    request = pb.ReleaseSessionRequest(
        request_id=visit.request_id, session_id=str(session_id), to_queue="to_queue" in visit.posted
    )
    release = visit.stub(DeskServiceStub).ReleaseSession
    return await _act(visit, session_id, visit.call(release, request, TURN_SECONDS))


@router.post("/messages")
async def write_to_customer(visit: SignedIn, session_id: UUID) -> Response:
    async def send() -> None:
        text = _text(visit, "reply")
        await _claim(visit, session_id)
        await visit.services.send(str(session_id), text, visit.token, visit.request_id)

    return await _act(visit, session_id, send(), box="reply")


@router.post("/notes")
async def add_note(visit: SignedIn, session_id: UUID) -> Response:
    async def add() -> None:
        request = pb.CreateNoteRequest(
            request_id=visit.request_id, session_id=str(session_id), text=_text(visit, "note")
        )
        await visit.call(visit.stub(DeskServiceStub).CreateNote, request)

    return await _act(visit, session_id, add(), box="note")


@router.post("/drafts/send")
async def send_draft(visit: SignedIn, session_id: UUID) -> Response:
    async def send() -> None:
        request = pb.SendDraftRequest(
            request_id=visit.request_id,
            session_id=str(session_id),
            draft_id=visit.posted.get("draft_id", ""),
            text=_text(visit, "edited") if "edited" in visit.posted else "",
        )
        await visit.call(visit.stub(DeskServiceStub).SendDraft, request)

    return await _act(visit, session_id, send(), box="edited")


@router.post("/drafts/drop")
async def drop_draft(visit: SignedIn, session_id: UUID) -> Response:
    request = pb.DropDraftRequest(
        request_id=visit.request_id,
        session_id=str(session_id),
        draft_id=visit.posted.get("draft_id", ""),
    )
    return await _act(visit, session_id, visit.call(visit.stub(DeskServiceStub).DropDraft, request))


@router.post("/inputs")
async def fill_in(visit: SignedIn, session_id: UUID) -> Response:
    async def submit() -> None:
        answer = input_of(visit.posted)
        await visit.services.submit(
            str(session_id), answer, visit.token, visit.request_id, visit.locale
        )

    if edits_rows(visit.posted):
        return await draw_session(visit, str(session_id))
    return await _act(visit, session_id, submit())


@router.post("/abandon")
async def abandon_turn(visit: SignedIn, session_id: UUID) -> Response:
    request = pb.AbandonTurnRequest(session_id=str(session_id))
    abandon = visit.stub(DeskServiceStub).AbandonTurn
    return await _act(visit, session_id, visit.call(abandon, request, TURN_SECONDS))


@router.post("/settle")
async def settle_by_hand(visit: SignedIn, session_id: UUID) -> Response:
    async def settle() -> None:
        request = pb.SettleByHandRequest(request_id=visit.request_id, session_id=str(session_id))
        if "not_taken" not in visit.posted:
            request.reference = visit.posted.get("reference", "").strip()
            if not request.reference:  # A blank one would mean "not taken".
                raise invalid_fields([Violation("reference", visit.words("console.rescue.empty"))])
        await visit.call(visit.stub(DeskServiceStub).SettleByHand, request, TURN_SECONDS)

    return await _act(visit, session_id, settle())


async def _claim(
    visit: Visit, session_id: UUID, *, force: bool = False, renew: bool = False
) -> None:
    request = pb.ClaimSessionRequest(session_id=str(session_id), force=force, renew=renew)
    await visit.call(visit.stub(DeskServiceStub).ClaimSession, request, TURN_SECONDS)


def _text(visit: Visit, box: str) -> str:
    """A box's text. Blank is refused here: a blank reply would claim, and a blank edit send."""
    if text := visit.posted.get(box, "").strip():
        return text
    raise invalid_fields([Violation(box, visit.words("console.composer.empty"))])


async def _act(
    visit: Visit, session_id: UUID, action: Awaitable[object], box: str = ""
) -> Response:
    """Runs an action, then shows the session. An error in `text` is shown on the control `box`."""
    try:
        await action
    except ServiceError as refusal:
        if refusal.code is Code.UNAUTHENTICATED:
            raise
        refusal.violations = tuple(
            Violation(box if field == "text" else field, why) for field, why in refusal.violations
        )
        return await draw_session(visit, str(session_id), refusal)
    return visit.redirect(visit.link(f"{ROOT}/sessions/{session_id}"))
