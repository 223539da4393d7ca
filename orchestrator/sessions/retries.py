"""Starts the turns that run a failed step again, once their time has come."""

import logging
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import bindparam, select, update

from orchestrator.clients import system
from orchestrator.conversation.model import RETRY
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.inputs import InputService
from orchestrator.sessions.model import Session
from orchestrator.tables import sessions
from servicekit.clock import Clock
from servicekit.db.compiled import Statement
from servicekit.db.engine import Engine, is_outage
from servicekit.errors import ServiceError, conflict

log = logging.getLogger(__name__)

_BATCH = 50
_DUE = Statement(
    select(sessions.c.id, sessions.c.tenant_id)
    .where(
        sessions.c.retry_time <= bindparam("now"),
        sessions.c.mode == "AUTO",
        sessions.c.turn_id.is_(None),
    )
    .order_by(sessions.c.retry_time)
    .limit(_BATCH)
)


@dataclass(frozen=True, slots=True)
class Retries:
    engine: Engine
    inputs: InputService
    clock: Clock

    async def start_due_retries(self) -> None:
        async with self.engine.autocommit() as db:
            due = await _DUE.rows(db, now=self.clock())
        for session_id, tenant_id in due:
            caller = system(tenant_id)
            try:
                with self.inputs.runner.room(is_start=True):
                    await self.inputs.accept_own(caller, session_id, self._decide)
            except ServiceError:
                continue  # Another replica was first, or this one is full.
            except Exception as error:
                if is_outage(error):
                    raise
                log.error("retry not started", exc_info=error, extra={"session": str(session_id)})
                await self._leave_to_staff(session_id)

    async def _leave_to_staff(self, session_id: UUID) -> None:
        """Or it would stay first in line, and keep other sessions from their retries."""
        async with self.engine.autocommit() as db:
            await db.execute(update(sessions).filter_by(id=session_id), {"retry_time": None})

    def _decide(self, session: Session) -> ValidatedInput:
        due = session.next_retry_time
        if due is None or due > self.clock() or session.turn_id:
            raise conflict("NOT_DUE", "The session has no retry due.")
        return ValidatedInput(RETRY, [], action="session.retried", keeps_prompt=True)
