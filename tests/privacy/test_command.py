"""`coverline people`, on a real stack whose orchestrator is killed half way through an erasure."""

import asyncio
import json
from datetime import date
from uuid import UUID
from zipfile import ZipFile

import pytest

from cli.play.conversation import Conversation, StackClients, checked
from tests.harness.command import coverline
from tests.harness.database import connection
from tests.harness.http import http_client
from tests.privacy.people import eventually

pytestmark = pytest.mark.system


async def test_an_erasure_that_is_killed_half_way_is_finished_with_its_counts(up, tmp_path):
    def people(*arguments):
        return asyncio.to_thread(coverline, "people", *arguments, "--data-dir", up.folder.path)

    manifest = up.manifest
    async with (
        http_client(manifest.url) as api,
        http_client(manifest.sandbox_url) as sandbox,
        connection(manifest.database_url) as db,
        connection(manifest.database_url) as obstacle,
    ):
        token = checked(await api.post("/api/tokens", json={"api_key": manifest.api_key}))
        customer = Conversation(
            StackClients(api, sandbox, token["access_token"]),
            "US",
            date.today(),  # noqa: DTZ011
        )
        await customer.start()
        await customer.verify()
        email, party_id = customer.contact["email"], customer.view["session"]["party_id"]

        assert "by name or phone, open" in (await people("erase", "Dana Lee")).stderr
        pasted = f"Dana Lee <{email}>"
        assert (await people("export", pasted, "--to", tmp_path / "dana.zip")).returncode == 0
        with ZipFile(tmp_path / "dana.zip") as export:
            assert email in export.read(f"parties/{party_id}.json").decode()
        unconfirmed = await people("erase", email)
        assert (unconfirmed.returncode, party_id in unconfirmed.stderr) == (1, True)

        async with obstacle.transaction():
            hold = "SELECT FROM identity.parties WHERE id = $1 FOR SHARE"
            await obstacle.execute(hold, UUID(party_id))
            erasing = asyncio.create_task(people("erase", email, "--yes"))
            has_case = "SELECT count(*) = 0 FROM application.cases WHERE id = $1"
            await eventually(lambda: db.fetchval(has_case, UUID(customer.session_id)))
            await up.kill_child("orchestrator")
        receipt = json.loads((await erasing).stdout)

        assert receipt["party_ids"] == [party_id]
        assert [receipt["erased"][name] for name in ("parties", "cases", "exports")] == [1, 1, 1]
        assert "no such person" in (await people("erase", email, "--yes")).stderr
