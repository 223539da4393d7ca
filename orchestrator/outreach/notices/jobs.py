"""Words a notice and puts it in the outbox, which sends it once."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from coverline.application.v1.application_pb2 import Case
from coverline.application.v1.outreach_outbox_pb2 import QueueNoticeRequest
from orchestrator.brand_cache import BrandCache
from orchestrator.clients import Clients, system
from orchestrator.conversation import case_view, render
from orchestrator.graphs.followup.draft_writer import LINK
from orchestrator.outreach.delivery.hindrances import sharing_an_address
from orchestrator.outreach.delivery.jobs import OutboxDispatcher
from orchestrator.outreach.runs import waiting_drafts
from orchestrator.product_cache import Product, ProductCache
from orchestrator.runtime import jobs
from orchestrator.sessions.links import system_in
from orchestrator.sessions.model import Session
from orchestrator.sessions.notices import SendSaleNotice, TellOfAnswer
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.stream_limits import is_watching
from orchestrator.tables import rate_limits
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.db.rate_limit import Limit
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import encode
from servicekit.types.ids import derive_id

# However many lines an agent writes before the customer does.
_ONCE_AN_ABSENCE = Limit(rate_limits, 1, timedelta(days=1))
# Someone who chats with no stream open, as without JavaScript, seems to leave after every line.
_PACE = Limit(rate_limits, 1, timedelta(minutes=10))


@dataclass(frozen=True, slots=True)
class Notices:
    engine: Engine
    store: SessionStore
    clients: Clients
    products: ProductCache
    clock: Clock
    brands: BrandCache
    dispatcher: OutboxDispatcher

    async def tell_of_sale(self, job: SendSaleNotice) -> None:
        async with self.engine.autocommit() as db:
            session = await self.store.get(db, job.session_id)
        caller, t = system_in(session), session.words
        if job.notice == "SUBMITTED":
            await self._close_drafts(session)
        case = await self.clients.case(caller)
        if job.notice == "DECLINED" and not case_view.is_declined_by_carrier(case):
            return
        if (offer := case_view.chosen(case)) is None:  # A restore lost its terms.
            return
        values = _values_of_sale(
            t, case, await self.products.version(caller, offer.offer.evaluation)
        )
        site = await self.brands.site_of(session.tenant_id)
        values |= {"link": LINK, "recover": f"{site}/recover"}
        words = {
            part: t(f"notices.{job.notice}.{part}", **values)
            for part in ("text", "subject", "body")
        }
        await self._queue(session, job.notice, derive_id(job.notice), words)

    async def tell_of_answer(self, job: TellOfAnswer) -> None:
        now = self.clock()
        async with self.engine.begin() as db:
            session = await self.store.get(db, job.session_id)
            has_written = session.customer_inputs != job.customer_inputs
            has_receipt = session.stage != job.stage and session.stage in {"SUBMITTED", "CANCELLED"}
            if has_written or has_receipt or await is_watching(db, job.session_id):
                return
            if not job.is_counted:
                absence = derive_id(job.session_id, "absence", job.customer_inputs)
                if not await _ONCE_AN_ABSENCE.spend(db, absence.bytes, now):
                    wait = await _PACE.spend(db, derive_id(job.session_id, "pace").bytes, now)
                    # A job of its own, which commits with the counts and so survives a failure.
                    counted, delay = job.but(is_counted=True), timedelta(seconds=wait or 0)
                    await jobs.enqueue(db, session.tenant_id, counted, delay=delay)
                return
        text = session.words("notices.ANSWERED.text", link=LINK)
        await self._queue(session, "ANSWERED", derive_id("ANSWERED", job.sequence), {"text": text})

    async def _close_drafts(self, session: Session) -> None:
        """A buyer gets a receipt in place of any follow-up that waits for a manager."""
        caller = system(session.tenant_id)
        if await waiting_drafts.has_any(self.engine, session.tenant_id):
            theirs = await sharing_an_address(self.clients, caller, str(session.party_id))
            await waiting_drafts.wake_for(self.engine, self.clients, caller, theirs)

    async def _queue(
        self, session: Session, notice: str, notice_id: UUID, words: dict[str, str]
    ) -> None:
        request = encode(
            QueueNoticeRequest,
            **words,
            notice_id=notice_id,
            notice=notice,
            case_id=session.session_id,
            party_id=session.party_id,
            market=session.market,
            locale=session.locale,
        )
        clients = self.clients
        queued = await clients.call(clients.outbox.QueueNotice, request, system_in(session))
        await self.dispatcher.send_notices(session.tenant_id, queued.messages)


def _values_of_sale(t: Translator, case: Case, product: Product) -> dict[str, str]:
    offer, refund = case_view.accepted(case), case_view.refund(case)
    policy_number = case.application.outcome.policy_number
    told = t("outcome.told.policy_number", value=policy_number)
    return {
        "policy": f" {told}" if policy_number else "",
        "reference": case.application.submission_ref,
        "product": render.name(t, offer, product),
        "price": render.price(t, offer, case_view.premium(offer)),
        "refund": t.value(refund) if refund else "",
        "cancellation": case.withdrawal.cancellation_ref,
    }
