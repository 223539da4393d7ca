"""How long a search of parties and a page of the audit trail take, as the tables grow.

Run it on a quiet machine: .venv/bin/python benchmarks/access.py
"""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from uuid import UUID, uuid4

import asyncpg

from cli.stack.folder import temporary_folder
from cli.stack.launch import launched
from cli.stack.manifest import Manifest
from coverline.common.v1.audit_pb2 import ListAuditEventsRequest
from coverline.identity.v1.access_pb2 import CreateTokenRequest
from coverline.identity.v1.access_pb2_grpc import AccessServiceStub
from coverline.identity.v1.identity_pb2 import SearchPartiesRequest
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from gateway.audit_timeline import timeline
from gateway.clients import Clients
from identity_svc.access.model import DEFAULT_TENANT_ID as TENANT
from identity_svc.parties.model import VouchedContact
from identity_svc.parties.search import terms_of
from servicekit.rpc.client import call, channel

SIZES = (10_000, 100_000)
EVENTS_PER_PARTY = 5
RUNS = 21
GIVEN = ("Ana", "Ben", "Chloe", "Dana", "Eli", "Farah", "Gus", "Hana", "Ivan", "Jo")
ONE = UUID(int=7)  # A party, its session and its customer.

# One in five has the commonest family name, as in Korea.
SEARCHES = {
    "an email address": "person7@example.com",
    "a phone number": "(312) 200-0007",
    "a rare name": "family777",
    "the commonest name": "kim",
    "two common names": "dana kim",
}
FILTERS = {
    "everything": {},
    "one session": {"session_id": str(ONE)},
    "one actor": {"actor_id": str(ONE)},
    "a rare action": {"action": "token.issued"},
}


async def fill(db: asyncpg.Connection, numbers: range) -> None:
    chance, parties, terms, events = random.Random(numbers.start), [], [], []
    for number in numbers:
        family = "Kim" if number % 5 == 0 else f"Family{number % 1_000}"
        name, email = f"{chance.choice(GIVEN)} {family}", f"person{number}@example.com"
        contact = VouchedContact.model_construct(
            full_name=name, email=email, phone=f"+1312{2_000_000 + number}"
        )
        party, moment = UUID(int=number), datetime(2026, 1, 1, tzinfo=UTC) + timedelta(0, number)
        parties.append((party, TENANT, "US", name, email, contact.phone, 0, moment))
        terms.append((TENANT, " ".join(terms_of(contact)), party))
        event = TENANT, moment, "CUSTOMER", party, party, "party.attempted", str(uuid4()), "{}"
        events += [event] * EVENTS_PER_PARTY
    for table, columns, rows in [
        ("parties", "id tenant_id market full_name email phone wrong_codes created_at", parties),
        ("party_terms", "tenant_id term party_id", terms),
        (
            "audit_events",
            "tenant_id occurred_at actor_role actor_id session_id action entity_id detail",
            events,
        ),
    ]:
        await db.copy_records_to_table(
            table, schema_name="identity", columns=columns.split(), records=rows
        )
    await db.execute("VACUUM ANALYZE")


async def milliseconds(ask: Callable[[], Awaitable[object]]) -> float:
    taken = []
    for _ in range(RUNS):
        began = time.perf_counter()
        await ask()
        taken.append(time.perf_counter() - began)
    return statistics.median(taken) * 1_000


async def measure(stack: Manifest) -> None:
    services = Clients({name: channel(address) for name, address in stack.grpc.items()})
    key = CreateTokenRequest(api_key=stack.api_key)
    token = (await call(services.stub(AccessServiceStub).CreateToken, key, None)).access_token
    search = services.stub(IdentityServiceStub).SearchParties
    db = await asyncpg.connect(stack.database_url)
    for before, size in zip((0, *SIZES), SIZES, strict=False):
        await fill(db, range(before, size))
        print(f"{size:,} parties, {size * EVENTS_PER_PARTY:,} audit events")
        for label, query in SEARCHES.items():
            asking = partial(call, search, SearchPartiesRequest(query=query), token)
            print(f"  Search for {label}: {await milliseconds(asking):.0f} ms")
        for label, only in FILTERS.items():
            request = ListAuditEventsRequest(page_size=50, **only)  # type: ignore[arg-type]
            taken = await milliseconds(partial(timeline, services, request, token))
            print(f"  Timeline of {label}: {taken:.0f} ms")
    await db.close()


if __name__ == "__main__":
    with (
        temporary_folder() as folder,
        launched(folder, 0, database_url=None, durable=False) as running,
    ):
        asyncio.run(measure(running.manifest))
