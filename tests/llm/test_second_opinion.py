"""A model reads every kind of field. Only what it and the rules agree on is stored at once."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from orchestrator.llm.providers import PROVIDERS
from tests.gateway.customers import car_needs
from tests.harness.customers import customer_at
from tests.harness.model_servers import Answer
from tests.llm.asking import reading, record, route

MUMBLE = "that thingamajig has been all whatsit since the doodah"
WORDS = "thingamajig"
ZED = {"full_name": "Zed Quill", "date_of_birth": "1985-07-04", "years_licensed": 9}


def dollars(amount):
    return {"amount_minor": amount * 100, "currency": "USD"}


async def with_needs(stack, needs):
    customer = await customer_at(stack, "NEEDS")
    await customer.answer({"fields": needs})
    return customer


async def proposed_after(customer, servers, text, answer):
    servers.always("openai", Answer(answer))
    await customer.answer({"text": text})
    return customer.view["prompt"]["proposed"]


async def test_every_kind_of_field_of_a_car_is_proposed_and_then_stored(modelled, servers):
    customer = await with_needs(modelled, {"objective": "AUTO"})
    start = str(customer.today + timedelta(days=5))
    meant = {
        "years_licensed": ("12", 12),
        "other_drivers": ("none", []),
        "vehicle_year": ("2019", 2019),
        "vehicle_make": ("chevy", "Chevrolet"),
        "vehicle_model": ("Malibu", WORDS),  # Free text is the customer's own.
        "ownership": ("leased", "LEASED"),
        "annual_miles": ("12,000", 12_000),
        "months_uninsured": ("0", 0),
        "liability_limit": ("100_300", "100_300"),
        "deductible": ("$500", "500"),
        "start_date": (start, start),
    }
    ticket = record("add", "Incidents", WORDS, kind="speeding", date="2026-03-01 ~ 2026-03-31")
    answer = reading(*((name, WORDS, said) for name, (said, _) in meant.items()), records=[ticket])
    march = {"earliest": "2026-03-01", "latest": "2026-03-31"}
    expected = {name: value for name, (_, value) in meant.items()}
    expected["incidents"] = [{"kind": "SPEEDING", "date": march}]

    assert await proposed_after(customer, servers, MUMBLE, answer) == expected
    assert customer.view["needs"] == {"objective": "AUTO"}
    await customer.answer({"text": "yes"})

    assert customer.view["needs"] == expected | {"objective": "AUTO"}


@pytest.mark.parametrize(
    ("change", "drivers"),
    [
        (record("REMOVE", "other_drivers", WORDS, 1), []),
        (
            record("UPDATE", "other_drivers", WORDS, 1, years_licensed="4"),
            [ZED | {"years_licensed": 4}],
        ),
        (record("ADD", "other_drivers", WORDS, full_name="doodah"), [ZED, {"full_name": "doodah"}]),
        (record("ADD", "other_drivers", WORDS, full_name="Never Typed"), None),
        (record("REMOVE", "other_drivers", WORDS, 2), None),
        (record("REMOVE", "other_drivers", "never typed", 1), None),
    ],
)
async def test_a_change_to_a_record_is_proposed_if_the_message_bears_it_out(
    modelled, servers, change, drivers
):
    needs = car_needs(modelled) | {"objective": "AUTO", "other_drivers": [ZED]}
    customer = await with_needs(modelled, needs)

    proposed = await proposed_after(customer, servers, MUMBLE, reading(records=[change]))

    assert proposed == (None if drivers is None else {"other_drivers": drivers})
    sent = servers.requests[0].user
    assert list(json.loads(sent)["known"]["other_drivers"]) == ["1"]
    assert not [secret for secret in ("Zed", "Quill", "1985") if secret in sent]


@pytest.mark.parametrize(
    ("field", "difference", "value"),
    [
        ("trip_cost", "-300 USD", dollars(2_100)),
        ("travellers", "+2", 3),
        ("return_date", "2", "2027-03-12"),
    ],
)
async def test_a_difference_is_worked_out_by_code(modelled, servers, field, difference, value):
    modelled.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    customer = await customer_at(modelled, "DECISION")

    proposed = await proposed_after(
        customer, servers, MUMBLE, reading((field, WORDS, difference, "Adjust"))
    )

    assert proposed == {field: value}


UNSURE = "$2,400 give or take the thingamajig whatsit doodah"


@pytest.mark.parametrize(
    ("text", "values", "stored", "proposed"),
    [
        (UNSURE, [], None, 2_400),
        (UNSURE, [("trip_cost", "$2,400", "2400 USD")], 2_400, None),
        (UNSURE, [("trip_cost", UNSURE, "2500 USD")], None, 2_500),
        (UNSURE, [("trip_cost", "$2,400", "4800 USD")], None, 2_400),  # Code reads that quote.
        (f"{UNSURE}?", [("trip_cost", "$2,400", "2400 USD")], None, 2_400),
        ("$3 thingamajig whatsit doodah", [("trip_cost", "$3", "3 USD")], None, 3),  # Implausible.
    ],
)
async def test_only_what_both_read_is_stored(modelled, servers, text, values, stored, proposed):
    customer = await customer_at(modelled, "NEEDS")
    await customer.answer({"text": "Going to Japan March 3-10"})

    found = await proposed_after(customer, servers, text, reading(*values))

    assert customer.view["needs"].get("trip_cost") == (stored and dollars(stored))
    assert found == (proposed and {"trip_cost": dollars(proposed)})


async def test_what_the_rules_fully_account_for_is_not_overruled(modelled, servers):
    customer = await with_needs(modelled, {"objective": "TRAVEL"})
    answer = reading(("destinations", "Japan", "FR"), ("trip_cost", WORDS, "900 USD"))

    proposed = await proposed_after(customer, servers, f"Japan. {MUMBLE}", answer)

    assert (customer.view["needs"]["destinations"], proposed) == (
        ["JP"],
        {"trip_cost": dollars(900)},
    )


async def test_what_they_would_have_stored_is_proposed_if_a_model_reads_otherwise(
    modelled, servers
):
    customer = await customer_at(modelled, "NEEDS")
    answer = reading(("destinations", "Japan", "FR"))

    proposed = await proposed_after(customer, servers, f"My trip is to Japan. {MUMBLE}", answer)

    assert proposed == {"destinations": ["JP"]}


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_the_schema_is_the_same_for_every_product_and_question(modelled, servers, provider):
    await route(modelled, "read", provider)
    servers.always(provider, Answer(reading()))
    for needs in ({"objective": "AUTO"}, {"objective": "DEVICE"}):
        await (await with_needs(modelled, needs)).answer({"text": MUMBLE})
    await (await customer_at(modelled, "CONFIRM")).answer({"text": MUMBLE})

    assert len(servers.requests) == 3
    assert len({json.dumps(request.schema) for request in servers.requests}) == 1


async def test_an_enum_in_another_case_is_understood(modelled, servers):
    customer = await customer_at(modelled, "PARTIES")
    zed = {"role": "Insured", "full_name": "ann doodah", "date_of_birth": "", "birth_quote": ""}
    answer = reading(people=[zed], agreement="None", intent="none")

    proposed = await proposed_after(customer, servers, MUMBLE.replace("the ", "ann "), answer)

    assert proposed == {"parties": [{"role": "INSURED", "full_name": "ann doodah"}]}
