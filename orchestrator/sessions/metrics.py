"""Metrics of turns, and of what they lead to."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import get_args
from uuid import UUID

from opentelemetry.trace import Span
from sqlalchemy import func, select

from orchestrator.conversation.state import HandoffReason
from orchestrator.sessions.model import Session
from orchestrator.tables import sessions
from servicekit import telemetry
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.telemetry import metrics
from servicekit.types.markets import MARKETS

log = logging.getLogger(__name__)

_TURNS = metrics.duration("coverline.turn.duration", "Attempts at a turn.")
_HANDOFFS = metrics.counter("coverline.handoffs", "{handoff}", "Sessions handed to a person.")
_SUBMISSIONS = metrics.counter("coverline.submissions", "{application}", "Applications submitted.")
_WAITS = metrics.duration(
    "coverline.queue.wait",
    "Customers' waits for a person that have ended.",
    (5, 15, 30, 60, 120, 300, 600, 1_800, 3_600, 14_400, 86_400),
)
_WAITING = metrics.Gauge("coverline.queue.length", "{session}", "Sessions that wait for a person.")
_LONGEST = metrics.Gauge("coverline.queue.longest_wait", "s", "The longest of their waits.")


@dataclass(slots=True)
class TurnAttempt:
    session: str
    span: Span
    outcome: str = "FINISHED"

    def recover(self, traceparent: str) -> None:
        """`traceparent` is that of the request whose turn this is."""
        telemetry.link(self.span, traceparent)
        log.info("recovering a turn", extra={"session": self.session, "request": traceparent})

    def fail(self, error: Exception) -> None:
        self.outcome = "FAILED"
        telemetry.fail(self.span, error)
        log.error("turn given up", exc_info=error, extra={"session": self.session})


@contextmanager
def attempt(session_id: UUID, *, is_recovery: bool) -> Iterator[TurnAttempt]:
    """Times and traces a turn. A recovery has a trace of its own, since it can be days later."""
    began, session = time.perf_counter(), str(session_id)
    with telemetry.span("turn", parent="" if is_recovery else None, session=session) as span:
        yield (made := TurnAttempt(session, span))
    labels = {"outcome": made.outcome, "run": "RECOVERY" if is_recovery else "FIRST"}
    _TURNS.record(time.perf_counter() - began, labels)


def note_change(before: Session, after: Session) -> None:
    market = {"market": after.market}
    is_new = (before.stage, before.handoff_reason) != (after.stage, after.handoff_reason)
    if after.stage == "HANDOFF" and after.handoff_reason and is_new:
        _HANDOFFS.add(1, market | {"reason": after.handoff_reason})
    if after.submit_time and not before.submit_time:
        _SUBMISSIONS.add(1, market)
    if before.agent_wanted_time and not after.agent_wanted_time:
        waited = after.update_time - before.agent_wanted_time
        _WAITS.record(max(waited.total_seconds(), 0), market)


def start_at_zero() -> None:
    """Starts each counter at 0, since Prometheus sees no increase in one that begins at 1."""
    for market in MARKETS:
        _SUBMISSIONS.add(0, {"market": market})
        for reason in get_args(HandoffReason):
            _HANDOFFS.add(0, {"market": market, "reason": reason})


async def survey_queue(engine: Engine, clock: Clock) -> list[metrics.Reading]:
    since = sessions.c.agent_wanted_time
    async with engine.autocommit() as db:
        waiting = select(func.count(), func.min(since)).where(since.is_not(None))
        count, first = (await db.execute(waiting)).one()
    longest = (clock() - first).total_seconds() if first else 0
    return [(_WAITING, count, {}), (_LONGEST, longest, {})]
