"""Look-ups, through the real adapters."""

import asyncio
from datetime import date, timedelta
from uuid import uuid4

import httpx
import pytest

from application_svc.cases.adapters.driving_records import DrivingRecords
from application_svc.cases.model.case import Case
from application_svc.cases.model.needs import Needs
from application_svc.cases.model.parties import Applicant
from application_svc.cases.model.product_snapshot import Lookup
from servicekit.http.client import OutsideSystem
from servicekit.rpc.convert import facts
from tests.application.cases import opened
from tests.harness.refusals import refused

CAR = {"vehicle_year": 2021, "vehicle_make": "Made-Up", "vehicle_model": "Zed", "others": []}
VEHICLE = {
    "id": "vehicle",
    "source": "VEHICLE_REGISTRY",
    "sends": ["vehicle_year", "vehicle_make", "vehicle_model", "vin"],
    "gives": [
        {"name": "vehicle_value", "type": "MONEY"},
        {"name": "salvage_title", "type": "BOOLEAN"},
    ],
}
RECORD = {
    "id": "record",
    "source": "DRIVING_RECORDS",
    "sends": ["others"],
    "gives": [
        {"name": "record_accidents", "type": "INTEGER"},
        {"name": "license_status", "type": "CHOICE"},
    ],
}


async def tell(rpc, **more):
    needs = {"objective": "AUTO", "facts": CAR | more, "missing_fields": ["deductible"]}
    return await rpc("RecordNeeds", needs=needs)


async def run_both(rpc):
    await asyncio.gather(*(rpc("RunLookup", lookup=each) for each in (VEHICLE, RECORD, VEHICLE)))
    return found(await rpc("GetCase"))


def found(case):
    return {result.lookup_id: facts(result.facts) for result in case.lookups}


async def test_two_run_at_once_and_neither_is_asked_twice(stack):
    rpc = await opened(stack)
    revision = (await tell(rpc)).revision
    results = await run_both(rpc)
    assert results["record"] == {"record_accidents": 0, "license_status": "VALID"}
    assert results["vehicle"]["vehicle_value"].amount_minor > 0

    await stack.sandbox.fail("vehicles")
    await stack.sandbox.fail("driving")
    assert await run_both(rpc) == results
    assert rpc.case.revision == revision + 2


async def test_the_records_of_the_applicant_and_the_others_are_taken_together(stack):
    name = f"Dana {uuid4().hex}".translate(str.maketrans("0123456789", "ghijklmnop"))
    await stack.sandbox.add_driving_record(full_name=name, date_of_birth="1992-06-15", accidents=2)
    rpc = await opened(stack, name=name)
    others = [
        {"full_name": "robin  SAMPLE", "date_of_birth": date(1958, 9, 30)},
        {"full_name": "Casey Sample", "date_of_birth": date(1985, 2, 20)},
    ]
    await tell(rpc, others=others)
    assert (await run_both(rpc))["record"] == {"record_accidents": 3, "license_status": "SUSPENDED"}


async def test_a_result_is_void_once_what_it_was_sent_changes(stack):
    rpc = await opened(stack)
    await tell(rpc)
    await run_both(rpc)
    assert found(await tell(rpc, annual_miles=9000)).keys() == {"record", "vehicle"}
    assert found(await tell(rpc, vin="1" * 17)).keys() == {"record"}
    assert (await run_both(rpc))["vehicle"]["salvage_title"] is True
    await rpc.verify("Someone Else")
    assert found(rpc.case) == {}


async def test_a_result_answers_only_the_same_question_and_only_for_a_week(stack):
    rpc = await opened(stack)
    await tell(rpc)
    first = await rpc("RunLookup", lookup=RECORD)
    fewer = RECORD | {"gives": RECORD["gives"][:1]}
    second = await rpc("RunLookup", lookup=fewer)
    assert first.progress.answered_lookups != second.progress.answered_lookups != []
    stack.clock.advance(timedelta(days=7))
    assert not (await rpc("GetCase")).progress.answered_lookups
    [renewed] = (await rpc("RunLookup", lookup=fewer)).lookups
    assert renewed.lookup_time.seconds > second.lookups[0].lookup_time.seconds


async def test_every_driver_must_have_a_record():
    clean = {"license_status": "VALID", "accidents": 0, "violations": 0, "major_violations": 0}
    register = httpx.MockTransport(lambda _: httpx.Response(200, json={"records": [clean]}))
    driver = {"full_name": "Dana Lee", "date_of_birth": date(1992, 6, 15)}
    needs = Needs(facts={"others": [driver, driver]})
    case = Case.model_construct(applicant=Applicant.model_construct(**driver), needs=needs)
    async with httpx.AsyncClient(transport=register, base_url="http://127.0.0.1") as http:
        records = DrivingRecords(OutsideSystem("driving", http, 60))
        with refused("DRIVING_UNAVAILABLE"):
            await records.ask(case, Lookup.model_construct(sends=("others",)))


async def test_a_new_result_expires_the_offers(stack):
    rpc = await (await opened(stack)).complete()
    assert not (await rpc("RunLookup", lookup=RECORD)).progress.offers_current


@pytest.mark.parametrize(
    ("fault", "lookup", "reason"),
    [
        ("error", VEHICLE, "VEHICLES_UNAVAILABLE"),
        ("refusal", VEHICLE, "VEHICLES_REFUSED"),
        (None, VEHICLE | {"source": "CREDIT_BUREAU"}, "SOURCE_NOT_CONFIGURED"),
        (None, VEHICLE | {"sends": ["vehicle_year"]}, "INVALID_FIELD"),
        (None, VEHICLE | {"gives": RECORD["gives"]}, "INVALID_FIELD"),
    ],
)
async def test_a_failure_records_nothing(stack, fault, lookup, reason):
    rpc = await opened(stack)
    before = await tell(rpc)
    if fault:
        await stack.sandbox.fail("vehicles", fault)
    with refused(reason):
        await rpc("RunLookup", lookup=lookup)
    assert await rpc("GetCase") == before
