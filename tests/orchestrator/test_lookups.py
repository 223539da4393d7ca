"""Car insurance where a script cannot look: the sandbox's records, the database and the clock."""

from contextlib import nullcontext
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from uuid import UUID, uuid4

import pytest
from langgraph.graph import START, StateGraph

from cli.play.conversation import checked
from orchestrator.clients import Clients
from orchestrator.conversation.model import Input, Reply
from orchestrator.graphs.onboarding.graph import worker
from orchestrator.graphs.onboarding.nodes.lookups import look_up_object, look_up_person
from orchestrator.graphs.onboarding.state import INITIAL, OnboardingState
from orchestrator.product_cache import ProductCache
from servicekit.auth.tokens import Caller, Role, Signer
from servicekit.types.markets import MARKETS
from tests.harness.customers import customer_at, said

HISTORY = {"incidents": [], "months_uninsured": 0}


async def driver_at_history(stack):
    customer = await customer_at(stack, "NEEDS")
    other = {"full_name": f"Mary {surname(customer)}", "date_of_birth": "1971-05-04"}
    await fill(
        customer,
        years_licensed=12,
        other_drivers=[other | {"years_licensed": 20}],
        vehicle_year=2022,
        vehicle_make="Toyota",
        vehicle_model="Camry",
        vin=customer.vin,
        ownership="OWNED",
        annual_miles=12000,
    )
    assert customer.view["session"]["topic"] == "history"
    return customer


def surname(customer):
    """One that no other test's driver has."""
    return "".join(chr(ord("a") + int(digit)) for digit in customer.serial).title()


async def fill(customer, by="customer", **fields):
    checked(await customer.answer({"fields": fields}, by))


async def lookups(stack, customer):
    """How often the registry and the driving records have answered about this customer."""
    vehicles = await stack.sandbox.http.get("/vehicles/lookups")
    driving = await stack.sandbox.http.get("/driving/checks")
    return vehicles.text.count(customer.vin), driving.text.count(surname(customer))


async def attempts(stack, customer, node):
    dossier = await stack.http.get(f"{customer.path}/dossier", headers=customer.headers("agent"))
    return sum(attempt["node"] == node for attempt in checked(dossier)["attempts"])


async def confirm_referred(customer):
    start = str(customer.today + timedelta(days=30))
    coverage = {"liability_limit": "100_300", "damage_cover": "FULL", "deductible": "500"}
    await fill(customer, incidents=[], months_uninsured=9, start_date=start, **coverage)
    checked(await customer.choose("CHOSEN"))
    await fill(customer, details_true=True)
    await fill(customer, confirmed=True)


async def test_only_a_history_that_is_accepted_and_saved_starts_the_lookups(stack):
    customer = await driver_at_history(stack)
    for answer in (
        {"fields": HISTORY | {"months_uninsured": 99}},
        {"fields": HISTORY | {"vehicle_value": "1,000"}},
        {"text": "why do you need that?"},
        {"text": "is a rental car covered?"},
        {"fields": {"incidents": []}},
        {"text": "stop"},
        {"fields": {"confirmed": False}},
    ):
        await customer.answer(answer)
        assert await lookups(stack, customer) == (0, 0), answer

    await fill(customer, months_uninsured=0)

    assert customer.view["session"]["topic"] == "coverage"
    assert await lookups(stack, customer) == (1, 1)
    assert await attempts(stack, customer, "join_lookups") == 1


@pytest.mark.parametrize(
    ("broken", "answered"), [(["vehicles"], (0, 1)), (["vehicles", "driving"], (0, 0))]
)
async def test_the_join_waits_for_every_lookup_that_failed(stack, broken, answered):
    customer = await driver_at_history(stack)
    for target in broken:
        await stack.sandbox.fail(target, count=99)

    await fill(customer, **HISTORY)

    assert customer.view["session"]["handoff_reason"] == "ERROR"
    assert await lookups(stack, customer) == answered
    assert await attempts(stack, customer, "join_lookups") == 0

    await stack.sandbox.clear_faults()
    await fill(customer, by="agent", resolution="CONTINUE")

    assert customer.view["session"]["topic"] == "coverage"
    assert await lookups(stack, customer) == (1, 1)
    assert await attempts(stack, customer, "look_up_person") == (5 if "driving" in broken else 1)
    assert await attempts(stack, customer, "join_lookups") == 1


async def look_up_both(work):
    await look_up_object(work)
    return await look_up_person(work)


@pytest.mark.parametrize("workers", [[look_up_object, look_up_person], [look_up_both]])
async def test_the_same_workers_run_in_sequence_or_from_a_node(stack, workers):
    customer = await driver_at_history(stack)
    for target in ("vehicles", "driving"):  # So that the history is saved, and both are still due.
        await stack.sandbox.fail(target, "refusal")
    await fill(customer, **HISTORY)
    graph = StateGraph(OnboardingState)
    graph.add_sequence([(each.__name__, worker(each, writes={"lookups"})) for each in workers])
    graph.add_edge(START, workers[0].__name__)

    start = INITIAL | {"turn": {"turn_id": "turn", "input_id": "input"}}
    await graph.compile().ainvoke(start, context=run_for(stack, customer))

    assert await lookups(stack, customer) == (1, 1)


def run_for(stack, customer):
    """As much of a run as a worker needs."""
    signer = Signer("orchestrator", stack.settings.orchestrator.signing_key.get_secret_value())
    channels = (stack.channels[name] for name in ("identity", "catalog", "application"))
    services = Clients(*channels, signer, stack.clock)
    caller = Caller(stack.tenant_id, Role.CUSTOMER, uuid4(), UUID(customer.session_id))

    async def received(_):
        return Input(input_id=uuid4(), caller=caller, reply=Reply(parts=()))

    return SimpleNamespace(
        clients=services,
        products=ProductCache(services, stack.clock),
        session_id=caller.session_id,
        market=MARKETS["US"],
        input=received,
        case=None,
        node_seconds=30,
        is_tried_once=False,
        attempt=lambda _: nullcontext(),
    )


async def test_a_quote_renewed_after_a_week_has_the_records_checked_again(stack):
    customer = await driver_at_history(stack)
    await confirm_referred(customer)
    stack.clock.advance(timedelta(days=7))
    customer.clients = replace(customer.clients, staff_token=stack.staff_token())

    checked(await customer.decide("APPROVE"))

    assert await lookups(stack, customer) == (2, 2)
    assert customer.view["session"]["waiting_for"] == "CONFIRM"


async def test_an_approval_outlasts_the_quote_and_no_table_shows_the_other_driver(stack):
    customer = await driver_at_history(stack)
    await confirm_referred(customer)
    stack.clock.advance(timedelta(hours=25))
    customer.clients = replace(customer.clients, staff_token=stack.staff_token())

    checked(await customer.decide("APPROVE"))

    assert customer.view["session"]["waiting_for"] == "CONFIRM"
    assert "had expired" in said(customer)
    await fill(customer, confirmed=True)
    assert customer.view["session"]["status"] == "SUBMITTED"

    tables = await stack.query(
        "SELECT schemaname || '.' || tablename AS name FROM pg_tables"
        " WHERE schemaname IN ('application', 'catalog', 'checkpoint', 'identity', 'orchestration')"
    )
    # A row as text has its bytes in hexadecimal.
    secrets = [surname(customer), "1971-05-04"]
    pattern = "|".join([*secrets, *(secret.encode().hex() for secret in secrets)])
    for table in tables:
        rows = await stack.query(f"SELECT 1 FROM {table['name']} r WHERE r::text ~ $1", pattern)
        assert not rows, table["name"]
