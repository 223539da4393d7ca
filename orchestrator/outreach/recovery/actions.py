"""Takes a request for one's links, and texts them from a job.

The request does the same work whether or not its details are known: one look-up, and one job.
So neither its answer nor its time says who is a customer.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import select

from coverline.identity.v1.access_pb2 import ResolveTenantRequest
from coverline.identity.v1.phones_pb2 import FindPhoneOwnerRequest
from coverline.orchestrator.v1.recovery_pb2 import RecoverLinkRequest
from orchestrator.clients import ANY_TENANT, Clients, system
from orchestrator.conversation import texting
from orchestrator.conversation.given_details import read_details
from orchestrator.runtime import jobs
from orchestrator.sessions.link_texts import LinkTexts
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.tables import sessions
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.db.rate_limit import Limit
from servicekit.db.types import among
from servicekit.errors import invalid, unavailable
from servicekit.i18n.translator import LOCALES, Translator, translator_for
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import encode
from servicekit.types.facts import Facts
from servicekit.types.markets import MARKETS

_MOST_LINKS = 8  # As many as fit in one text.
_PATIENCE = timedelta(minutes=10)  # A text that came later than this would only alarm them.


class TextLinks(jobs.Job):
    name = "TextLinks"
    is_urgent = True

    session_ids: tuple[UUID, ...]
    address_digest: str | None
    ask_time: datetime


@dataclass(frozen=True, slots=True)
class Recovery:
    engine: Engine
    store: SessionStore
    clients: Clients
    texts: LinkTexts
    hasher: Hasher
    clock: Clock
    per_address: Limit

    async def ask(self, visitor: PublicCaller, request: RecoverLinkRequest) -> None:
        owner, now = encode(FindPhoneOwnerRequest, **self._details(request)), self.clock()
        key = self.hasher.digest("recovery", visitor.address)
        async with self.engine.begin() as db:
            if await self.per_address.spend(db, key, now):
                return
        call, host = self.clients.call, ResolveTenantRequest(host=visitor.host)
        tenant = await call(self.clients.access.ResolveTenant, host, ANY_TENANT)
        caller = system(UUID(tenant.tenant_id))
        found = await call(self.clients.phones.FindPhoneOwner, owner, caller)
        job = TextLinks(
            session_ids=tuple(found.session_ids),
            address_digest=texting.address_digest(self.hasher, replace(visitor, caller=None)),
            ask_time=now,
        )
        async with self.engine.begin() as db:
            await jobs.enqueue(db, caller.tenant_id, job)

    async def text_links(self, job: TextLinks) -> None:
        if self.clock() - job.ask_time > _PATIENCE:
            return
        theirs = select(sessions).where(among(sessions.c.id, job.session_ids))
        async with self.engine.autocommit() as db:
            chosen = worth_a_link(await self.store.find(db, theirs))
        if not chosen:
            return
        t = chosen[0].words
        lines = [_line(t, each, await self.texts.new_url(each)) for each in chosen]
        text = t("way_back.text.recovered", links="\n".join(lines))
        if await self.texts.send(chosen[0], text, job.address_digest) == "UNAVAILABLE":
            raise unavailable("SMS_UNAVAILABLE", "The sms system is down.")

    def _details(self, request: RecoverLinkRequest) -> Facts:
        if (market := MARKETS.get(request.market.upper())) is None:
            raise invalid("market", f"Must be one of {', '.join(MARKETS)}.")
        if (locale := request.error_locale or "en") not in LOCALES:
            raise invalid("error_locale", f"Must be one of {', '.join(LOCALES)}.")
        return read_details(request, translator_for(locale), market, self.clock())


def worth_a_link(theirs: list[Session]) -> list[Session]:
    """Newest first: their sales, their latest unfinished session, and the one they were last in."""
    kept = sorted((s for s in theirs if not s.is_closed), key=lambda s: s.update_time, reverse=True)
    unfinished = [session for session in kept if not session.is_settled][:1]
    policies = [session for session in kept if session.is_sold and session.outcome != "DECLINED"]
    chosen = [session for session in kept if session in (kept[0], *unfinished, *policies)]
    return chosen[:_MOST_LINKS]


def _line(t: Translator, session: Session, url: str) -> str:
    kind = session.stage if session.submit_time else "conversation"
    day = MARKETS[session.market].day_of(session.submit_time or session.update_time)
    return t(f"way_back.text.{kind}", day=t.value(day), link=url)
