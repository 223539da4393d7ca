"""Whatever a release stored or made public still works under today's code."""

import asyncio
from typing import get_args

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from cli.migrate import MigrateSettings, migrate
from cli.play.conversation import checked
from cli.play.player import follow
from cli.play.script import Step
from cli.verify import findings
from orchestrator.conversation.state import Wait
from orchestrator.graphs.upgrade import converted
from orchestrator.runtime.checkpointer import SealedSerializer
from servicekit.crypto.sealing import BrokenSeal, Sealer
from tests.events.tenants import Tenant
from tests.gateway.customers import bearer
from tests.harness.customers import customer_at
from tests.harness.database import new_database
from tests.outreach.runs.follow_ups import FollowUp
from tests.upgrades import names
from tests.upgrades.release import RELEASES

# Of 0.1.0's fields: those that the session's row has, that nothing read, and that are derived.
NOT_COPIED = {
    *("session_id", "party_id", "market"),
    *("needs_assessment_id", "insurable_object_ids", "otp_request_id", "quote_ids"),
    *("decision", "handoff_resolution", "resume_node"),
    *("last_error", "unfinished", "question_for_agent", "recommendation_ids", "eligible_count"),
}


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
async def database(release, cluster_url):
    url = await new_database(cluster_url)
    await release.restore(url)
    await migrate(MigrateSettings(database_url=url, **release.keys.for_migrate()))
    return url


async def test_no_node_is_renamed_without_a_migration(database):
    assert await names.stranded(database, names.channels()) == set()


async def test_a_renamed_node_would_be_noticed(database):
    renamed = names.channels()
    renamed["onboarding"] ^= {"branch:to:check_document", "branch:to:check_id"}
    assert await names.stranded(database, renamed) == {"onboarding: branch:to:check_document"}


def test_no_field_of_a_state_has_gone_without_a_conversion(release):
    """Each field is given a value of its own, which must turn up in the converted state."""
    assert "OnboardingState.waiting_for" in release.notes["fields"]
    lost = set(release.notes["fields"]) - names.fields()
    for state in ("OnboardingState", "FollowUpState"):
        old = {name.partition(".")[2] for name in lost if name.startswith(state)} - NOT_COPIED
        marked = {name: f"<{name}>" for name in old}
        ids = {"session_id": "s", "turn_id": "<turn_id>"} if state == "OnboardingState" else {}
        new = repr(converted("thread", marked | ids))
        assert {name for name, mark in marked.items() if mark not in new} == set()


@pytest.fixture(scope="module")
async def upgraded(release, database, tmp_path_factory):
    async with release.running(database, tmp_path_factory.mktemp("release")) as stack:
        yield stack


async def test_every_paused_session_is_as_it_was_and_can_be_finished(release, upgraded):
    for name, paused in release.notes["sessions"].items():
        customer = await release.customer(upgraded, name)
        transcript = [message["text"] for message in customer.view["messages"]]
        assert transcript[: len(paused["transcript"])] == paused["transcript"], name
        assert customer.view["session"]["waiting_for"] == paused["waits"], name
        assert await follow(customer, [Step(**step) for step in paused["then"]]) is None, name
        sale = await upgraded.http.get(
            f"{customer.path}/sale-file", headers=customer.headers("agent")
        )
        assert sale.status_code == 200, name
        if metadata := paused.get("metadata"):
            key = {"api_key": release.notes["partners_sample_key"]}
            token = checked(await upgraded.http.post("/api/tokens", json=key))["access_token"]
            partners = checked(await upgraded.http.get(customer.path, headers=bearer(token)))
            assert partners["session"]["metadata"] == metadata, name


async def test_every_sale_file_verifies_and_is_in_the_ledger(release, upgraded):
    key = load_pem_public_key(upgraded.keys.sale_file_public_pem().encode())
    releases = set()
    for row in await upgraded.query(
        "SELECT tenant_id, case_id, version FROM application.sale_files"
    ):
        tenant = Tenant(upgraded, row["tenant_id"])
        ledger = (await tenant("GET /sales"))["entries"]
        sales = {entry["case_id"]: entry["total"] for entry in ledger if entry["kind"] == "SALE"}
        file = await tenant.http(
            f"GET /sessions/{row['case_id']}/sale-file?version={row['version']}"
        )
        assert list(findings(file.content, key))
        assert sales[str(row["case_id"])] == file.json()["premium"]
        releases.add(file.json()["release"])
    assert release.folder.name in releases


async def test_a_paused_follow_up_is_approved_and_sent(release, upgraded):
    paused, follow_up = release.notes["run"], FollowUp(upgraded)
    follow_up.run = {"run_id": paused["run_id"]}
    assert await follow_up.at_rest() == "AWAITING_APPROVAL"

    assert await follow_up.decide("APPROVE") == "COMPLETED"

    async with asyncio.timeout(30):
        while not (mail := await upgraded.sandbox.inbox(paused["email"])):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert "$144.00" in mail[0]["text"]


async def test_0_1_0_cannot_read_a_thread_in_todays_format(upgraded):
    """Its saver opens every blob of the latest checkpoint before it runs anything."""
    customer = await customer_at(upgraded, "IDENTITY_INFO")
    blobs = "SELECT * FROM checkpoint.checkpoint_blobs WHERE thread_id = $1"
    saved = await upgraded.query(blobs, customer.session_id)
    assert saved
    sealer = Sealer(upgraded.settings.orchestrator.seal_keys.get_secret_value(), "checkpoints")
    for row in saved:
        with pytest.raises(BrokenSeal):
            SealedSerializer(sealer, row["thread_id"], "+sealed").loads_typed(
                (row["type"], row["blob"])
            )


async def test_staff_can_still_sign_in(upgraded):
    sign_in = {"email": upgraded.admin.email, "password": upgraded.admin.password}
    assert (await upgraded.http.post("/api/tokens", json=sign_in)).status_code == 200


async def test_no_route_command_flag_or_setting_has_gone(release, upgraded):
    assert set(release.notes["surface"]) - await names.surface(upgraded) == set()


def test_some_release_is_paused_at_each_wait():
    paused = {each["waits"] for release in RELEASES for each in release.notes["sessions"].values()}
    assert paused >= set(get_args(Wait))
