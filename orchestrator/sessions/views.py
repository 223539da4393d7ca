"""A session as a caller may see it. Notes, and the agent's form, never reach a customer."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass, replace
from uuid import UUID

from sqlalchemy.ext.asyncio import AsyncEngine

from coverline.application.v1.application_pb2 import Case, GetCaseRequest
from coverline.common.v1.common_pb2 import Value
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.onboarding import cases, rendering
from orchestrator.products import Products
from orchestrator.services import Services
from orchestrator.sessions.changes import Changes
from orchestrator.sessions.session import Session
from orchestrator.sessions.store import Position, SessionStore
from servicekit import paging
from servicekit.auth import Actor, Caller
from servicekit.clock import Clock
from servicekit.errors import Refusal
from servicekit.wording import wording

_BATCH = 200
# A stream looks again this often even with no word of a change, and notices an expired token.
_RECHECK_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Views:
    engine: AsyncEngine
    store: SessionStore
    services: Services
    products: Products
    changes: Changes
    clock: Clock

    async def view(
        self, caller: Caller, session_id: UUID, case: Case | None = None
    ) -> pb.SessionView:
        """`case` saves a call, if it is still the latest."""
        is_staff = caller.actor is Actor.AGENT
        async with self.engine.connect() as db:
            session = await self.store.get_for(db, caller, session_id)
            messages = await self.store.messages(db, session, with_private=is_staff)
        view = pb.SessionView(
            session=session.summary(),
            prompt=session.prompt(),
            messages=messages,
            last_sequence=session.last_sequence,
        )
        if not is_staff:
            _hide_agents_form(view.prompt)
        if session.case_revision:
            view.MergeFrom(await self._sale(replace(caller, session_id=session_id), session, case))
        return view

    async def page(
        self, caller: Caller, request: pb.ListSessionsRequest
    ) -> pb.ListSessionsResponse:
        size = paging.page_size(request.page_size)
        after = paging.read_page_token(Position, request.page_token)
        async with self.engine.connect() as db:
            found = await self.store.page(db, caller.tenant_id, after, size + 1)
        return pb.ListSessionsResponse(
            sessions=[session.summary() for session in found[:size]],
            next_page_token=paging.page_token(Position.of(found[size - 1])) if found[size:] else "",
        )

    async def stream(
        self, caller: Caller, session_id: UUID, after: int
    ) -> AsyncGenerator[pb.Event, None]:
        is_staff = caller.actor is Actor.AGENT
        async with self.engine.connect() as db:
            await self.store.get_for(db, caller, session_id)
        with self.changes.watching(session_id) as changed:
            while caller.expires_at is None or self.clock() < caller.expires_at:
                changed.clear()
                async with self.engine.connect() as db:
                    events = await self.store.events(db, session_id, after=after, most=_BATCH)
                for event in events:
                    after = event.sequence
                    if not is_staff:
                        _hide_agents_form(event.prompt_updated.prompt)
                    if is_staff or not event.message_appended.private:
                        yield event
                if len(events) < _BATCH:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), _RECHECK_SECONDS)

    async def _sale(self, caller: Caller, session: Session, case: Case | None) -> pb.SessionView:
        """A handoff can be caused by a service that is down, and must be visible all the same."""
        service = "application"
        try:
            if case is None or case.revision != session.case_revision:
                request = GetCaseRequest(case_id=str(session.session_id))
                get = self.services.application.GetCase
                case = await self.services.call(get, request, caller, deadline=3)
            service, words = "catalog", wording(session.locale)
            cards = [
                rendering.card(words, r, await self.products.version(caller, r.offer.evaluation))
                for r in cases.current(case)
            ]
        except Refusal as refusal:
            if not refusal.transient:
                raise
            return pb.SessionView(unreachable=[service])
        sale = pb.SessionView(needs=case.needs.facts, recommendations=cards)
        if case.needs.objective:
            sale.needs["objective"].CopyFrom(Value(text=case.needs.objective))
        if case.application.product_code:
            sale.application.application_id = case.application.application_id
            sale.application.status = case.application.status
            sale.application.submission_ref = case.application.submission_ref
        return sale


def _hide_agents_form(prompt: pb.Prompt) -> None:
    if prompt.waiting_for == pb.WAIT_AGENT:
        prompt.ClearField("fields")
