"""Reads and writes sessions, their inputs and their numbered events."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from sqlalchemy import Boolean, ColumnElement, Select, bindparam, case, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation.model import Input, Prompt
from orchestrator.events import store as event_store
from orchestrator.sessions import lifecycle, metrics, notices
from orchestrator.sessions.handover import Handover
from orchestrator.sessions.model import Session
from orchestrator.tables import events, inputs, sessions
from servicekit.auth.tokens import Caller
from servicekit.crypto.sealing import Sealer
from servicekit.db.compiled import Statement, add_if_new, add_row, add_rows, change_row
from servicekit.errors import not_found

_PLAIN = {column.name for column in sessions.c if column.name in Session.model_fields}
_FIXED = {"tenant_id", "party_id", "partner_id", "market", "model_plan", "create_time"}
_CHANGING = _PLAIN - _FIXED

_ONE = select(sessions).where(sessions.c.id == bindparam("id"))
_SESSION, _LOCKED_SESSION = Statement(_ONE), Statement(_ONE.with_for_update(key_share=True))
_LOG = (
    select(events.c.sequence, events.c.sealed)
    .where(events.c.session_id == bindparam("id"), events.c.sequence > bindparam("after"))
    .order_by(events.c.sequence)
)
_EVENTS = Statement(_LOG.limit(bindparam("most")))
_MESSAGES = Statement(
    _LOG.where(events.c.kind == "message_appended", events.c.sequence <= bindparam("last"))
)
_PAGE_BYTES = 256_000  # A page of messages ends with the one that passes this.


def _page_of_messages(order: ColumnElement[int]) -> Statement:
    """Those that come after a page's worth of sealed bytes are listed, but their bytes are not."""
    size = func.octet_length(events.c.sealed)
    fits = func.sum(size).over(order_by=order) - size < _PAGE_BYTES
    return Statement(
        select(events.c.sequence, case((fits, events.c.sealed)))
        .where(events.c.session_id == bindparam("id"), events.c.kind == "message_appended")
        .where(events.c.sequence > bindparam("after"), events.c.sequence <= bindparam("last"))
        .where(~events.c.private | bindparam("with_private", type_=Boolean))
        .order_by(order)
        .limit(bindparam("most"))
    )


_FIRST_MESSAGES = _page_of_messages(events.c.sequence.asc())
_LAST_MESSAGES = _page_of_messages(events.c.sequence.desc())
_INPUT = Statement(select(inputs.c.sealed).where(inputs.c.id == bindparam("id")))
_INPUT_DIGEST = Statement(select(inputs.c.digest).where(inputs.c.id == bindparam("id")))


def updated(entity_type: str, entity_id: UUID) -> pb.Event:
    return pb.Event(entity_updated=pb.Entity(entity_type=entity_type, entity_id=str(entity_id)))


@dataclass(frozen=True, slots=True)
class SessionStore:
    transcripts: Sealer
    inputs: Sealer

    async def add(self, db: AsyncConnection, session: Session) -> bool:
        """Inserts a session. False if it is there already."""
        row = session.model_dump(include=_PLAIN) | {"id": session.session_id}
        row["handover_sealed"] = self._seal_handover(session)
        if is_new := await add_if_new(db, sessions, row):
            await event_store.record(db, lifecycle.started(session))
        return is_new

    async def get(self, db: AsyncConnection, session_id: UUID, *, lock: bool = False) -> Session:
        if (row := await (_LOCKED_SESSION if lock else _SESSION).first(db, id=session_id)) is None:
            raise not_found("session")
        return self._session(row)

    async def get_for(
        self, db: AsyncConnection, caller: Caller, session_id: UUID, *, lock: bool = False
    ) -> Session:
        """The session, if the caller may see it. Anyone else's is not found."""
        session = await self.get(db, session_id, lock=lock)
        is_another_partners = caller.partner_id not in {None, session.partner_id}
        if is_another_partners or not caller.reaches(session.tenant_id, session_id):
            raise not_found("session")
        return session

    async def find(self, db: AsyncConnection, query: Select[Any]) -> list[Session]:
        return [self._session(row) for row in (await db.execute(query)).mappings()]

    async def save(
        self,
        db: AsyncConnection,
        before: Session,
        session: Session,
        new_events: Iterable[pb.Event] = (),
        case: Case | None = None,
    ) -> Session:
        """Saves a locked session, with `new_events` and an event for each thing that changed.

        A change that makes or cancels a sale needs its `case`.
        """
        metrics.note_change(before, session)
        log = list(new_events)
        if session.case_revision != before.case_revision:
            log.append(updated("case", session.session_id))
        if session.draft != before.draft:
            log.append(updated("draft", session.session_id))
        if (summary := session.summary()) != before.but(update_time=session.update_time).summary():
            log.append(pb.Event(session_updated=summary))
        if (session.question, session.is_held) != (before.question, before.is_held):
            log.append(pb.Event(prompt_updated=pb.PromptUpdate(prompt=session.prompt())))
        rows = [
            self._event_row(session, sequence, event)
            for sequence, event in enumerate(log, before.last_sequence + 1)
        ]
        await add_rows(db, events, rows)
        session = session.but(last_sequence=before.last_sequence + len(rows))
        columns = session.model_dump(include=_CHANGING)
        if session.question != before.question:
            question = session.question
            asked = question.model_dump_json(exclude_defaults=True) if question else None
            columns["question_sealed"] = self._seal(asked, session.session_id, "question")
            columns["waiting_for"] = question and question.waiting_for
        if session.draft != before.draft:
            row = session.session_id, "draft"
            columns["draft_sealed"] = session.draft and self.transcripts.seal(session.draft, *row)
        if session.name != before.name:
            columns["name_sealed"] = self._seal(session.name, session.session_id, "name")
        if session.handover != before.handover:
            columns["handover_sealed"] = self._seal_handover(session)
        await change_row(db, sessions, {"id": session.session_id} | columns)
        for milestone in lifecycle.between(before, session, case):
            await event_store.record(db, milestone)
        await notices.queue_for_change(db, before, session, log)
        return session

    async def mark_stuck(self, db: AsyncConnection, session_id: UUID, now: datetime) -> None:
        """Puts a session whose turn keeps failing in the queue. It opens nothing sealed."""
        running = sessions.c.id == session_id, sessions.c.turn_id.is_not(None)
        since = func.coalesce(sessions.c.agent_wanted_time, now)
        await db.execute(
            update(sessions).where(*running).values(is_stuck=True, agent_wanted_time=since)
        )

    async def events(
        self, db: AsyncConnection, session_id: UUID, *, after: int, most: int
    ) -> list[pb.Event]:
        rows = await _EVENTS.rows(db, id=session_id, after=after, most=most)
        return [self._event(session_id, *row) for row in rows]

    async def messages(
        self, db: AsyncConnection, session: Session, *, with_private: bool
    ) -> list[pb.Message]:
        """The transcript. Its messages are cached and shared, so change only a copy."""
        rows = await _MESSAGES.rows(db, id=session.session_id, after=0, last=session.last_sequence)
        said = (_message(self.transcripts, session.session_id, *row) for row in rows)
        return [message for message in said if with_private or not message.private]

    async def page_of_messages(
        self,
        db: AsyncConnection,
        session: Session,
        *,
        most: int,
        with_private: bool,
        after: int | None = None,
        before: int = 0,
    ) -> tuple[list[pb.Message], bool]:
        """Those `after` an event, or else the latest; and whether any did not fit. Oldest first."""
        rows = await (_LAST_MESSAGES if after is None else _FIRST_MESSAGES).rows(
            db,
            id=session.session_id,
            after=after or 0,
            last=min(before - 1, session.last_sequence) if before else session.last_sequence,
            with_private=with_private,
            most=most + 1,
        )
        page, size = [], 0
        for sequence, sealed in rows[:most]:
            if sealed is None or size >= _PAGE_BYTES:
                break
            page.append(_message(self.transcripts, session.session_id, sequence, sealed))
            size += page[-1].ByteSize()
        return page[::-1] if after is None else page, len(page) < len(rows)

    async def add_input(
        self, db: AsyncConnection, session: Session, received: Input, digest: bytes
    ) -> None:
        row = {
            "id": received.input_id,
            "session_id": session.session_id,
            "digest": digest,
            "sealed": self._seal_input(received),
            "created_at": session.update_time,
        }
        await add_row(db, inputs, row)

    async def replace_input(self, db: AsyncConnection, received: Input) -> None:
        await change_row(
            db, inputs, {"id": received.input_id, "sealed": self._seal_input(received)}
        )

    async def get_input(self, db: AsyncConnection, input_id: UUID) -> Input:
        [(sealed,)] = await _INPUT.rows(db, id=input_id)
        return Input.model_validate_json(self.inputs.open(sealed, input_id))

    async def all_inputs(self, db: AsyncConnection, session_id: UUID) -> list[Input]:
        """Oldest first."""
        rows = await db.execute(select(inputs).where(inputs.c.session_id == session_id))
        found = (Input.model_validate_json(self.inputs.open(row.sealed, row.id)) for row in rows)
        return sorted(found, key=lambda received: received.event_sequence)

    async def input_digest(self, db: AsyncConnection, input_id: UUID) -> bytes | None:
        digest: bytes | None = await _INPUT_DIGEST.value(db, id=input_id)
        return digest

    def _session(self, row: Mapping[Any, Any]) -> Session:
        def opened(part: str) -> bytes | None:
            sealed = row[f"{part}_sealed"]
            return self.transcripts.open(sealed, row["id"], part) if sealed else None

        question, name, handover = row["question_sealed"], opened("name"), opened("handover")
        return Session(
            **{field: row[field] for field in _PLAIN},
            session_id=row["id"],
            question=_question(self.transcripts, row["id"], question) if question else None,
            name=name.decode() if name else None,
            handover=Handover.model_validate_json(handover) if handover else None,
            draft=opened("draft"),
        )

    def _event_row(self, session: Session, sequence: int, event: pb.Event) -> dict[str, Any]:
        event.sequence = sequence
        if event.HasField("message_appended"):
            event.message_appended.sequence = sequence
            event.message_appended.create_time.FromDatetime(session.update_time)
        return {
            "session_id": session.session_id,
            "sequence": sequence,
            "kind": event.WhichOneof("kind"),
            "private": event.message_appended.private,
            "sealed": self.transcripts.seal(
                event.SerializeToString(), session.session_id, sequence
            ),
        }

    def _event(self, session_id: UUID, sequence: int, sealed: bytes) -> pb.Event:
        return pb.Event.FromString(self.transcripts.open(sealed, session_id, sequence))

    def _seal(self, text: str | None, *row: object) -> bytes | None:
        return None if text is None else self.transcripts.seal(text.encode(), *row)

    def _seal_handover(self, session: Session) -> bytes | None:
        given = session.handover.model_dump_json() if session.handover else None
        return self._seal(given, session.session_id, "handover")

    def _seal_input(self, received: Input) -> bytes:
        stored = received.model_dump_json(exclude_defaults=True)
        return self.inputs.seal(stored.encode(), received.input_id)


@lru_cache(maxsize=64)
def _question(sealer: Sealer, session_id: UUID, sealed: bytes) -> Prompt:
    """An input reads its session twice: to be checked, and then locked."""
    return Prompt.model_validate_json(sealer.open(sealed, session_id, "question"))


@lru_cache(maxsize=4096)
def _message(sealer: Sealer, session_id: UUID, sequence: int, sealed: bytes) -> pb.Message:
    """Each view repeats the messages of the last, which need not be opened again."""
    return pb.Event.FromString(sealer.open(sealed, session_id, sequence)).message_appended
