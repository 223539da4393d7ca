"""Car insurance where a script cannot look: the sandbox's records, the database and the clock."""

from dataclasses import replace
from datetime import timedelta

import pytest

from cli.play.conversation import checked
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


async def test_an_approval_outlasts_the_quote_and_no_table_shows_the_other_driver(stack):
    customer = await driver_at_history(stack)
    await confirm_referred(customer)
    stack.clock.advance(timedelta(hours=25))
    customer.stage = replace(customer.stage, staff_token=stack.staff_token())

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
