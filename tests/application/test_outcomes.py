"""What a carrier makes of an application, and how everyone hears of it."""

import asyncio
import json
from uuid import UUID

import pytest

from cli.play.conversation import checked
from cli.stack.ports import LOOPBACK, free_port
from sandbox import bootstrap as sandbox
from sandbox.contract import DECLINE_REASON, DECLINED_NAME
from servicekit.auth.tokens import Role
from tests.application.cases import CaseClient
from tests.application.test_archive import letters
from tests.events.tenants import PATIENCE, new_tenant
from tests.gateway.customers import bearer
from tests.harness.customers import customer_at, go_on, said
from tests.harness.http import http_client

ISSUED = {
    "status": "ISSUED",
    "policy_number": "P-1001",
    "document_url": "https://insurer.example/policies/1001.pdf",
    "payment_url": "https://insurer.example/pay?policy=1001",
}
DECLINED = {"status": "DECLINED", "reason": "We do not cover {this} <b>trip</b>."}


async def report(customer, outcome, token=None):
    path = f"/api/applications/{customer.view['application']['application_id']}/outcome"
    headers = bearer(token) if token else customer.headers("agent")
    response = await customer.clients.api.post(path, json=outcome, headers=headers)
    await customer.refresh()
    return response


async def ask_to_cancel(customer):
    asked = {"claim_made": False}
    path = f"{customer.path}/withdrawal"
    customer.view = checked(
        await customer.clients.api.post(path, json=asked, headers=customer.headers())
    )


async def sale_file(customer):
    path = f"{customer.path}/sale-file"
    return checked(await customer.clients.api.get(path, headers=customer.headers("agent")))


async def test_a_policy_is_told_once_however_often_its_carrier_reports_it(stack):
    tenant = await new_tenant(stack, selling=True)
    customer = await tenant.customer_at(None)
    key = await tenant("POST /api-keys", name="Insurer", carrier="default")
    token = checked(await stack.http.post("/api/tokens", json={"api_key": key["secret"]}))
    reports = (report(customer, ISSUED, token["access_token"]) for _ in range(3))
    first, *repeats = [checked(each) for each in await asyncio.gather(*reports)]
    assert repeats == [first, first]
    for other in (DECLINED, ISSUED | {"status": "DECLINED"}, ISSUED | {"policy_number": "P-2"}):
        assert (await report(customer, other)).status_code == 409

    application = customer.view["application"]
    assert application["status"] == customer.view["session"]["status"] == "SUBMITTED"
    assert application["outcome"].items() >= ISSUED.items()
    for told in ("policy_number", "document_url", "payment_url"):
        assert said(customer).count(ISSUED[told]) == 1
    *_, submitted, issued = await tenant.events()
    assert (submitted["type"], issued["type"]) == ("SUBMITTED", "ISSUED")
    assert issued["sale"] == submitted["sale"] | {"policy_number": "P-1001"}
    file = await sale_file(customer)
    assert (file["version"], file["application"]["outcome"]["policy_number"]) == (2, "P-1001")

    await ask_to_cancel(customer)
    checked(await customer.answer({"fields": {"confirmed": True}}))
    assert customer.view["session"]["status"] == "CANCELLED"
    assert (await report(customer, ISSUED)).status_code == 200


async def test_a_later_decline_ends_any_talk_of_cancelling(stack):
    tenant = await new_tenant(stack, selling=True)
    customer = await tenant.customer_at(None)
    await ask_to_cancel(customer)
    checked(await report(customer, DECLINED))
    assert DECLINED["reason"] in said(customer)
    assert (customer.view["prompt"], customer.view["withdrawal"]["status"]) == (None, "DROPPED")
    assert (await tenant.events())[-1]["type"] == "CARRIER_DECLINED"

    await ask_to_cancel(customer)
    assert "no cover to cancel" in said(customer)
    assert await stack.sandbox.cancellations(customer.view["application"]["submission_ref"]) == []


@pytest.mark.parametrize("confirmed", [True, False])
async def test_a_decline_that_overtakes_an_answer_about_cancelling_is_no_error(stack, confirmed):
    customer = await customer_at(stack, None)
    await ask_to_cancel(customer)
    rpc, application = CaseClient(stack, UUID(customer.session_id)), customer.view["application"]
    await rpc(
        "RecordOutcome", Role.MANAGER, application_id=application["application_id"], **DECLINED
    )
    checked(await customer.answer({"fields": {"confirmed": confirmed}}))
    assert "no cover to cancel" in said(customer)
    assert letters((await rpc("GetSaleSummary", locale="ko")).pdf) >= set("거절사유")


@pytest.mark.parametrize("fault", [None, "lost_reply"])
async def test_a_decline_at_submission_is_no_error(stack, fault):
    customer = await customer_at(stack, "IDENTITY_INFO")
    details = customer.details | {"full_name": DECLINED_NAME, "consent_processing": True}
    checked(await customer.answer({"fields": details}))
    await go_on(customer, "CONFIRM")
    if fault:
        await stack.sandbox.fail("contract", fault)
    await go_on(customer, None)

    assert customer.view["session"]["status"] == "DECLINED"
    assert DECLINE_REASON in said(customer)
    assert "went wrong" not in said(customer)
    assert customer.view["application"]["outcome"]["reason"] == DECLINE_REASON
    assert (await report(customer, ISSUED)).status_code == 409


async def test_a_report_that_is_wrong_or_out_of_turn_changes_nothing(stack):
    customer = await customer_at(stack, "CONFIRM")
    assert (await report(customer, ISSUED)).json()["reason"] == "NOT_SUBMITTED"
    await go_on(customer, None)
    for wrong in (
        {},
        {"status": "PENDING"},
        ISSUED | {"policy_number": "P" * 101},
        ISSUED | {"policy_number": "P\u202e1"},
        ISSUED | {"payment_url": "javascript:alert(1)"},
        ISSUED | {"payment_url": "http://insurer.example/pay"},
        ISSUED | {"payment_url": "https://insurer.example@elsewhere.example/"},
        ISSUED | {"document_url": "https://insurer.example/a b"},
        ISSUED | {"document_url": "https://[insurer"},
        DECLINED | {"reason": "No. " * 200},
        DECLINED | {"payment_url": ISSUED["payment_url"]},
    ):
        response = await report(customer, wrong)
        assert response.status_code == 422, json.dumps(wrong)
    assert (await report(customer, ISSUED, stack.staff_token(Role.AGENT))).status_code == 403
    assert customer.view["application"]["outcome"] is None

    await ask_to_cancel(customer)
    checked(await customer.answer({"fields": {"confirmed": True}}))
    assert (await report(customer, ISSUED)).json()["reason"] == "ALREADY_CANCELLED"


async def test_a_report_that_overtakes_the_reply_to_its_submission_is_asked_for_again(stack):
    customer = await customer_at(stack, "CONFIRM")
    await stack.sandbox.fail("contract", "lost_reply", count=20)
    checked(await customer.answer({"fields": {"confirmed": True}}))
    early = await report(customer, ISSUED)
    assert (early.status_code, early.json()["reason"]) == (503, "STILL_SENDING")

    await stack.sandbox.clear_faults()
    checked(await customer.answer({"action": "RETRY"}))
    checked(await report(customer, ISSUED))
    assert said(customer).index("is submitted") < said(customer).index("has issued")


async def test_the_sandboxs_insurer_can_issue_policies_by_itself(stack):
    customer = await customer_at(stack, None)
    key = {"Idempotency-Key": customer.view["application"]["application_id"]} | bearer("any")
    own = {"port": free_port(), "smtp_port": None, "state_dir": None, "issue_after_seconds": 0}
    settings = stack.settings.sandbox.model_copy(update=own)
    async with sandbox.running(settings), http_client(f"http://{LOOPBACK}:{settings.port}") as http:
        await http.post("/contract/applications", json={}, headers=key)
        async with asyncio.timeout(PATIENCE):
            while "has issued" not in said(customer):
                await asyncio.sleep(0.1)
                await customer.refresh()


async def test_the_sandboxs_insurer_issues_a_policy_whose_links_open(stack):
    customer = await customer_at(stack, None)
    reference, sandbox = customer.view["application"]["submission_ref"], stack.sandbox.http
    assert reference in (await sandbox.get("/policies")).text
    assert (await sandbox.post(f"/policies/{reference}", data={"status": "ISSUED"})).is_redirect
    await customer.refresh()
    outcome = customer.view["application"]["outcome"]
    for link in ("document_url", "payment_url"):
        assert outcome["policy_number"] in (await sandbox.get(outcome[link])).text


async def test_the_sandboxs_insurer_reports_to_any_tenant_that_gives_it_a_key(stack):
    tenant, sandbox = await new_tenant(stack, selling=True), stack.sandbox.http
    customer = await tenant.customer_at(None)
    path = f"/policies/{customer.view['application']['submission_ref']}"
    assert "has no key" in (await sandbox.post(path, data={"status": "DECLINED"})).text
    assert (await sandbox.post("/policies/keys", data={"api_key": "wrong"})).status_code == 422

    key = await tenant("POST /api-keys", name="Insurer", carrier="default")
    assert (await sandbox.post("/policies/keys", data={"api_key": key["secret"]})).is_redirect
    assert (await sandbox.post(path, data={"status": "DECLINED"})).is_redirect
    await customer.refresh()
    assert DECLINE_REASON in said(customer)
