"""The four stand-ins, when nothing goes wrong."""

from datetime import date
from pathlib import Path

import phonenumbers
import pytest
from httpx import AsyncClient

from sandbox import samples
from servicekit.clock import system_clock
from servicekit.types.markets import MARKETS
from tests.harness.sandbox import sandbox_alone
from tests.sandbox.calls import (
    BEARER,
    DANA,
    PASSPORT,
    PHONE,
    check,
    inbox,
    look_up,
    submissions,
    submit,
    text,
)

PIXEL = {
    "order_id": "A-1",
    "device_category": "PHONE",
    "device_model": "Pixel 9",
    "purchase_date": "2027-01-20",
    "purchase_price": {"amount_minor": 79900, "currency": "USD"},
}


async def test_the_partner_finds_a_customer_however_they_were_written(http: AsyncClient) -> None:
    assert (await look_up(http)).json() == {"customer": None}
    written = {"phone": "(415) 555-0123", "email": " Dana@Example.com", "purchases": [PIXEL]}
    assert (await http.post("/partner/customers", json=DANA | written)).status_code == 201

    found = (await look_up(http)).json()["customer"]

    assert found == DANA | {"purchases": [PIXEL | {"imei": None}]}


async def test_the_partner_goes_by_phone_and_then_by_email(http: AsyncClient) -> None:
    await http.post("/partner/customers", json=DANA)
    namesake = DANA | {"full_name": "이다나", "phone": "010-2345-6789"}
    await http.post("/partner/customers", json=namesake)

    assert (await look_up(http)).json()["customer"]["phone"] == PHONE
    by_email = await look_up(http, phone="+14155550199")
    assert by_email.json()["customer"]["phone"] == "+821023456789"


async def test_the_partner_needs_the_time_of_consent(http: AsyncClient) -> None:
    assert (await http.post("/partner/lookups", json=DANA, headers=BEARER)).status_code == 403


async def test_a_sample_customer_bought_something_lately(http: AsyncClient) -> None:
    customer = (await look_up(http, email="alex.sample@example.com")).json()["customer"]
    bought = date.fromisoformat(customer["purchases"][0]["purchase_date"])
    assert 0 < (MARKETS["US"].day_of(system_clock()) - bought).days < 30


def test_every_sample_customer_has_a_phone_that_can_be_verified() -> None:
    numbers = [phonenumbers.parse(customer.phone) for customer in samples.customers()]
    assert all(map(phonenumbers.is_valid_number, numbers))


async def test_a_document_is_valid_only_with_its_holder(http: AsyncClient) -> None:
    assert (await check(http)).json() == {"valid": False}
    written = PASSPORT | {"id_document_number": "m123-456 78", "full_name": "DANA  LEE"}
    assert (await http.post("/documents/records", json=written)).status_code == 201

    assert (await check(http)).json() == {"valid": True}
    for change in (
        {"id_document_type": "NATIONAL_ID"},
        {"id_document_number": "M12345679"},
        {"full_name": "Dana Li"},
        {"date_of_birth": "1992-06-16"},
    ):
        assert (await check(http, **change)).json() == {"valid": False}


async def test_a_sample_document_is_valid(http: AsyncClient) -> None:
    sample = samples.DOCUMENTS[0].model_dump(mode="json")
    assert (await check(http, **sample)).json() == {"valid": True}


async def test_texts_arrive_in_their_own_inbox_oldest_first(http: AsyncClient) -> None:
    assert (await text(http, "first")).status_code == 201
    await text(http, "인증번호", to="+821023456789")
    await text(http, "second")

    for spelling in (PHONE, "%2B14155550123", "415-555-0123"):
        assert await inbox(http, spelling) == ["first", "second"]
    assert await inbox(http, "+821023456789") == ["인증번호"]
    assert await inbox(http, "dana+tag@example.com") == []


@pytest.mark.parametrize(("to", "code"), [("415 555", 21211), ("+15005550009", 21614)])
async def test_some_numbers_cannot_be_texted(http: AsyncClient, to: str, code: int) -> None:
    refusal = await text(http, to=to)
    assert (refusal.status_code, refusal.json()["code"]) == (400, code)


async def test_an_application_is_stored_once_for_each_key(http: AsyncClient) -> None:
    first, repeat, changed = await submit(http), await submit(http), await submit(http, market="KR")

    assert [each.status_code for each in (first, repeat, changed)] == [201, 200, 422]
    assert repeat.json() == first.json()
    stored = first.json() | {"idempotency_key": "one", "payload": {"market": "US"}}
    assert await submissions(http) == [stored]
    assert (await submit(http, key="two")).json() != first.json()


async def test_calls_with_no_credential_are_refused(http: AsyncClient) -> None:
    for path in (
        "/partner/lookups",
        "/documents/checks",
        "/contract/applications",
        "/sms/2010-04-01/Accounts/AC1/Messages.json",
    ):
        assert (await http.post(path, json={})).status_code == 401


async def test_bad_input_is_refused_by_field(http: AsyncClient) -> None:
    for field, refusal in {
        "phone": await http.post("/partner/customers", json=DANA | {"phone": "soon"}),
        "to": await http.get("/inbox?to=nobody"),
        "target": await http.post("/faults", json={"target": "pigeon", "count": 1}),
        "count": await http.post("/faults", json={"target": "sms", "count": -1}),
    }.items():
        assert (refusal.status_code, refusal.json()["detail"][0]["loc"][-1]) == (422, field)


async def test_the_start_page_shows_texts_escaped_and_newest_first(http: AsyncClient) -> None:
    await text(http, "older <b>text</b>")
    await text(http, "newer text")

    page = (await http.get("/")).text

    assert page.index("newer text") < page.index("older &lt;b&gt;text")
    for sample in ("Alex Sample", "김샘플", "$799.00", "₩1,155,000", "X00000001"):
        assert sample in page


async def test_a_restart_forgets_nothing(tmp_path: Path) -> None:
    async with sandbox_alone(tmp_path) as http:
        await http.post("/partner/customers", json=DANA | {"purchases": [PIXEL]})
        await http.post("/documents/records", json=PASSPORT)
        await text(http, "two\nlines")
        customer, receipt = (await look_up(http)).json(), (await submit(http)).json()

    async with sandbox_alone(tmp_path) as http:
        assert (await look_up(http)).json() == customer
        assert (await check(http)).json() == {"valid": True}
        assert await inbox(http) == ["two\nlines"]
        assert (await submit(http)).json() == receipt
