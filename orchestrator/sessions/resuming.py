"""Picking a session up again, at today's price."""

from datetime import datetime, timedelta

from orchestrator.conversation.model import Reply
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.model import FUNNEL, Session

_AWAY = timedelta(minutes=10)


def resumed(session: Session, now: datetime, *, reopen: bool) -> ValidatedInput:
    """What opening a link does. Mail scanners open links too, so it texts no code."""
    if session.stage == "DECLINED":
        goes_on = reopen
    else:
        is_selling = session.stage in FUNNEL and not session.is_sold
        waits_for_code = session.question and session.question.waiting_for == "OTP_CODE"
        goes_on = is_selling and not waits_for_code and now - session.update_time > _AWAY
    is_free = session.turn_id is None and session.mode == "AUTO"
    reply = Reply(parts=("RESUME",)) if goes_on and is_free else None
    return ValidatedInput(reply, [], action="session.resumed" if reply else "link.opened")
