"""An operator adds Australia with files alone, as docs/markets.md says, and sells there."""

import asyncio
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from cli.stack.folder import temporary_folder
from tests.harness.command import coverline, coverline_up
from tests.harness.http import http_client
from tests.harness.sandbox import SandboxClient

pytestmark = pytest.mark.system

AUSTRALIA = Path(__file__).parent / "australia"
SETTING = {"COVERLINE_MARKETS_DIR": str(AUSTRALIA / "markets")}


async def run(*arguments):
    done = await asyncio.to_thread(coverline, *arguments, **SETTING)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
async def up():
    with temporary_folder() as folder:
        async with coverline_up(folder, **SETTING) as up:
            await run("catalog", "publish", AUSTRALIA / "catalog", "--data-dir", folder.path)
            yield up


@pytest.fixture
async def staff(up):
    async with http_client(up.manifest.url) as http:
        token = await http.post("/api/tokens", json={"api_key": up.manifest.api_key})
        http.headers["Authorization"] = f"Bearer {token.json()['access_token']}"
        yield http


async def test_it_sells_refunds_and_keeps_a_file_that_verifies(up, staff, tmp_path):
    script = (AUSTRALIA / "conversations.yaml").read_text()
    played = tmp_path / "conversations.yaml"
    played.write_text(script.replace("<year>", str(datetime.now(UTC).year + 1)))
    await run("play", played, "--data-dir", up.folder.path)

    sessions = (await staff.get("/api/sessions", params={"market": "AU"})).json()["sessions"]
    [sold] = [each["session_id"] for each in sessions if each["status"] != "ACTIVE"]
    summary = await staff.get(f"/api/sessions/{sold}/summary")
    assert re.search(rb"/MediaBox \[ 0 0 595\.\d+ 841\.\d+ \]", summary.content)  # A4.
    file = tmp_path / "sale.json"
    file.write_bytes((await staff.get(f"/api/sessions/{sold}/sale-file")).content)
    assert "132.50" in await run("verify", file, "--key", up.manifest.sale_file_key)


async def test_its_customers_are_asked_in_its_words_and_texted_at_a_local_number(up):
    async with http_client(up.manifest.url) as http, http_client(up.manifest.sandbox_url) as box:
        assert "Australia" in (await http.get("/")).text
        started = (await http.post("/api/sessions", json={"market": "AU"})).json()
        http.headers["Authorization"] = f"Bearer {started['token']}"
        path = f"/api/sessions/{started['session_id']}"
        prompt = (await http.get(path)).json()["prompt"]
        labels = {field["name"]: field["label"] for field in prompt["fields"]}
        assert "consent_partner_lookup" not in labels
        assert "unsubscribe at any time" in labels["consent_marketing"]

        details = {"full_name": "Kim Ng", "email": "kim@example.com", "phone": "0412 345 678"}
        fields = details | {"date_of_birth": "05/06/1992", "consent_processing": True}
        answered = await http.post(
            f"{path}/inputs", json={"prompt_id": prompt["id"], "fields": fields}
        )
        assert answered.json()["session"]["waiting_for"] == "OTP_CODE"
        assert await SandboxClient(box).code("+61412345678")


async def test_a_list_of_leads_can_name_it(up, tmp_path):
    leads = tmp_path / "leads.csv"
    leads.write_text("Name,Email,Phone,Country\nAl Poe,al@example.com,0412 345 679,Australia\n")
    assert "Imported: 1." in await run("leads", "import", leads, "--data-dir", up.folder.path)
