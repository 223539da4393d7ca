"""The domain services, called with a token that names whom the orchestrator is acting for."""

from collections.abc import AsyncIterator, Iterator, MutableSequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache
from pathlib import Path
from uuid import UUID

import grpc

from coverline.application.v1.application_pb2 import Case, GetCaseRequest
from coverline.application.v1.application_pb2_grpc import ApplicationServiceStub
from coverline.application.v1.approvals_pb2_grpc import ApprovalServiceStub
from coverline.application.v1.archive_pb2_grpc import ArchiveServiceStub
from coverline.application.v1.outreach_outbox_pb2_grpc import OutboxServiceStub
from coverline.application.v1.outreach_pb2_grpc import OutreachServiceStub
from coverline.application.v1.records_pb2_grpc import RecordServiceStub
from coverline.application.v1.withdrawals_pb2_grpc import WithdrawalServiceStub
from coverline.catalog.v1.adjudication_pb2_grpc import AdjudicationServiceStub
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceStub
from coverline.identity.v1.access_pb2_grpc import AccessServiceStub
from coverline.identity.v1.brands_pb2_grpc import BrandServiceStub
from coverline.identity.v1.contacts_pb2_grpc import ContactServiceStub
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from coverline.identity.v1.partners_pb2_grpc import PartnerServiceStub
from coverline.identity.v1.people_pb2_grpc import PersonServiceStub
from coverline.identity.v1.phones_pb2_grpc import PhoneServiceStub
from coverline.identity.v1.revocations_pb2_grpc import RevocationServiceStub
from servicekit.auth.tokens import SYSTEM, Caller, Role, Signer
from servicekit.clock import Clock
from servicekit.errors import ServiceError
from servicekit.rpc import client
from servicekit.rpc.client import Request, Response

_TOKEN_LIFETIME = timedelta(minutes=5)


def system(tenant_id: UUID) -> Caller:
    """Coverline itself, for work that nobody asked for."""
    return Caller(tenant_id, Role.AGENT, SYSTEM)


# For a call that is about no one tenant.
ANY_TENANT = system(UUID(int=0))


class Clients:
    def __init__(
        self,
        identity: grpc.aio.Channel,
        catalog: grpc.aio.Channel,
        application: grpc.aio.Channel,
        signer: Signer,
        clock: Clock,
    ) -> None:
        self.access = AccessServiceStub(identity)
        self.revocations = RevocationServiceStub(identity)
        self.identity = IdentityServiceStub(identity)
        self.brands = BrandServiceStub(identity)
        self.partners = PartnerServiceStub(identity)
        self.contacts = ContactServiceStub(identity)
        self.phones = PhoneServiceStub(identity)
        self.people = PersonServiceStub(identity)
        self.catalog = CatalogServiceStub(catalog)
        self.adjudication = AdjudicationServiceStub(catalog)
        self.application = ApplicationServiceStub(application)
        self.approvals = ApprovalServiceStub(application)
        self.withdrawals = WithdrawalServiceStub(application)
        self.archive = ArchiveServiceStub(application)
        self.records = RecordServiceStub(application)
        self.outreach = OutreachServiceStub(application)
        self.outbox = OutboxServiceStub(application)
        self._sign = lru_cache(maxsize=1024)(signer.sign)
        self._clock = clock

    async def call(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
        request: Request,
        caller: Caller,
        *,
        deadline: float = 8,
    ) -> Response:
        token = self._sign(replace(caller, expires_at=None), self._expiry())
        return await client.call(method, request, token, deadline=deadline)

    async def case(self, caller: Caller) -> Case:
        """The case of the caller's session, for a screen that can do without it."""
        request = GetCaseRequest(case_id=str(caller.session_id))
        return await self.call(self.application.GetCase, request, caller, deadline=3)

    def _expiry(self) -> datetime:
        """A token's expiry. It is the same for a minute, so that one token serves many calls."""
        return self._clock().replace(second=0, microsecond=0) + _TOKEN_LIFETIME


@contextmanager
def doing_without(service: str, unreachable: MutableSequence[str]) -> Iterator[None]:
    """For a screen: if the service is down, notes its name and skips the rest of the block."""
    try:
        yield
    except ServiceError as refusal:
        if not refusal.transient:
            raise
        unreachable.append(service)


@asynccontextmanager
async def connected(
    identity: str,
    catalog: str,
    application: str,
    tls_dir: Path | None,
    signer: Signer,
    clock: Clock,
) -> AsyncIterator[Clients]:
    async with (
        client.channel(identity, tls_dir) as to_identity,
        client.channel(catalog, tls_dir) as to_catalog,
        client.channel(application, tls_dir) as to_application,
    ):
        yield Clients(to_identity, to_catalog, to_application, signer, clock)
