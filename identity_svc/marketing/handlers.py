"""Translates ContactService calls into actions, and their results back."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from pydantic import Field

from coverline.identity.v1 import contacts_pb2 as pb
from identity_svc.marketing import actions, opt_out_feed
from identity_svc.marketing.actions import Authorization, Contacts
from identity_svc.marketing.model import Channel, Contact, ContactVerdict
from identity_svc.marketing.rules import verdict
from identity_svc.marketing.store import Subscription
from servicekit.auth.policies import agents, orchestrator_only, staff_or_orchestrator
from servicekit.auth.tokens import Caller
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.server import public_rpc, rpc
from servicekit.types.ids import keyed_id, parse_id
from servicekit.types.record import Record

_MOST_FOUND = 500


class _BatchGet(Record):
    party_ids: tuple[UUID, ...] = Field(max_length=actions.MOST_AT_ONCE)


class _Clear(Record):
    opt_outs: tuple[opt_out_feed.NewOptOut, ...] = Field(max_length=opt_out_feed.MOST_AT_ONCE)


@dataclass(frozen=True, slots=True)
class ContactHandlers:
    contacts: Contacts
    feed: opt_out_feed.OptOutFeed

    @rpc(orchestrator_only)
    async def RecordContacts(
        self, request: pb.RecordContactsRequest, caller: Caller
    ) -> pb.RecordContactsResponse:
        # Checking a thousand addresses takes long enough to hold up someone's sign-in.
        batch = await asyncio.to_thread(decode, actions.RecordContacts, request)
        recorded = await self.contacts.record(caller, batch)
        return pb.RecordContactsResponse(contacts=_to_proto(recorded))

    @rpc(orchestrator_only)
    async def RecordObjections(self, request: pb.RecordObjectionsRequest, caller: Caller) -> None:
        batch = await asyncio.to_thread(decode, actions.RecordObjections, request)
        await self.contacts.record_objections(caller, batch)

    @rpc(staff_or_orchestrator)
    async def BatchGetContacts(
        self, request: _BatchGet, caller: Caller
    ) -> pb.BatchGetContactsResponse:
        found = await self.contacts.get(caller, request.party_ids)
        return pb.BatchGetContactsResponse(contacts=_to_proto(found))

    @rpc(staff_or_orchestrator)
    async def FindContacts(
        self, request: pb.FindContactsRequest, caller: Caller
    ) -> pb.FindContactsResponse:
        found = await self.contacts.find(caller, request.address)
        return pb.FindContactsResponse(contacts=_to_proto(found[:_MOST_FOUND]))

    @rpc(orchestrator_only)
    async def ListSharedParties(
        self, request: pb.ListSharedPartiesRequest, caller: Caller
    ) -> pb.ListSharedPartiesResponse:
        party_id = parse_id(request.party_id, "party")
        found = await self.contacts.sharing_an_address(caller, party_id, _MOST_FOUND)
        return encode(pb.ListSharedPartiesResponse, party_ids=found)

    @rpc(orchestrator_only)
    async def AuthorizeContact(
        self, request: actions.AuthorizeContact, caller: Caller
    ) -> Authorization:
        return await self.contacts.authorize(caller, request)

    @rpc(lambda caller: agents(caller) or orchestrator_only(caller))
    async def OptOut(self, request: pb.OptOutRequest, caller: Caller) -> pb.Contact:
        asked = actions.OptOut(
            request_id=keyed_id(request.request_id, caller.subject, "opt-out"),
            party_id=parse_id(request.party_id, "contact"),
        )
        return _to_proto([await self.contacts.opt_out(caller, asked)])[0]

    @rpc(orchestrator_only)
    async def ListNewOptOuts(
        self, _request: pb.ListNewOptOutsRequest, _caller: Caller
    ) -> pb.ListNewOptOutsResponse:
        return encode(pb.ListNewOptOutsResponse, opt_outs=await self.feed.pending())

    @rpc(orchestrator_only)
    async def ClearNewOptOuts(self, request: _Clear, caller: Caller) -> None:
        await self.feed.clear(caller.tenant_id, request.opt_outs)

    @public_rpc
    async def GetSubscription(
        self, request: pb.GetSubscriptionRequest, _: PublicCaller
    ) -> Subscription:
        return await self.contacts.subscription(request.token)

    @public_rpc
    async def Unsubscribe(self, request: pb.UnsubscribeRequest, _: PublicCaller) -> Subscription:
        return await self.contacts.unsubscribe(request.token)


def _to_proto(contacts: Iterable[Contact]) -> list[pb.Contact]:
    return [
        encode(
            pb.Contact,
            contact,
            marketing_consent=verdict(contact, Channel.EMAIL) is ContactVerdict.ALLOWED,
            whatsapp_consent=verdict(contact, Channel.WHATSAPP) is ContactVerdict.ALLOWED,
            opted_out=contact.email in contact.barred,
        )
        for contact in contacts
    ]
