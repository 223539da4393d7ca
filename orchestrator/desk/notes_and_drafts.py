"""What an agent writes besides a message: a note, or a verdict on the assistant's draft."""

from dataclasses import replace
from datetime import datetime

from coverline.orchestrator.v1 import desk_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.sessions import assignment, input_validation
from orchestrator.sessions.input_validation import KnownCodes, ValidatedInput
from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Caller
from servicekit.errors import conflict


def note(session: Session, caller: Caller, text: str, codes: KnownCodes) -> ValidatedInput:
    validated = input_validation.message(session, caller.actor, text, codes)
    validated.messages[0].private = True
    return replace(validated, action="note.added")


def sent_draft(
    session: Session,
    caller: Caller,
    request: desk_pb2.SendDraftRequest,
    codes: KnownCodes,
    now: datetime,
) -> ValidatedInput:
    draft = _current(session, caller, request.draft_id, now)
    messages, question = list(draft.messages), session.question
    assert question, "only a session that goes on has a draft"
    hid_code = False
    # A browser sends a text area back with other line ends.
    if request.text and request.text.split() != draft.text.split():
        written = input_validation.message(session, caller.actor, request.text, codes)
        [edited], hid_code = written.messages, written.hid_code
        messages = [*(m for m in messages if m.recommendation_ids), edited]
        # The edit is the question, unless that was put already: then it comes after it.
        question = (
            question.but(text=edited.text) if session.is_held else question.but(talked_over=True)
        )
    question = question.but(talked_over=False) if session.is_held else question
    for message in messages:
        message.role = pb.ROLE_AGENT
    session = session.but(question=question, draft=None, is_held=False)
    session = assignment.after_message(session, caller, now)
    return ValidatedInput(None, messages, hid_code=hid_code, session=session, action="draft.sent")


def dropped_draft(session: Session, caller: Caller, draft_id: str, now: datetime) -> ValidatedInput:
    _current(session, caller, draft_id, now)
    return ValidatedInput(None, [], session=session.but(draft=None), action="draft.dropped")


def _current(session: Session, caller: Caller, draft_id: str, now: datetime) -> pb.Draft:
    assignment.check_free_for(session, caller, now)
    draft = session.drafted()
    if draft is None or draft.draft_id != draft_id:
        raise conflict("STALE_DRAFT", "That draft has been sent, dropped or replaced.")
    return draft
