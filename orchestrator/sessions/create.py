"""Starts a session: for staff or a program, or self-serve for anyone."""

from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation import anonymous, texting
from orchestrator.conversation.given_details import read_details
from orchestrator.conversation.model import Input, Prompt, Reply
from orchestrator.conversation.state import CommandKind, Stage
from orchestrator.conversation.validation import FieldValidator
from orchestrator.graphs.onboarding import forms
from orchestrator.llm.client import LlmClient
from orchestrator.product_cache import ProductCache
from orchestrator.runtime.leases import Leases
from orchestrator.sessions.handover import Handover
from orchestrator.sessions.input_validation import form_values
from orchestrator.sessions.inputs import InputService, Receipt
from orchestrator.sessions.links import Links
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore
from orchestrator.sessions.storefront import Storefront
from orchestrator.sessions.turn_runner import AcceptedTurn
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller, Role
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.db.rate_limit import Limit
from servicekit.errors import (
    ServiceError,
    Violation,
    conflict,
    invalid,
    invalid_fields,
    reused_request_id,
    too_many,
    unauthenticated,
)
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import decode
from servicekit.telemetry import traceparent
from servicekit.types.facts import Facts
from servicekit.types.ids import derive_id, keyed_id
from servicekit.types.markets import MARKETS, Market


@dataclass(frozen=True, slots=True)
class SessionCreator:
    engine: Engine
    store: SessionStore
    leases: Leases
    links: Links
    audit: Audit
    hasher: Hasher
    storefront: Storefront
    products: ProductCache
    llm: LlmClient
    inputs: InputService
    clock: Clock
    self_serve: Limit

    async def start(self, visitor: PublicCaller, request: pb.CreateSessionRequest) -> pb.IssuedLink:
        market = MARKETS.get(request.market.upper())
        if market is None:
            raise invalid("market", f"Must be one of {', '.join(MARKETS)}.")
        locale = request.locale.lower() or market.locale
        if locale not in LOCALES:
            raise invalid("locale", f"Must be one of {', '.join(LOCALES)}.")
        if request.HasField("customer") and visitor.caller is None:
            raise unauthenticated("TOKEN_REQUIRED", "Vouching for a customer needs a token.")
        has_handover = bool(request.metadata or request.return_url)
        if (has_handover or request.HasField("needs")) and visitor.caller is None:
            message = "Starting with needs, metadata or a return address takes a token."
            raise unauthenticated("TOKEN_REQUIRED", message)
        handover = decode(Handover, request) if has_handover else None
        vouched: Facts = {}
        if request.HasField("customer"):
            english, now = translator_for("en"), self.clock()
            vouched = read_details(request.customer, english, market, now, path="customer.")

        link_id, now = uuid4(), self.clock()
        if caller := visitor.caller:
            session_id = keyed_id(request.request_id, caller.tenant_id, caller.subject, "session")
        else:
            session_id, caller = uuid4(), await self._admit_stranger(visitor, link_id)
        caller = replace(caller, session_id=session_id, expires_at=None)
        stage: Stage = "PROFILING" if request.price_first else "IDENTITY"
        session = Session(
            session_id=session_id,
            tenant_id=caller.tenant_id,
            party_id=derive_id(session_id, "party"),
            market=market.code,
            locale=locale,
            partner_id=caller.partner_id,
            handover=handover,
            price_first=request.price_first,
            stage=stage,
            furthest_stage=stage,
            turn_id=session_id,  # The first input has the session's own ID.
            create_time=now,
            update_time=now,
        )
        needs = await self._needs(caller, request, market) if request.needs else Reply(parts=())
        order: tuple[CommandKind, ...] = ("PRICE_FIRST",) if request.price_first else ()
        first = Input(
            input_id=session_id,
            caller=caller,
            reply=needs.but(parts=("START", *order, *needs.parts), details=vouched),
            address_digest=texting.address_digest(self.hasher, visitor),
            traceparent=traceparent(),
        )
        digest = self.hasher.digest("start", request.SerializeToString(deterministic=True))

        accepted = None
        async with self.engine.begin() as db:
            session = session.but(model_plan=await self.llm.plan(db, caller.tenant_id))
            if await self.store.add(db, session):
                await self.store.add_input(db, session, first, digest)
                accepted = AcceptedTurn(session, first, await self.leases.take(db, session_id))
            elif await self.store.input_digest(db, session_id) != digest:
                raise reused_request_id()
            elif caller.partner_id and (await self.store.get(db, session_id)).customer_inputs:
                # A new link would let the partner's key read what the customer has written.
                raise conflict("SESSION_BEGUN", "Its customer has begun. Start another session.")
            token = await self.links.issue(db, link_id, session_id)
            action = "session.started" if accepted else "link.issued"
            await self.audit.record(db, caller, action, session_id, link=str(link_id))
        turn = self.inputs.runner.start(accepted) if accepted else None
        await self.inputs.wait_for_turn(Receipt(session_id, session_id, turn))
        return pb.IssuedLink(session_id=str(session_id), token=token)

    async def _admit_stranger(self, visitor: PublicCaller, link_id: UUID) -> Caller:
        key = self.hasher.digest("self-serve", visitor.address)
        async with self.engine.begin() as db:
            wait = await self.self_serve.spend(db, key, self.clock())
        if wait:
            raise too_many("STARTS_LIMITED", "new sessions from this address", wait)
        return Caller(await self.storefront.tenant_of(visitor), Role.CUSTOMER, link_id)

    async def _needs(
        self, caller: Caller, request: pb.CreateSessionRequest, market: Market
    ) -> Reply:
        """What `needs` would mean as the answer to a first question at NEEDS."""
        products = await self.products.product_set(caller, market.code)
        if request.price_first:
            products = anonymous.with_age(products, market)
        validator = FieldValidator(translator_for("en"), market, market.day_of(self.clock()))
        question = Prompt(id=uuid4(), waiting_for="NEEDS", text="")
        try:
            raw = form_values(request.needs)
            for name, need in products.needs(None).items():
                if need.is_declaration and name in raw:
                    raise invalid(f"fields.{name}", "Only the customer can declare this.")
            return forms.answer(forms.Form(raw, question, validator, products, caller.actor)).reply
        except ServiceError as refusal:
            raise invalid_fields(
                Violation(each.field.replace("fields", "needs", 1), each.description)
                for each in refusal.violations
            ) from None
