"""Has the operator's mailbox read, and opts out whoever objects, there or in a webhook."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from coverline.application.v1.outreach_outbox_pb2 import Objection, ReadMailboxRequest
from coverline.identity.v1.contacts_pb2 import OptOutRequest
from orchestrator.clients import ANY_TENANT, Clients, system
from servicekit.errors import Code, ServiceError
from servicekit.types.ids import derive_id

_DEADLINE_SECONDS = 120
_WITHOUT_MAILBOX_SECONDS = 60  # An extra pause, since only a restart can bring one.


@dataclass(frozen=True, slots=True)
class MailboxReader:
    clients: Clients

    async def read_mailbox(self) -> None:
        clients, request = self.clients, ReadMailboxRequest()
        while True:
            read = await clients.call(
                clients.outbox.ReadMailbox, request, ANY_TENANT, deadline=_DEADLINE_SECONDS
            )
            if not read.HasField("position"):
                break
            await opt_out(clients, read.objections)
            request = ReadMailboxRequest(done=read.position)
        if not read.configured:
            await asyncio.sleep(_WITHOUT_MAILBOX_SECONDS)


async def opt_out(clients: Clients, objections: Iterable[Objection]) -> None:
    for objection in objections:
        request_id = derive_id(objection.message_id, "opt-out")
        request = OptOutRequest(request_id=str(request_id), party_id=objection.party_id)
        try:
            await clients.call(clients.contacts.OptOut, request, system(UUID(objection.tenant_id)))
        except ServiceError as error:
            if error.code is not Code.NOT_FOUND:  # Or else they have just been erased.
                raise
