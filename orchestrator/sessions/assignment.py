"""Who has a session, and whether its customer is waiting for a person. No I/O."""

from datetime import datetime, timedelta

from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Actor, Caller
from servicekit.errors import conflict, not_ready

CLAIM_TERM = timedelta(minutes=10)


def check_open(session: Session) -> None:
    if session.is_closed:
        raise not_ready("SESSION_DELETED", "This conversation has been deleted.")


def check_free_for(session: Session, caller: Caller, now: datetime) -> None:
    is_claimed = session.claim_expire_time is not None and now < session.claim_expire_time
    if caller.actor is Actor.AGENT and is_claimed and session.agent_id != caller.subject:
        raise conflict("CLAIMED", "Another agent has this session.")


def claimed(session: Session, caller: Caller, now: datetime) -> Session:
    """The session, held by this agent. It stays in the queue until they write or answer."""
    return session.but(mode="ASSIST", agent_id=caller.subject, claim_expire_time=now + CLAIM_TERM)


def requeued(session: Session, now: datetime) -> Session:
    """The session, back in the queue. The assistant stays silent until it is handed back."""
    if session.has_ended:
        return handed_back(session, now).but(agent_wanted_time=session.agent_wanted_time)
    return wanting_agent(session.but(agent_id=None, claim_expire_time=None), now)


def handed_back(session: Session, now: datetime) -> Session:
    session = session.but(
        mode="AUTO", agent_id=None, claim_expire_time=None, draft=None, is_held=False
    )
    if session.waits_for_staff:
        return wanting_agent(session, now)
    return session.but(agent_wanted_time=None)


def wanting_agent(session: Session, now: datetime) -> Session:
    return session.but(agent_wanted_time=session.agent_wanted_time or now)


def after_message(session: Session, caller: Caller, now: datetime) -> Session:
    """Puts the session in the queue after a customer's message, and takes it out after a reply."""
    if caller.actor is Actor.CUSTOMER:
        return wanting_agent(session, now)
    return session if needs_taking(session) else session.but(agent_wanted_time=None)


def talked_over(session: Session) -> Session:
    """Notes that an agent has spoken since the prompt, so a "yes" may not be meant for it."""
    return session.but(question=session.question and session.question.but(talked_over=True))


def needs_taking(session: Session) -> bool:
    """Whether it can go no further until an agent takes it."""
    return session.waits_for_staff and session.agent_id is None
