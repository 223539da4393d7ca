"""CatalogService over real gRPC, on real PostgreSQL."""

import asyncio
import sys
from datetime import UTC, date, datetime
from uuid import UUID, uuid4

import asyncpg
import pytest

from catalog_svc import migrate
from coverline.catalog.v1 import catalog_pb2 as pb
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceStub
from servicekit.auth.tokens import Caller, Role
from servicekit.db.engine import connected
from servicekit.errors import Code, ServiceError
from servicekit.migrate import provision
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode, to_dict
from servicekit.types.facts import VagueDate
from tests.catalog.enquiries import BORN, krw, phone, samples, trip, usd
from tests.harness.database import connection
from tests.harness.stack import Stack


class Catalog:
    def __init__(self, stack: Stack, tenant_id: UUID | None = None) -> None:
        self.stub = CatalogServiceStub(stack.channels["catalog"])
        self.token: str | None = stack.staff_token(Role.VIEWER, tenant_id)

    async def list(self, **fields: object) -> pb.ListProductsResponse:
        return await call(self.stub.ListProducts, pb.ListProductsRequest(**fields), self.token)

    async def get(self, code: str, version: int = 0) -> pb.Product:
        request = pb.GetProductRequest(code=code, version=version)
        return await call(self.stub.GetProduct, request, self.token)

    async def evaluate(self, **fields: object) -> pb.EvaluateProductsResponse:
        usual = {"market": "US", "objective": "TRAVEL", "insured_birth_dates": [BORN]}
        request = encode(pb.EvaluateProductsRequest, **usual | fields)
        return await call(self.stub.EvaluateProducts, request, self.token)


@pytest.fixture
def catalog(stack: Stack) -> Catalog:
    # It is still 1 February in New York, and already the 2nd in Seoul.
    stack.clock.set(datetime(2027, 2, 1, 20, tzinfo=UTC))
    return Catalog(stack)


async def test_products_are_listed_by_code_a_page_at_a_time(catalog: Catalog) -> None:
    first = await catalog.list(page_size=4)
    second = await catalog.list(page_size=6, page_token=first.next_page_token)
    assert [each.code for each in [*first.products, *second.products]] == list(samples())
    assert second.next_page_token == ""
    assert (await catalog.list(market="US")).products == second.products


async def test_a_list_has_sample_questions_only_if_they_are_asked_for(catalog: Catalog) -> None:
    brief, whole = await catalog.list(), await catalog.list(show_sample_questions=True)
    assert await catalog.get("US-AUTO") in whole.products
    for name in "sample_questions:", "unanswered_questions:":
        assert name in str(whole)
        assert name not in str(brief)


async def test_a_product_describes_its_fields_in_order(catalog: Catalog) -> None:
    product = to_dict(await catalog.get("US-TRAVEL"))
    assert (product["version"], product["objective"]["implied_by"]) == (1, ["destinations"])
    assert [(f["name"], f["type"], f["sense"], f["required"]) for f in product["needs"]] == [
        ("destinations", "COUNTRIES", "destinations", True),
        ("departure_date", "DATE", "period_start", True),
        ("return_date", "DATE", "period_end", True),
        ("travellers", "INTEGER", "party_size", False),
        ("trip_cost", "MONEY", "amount", True),
    ]
    _, _, back, travellers, _ = product["needs"]
    assert back["not_before"] == "departure_date"
    assert (travellers["default"], travellers["minimum"], travellers["maximum"]) == (1, 1, 20)
    [declaration] = product["questions"]
    assert (declaration["depends_on"], set(declaration["refusal"])) == (["insured"], {"en", "ko"})


async def test_a_trip_is_priced(catalog: Catalog) -> None:
    [offer] = to_dict(await catalog.evaluate(facts=trip()))["evaluations"]
    assert (offer["product_code"], offer["product_version"]) == ("US-TRAVEL", 1)
    assert offer["price"]["premium"] == {"amount_minor": 14400, "currency": "USD"}
    assert offer["price"]["cover_start_date"] == "2027-03-03"
    assert offer["price"]["inputs"]["ages"] == [34]
    assert offer["price"]["working"][-1]["result"] == usd(144)
    assert str(BORN.year) not in repr(offer)


async def test_a_phone_is_offered_one_plan_and_refused_the_other(catalog: Catalog) -> None:
    facts = phone(purchase_price=krw(1_550_000))
    offer, refused = (
        await catalog.evaluate(market="KR", objective="DEVICE", facts=facts)
    ).evaluations
    assert (offer.product_code, offer.price.premium.amount_minor) == ("KR-PHONE", 15_990)
    assert offer.price.billing_period == pb.BILLING_PERIOD_MONTHLY
    assert (refused.eligible, refused.HasField("price")) == (False, False)
    assert "휴대폰" in refused.reasons[0].by_locale["ko"]


async def test_today_is_the_markets_own(catalog: Catalog) -> None:
    facts = trip(departure_date=date(2027, 2, 1))
    assert (await catalog.evaluate(facts=facts)).evaluations[0].eligible
    del facts["trip_cost"]
    assert not (await catalog.evaluate(market="KR", facts=facts)).evaluations[0].eligible


async def test_a_vague_date_that_matters_is_asked_for(catalog: Catalog) -> None:
    facts = trip(departure_date=VagueDate(date(2027, 1, 30), date(2027, 2, 5)))
    response = await catalog.evaluate(facts=facts)
    assert response == pb.EvaluateProductsResponse(inexact_facts=["departure_date"])


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"market": "FR"}, "market"),
        ({"objective": ""}, "objective"),
        ({"facts": trip(trip_cost=krw(1))}, "facts.trip_cost"),
        ({"insured_birth_dates": ["1990-02-30"]}, "insured_birth_dates.0"),
    ],
)
async def test_a_bad_request_names_its_field(
    catalog: Catalog, fields: dict[str, object], field: str
) -> None:
    with pytest.raises(ServiceError) as raised:
        await catalog.evaluate(**fields)
    assert (raised.value.code, raised.value.violations[0].field) == (Code.INVALID_ARGUMENT, field)


async def test_it_is_open_to_staff_and_the_orchestrator_only(
    stack: Stack, catalog: Catalog
) -> None:
    catalog.token = stack.orchestrator_token()
    assert (await catalog.get("US-PHONE")).version == 1
    customer = stack.sign(Caller(stack.tenant_id, Role.CUSTOMER, uuid4()))
    for token, code in (customer, Code.PERMISSION_DENIED), (None, Code.UNAUTHENTICATED):
        catalog.token = token
        with pytest.raises(ServiceError) as raised:
            await catalog.get("US-PHONE")
        assert raised.value.code is code


async def test_two_processes_can_install_into_an_empty_schema_at_once(empty_database: str) -> None:
    role, password = f"catalog_{uuid4().hex}", uuid4().hex
    async with connected(empty_database) as engine, engine.begin() as admin:
        await provision(admin, migrate.SCHEMA, role, password)
    url = f"postgresql://{role}:{password}@{empty_database.rpartition('@')[2]}"
    script = (
        "import asyncio, sys, uuid; from catalog_svc.migrate import install;"
        "asyncio.run(install(sys.argv[1], uuid.UUID(int=1)))"
    )
    both = [await asyncio.create_subprocess_exec(sys.executable, "-c", script, url) for _ in "ab"]
    assert [await process.wait() for process in both] == [0, 0]
    async with connection(url) as db:
        versions = await db.fetch('SELECT code, version FROM versions ORDER BY code COLLATE "C"')
        audited = await db.fetch("SELECT entity_id FROM audit_events ORDER BY id")
    codes = list(migrate.read_samples().entries)
    assert [tuple(row) for row in versions] == [(code, 1) for code in codes]
    assert [row["entity_id"] for row in audited] == codes


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE versions SET market = 'KR'",
        "DELETE FROM versions",
        "DELETE FROM audit_events",
    ],
)
async def test_the_database_refuses_to_change_history(stack: Stack, statement: str) -> None:
    async with connection(stack.role_urls["catalog"]) as db:
        with pytest.raises(asyncpg.RaiseError, match="append-only"):
            await db.execute(statement)
