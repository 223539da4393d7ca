"""A request that is right but for one value, which is as extreme as its kind allows.

Random requests rarely get as far as the rules, since a fact's name and kind are in no schema.
"""

from datetime import timedelta

import pytest

from tests.gateway.customers import bearer, car_needs, new_customer

pytestmark = pytest.mark.system

MONEY = {"amount_minor": 90_000, "currency": "USD"}
BIG = 2**53 - 1
EXTREMES = [
    *(True, -1, 0, BIG, 0.5, 1e-300, "", "²", "9" * 200, [], [[]], [{}], {}),
    *("0001-01-01", "9999-12-31", {"earliest": "9999-12-31", "latest": "0001-01-01"}),
    {"earliest": "0001-01-01", "latest": "9999-12-31"},
    *({"amount_minor": amount, "currency": "USD"} for amount in (-1, BIG)),
    {"amount_minor": 1, "currency": "?"},
]


def variants(value):
    """Each way to replace one part of it."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: other} for other in (*EXTREMES, *variants(part)))
    elif isinstance(value, list) and value:
        yield from ([other] for other in (*EXTREMES, *variants(value[0])))


def day(stack, days):
    return str(stack.clock().date() + timedelta(days=days))


def needs(stack, objective):
    trip = {"departure_date": day(stack, 9), "return_date": day(stack, 16), "trip_cost": MONEY}
    driver = {"full_name": "Sam Reyes", "date_of_birth": "1990-01-01", "years_licensed": 9}
    incident = {"kind": "DUI", "date": day(stack, -400)}
    return {
        "TRAVEL": trip | {"destinations": ["JP"]},
        "DEVICE": {
            "device_category": "PHONE",
            "device_model": "Pixel 9",
            "purchase_date": day(stack, -3),
            "purchase_price": MONEY,
        },
        "AUTO": car_needs(stack) | {"other_drivers": [driver], "incidents": [incident]},
    }[objective]


async def failures(stack, path, right, **fixed):
    async def post(body):
        return await stack.http.post(path, json=body | fixed, headers=headers)

    headers = bearer(stack.staff_token())
    assert (answer := await post(right)).status_code == 200, answer.text
    return [body for body in variants(right) if (await post(body)).is_server_error]


@pytest.mark.parametrize("objective", ["TRAVEL", "DEVICE", "AUTO"])
async def test_an_evaluation(stack, objective):
    asked = {"facts": needs(stack, objective), "insured_birth_dates": ["1990-01-01"]}
    assert await failures(stack, "/api/evaluations", asked, market="US", objective=objective) == []


@pytest.mark.parametrize(("code", "period"), [("US-TRAVEL", "PER_TRIP"), ("KR-PHONE", "MONTHLY")])
async def test_an_adjudication(stack, code, period):
    premium = MONEY | {"currency": "USD" if code.startswith("US") else "KRW"}
    inputs = needs(stack, "TRAVEL") if code == "US-TRAVEL" else {}
    price = {"premium": premium, "billing_period": period, "inputs": inputs}
    dates = dict.fromkeys(("applied_date", "policy_received_date"), day(stack, 0))
    asked = dates | {
        "product_version": 1,
        "market_rules_version": 1,
        "requested_date": day(stack, 40),
        "price": price | {"cover_start_date": day(stack, 9)},
    }
    assert await failures(stack, "/api/adjudications", asked, product_code=code) == []
    last_day = dict.fromkeys(("applied_date", "requested_date"), "9999-12-31")
    late = asked | last_day | {"product_code": code}
    refused = await stack.http.post(
        "/api/adjudications", json=late, headers=bearer(stack.staff_token())
    )
    assert refused.json()["errors"][0]["field"] == "applied_date"


async def test_a_customers_needs(stack):
    customer, faults = None, []
    for fields in variants(needs(stack, "TRAVEL")):
        if customer is None:
            customer = await new_customer(stack)
            await customer.verify()
        response = await customer.post(fields=fields | {"objective": "TRAVEL"})
        session = response.json().get("session", {"waiting_for": "NEEDS", "handoff_reason": None})
        if response.is_server_error or session["handoff_reason"] == "ERROR":
            faults.append(fields)
        if session["waiting_for"] != "NEEDS":
            customer = None
    assert faults == []
