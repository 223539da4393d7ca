"""When a step that met a passing failure is next tried in the background. No I/O."""

from datetime import datetime, timedelta

from orchestrator.sessions.model import Session

_QUICK_RETRIES = 30  # About 25 minutes' worth.
_LONGEST_QUICK_WAIT_SECONDS = 60
_SLOW_WAIT_SECONDS = 600
_MOST_RETRIES = 500  # About three days' worth.


def after_failure(session: Session, now: datetime) -> Session:
    session = session.but(failure_count=session.failure_count + 1)
    wait = next_wait(session)
    return session.but(retry_time=None if wait is None else now + wait)


def cleared(session: Session) -> Session:
    return session.but(failure_count=0, retry_time=None)


def next_wait(session: Session) -> timedelta | None:
    """None once the session is left to staff, or to its customer's own retry."""
    failures = session.failure_count
    if failures <= _QUICK_RETRIES:
        seconds = min(2**failures, _LONGEST_QUICK_WAIT_SECONDS)
    # Carrying on with verification would text a code to someone who left long ago.
    elif failures <= _MOST_RETRIES and session.resume_stage != "IDENTITY":
        seconds = _SLOW_WAIT_SECONDS
    else:
        return None
    # Sessions that failed together are spread over a quarter of the wait.
    return timedelta(seconds=seconds) * (1 - session.session_id.int % 100 / 400)
