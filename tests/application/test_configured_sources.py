"""Look-up sources that a setting describes."""

import json
from datetime import date
from decimal import Decimal

import httpx
import pytest
from pydantic import TypeAdapter, ValidationError

from application_svc.cases.adapters.configured_sources import (
    ConfiguredSource,
    SourcesByName,
    SourceSettings,
)
from application_svc.cases.model.case import Case
from application_svc.cases.model.needs import Needs
from application_svc.cases.model.parties import Applicant
from application_svc.cases.model.product_snapshot import Lookup
from servicekit.http.client import OutsideSystem
from servicekit.types.addresses import Address
from servicekit.types.money import Money
from tests.harness.refusals import refused

HOME = Address("12 Elm St", "Boston", "MA", "02134")
DANA = Applicant.model_construct(full_name="Dana Lee", date_of_birth=date(1992, 6, 15))


async def ask(answer, kind="TEXT", applicant=None, subject="OBJECT", **settings):
    """What the source gives as `it`, and the request that it was sent."""
    sent = []

    def reply(request):
        sent.append(request)
        return httpx.Response(200, text=answer)

    gives = [{"name": "it", "type": kind, "choices": [{"value": "AE"}, {"value": "3"}]}]
    lookup = Lookup(id="flood", source="MAP", subject=subject, sends=["home"], gives=gives)
    needs = Needs(facts={"home": HOME, "smoker": True})
    case = Case.model_construct(market="US", applicant=applicant, needs=needs)
    async with httpx.AsyncClient(transport=httpx.MockTransport(reply)) as http:
        described = SourceSettings(url="http://127.0.0.1/flood?v=2", **settings)
        found = await ConfiguredSource(described, OutsideSystem("map", http, 60)).ask(case, lookup)
    return found["it"], sent[0]


async def test_it_is_sent_only_what_the_look_up_sends():
    _, request = await ask('{"it": "x"}', applicant=DANA, token="secret")
    assert json.loads(request.content) == {"home": HOME.parts}
    assert request.headers["Authorization"] == "Bearer secret"


async def test_the_request_and_the_answer_can_have_any_shape():
    found, request = await ask(
        '{"results": [{"zone": "low"}]}',
        applicant=DANA,
        method="GET",
        token="secret",
        token_header="X-Key",
        subject="PERSON",
        request={"zip": "home.postal_code", "born": "applicant.date_of_birth", "s": "smoker"},
        response={"it": "results.0.zone"},
    )
    assert found == "low"
    assert dict(request.url.params) == {"v": "2", "zip": "02134", "born": "1992-06-15"}
    assert (request.headers["X-Key"], request.headers.get("Authorization")) == ("secret", None)


async def test_a_source_about_a_person_waits_for_a_verified_one():
    with refused("NOT_VERIFIED"):
        await ask('{"it": "x"}', subject="PERSON")


@pytest.mark.parametrize(
    ("kind", "written", "fact"),
    [
        ("INTEGER", '"7"', 7),
        ("DECIMAL", "1.10", Decimal("1.10")),
        ("MONEY", "1250.5", Money(125050, "USD")),
        ("MONEY", '{"amount_minor": 5, "currency": "USD"}', Money(5, "USD")),
        ("BOOLEAN", "false", False),
        ("DATE", '"2020-02-29"', date(2020, 2, 29)),
        ("CHOICE", '"ae"', "AE"),
        ("CHOICE", "3", "3"),
    ],
)
async def test_a_value_is_read_as_the_product_declares_it(kind, written, fact):
    found, _ = await ask(f'{{"it": {written}}}', kind)
    assert (found, type(found)) == (fact, type(fact))


@pytest.mark.parametrize(
    ("kind", "written"),
    [
        ("INTEGER", "1.5"),
        ("INTEGER", "true"),
        ("INTEGER", '"1e999999"'),
        ("DECIMAL", '"NaN"'),
        ("MONEY", "0.001"),
        ("MONEY", '{"amount_minor": 5, "currency": "KRW"}'),
        ("BOOLEAN", '"no"'),
        ("CHOICE", '"VE"'),
        ("TEXT", "null"),
        ("TEXT", "<html>"),
    ],
)
async def test_any_other_value_is_a_failure_and_never_a_guess(kind, written):
    with refused("MAP_UNAVAILABLE"):
        await ask(f'{{"it": {written}}}', kind)


@pytest.mark.parametrize(
    "setting",
    [
        "{",
        '{"map": {"url": "https://example.com"}}',
        '{"MAP": {"url": "example.com"}}',
        '{"MAP": {"url": "https://example.com", "tokn": "x"}}',
        '{"MAP": {"url": "https://example.com", "token": "a\\nb"}}',
    ],
)
def test_a_mistaken_setting_is_refused(setting):
    with pytest.raises(ValidationError):
        TypeAdapter(SourcesByName).validate_python(setting)
