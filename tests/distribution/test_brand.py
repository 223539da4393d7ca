"""A tenant's brand, wherever a customer meets it."""

from base64 import b64decode
from datetime import UTC, datetime
from io import BytesIO
from itertools import product

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from playwright.async_api import expect

from application_svc.cases.adapters import carriers
from identity_svc.brands.rules import may_send_from
from servicekit.auth.tokens import Role
from servicekit.i18n.staffed_hours import hours_of, when_to_expect_a_person
from servicekit.i18n.translator import translator_for
from servicekit.types.brand import Brand
from servicekit.types.carriers import CarrierAccess
from servicekit.types.palette import contrast, ink_on, palette_of
from tests.distribution.brands import WEEKDAYS, encoded, image, put_brand
from tests.distribution.sellers import new_seller
from tests.gateway.customers import new_customer
from tests.harness.axe import violations
from tests.harness.sandbox import SandboxClient, sandbox_alone
from tests.identity.staffing import COOKIE, hire
from tests.privacy.people import eventually
from tests.way_back.inbox import mails, send_notices

HOURS = {"staffed_hours": WEEKDAYS, "time_zone": "America/Chicago"}


@pytest.fixture
async def seller(stack):
    return await new_seller(stack, selling=False)


async def greeted(seller, name):
    """A new customer, once the orchestrator has the brand."""

    async def look():
        customer = await new_customer(seller.stack, staff_token=seller.token)
        return name in (await customer.view())["messages"][0]["text"] and customer

    return await eventually(look)


async def sell_through(seller, carrier):
    draft = await seller("GET /catalog/files/US-TRAVEL")
    [file] = [each for each in draft["files"] if each["path"].endswith("US-TRAVEL.yaml")]
    file["content"] = encoded(b64decode(file["content"]) + f"\ncarrier: {carrier}\n".encode())
    await seller("POST /catalog/publish", draft=draft)


async def all_that_is_shown(seller, name):
    """Of one sale. Its page is fetched at the default host, so only the session says whose."""
    stack, customer = seller.stack, await greeted(seller, name)
    await customer.buy_trip()
    [mail] = await mails(customer)
    pdf = (await stack.http.get(f"{customer.path}/summary", headers=customer.headers)).content
    return customer, {
        "start": (await seller.page("/")).text,
        "page": (await stack.http.get(customer.link, follow_redirects=True)).text,
        "error": (await seller.page("/s/cl_unknown")).text,
        "texts": "\n".join(await stack.sandbox.texts(customer.details["phone"])),
        "mail": mail["headers"]["From"] + mail["text"],
        "pdf": pdf[pdf.index(b"/Author") :].partition(b"/Creat")[0].decode(),
        "sale file": (await seller.http(f"GET /sessions/{customer.session_id}/sale-file")).text,
    }


@pytest.mark.system
async def test_two_tenants_sell_side_by_side_with_nothing_of_one_in_the_other(
    stack, monkeypatch, tmp_path
):
    send_notices(monkeypatch)
    alder, birch = await new_seller(stack, "Alder"), await new_seller(stack)  # One sets no brand.
    await birch.brand(name="Birch", legal_name="Birch Brokers Inc", logo=encoded(image()))
    monkeypatch.setitem(stack.settings.catalog.carriers, "harbor", CarrierAccess())
    await sell_through(birch, "harbor")

    async with sandbox_alone(tmp_path) as http:
        url, harbor = str(http.base_url.join("/contract")), SandboxClient(http)
        connection = carriers.Connection(url=url, token="t", tenants={birch.tenant_id})
        async with carriers.connected({"harbor": connection}, 4) as added:
            usual = carriers.Carriers.open_to
            monkeypatch.setattr(
                carriers.Carriers, "open_to", lambda own, of: usual(own, of) | usual(added, of)
            )
            for seller, name, other, carrier, not_its in [
                (alder, "Alder", "Birch", stack.sandbox, harbor),
                (birch, "Birch", "Alder", harbor, stack.sandbox),
            ]:
                customer, shown = await all_that_is_shown(seller, name)
                assert [where for where, text in shown.items() if name not in text] == []
                assert [
                    w for w, text in shown.items() if other in text or "Coverline" in text
                ] == []
                assert f"{seller.url}/s/" in shown["mail"]
                key = (await customer.view())["application"]["application_id"]
                [sent] = await carrier.submissions(key)
                assert sent["payload"]["tenant_id"] == str(seller.tenant_id)
                assert await not_its.submissions(key) == []

    await birch.brand(name="Cedar")
    kept = await birch.http(f"GET /sessions/{customer.session_id}/sale-file")
    assert "I agree that Birch Brokers Inc may use my details" in kept.text


async def test_a_customer_who_waits_for_a_person_is_told_the_hours(seller):
    await seller.brand(name="Alder {Cover}", **HOURS)
    view = await (await greeted(seller, "Alder {Cover}")).answer(action="PERSON")
    assert "Our team answers Mon–Fri 9:00" in view["prompt"]["text"]


@pytest.mark.parametrize(
    ("utc", "is_staffed"),
    [("04 14:59", False), ("04 15:00", True), ("09 00:00", False), ("10 07:59", True)],
)
def test_hours_are_kept_in_their_own_zone_and_can_run_past_midnight(utc, is_staffed):
    night = {"day": "SATURDAY", "opens": "22:00", "closes": "02:00"}
    brand = Brand(name="Alder", **HOURS | {"staffed_hours": [night, *WEEKDAYS]})
    now = datetime.fromisoformat(f"2027-01-{utc}").replace(tzinfo=UTC)
    told = when_to_expect_a_person(translator_for("en").branded(brand), now)
    assert told.startswith("Nobody is here") != is_staffed
    assert hours_of(translator_for("ko").branded(brand)).startswith(
        "월~금 오전 9:00~오후 6:00, 토 "
    )


def test_text_can_be_read_in_any_colour():
    for channels in product(range(0, 256, 51), repeat=3):
        color = f"#{bytes(channels).hex()}"
        assert contrast(color, ink_on(color)) >= 4.5
        for ground in "#f5f5f1", "#1b2422":
            text, strong, on_text, tint = palette_of(color, ground)
            pairs = [(text, ground), (text, tint), (text, on_text), (strong, on_text)]
            assert min(contrast(*pair) for pair in pairs) >= 4.5, color


@pytest.mark.system
@pytest.mark.parametrize(("color", "scheme"), [("#ffe600", "light"), ("#000080", "dark")])
async def test_and_a_browser_agrees(stack, seller, new_page, color, scheme):
    contacts = {"support_email": "help@alder.example", "support_phone": "(800) 555-0100"}
    await seller.brand(name="Alder", color=color, logo=encoded(image()), **contacts | HOURS)
    customer, page = await greeted(seller, "Alder"), await new_page(color_scheme=scheme)
    await customer.answer(text="Hello")
    await page.goto(customer.link)
    red, green, blue = bytes.fromhex(color[1:])
    await expect(page.locator("#send")).to_have_css(
        "background-color", f"rgb({red}, {green}, {blue})"
    )
    assert await page.locator(".logo").evaluate("logo => logo.naturalWidth") == 96
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    assert await violations(page) == []


async def test_only_a_logos_pixels_are_kept(seller):
    notes = PngInfo()
    notes.add_text("Comment", "<script>alert(1)</script>")
    upload = image((1_200, 600), pnginfo=notes) + b"<script>alert(2)</script>"
    brand = await seller.brand(name="Alder", logo=encoded(upload))
    served = await seller.page(f"/brand/logos/{seller.tenant_id}.png")
    assert (served.headers["Content-Type"], b"script" in served.content) == ("image/png", False)
    assert Image.open(BytesIO(served.content)).size == (240, 120)
    assert await seller.brand(**brand) == await seller("GET /brand") == brand


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", " "),
        ("name", "x" * 61),
        ("color", "red; background: url(x)"),
        ("logo", encoded(b'<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>')),
        ("logo", encoded(image()[:60])),
        ("logo", encoded(image((4_001, 4_000)))),
        ("support_email", "nobody"),
        ("support_phone", "javascript:1"),
        ("staffed_hours", [WEEKDAYS[0], WEEKDAYS[0]]),
        ("staffed_hours", [WEEKDAYS[0] | {"opens": "9am"}]),
        ("time_zone", None),
        ("time_zone", "../etc/passwd"),
        ("time_zone", "Etc/GMT+5"),
        ("mail_from", "hello@somebody-else.example"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_mistake_is_named_and_changes_nothing(stack, seller, field, value):
    refused = await put_brand(stack, seller.token, **{"name": "Alder"} | HOURS | {field: value})
    assert refused.json()["errors"][0]["field"].startswith(field)
    assert (await seller("GET /brand"))["name"] == "Acme"


@pytest.mark.parametrize(
    ("address", "host", "is_allowed"),
    [
        ("hello@alder.example", "cover.alder.example", True),
        ("hello@alder.shops.example", "alder.shops.example", True),
        ("hello@shops.example", "alder.shops.example", False),
        ("hello@birch.shops.example", "alder.shops.example", False),
        ("hello@der.example", "cover.alder.example", False),
        ("hello@anywhere.example", None, True),
        ("hello@birch.shops.example", None, False),
    ],
)
def test_mail_comes_only_from_a_domain_that_is_the_tenants_alone(address, host, is_allowed):
    assert may_send_from(address, host, ["birch.shops.example"]) == is_allowed


@pytest.mark.system
async def test_an_admin_previews_a_brand_and_then_saves_it(stack, seller, new_page):
    admin, page = await hire(stack, Role.ADMIN, tenant=seller.tenant_id), await new_page()
    await page.context.add_cookies([{"name": COOKIE, "value": admin.secret, "url": stack.url}])
    await page.goto("/console/brand")
    await page.locator("#name").fill("Alder")
    await page.locator("#color").fill("green")
    logo = {"name": "logo.jpg", "mimeType": "image/jpeg", "buffer": image(kind="JPEG")}
    await page.locator("#logo").set_input_files(logo)
    await page.get_by_label("Monday, from").fill("09:00")
    await page.get_by_label("Monday, until").fill("17:00")
    await page.get_by_role("button", name="Preview").click()
    await expect(page.locator("#color-error")).to_contain_text("#0b6259")
    await page.locator("#color").fill("#fc0")
    await page.get_by_role("button", name="Preview").click()

    await expect(page.locator("#preview")).to_contain_text("123456 is your Alder code")
    assert await violations(page) == []
    assert (await seller("GET /brand"))["name"] == "Acme"
    await page.get_by_role("button", name="Save").click()
    await expect(page.locator(".flash")).to_be_visible()
    saved = await seller("GET /brand")
    assert (saved["name"], saved["color"], bool(saved["logo"])) == ("Alder", "#ffcc00", True)
    assert saved["staffed_hours"] == [{"day": "MONDAY", "opens": "09:00", "closes": "17:00"}]
