"""Someone with a contact in identity and a lead in application, and what reaches them."""

import asyncio
import random
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from uuid import uuid4

from coverline.identity.v1.contacts_pb2 import RecordContactsRequest
from coverline.identity.v1.contacts_pb2_grpc import ContactServiceStub
from servicekit.auth.tokens import Role
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode
from servicekit.types.markets import MARKETS
from tests.outreach.delivery.calls import MAIL, Run

_PATIENCE_SECONDS = 30


@dataclass
class Recipient:
    stack: object
    run: Run
    listing: dict

    @property
    def email(self):
        return self.listing["email"]

    @property
    def phone(self):
        return self.listing["phone"]

    async def record(self, **changes):
        """Gives their party's ID."""
        listings = [self.listing | changes]
        request = encode(RecordContactsRequest, request_id=uuid4(), listings=listings)
        stub = ContactServiceStub(self.stack.channels["identity"])
        token = self.stack.orchestrator_token(role=Role.AGENT, tenant_id=self.run.tenant_id)
        return (await call(stub.RecordContacts, request, token)).contacts[0].party_id

    async def approve(self, draft=MAIL):
        await self.run.propose(draft)
        await self.run.decide()

    async def queue(self):
        first, *_ = (await self.run("QueueMessages"))["messages"]
        self.run.ids["message_id"] = first["message_id"]

    async def send(self, draft=MAIL, *, until):
        await self.approve(draft)
        await self.queue()
        return await self.reaches(*until)

    async def reaches(self, *states):
        """Waits until the latest approval's messages are in these states, as "STATUS REASON"."""
        stood = None
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while True:
                    messages = await self.messages()
                    stood = [f"{m['status']} {m.get('reason', '')}".strip() for m in messages]
                    if stood == list(states):
                        return messages
                    await asyncio.sleep(0.03)
        except TimeoutError:
            raise AssertionError(f"The messages are {stood}, not {states}.") from None

    async def messages(self):
        every = (await self.run("GetFollowUp"))["messages"]
        return [each for each in every if each["approval_id"] == self.run.ids["approval_id"]]

    async def mails(self):
        return await self.stack.sandbox.inbox(self.email)

    async def chats(self):
        return await self.stack.sandbox.inbox(self.phone)


async def recipient(stack, market="US", name="Dana Lee", **lead):
    """It is noon where they are."""
    set_hour(stack, market, 12)
    digits = f"{random.SystemRandom().randrange(2_000_000, 10_000_000)}"
    listing = {
        "full_name": name,
        "email": f"{uuid4().hex}@example.com",
        "phone": f"+1646{digits}" if market == "US" else f"+82109{digits}",
        "market": market,
        "marketing_consent": True,
        "whatsapp_consent": True,
    }
    them = Recipient(stack, Run(stack), listing)
    await them.run.add_lead(party_id=await them.record(), market=market, **lead)
    return them


def set_hour(stack, market, hour):
    """Moves the clock on to the next time that it is that hour in a market."""
    zone, now = MARKETS[market].zone, stack.clock()
    moment = datetime.combine(now.astimezone(zone).date(), time(hour), zone)
    stack.clock.set((moment if moment > now else moment + timedelta(days=1)).astimezone(UTC))
