"""What a partner's key and webhooks can do, and all that they can learn."""

import json
from dataclasses import replace
from uuid import uuid4

import pytest

from identity_svc.access.origins import clean_origin
from servicekit.auth.tokens import Role
from tests.distribution.partners import buy, new_partner, trip
from tests.distribution.sellers import new_seller
from tests.events.tenants import allowing, receiving
from tests.gateway.customers import Customer, bearer, new_details
from tests.identity.staffing import Browser, hire
from tests.privacy.people import eventually


@pytest.fixture
async def shop(stack):
    return await new_partner(stack, stack.staff_token())


@pytest.fixture
async def seller(stack):
    return await new_seller(stack, selling=False)


async def test_its_customer_lands_on_the_price_and_finds_their_details_filled_in(shop):
    given = {"metadata": {"order": "SKY-7"}, "return_url": "https://shop.example/orders/7"}
    customer = await shop.hand_over(**given)
    view = await customer.view()
    assert view["prompt"]["waiting_for"] == "DECISION"
    assert view["session"].items() >= (given | {"partner_id": shop.partner_id}).items()
    offer = view["recommendations"][0]["recommendation_id"]
    asked = await customer.answer(fields={"decision": "ACCEPT", "recommendation_id": offer})
    filled = {each["name"]: each["value"] for each in asked["prompt"]["fields"] if each["value"]}
    assert filled == {name: customer.details[name] for name in ("full_name", "email", "phone")}


async def test_it_learns_the_status_price_and_reference_of_its_own_sales_and_no_more(stack):
    seller = await new_seller(stack)
    shop, rival = [await new_partner(stack, seller.token, name) for name in ("Skyway", "Rival")]
    async with receiving() as receiver:
        with allowing(stack, receiver.origin):
            endpoints = [
                await seller(
                    "POST /webhook-endpoints", url=receiver.origin + path, partner_id=whose
                )
                for path, whose in [
                    ("/shop", shop.partner_id),
                    ("/rival", rival.partner_id),
                    ("/", None),
                ]
            ]
            customer = await shop.hand_over(metadata={"order": "SKY-7"})
            sold = await buy(customer)
            for endpoint in endpoints:
                await seller.settled(endpoint)
    reference, route = sold["application"]["submission_ref"], f"GET /sessions/{customer.session_id}"

    seen = await shop.http(route)
    [offer] = seen.json()["recommendations"]
    assert seen.json()["session"]["status"] == "SUBMITTED"
    assert seen.json()["application"]["submission_ref"] == reference
    assert offer["quote"]["premium"] == sold["recommendations"][0]["quote"]["premium"]
    told = {post.path: post for post in receiver.posts}
    assert told.keys() == {"/shop", "/"}
    assert told["/shop"].json["data"]["sale"]["submission_ref"] == reference
    for personal in [
        *customer.details.values(),
        sold["session"]["party_id"],
        "JP",
        "fit_to_travel",
    ]:
        assert personal not in seen.text + told["/shop"].body.decode()
    assert (await rival.http(route)).status_code == 404

    assert {event["partner_id"] for event in await seller.events()} == {shop.partner_id}
    [entry] = (await seller("GET /sales"))["entries"]
    assert shop.partner_id in json.dumps(entry)


async def test_its_word_does_not_stand_in_for_a_customers_code(stack, shop):
    known = new_details(stack, "US")
    await stack.sandbox.add_customer(**known, purchases=[])
    contact = {name: known[name] for name in ("full_name", "email", "phone")}
    waits = []
    for starter in shop, replace(shop, token=shop.admin):
        customer = await starter.hand_over(customer=contact, price_first=False, needs=None)
        view = await customer.answer(
            fields=known | {"consent_processing": True, "consent_partner_lookup": True}
        )
        waits.append(view["prompt"]["waiting_for"])
    assert waits == ["OTP_CODE", "NEEDS"]


async def test_a_repeated_start_gives_no_link_once_the_customer_has_written(stack, shop):
    async def start():
        headers = bearer(shop.token) | {"Idempotency-Key": "SKY-7"}
        return (
            await stack.http.post("/api/sessions", json={"market": "US"}, headers=headers)
        ).json()

    first, repeat = await start(), await start()
    assert repeat["session_id"] == first["session_id"]
    await Customer(stack, first["session_id"], repeat["token"], "", {}, shop.admin).answer(
        text="Hi"
    )
    assert (await start())["reason"] == "SESSION_BEGUN"


async def test_it_gets_prices_without_their_working(stack, shop):
    facts = {n: v for n, v in trip(stack).items() if n not in {"objective", "applicant_age"}}
    asked = {"market": "US", "facts": facts, "insured_birth_dates": ["1990-01-01"]}
    ours = await stack.http.post("/api/prices", json=asked, headers=bearer(shop.admin))
    own, theirs = (
        response.json()["products"][0]["evaluations"][0]["price"]
        for response in (ours, await shop.http("POST /prices", **asked))
    )
    assert own["working"]
    assert theirs == own | {"working": [], "inputs": {}, "commission": None}


async def test_its_key_is_a_partners_whatever_role_is_asked_for_and_can_be_revoked(stack, seller):
    shop = await new_partner(stack, seller.token)
    key = await seller("POST /api-keys", name="Other", role="ADMIN", partner_id=shop.partner_id)
    assert (key["role"], key["partner_id"]) == ("PARTNER", shop.partner_id)
    await seller(f"POST /api-keys/{shop.key['key_id']}/revoke")
    assert (await shop.http("POST /sessions", market="US")).json()["reason"] == "TOKEN_REVOKED"


async def test_nobody_gets_a_partners_role_or_another_tenants_partner_by_asking(shop, seller):
    theirs = {"partner_id": shop.partner_id}
    for route, body, status in [
        ("POST /api-keys", {"name": "Key"}, 422),
        ("POST /api-keys", {"name": "Key", "role": "PARTNER"}, 422),
        ("POST /api-keys", {"name": "Key", "carrier": "acme", **theirs}, 422),
        ("POST /api-keys", {"name": "Key", **theirs}, 404),
        ("POST /staff", {"name": "Mina", "email": "mina@example.com", "role": "CARRIER"}, 422),
        ("POST /webhook-endpoints", {"url": "https://shop.example/hooks", **theirs}, 404),
    ]:
        assert (await seller.http(route, **body)).status_code == status, body


@pytest.mark.parametrize(
    "given",
    [
        {"return_url": "javascript:alert(1)"},
        {"return_url": "//shop.example/"},
        {"return_url": "https://bank.example@shop.example/"},
        {"return_url": "https://[shop"},
        {"metadata": {"note": "x" * 501}},
        {"metadata": {str(number): "" for number in range(21)}},
    ],
)
async def test_a_bad_handover_is_named(stack, given):
    start = {"market": "US"} | given
    refused = await stack.http.post(
        "/api/sessions", json=start, headers=bearer(stack.staff_token())
    )
    assert refused.json()["errors"][0]["field"].startswith(*given)
    assert (await stack.http.post("/api/sessions", json=start)).status_code == 401


@pytest.mark.system
async def test_metadata_goes_when_the_customer_is_erased(stack, shop):
    customer = await shop.hand_over(metadata={"order": uuid4().hex})
    party_id = (await buy(customer))["session"]["party_id"]
    erase = {"subject": {"party_ids": [party_id]}}
    erasing = await stack.http.post("/api/people/erase", json=erase, headers=bearer(shop.admin))
    assert erasing.status_code == 202, erasing.text

    async def is_gone():
        return not (await shop.http(f"GET /sessions/{customer.session_id}")).json()["session"][
            "metadata"
        ]

    await eventually(is_gone)


def test_an_origin_is_kept_as_a_browser_writes_it():
    assert clean_origin(" HTTPS://Shop.Example:443/ ") == "https://shop.example"
    assert clean_origin("http://상점.example:8080") == "http://xn--hg4bs7k.example:8080"


@pytest.mark.parametrize(
    "text",
    ["*", "shop.example", "https://*.example", "https://a.example/b", "https://a;b", "http://a:0"],
)
def test_anything_else_could_widen_a_pages_policy_and_is_refused(text):
    with pytest.raises(ValueError, match="Must be a site"):
        clean_origin(text)


async def test_an_admin_adds_a_partner_and_makes_keys_in_the_console(stack, seller):
    async with Browser(stack, seller) as browser:
        browser.become(await hire(stack, Role.ADMIN, tenant=seller.tenant_id))
        form = await browser.get("/console/partners/new")
        refused = await browser.submit(form, name="Skyway", origins="shop.example")
        assert "with no path or wildcard" in refused.text
        await browser.submit(form, name="Skyway", origins="https://a.example\nhttps://b.example/")
        [partner] = (await seller("GET /partners"))["partners"]
        assert partner["origins"] == ["https://a.example", "https://b.example"]
        for whose, typed in (
            (f"partner_id={partner['partner_id']}", {}),
            ("carrier=", {"carrier": "harbor"}),
        ):
            form = await browser.get(f"/console/api-keys/new?{whose}")
            await browser.submit(form, name="Theirs", lifetime_days="90", **typed)
    keys = {
        (k["role"], k["partner_id"], k["carrier"])
        for k in (await seller("GET /api-keys"))["api_keys"]
    }
    assert keys == {("PARTNER", partner["partner_id"], None), ("CARRIER", None, "harbor")}
