"""Texts a customer the links to their sessions when they ask. Only a verified phone gets one."""

from dataclasses import dataclass
from datetime import timedelta
from typing import cast

from coverline.identity.v1.phones_pb2 import SendTextRequest
from orchestrator.brand_cache import BrandCache
from orchestrator.clients import Clients
from orchestrator.conversation.way_back import LinkOutcome
from orchestrator.sessions.links import Links, link_url, system_in
from orchestrator.sessions.model import Session
from orchestrator.tables import rate_limits
from servicekit.db.rate_limit import Limit
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, enum_name

# For each session, so that a repeated request or a recovered turn sends no second text.
_ONE_A_MINUTE = Limit(rate_limits, 1, timedelta(minutes=1))


@dataclass(frozen=True, slots=True)
class LinkTexts:
    links: Links
    clients: Clients
    brands: BrandCache

    async def on_request(self, session: Session) -> LinkOutcome:
        """For a customer who asks in their conversation. No failure here may hold that up."""
        if session.name is None:
            return "UNVERIFIED"
        links, key = self.links, self.links.hasher.digest("link-texts", session.session_id)
        async with links.engine.begin() as db:
            if await _ONE_A_MINUTE.spend(db, key, links.clock()):
                await _ONE_A_MINUTE.refund(db, key)  # So that a failure's refund frees the minute.
                return "JUST_SENT"
        t, url = session.words, await self.new_url(session)
        try:
            outcome = await self.send(session, t("way_back.text.asked", link=url))
        except ServiceError:
            outcome = "IN_DOUBT"
        if outcome != "SENT":
            async with links.engine.begin() as db:
                await _ONE_A_MINUTE.refund(db, key)
        return outcome

    async def new_url(self, session: Session) -> str:
        """A link that opens with no code. If the session has just been deleted, the start page."""
        token = await self.links.for_sending(session.session_id, locked=False)
        return link_url(await self.brands.site_of(session.tenant_id), token)

    async def send(
        self, session: Session, text: str, address_digest: str | None = None
    ) -> LinkOutcome:
        request = encode(
            SendTextRequest,
            party_id=session.party_id,
            locale=session.locale,
            text=text,
            on_request=True,
            address_digest=address_digest,
        )
        sent = await self.clients.call(self.clients.phones.SendText, request, system_in(session))
        return cast("LinkOutcome", enum_name(sent, "outcome"))
