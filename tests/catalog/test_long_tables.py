"""A table of every ZIP code, with its towns, passes each way into the catalog."""

import asyncio
import base64
import random
from uuid import uuid4

import pytest
from playwright.async_api import expect
from typer.testing import CliRunner

from cli.main import app
from servicekit.auth.tokens import Role
from tests.catalog.test_console import signed_in, upload
from tests.catalog.test_editing import press
from tests.identity.staffing import ask

pytestmark = pytest.mark.system  # It reads 41,000 rows several times.

PRODUCT = b"""
code: US-FLOOD
market: US
name: &t {en: Flood}
objective: {code: FLOOD, label: *t}
billing_period: ANNUAL
cover: [*t]
needs:
  home: {type: ADDRESS, label: *t, question: *t, why: *t}
rating:
  premium: {lookup: home.postal_code, table: zips.csv, otherwise: 999 USD}
examples:
  cases:
    Allston: {given: {today: 2027-01-01, home: {postal_code: 02134}}, premium: 134 USD}
"""


def table(first_rate):
    towns = random.Random(1)  # Names that do not compress, so that the console carries over 1 MB.
    rows = (
        f"MA,{towns.randbytes(22).hex()},{code:05},{code % 500 or first_rate}"
        for code in range(1000, 42_000)
    )
    return "\n".join(["State,Town,ZIP,Premium (USD)", *rows]).encode()


async def test_it_is_published_by_the_command_and_the_api_and_the_console(
    stack, insurer, new_page, tmp_path
):
    admin = stack.staff_token(tenant_id=insurer.tenant_id)
    headers = {"Authorization": f"Bearer {admin}"}
    key = await ask(
        stack, "CreateApiKey", admin, request_id=str(uuid4()), name="CI", role="ROLE_MANAGER"
    )
    variables = {f"COVERLINE_{name.upper()}_ADDRESS": at for name, at in stack.grpc.items()}
    files = {"flood.yaml": PRODUCT, "zips.csv": table(1)}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    published = await asyncio.to_thread(
        CliRunner().invoke,
        app,
        ["catalog", "publish", str(tmp_path)],
        env=variables | {"COVERLINE_API_KEY": key.secret},
    )
    assert published.exit_code == 0, published.output

    sent = [{"path": p, "content": base64.b64encode(c).decode()} for p, c in files.items()]
    checked = await stack.http.post(
        "/api/catalog/check", json={"draft": {"files": sent}}, headers=headers
    )
    assert [each["changed"] for each in checked.json()["revisions"]] == [False]

    page = await signed_in(insurer, new_page, Role.MANAGER)
    await upload(page, files | {"zips.csv": table(2)})
    await expect(page.get_by_role("row", name="table.01000")).to_contain_text("2 USD")
    await press(page, "Publish US-FLOOD")
    asked = {"market": "US", "facts": {"home": {"postal_code": "01000"}}}
    prices = await stack.http.post("/api/prices", json=asked, headers=headers)
    [flood] = [each for each in prices.json()["products"] if each["code"] == "US-FLOOD"]
    assert flood["evaluations"][0]["price"]["premium"]["amount_minor"] == 200
