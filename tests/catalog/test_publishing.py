"""A product's life, over real gRPC and PostgreSQL."""

import asyncio
import shutil
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from catalog_svc.files.drafts import SAMPLES
from catalog_svc.migrate import install
from cli.play.conversation import Conversation, StackClients, checked
from servicekit.auth.tokens import Role
from servicekit.errors import ServiceError
from tests.catalog.enquiries import BICYCLE, BORN, TODAY, ask, car, phone, trip, usd
from tests.catalog.insurers import DEARER_TRIPS, Insurer, draft_of, edited
from tests.harness.refusals import refused

DEARER = edited("US-TRAVEL", *DEARER_TRIPS)
BIKE = {"bike.yaml": BICYCLE.read_bytes()}


@pytest.fixture(autouse=True)
def _on_the_examples_day(stack):
    stack.clock.set(datetime(2027, 2, 1, 20, tzinfo=UTC))


async def trip_offer(insurer, **fields):
    usual = {"market": "US", "objective": "TRAVEL", "insured_birth_dates": [BORN]}
    [offer] = (await insurer("EvaluateProducts", facts=trip(), **usual | fields))["evaluations"]
    return offer


async def trip_price(insurer, **fields):
    offer = await trip_offer(insurer, **fields)
    return offer["product_version"], offer["price"]["premium"]["amount_minor"]


async def test_a_product_of_a_new_kind_is_published_from_files_and_sold(stack, insurer):
    [version] = await insurer.publish(BIKE)
    assert (version["code"], version["version"], version["status"]) == ("US-BICYCLE", 1, "CURRENT")
    with refused("NOT_FOUND"):
        await Insurer(stack, stack.tenant_id)("GetProduct", code="US-BICYCLE")

    stage = StackClients(
        stack.http, stack.sandbox.http, stack.staff_token(tenant_id=insurer.tenant_id)
    )
    customer = Conversation(stage, "US", TODAY)
    await customer.start()
    await customer.verify()
    checked(await customer.answer({"text": "I'd like to insure my bicycle"}))
    value = {"amount_minor": 100_000, "currency": "USD"}
    bike = {"style": "ROAD", "value": value, "locked": False, "rider_born": "1990-01-01"}
    checked(await customer.answer({"fields": {"start_date": "2027-03-01", "bikes": [bike]}}))
    [offer] = customer.view["recommendations"]
    assert (offer["product_code"], offer["quote"]["premium"]["amount_minor"]) == (
        "US-BICYCLE",
        3500,
    )
    answers = {
        "DECISION": {"decision": "ACCEPT"},
        "PARTIES": {"only_me": True},
        "CONFIRM": {"confirmed": True},
    }
    while wait := customer.view["session"]["waiting_for"]:
        checked(await customer.answer({"fields": answers.pop(wait)}))
    assert customer.view["application"]["status"] == "SUBMITTED"


async def test_a_version_waits_for_its_day_and_an_open_quote_keeps_its_own(stack, insurer):
    await insurer.publish(DEARER, effective_date=TODAY + timedelta(2))
    assert await insurer.history("US-TRAVEL") == [(2, "SCHEDULED"), (1, "CURRENT")]
    assert await trip_price(insurer) == (1, 14400)
    stack.clock.advance(timedelta(2))
    assert await insurer.history("US-TRAVEL") == [(2, "CURRENT"), (1, "SUPERSEDED")]
    assert await trip_price(insurer) == (2, 16800)
    assert await trip_price(insurer, versions={"US-TRAVEL": 1}) == (1, 14400)
    with pytest.raises(ServiceError, match="effective_date: Must not be before 2027-02-03"):
        await insurer.publish(edited("US-TRAVEL"), effective_date=TODAY)


async def test_publishing_again_calls_off_a_scheduled_version(stack, insurer):
    await insurer.publish(DEARER, effective_date=TODAY + timedelta(2))
    await insurer.publish(edited("US-TRAVEL"))
    assert await insurer.history("US-TRAVEL") == [
        (3, "CURRENT"),
        (2, "SUPERSEDED"),
        (1, "SUPERSEDED"),
    ]
    stack.clock.advance(timedelta(2))
    assert await trip_price(insurer) == (3, 14400)


async def test_publishing_is_safe_to_repeat_and_to_race(stack, insurer):
    once = uuid4()
    first, twin = await asyncio.gather(*(insurer.publish(DEARER, request_id=once) for _ in "ab"))
    assert (first, await insurer.publish(DEARER)) == (twin, [])
    with refused("REQUEST_ID_REUSED"):
        await insurer.publish(BIKE, request_id=once)
    with refused("CATALOG_CHANGED"):
        await insurer.publish(BIKE | edited("US-TRAVEL"), base_versions={"US-TRAVEL": 1})
    audited = await stack.query(
        "SELECT action, entity_id FROM catalog.audit_events"
        " WHERE tenant_id = $1 AND actor_role = 'MANAGER'",
        insurer.tenant_id,
    )
    assert audited == [{"action": "product.published", "entity_id": "US-TRAVEL"}]


async def test_anyone_on_staff_can_check_but_only_a_manager_can_change(insurer):
    found = await insurer("CheckDraft", Role.VIEWER, draft=draft_of(DEARER | BIKE))
    new, changed = found["revisions"]
    assert (new["base_version"], new["changed"], new["differences"]) == (0, True, [])
    assert changed["differences"][0] == {
        "place": "rating.rate.table.0",
        "before": "6%",
        "after": "7%",
    }
    with refused("NOT_ALLOWED"):
        await insurer.publish(DEARER, Role.AGENT)
    with refused("NOT_ALLOWED"):
        await insurer("RetireProduct", Role.AGENT, code="US-TRAVEL")


async def test_nothing_is_published_from_files_with_a_mistake(insurer):
    clash = {"bike.yaml": BIKE["bike.yaml"].replace(b"future_day", b"period_start")}
    [problem] = (await insurer("CheckDraft", draft=draft_of(DEARER | clash)))["problems"]
    assert (problem["path"], problem["line"], "US-AUTO" in problem["cause"]) == (
        "bike.yaml",
        13,
        True,
    )
    for files, cause in [
        (DEARER | clash, "bike.yaml:13: needs.start_date"),
        (edited("US-TRAVEL", DEARER_TRIPS[0]), "Expects a premium of 144.00 USD, but gets"),
        ({"../bike.yaml": b""}, "not a relative path"),
        ({"bike.yaml": b"#" * 4_000_001}, "at most 4 MB"),
        ({"bike.yaml": b"a: " + b"[" * 100_000}, "maximum nesting depth"),
        ({"rates.csv": b""}, "No file is a product"),
    ]:
        with pytest.raises(ServiceError, match=cause):
            await insurer.publish(files)
    assert await insurer.history("US-TRAVEL") == [(1, "CURRENT")]


async def test_a_retired_product_is_off_sale_until_its_export_is_published(insurer):
    await insurer("RetireProduct", code="US-TRAVEL")
    with refused("ALREADY_RETIRED"):
        await insurer("RetireProduct", code="US-TRAVEL")
    with pytest.raises(ServiceError, match="No product in this market has that objective"):
        await trip_price(insurer)
    assert await trip_price(insurer, versions={"US-TRAVEL": 1}) == (1, 14400)
    exported = await insurer("ExportVersion", code="US-TRAVEL")
    await insurer("PublishDraft", draft=exported)
    assert await trip_price(insurer) == (3, 14400)


async def test_a_newer_sample_replaces_only_what_the_tenant_has_left_alone(
    stack, insurer, tmp_path
):
    await insurer.publish(DEARER)
    await insurer("RetireProduct", code="US-LAPTOP")
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    shared = tmp_path / "parts" / "us.yaml"
    shared.write_bytes(shared.read_bytes().replace(b"Harbor", b"Haven"))
    await install(stack.role_urls["catalog"], insurer.tenant_id, tmp_path)
    first = await insurer("ListVersions", page_size=11)
    rest = await insurer("ListVersions", page_token=first["next_page_token"])
    second = {
        v["code"]: v["sample"] for v in first["versions"] + rest["versions"] if v["version"] > 1
    }
    assert second == {
        **dict.fromkeys(["US-AUTO", "US-PHONE", "US-RENTERS", "US-WARRANTY"], True),
        **dict.fromkeys(["US-LAPTOP", "US-TRAVEL"], False),
    }


async def test_new_market_rules_reach_every_product_but_not_an_earlier_sale(insurer):
    sold = await trip_offer(insurer)
    await insurer.publish(edited("US", ("at_most: 10", "at_most: 20"), ("10 days", "20 days")))
    later = await trip_offer(insurer)
    [free_look] = [d for d in later["disclosures"] if d["id"] == "free_look"]
    assert "within 20 days" in free_look["text"]["en"]
    for offer, outcome in (sold, "REVIEW"), (later, "FULL"):
        adjudication = await insurer(
            "AdjudicateWithdrawal",
            product_code="US-TRAVEL",
            product_version=1,
            market_rules_version=offer["market_rules_version"],
            price=offer["price"],
            applied_date=TODAY,
            requested_date=TODAY + timedelta(15),
        )
        assert adjudication["outcome"] == outcome


def case(name, objective, facts, *born):
    chosen = ask("US", objective, facts, born or [BORN]).evaluations[0]
    inputs = chosen.price.inputs if chosen.price else chosen.declined_inputs
    return {"case_id": name, "market": "US", "objective": objective, "inputs": inputs}


async def test_a_rehearsal_gives_only_those_who_would_fare_differently(insurer):
    longer = (
        ("at_most: 90", "at_most: 120"),
        ("06-01}, fails: trip_length", "06-01}, premium: 168 USD"),
    )
    cases = [
        case("young", "TRAVEL", trip()),
        case("older", "TRAVEL", trip(), BORN.replace(year=1960)),
        case("long", "TRAVEL", trip(return_date=TODAY + timedelta(130))),
        case("phone", "DEVICE", phone()),
    ]
    draft = draft_of(edited("US-TRAVEL", *DEARER_TRIPS, *longer))
    found = await insurer("RehearseDraft", Role.VIEWER, draft=draft, cases=cases)
    young, long = found["changes"]
    assert (found["rehearsed_count"], young["case_id"], long["case_id"]) == (3, "young", "long")
    assert [young[side]["premium"]["amount_minor"] for side in ("before", "after")] == [
        14400,
        16800,
    ]
    assert (long["before"]["failed_rules"], "premium" in long["after"]) == (["trip_length"], True)


async def test_a_rehearsal_does_not_guess_an_age_that_is_now_counted_otherwise(insurer):
    renamed = ("ages: {age: [insured", "years: {age: [insured"), ("highest: ages", "highest: years")
    draft = draft_of(edited("US-TRAVEL", *renamed))
    found = await insurer("RehearseDraft", draft=draft, cases=[case("a", "TRAVEL", trip())])
    assert found["changes"][0]["after"]["lacking_facts"] == ["years"]


async def test_a_checkout_prices_all_that_its_facts_are_enough_for(stack):
    priced = await Insurer(stack, stack.tenant_id)(
        "PriceProducts", Role.VIEWER, market="US", facts=phone(device_model=None)
    )
    products = {each["code"]: each for each in priced["products"]}
    assert list(products) == [
        "US-PHONE",
        "US-WARRANTY",
        "US-LAPTOP",
        "US-AUTO",
        "US-RENTERS",
        "US-TRAVEL",
    ]
    assert products["US-WARRANTY"]["evaluations"][0]["price"]["working"][-1]["result"] == usd(
        "119.88"
    )
    assert not products["US-LAPTOP"]["evaluations"][0]["eligible"]
    missing = ["departure_date", "return_date", "trip_cost", "insured_birth_dates"]
    assert products["US-TRAVEL"]["missing_facts"] == missing


async def test_car_insurance_is_described_and_a_conflict_crosses_the_wire(stack):
    insurer = Insurer(stack, stack.tenant_id)
    product = await insurer("GetProduct", code="US-AUTO")
    assert [topic["id"] for topic in product["topics"]] == [
        "driver",
        "vehicle",
        "history",
        "coverage",
    ]
    assert [each["subject"] for each in product["lookups"]] == ["OBJECT", "PERSON"]
    [people] = [need for need in product["needs"] if need["lists_insured"]]
    assert (people["name"], people["personal"]) == ("other_drivers", True)
    facts = car(ownership="LEASED", damage_cover="LIABILITY_ONLY")
    verdict = await insurer(
        "EvaluateProducts", market="US", objective="AUTO", facts=facts, insured_birth_dates=[BORN]
    )
    assert (verdict["evaluations"], verdict["conflicts"][0]["facts"]) == ([], ["damage_cover"])
