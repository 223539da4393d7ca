"""A session as a caller may see it. Notes, drafts and the agent's form never reach a customer."""

import asyncio
from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from uuid import UUID

from coverline.application.v1.application_pb2 import Case
from coverline.application.v1.archive_pb2 import GetSaleSummaryRequest, SaleSummary
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.brand_cache import BrandCache
from orchestrator.clients import Clients, doing_without
from orchestrator.conversation import case_view, render
from orchestrator.product_cache import Product, ProductCache, ProductSet
from orchestrator.runtime.notifications import RECHECK_SECONDS, Notifications
from orchestrator.sessions.links import Links
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.turn_runner import FinishedTurn
from servicekit.auth.tokens import Actor, Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import encode
from servicekit.rpc.pagination import page_size
from servicekit.types.ids import parse_id

_BATCH = 200
_JUST_OPENED = 1  # The revision of a case that holds nothing yet.


@dataclass(frozen=True, slots=True)
class Views:
    engine: Engine
    store: SessionStore
    clients: Clients
    products: ProductCache
    brands: BrandCache
    notifications: Notifications
    links: Links
    clock: Clock

    async def view(
        self,
        caller: Caller,
        session_id: UUID,
        finished: FinishedTurn | None = None,
        message_limit: int | None = None,
    ) -> pb.SessionView:
        """The view of a session. `finished` saves reading again what a turn has just written."""
        is_staff = caller.actor is Actor.AGENT
        async with self.engine.autocommit() as db:
            session = (
                finished.session if finished else await self.store.get_for(db, caller, session_id)
            )
            if message_limit is None:
                messages = await self.store.messages(db, session, with_private=is_staff)
                has_earlier = False
            else:
                messages, has_earlier = await self.store.page_of_messages(
                    db, session, most=message_limit, with_private=is_staff
                )
        view = pb.SessionView(
            session=session.summary(),
            prompt=session.prompt(),
            messages=messages,
            has_earlier_messages=has_earlier,
            last_sequence=session.last_sequence,
            draft=session.drafted() if is_staff else None,
        )
        if not is_staff:
            _redact(view.session, view.prompt, view.messages)
        if session.case_revision > _JUST_OPENED:
            case = finished.case if finished else None
            view.MergeFrom(await self._sale(replace(caller, session_id=session_id), session, case))
        if not is_staff and session.is_held and not await self._has_shown_offers(session, view):
            view.ClearField("recommendations")  # They are part of the draft.
        return view

    async def transcript(
        self, caller: Caller, request: pb.ListTranscriptRequest
    ) -> pb.ListTranscriptResponse:
        is_staff, most = caller.actor is Actor.AGENT, page_size(request.page_size)
        async with self.engine.autocommit() as db:
            session = await self.store.get_for(db, caller, parse_id(request.session_id, "session"))
            messages, has_more = await self.store.page_of_messages(
                db,
                session,
                most=most,
                with_private=is_staff,
                after=request.after_sequence,
                before=request.before_sequence,
            )
        page = pb.ListTranscriptResponse(messages=messages, has_more=has_more)
        if not is_staff:
            _redact(pb.Session(), pb.Prompt(), page.messages)
        return page

    async def stream(
        self, caller: Caller, session_id: UUID, after: int
    ) -> AsyncGenerator[pb.Event, None]:
        is_staff = caller.actor is Actor.AGENT
        async with self.engine.autocommit() as db:
            await self.store.get_for(db, caller, session_id)
        with self.notifications.watching(session_id) as changed:
            while caller.expires_at is None or self.clock() < caller.expires_at:
                changed.clear()
                async with self.engine.autocommit() as db:
                    events = await self.store.events(db, session_id, after=after, most=_BATCH)
                    if events and not (is_staff or await self.links.is_live(db, caller.subject)):
                        return
                for event in events:
                    after = event.sequence
                    if not is_staff:
                        _redact(
                            event.session_updated,
                            event.prompt_updated.prompt,
                            [event.message_appended],
                        )
                    if is_staff or not _is_for_staff(event):
                        yield event
                if len(events) < _BATCH:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(RECHECK_SECONDS):
                            await changed.wait()

    async def summary(self, caller: Caller, request: pb.GetSaleSummaryRequest) -> SaleSummary:
        session_id = parse_id(request.session_id, "session")
        async with self.engine.autocommit() as db:
            await self.store.get_for(db, caller, session_id)
        brand = await self.brands.of(caller.tenant_id)
        sale = encode(GetSaleSummaryRequest, case_id=session_id, locale=request.locale, brand=brand)
        get = self.clients.archive.GetSaleSummary
        return await self.clients.call(get, sale, replace(caller, session_id=session_id))

    async def _has_shown_offers(self, session: Session, view: pb.SessionView) -> bool:
        offers = {offer.recommendation_id for offer in view.recommendations}

        def shown_in(messages: Iterable[pb.Message]) -> bool:
            return any(offers.intersection(each.recommendation_ids) for each in messages)

        if (is_shown := shown_in(view.messages)) or not (offers and view.has_earlier_messages):
            return is_shown
        async with self.engine.autocommit() as db:
            return shown_in(await self.store.messages(db, session, with_private=False))

    async def _sale(self, caller: Caller, session: Session, case: Case | None) -> pb.SessionView:
        """The needs, offers and application. It is bare while a service that it needs is down."""
        bare = pb.SessionView()
        with doing_without("application", bare.unreachable):
            if case is None or case.revision != session.case_revision:
                case = await self.clients.case(caller)
            with doing_without("catalog", bare.unreachable):
                return await self._described(caller, session, case)
        return bare

    async def _described(self, caller: Caller, session: Session, case: Case) -> pb.SessionView:
        products = [
            await self.products.version(caller, r.offer.evaluation) for r in case_view.current(case)
        ]
        product_set = (
            await self.products.product_set(caller, session.market)
            if session.topic
            else ProductSet(())
        )
        return _of_case(session.words, case, products, product_set)


def _of_case(
    t: Translator, case: Case, products: list[Product], product_set: ProductSet
) -> pb.SessionView:
    objective = {"objective": case.needs.objective} if case.needs.objective else {}
    sale = encode(
        pb.SessionView,
        needs={} if case_view.has_lost_terms(case) else case_view.needs_facts(case) | objective,
        recommendations=render.cards(t, case, products),
        topics=[
            pb.Choice(value=topic.id, label=t.pick(topic.label))
            for topic in product_set.topics(case.needs.objective).values()
        ],
        approval_id=case.approval.approval_id if case.progress.awaiting_approval else None,
    )
    if case.application.product_code or case.application.submission_ref:
        sale.application.application_id = case.application.application_id
        sale.application.status = case.application.status
        sale.application.submission_ref = case.application.submission_ref
    if case.application.HasField("outcome"):
        sale.application.outcome.CopyFrom(case.application.outcome)
    if case.HasField("withdrawal"):
        withdrawal = case.withdrawal
        shown = pb.Withdrawal(
            status=withdrawal.status,
            outcome=withdrawal.adjudication.outcome,
            reason=t.pick(withdrawal.adjudication.reason.by_locale),
            refund=withdrawal.refund if withdrawal.HasField("refund") else None,
            cancellation_ref=withdrawal.cancellation_ref,
        )
        sale.withdrawal.CopyFrom(shown)
    return sale


def _redact(session: pb.Session, prompt: pb.Prompt, messages: Iterable[pb.Message]) -> None:
    """Takes out what only staff may see. Clearing a part that is not set would set it."""
    if session.agent_id:
        session.ClearField("agent_id")
    if prompt.held:
        prompt.CopyFrom(pb.Prompt(id=prompt.id, waiting_for=prompt.waiting_for, held=True))
    elif prompt.waiting_for == pb.WAIT_AGENT:
        prompt.ClearField("fields")
        prompt.ClearField("asked")
    for message in messages:
        if message.author_id:
            message.ClearField("author_id")


def _is_for_staff(event: pb.Event) -> bool:
    return event.message_appended.private or event.entity_updated.entity_type in {"draft", "link"}
