"""Makes leads of people: a party in identity, and then a scored lead in application."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from uuid import UUID, uuid4

from coverline.application.v1 import outreach_pb2
from coverline.identity.v1.contacts_pb2 import (
    BatchGetContactsRequest,
    Contact,
    Listing,
    RecordContactsRequest,
    RecordObjectionsRequest,
)
from coverline.orchestrator.v1.leads_pb2 import CorrectLeadRequest, CreateLeadRequest
from orchestrator.clients import Clients
from orchestrator.graphs.followup.scoring import Signals, score
from orchestrator.outreach.leads.files.objections import AddressedObjection, read_objection
from orchestrator.outreach.leads.files.prospects import (
    InvalidRow,
    Prospect,
    address_objection,
    explain,
    read_prospect,
)
from servicekit.auth.tokens import Caller
from servicekit.errors import ServiceError, Violation, invalid, invalid_fields, not_found, not_ready
from servicekit.rpc.convert import encode, to_dict
from servicekit.types.ids import derive_id, keyed_id
from servicekit.types.markets import MARKETS

_DEADLINE_SECONDS = 60  # A batch waits its turn behind the tenant's other imports.
_CORRECTED = (
    "full_name",
    "email",
    "phone",
    "market",
    "locale",
    "company",
    "industry",
    "intent_score",
)
_NO_SUCH_MARKET = f"Must be one of {', '.join(MARKETS)}."


@dataclass(frozen=True, slots=True)
class LeadActions:
    clients: Clients

    async def create(self, caller: Caller, request: CreateLeadRequest) -> outreach_pb2.RecordedLead:
        """Creates one lead. An opt-out or a no is recorded even if the lead itself is refused."""
        request_id = keyed_id(request.request_id, caller.tenant_id, caller.subject, "lead")
        cells = {name: [str(each)] for name, each in to_dict(request).items()}
        faults: dict[str, str] = {}
        try:
            prospect = read_prospect(cells)
        except InvalidRow as invalid_row:
            faults = {name: explain(cause) for name, cause in invalid_row.causes.items()}
        if request.market not in MARKETS:
            faults["market"] = _NO_SUCH_MARKET
        objection = read_objection(cells)
        objected = address_objection(objection, cells, None) if objection else None
        if objected and (faults or objected.is_opt_out):
            # Under a new ID, so that a refused lead can be corrected and sent with the same key.
            await self.record_objections(caller, uuid4(), [objected])
        if faults:
            error = invalid_fields(map(Violation._make, faults.items()))
            if objected and objected.is_opt_out:
                why = f"{error.message} No lead was added, but the opt-out is recorded."
                raise ServiceError(error.code, error.reason, why, error.violations)
            raise error
        # A retry finishes what a crash interrupted.
        [contact] = await self.record_contacts(caller, request_id, [prospect], is_current=True)
        [recorded] = await self.record(caller, request_id, [lead_of(prospect, contact, "API")])
        return recorded

    async def record_objections(
        self, caller: Caller, request_id: UUID, objections: Sequence[AddressedObjection]
    ) -> None:
        if objections:
            own_id = derive_id(request_id, "objections")
            request = encode(RecordObjectionsRequest, request_id=own_id, objections=objections)
            record = self.clients.contacts.RecordObjections
            await self.clients.call(record, request, caller, deadline=_DEADLINE_SECONDS)

    async def correct(self, caller: Caller, lead_id: UUID, request: CorrectLeadRequest) -> None:
        request_id = keyed_id(request.request_id, caller.tenant_id, caller.subject, "correction")
        call, name = self.clients.call, outreach_pb2.GetLeadRequest(lead_id=str(lead_id))
        lead = await call(self.clients.outreach.GetLead, name, caller)
        check_listed(lead)
        who = BatchGetContactsRequest(party_ids=[lead.party_id])
        if not (
            found := (await call(self.clients.contacts.BatchGetContacts, who, caller)).contacts
        ):
            raise not_found("lead")
        held = to_dict(found[0]) | to_dict(lead)
        given = {field.name: value for field, value in request.ListFields()}
        values = {name: held.get(name, "") for name in _CORRECTED} | given
        try:
            prospect = read_prospect({name: [str(each)] for name, each in values.items()})
        except InvalidRow as invalid_row:
            causes = invalid_row.causes.items()
            raise invalid_fields(Violation(name, explain(why)) for name, why in causes) from None
        listing = encode(Listing, prospect, party_id=lead.party_id)
        [contact] = await self.record_contacts(caller, request_id, [listing], is_current=True)
        corrected = lead_of(prospect, contact, to_dict(lead)["source"])
        await self.record(caller, request_id, [corrected], replaces=True)

    async def record(
        self, caller: Caller, request_id: UUID, leads: Sequence[outreach_pb2.Lead], **how: object
    ) -> Sequence[outreach_pb2.RecordedLead]:
        # A consent can change before a repeat, and with it a score. That is another request.
        scored_id = derive_id(request_id, *(lead.score.score for lead in leads))
        request = encode(outreach_pb2.RecordLeadsRequest, request_id=scored_id, leads=leads, **how)
        record = self.clients.outreach.RecordLeads
        return (await self.clients.call(record, request, caller, deadline=_DEADLINE_SECONDS)).leads

    async def record_contacts(
        self, caller: Caller, request_id: UUID, listings: Sequence[Prospect | Listing], **how: bool
    ) -> Sequence[Contact]:
        listed = encode(RecordContactsRequest, request_id=request_id, listings=listings, **how)
        record = self.clients.contacts.RecordContacts
        recorded = await self.clients.call(record, listed, caller, deadline=_DEADLINE_SECONDS)
        return recorded.contacts


def check_listed(lead: outreach_pb2.Lead) -> None:
    if lead.session_id:
        why = "This lead gave their own details in a session, so they are kept with it."
        raise not_ready("LEAD_FROM_SESSION", why)


def lead_of(prospect: Prospect, contact: Contact, source: str) -> outreach_pb2.Lead:
    signals = signals_of(
        contact, has_company=bool(prospect.company), intent_score=prospect.intent_score
    )
    return encode(
        outreach_pb2.Lead,
        prospect,
        party_id=contact.party_id,
        market=contact.market,
        source=source,
        score=_score(signals),
    )


@lru_cache(maxsize=4096)  # A list has many leads, and few kinds of them.
def _score(signals: Signals) -> outreach_pb2.Score:
    return encode(outreach_pb2.Score, score(signals))


def signals_of(contact: Contact, **others: Any) -> Signals:
    return Signals(
        has_email=bool(contact.email),
        has_phone=bool(contact.phone),
        has_consent=contact.marketing_consent,
        **others,
    )


def check_market(market: str) -> None:
    if market and market not in MARKETS:
        raise invalid("market", _NO_SUCH_MARKET)
