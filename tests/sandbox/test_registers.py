"""Vehicles, driving records and cancellations."""

from servicekit.clock import system_clock
from tests.sandbox.calls import BEARER, DANA, cancel, check_driver, submit, value


async def test_any_vehicle_has_a_value_that_follows_its_make_and_age(http):
    async def dollars(**vehicle):
        return (await value(http, **vehicle)).json()["value"]["amount_minor"] // 100

    year = system_clock().year
    assert await dollars(make=" HONDA", model="civic") == await dollars()
    assert 1_500 == await dollars(year=1950) < await dollars(make="없는 차", year=year + 1) < 40_000
    assert 100_000 < await dollars(make="Porsche", year=year) < 200_000
    assert await dollars(make="Rolls-Royce", year=year) > 200_000


async def test_a_record_that_was_added_is_the_answer(http):
    worth = {"amount_minor": 100, "currency": "USD"}
    await http.post("/vehicles/records", json={"vin": "abc-1", "value": worth})
    await http.post("/driving/records", json=DANA | {"full_name": "dana  LEE", "violations": 2})
    assert (await value(http, vin="ABC1")).json()["value"] == worth
    assert (await check_driver(http)).json()["records"][0]["violations"] == 2
    assert (await http.get("/vehicles/lookups")).json()["lookups"][0]["vin"] == "ABC1"
    assert len((await http.get("/driving/checks")).json()["checks"]) == 1


async def test_an_application_is_cancelled_once_and_found_by_its_key(http):
    reference = (await submit(http)).json()["submission_ref"]
    assert (await cancel(http, "CL-UNKNOWN")).status_code == 404
    first, again = await cancel(http, reference), await cancel(http, reference)
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    assert (await cancel(http, reference, key="another")).status_code == 409

    async def find(key):
        found = await http.post("/contract/lookups", json={"idempotency_key": key}, headers=BEARER)
        return found.json()["reference"]

    references = [await find(key) for key in ("one", "two", "another")]
    assert references == [reference, first.json()["cancellation_ref"], None]
