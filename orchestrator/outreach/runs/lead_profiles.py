"""Gathers a lead's profile from the services that hold its parts."""

from dataclasses import dataclass, replace
from uuid import UUID

from coverline.application.v1.outreach_pb2 import GetLeadRequest
from coverline.identity.v1.identity_pb2 import GetPartyRequest
from orchestrator.clients import Clients
from orchestrator.conversation import case_view, render
from orchestrator.graphs.followup.lead_profile import Profile, Quote
from orchestrator.outreach.retired_products import OffSale
from orchestrator.product_cache import ProductCache
from orchestrator.sessions.model import stage_of_interest
from orchestrator.sessions.store import SessionStore
from servicekit.auth.tokens import Caller
from servicekit.db.engine import Engine
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import to_dict
from servicekit.types.markets import MARKETS


@dataclass(frozen=True, slots=True)
class Profiles:
    engine: Engine
    sessions: SessionStore
    clients: Clients
    products: ProductCache
    off_sale: OffSale

    async def of(self, caller: Caller, lead_id: UUID) -> Profile:
        call, name = self.clients.call, GetLeadRequest(lead_id=str(lead_id))
        lead = to_dict(await call(self.clients.outreach.GetLead, name, caller))
        who = GetPartyRequest(party_id=lead["party_id"])
        party = to_dict(await call(self.clients.identity.GetParty, who, caller))
        is_off_sale = await self.off_sale.affects(caller, lead["market"], lead.get("session_id"))
        t = MARKETS[lead["market"]].translator(lead["locale"])
        product_set = await self.products.product_set(caller, lead["market"])
        profile = Profile(
            **lead | party["details"],
            consents={consent["purpose"] for consent in party["consents"] if consent["granted"]},
            on_sale=[t.pick(objective.label) for objective in product_set.objectives.values()],
            is_off_sale=is_off_sale,
        )
        if "session_id" not in lead:
            return profile
        caller = replace(caller, session_id=UUID(lead["session_id"]))
        async with self.engine.autocommit() as db:
            session = await self.sessions.get_for(db, caller, UUID(lead["session_id"]))
        stage = stage_of_interest(session.furthest_stage, price_first=session.price_first)
        return profile.but(stage=stage, quote=await self._quote(caller, t))

    async def _quote(self, caller: Caller, t: Translator) -> Quote | None:
        case = await self.clients.case(caller)
        offered = case_view.eligible(case)
        offer = next((r for r in offered if r == case_view.chosen(case)), next(iter(offered), None))
        if offer is None:
            return None
        card = render.card(t, offer, await self.products.version(caller, offer.offer.evaluation))
        day = MARKETS[case.market].day_of(to_dict(offer.quote)["create_time"])
        return Quote(product=card.name, price=card.quote.text, day=day, cover=card.cover)
