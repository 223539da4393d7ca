"""Each application goes to the carrier that its product names, and to no other."""

import json
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import httpx
import pytest
from pydantic import ValidationError

from application_svc import bootstrap as application
from catalog_svc import migrate as catalog
from cli.stack.ports import LOOPBACK, free_port
from coverline.application.v1 import application_pb2 as pb
from servicekit.auth.tokens import Caller, Role
from servicekit.errors import ServiceError
from servicekit.rpc import client
from servicekit.types.carriers import CarrierAccess
from tests.application.cases import CaseClient, confirmed, usd
from tests.application.test_price_lines import PRODUCT, bought
from tests.catalog.insurers import Insurer, draft_of
from tests.events.tenants import Tenant
from tests.harness.refusals import refused
from tests.harness.sandbox import SandboxClient, sandbox_alone
from tests.identity.staffing import new_workspace


def settings_with(stack, carriers):
    given = dict(stack.settings.application) | {
        "port": free_port(),
        "carriers": json.dumps(carriers),
    }
    return application.ApplicationSettings(**given)


@asynccontextmanager
async def connected_to(stack, acme):
    """The stack, with an application service that has a connection for its first tenant only."""
    url = str(acme.http.base_url.join("/contract"))
    own = settings_with(
        stack, {"acme": {"url": url, "token": "t", "tenants": [str(stack.tenant_id)]}}
    )
    async with (
        application.running(own, stack.clock),
        client.channel(f"{LOOPBACK}:{own.port}") as channel,
    ):
        yield replace(stack, channels={**stack.channels, "application": channel})


@pytest.fixture
async def acme(tmp_path):
    async with sandbox_alone(tmp_path) as http:
        yield SandboxClient(http)


@pytest.fixture
async def two_carriers(stack, acme):
    async with connected_to(stack, acme) as connected:
        yield connected


async def test_a_sale_and_its_cancellation_go_to_the_products_carrier(two_carriers, acme):
    rpc, partner = CaseClient(two_carriers), {"partner_id": str(uuid4()), "name": "Trips & Co"}
    await rpc("OpenCase", market="US", partner=partner)
    await rpc.verify("Dana Lee")
    await rpc.complete(carrier="acme")
    await rpc.confirm()
    sent = (await rpc("SubmitApplication")).application
    await rpc.adjudicate("FULL", usd(14_400))
    await rpc.cancel()

    assert await two_carriers.sandbox.submissions(sent.application_id) == []
    [sale], [end] = (
        await acme.submissions(sent.application_id),
        await acme.cancellations(sent.submission_ref),
    )
    seller = {"tenant_id": str(rpc.tenant_id), "carrier": "acme", "partner": partner}
    assert sale["payload"].items() >= seller.items() <= end["payload"].items()
    file = json.loads((await rpc("GetSaleFile")).document)
    assert (file["partner"], file["application"]["carrier"]) == (partner, "acme")


async def test_a_carrier_that_is_not_the_tenants_gets_nothing_nor_does_another(two_carriers, acme):
    other = (await new_workspace(two_carriers)).tenant_id
    await catalog.install(two_carriers.role_urls["catalog"], other)
    for tenant_id, carrier in ((other, "acme"), (None, "unheard_of")):
        rpc = await confirmed(two_carriers, tenant_id=tenant_id, carrier=carrier)
        with refused("CARRIER_NOT_CONFIGURED"):
            await rpc("SubmitApplication")
        unsent = (await rpc("GetCase")).application
        assert unsent.status == pb.APPLICATION_STATUS_CONFIRMED
        for system in (acme, two_carriers.sandbox):
            assert await system.submissions(unsent.application_id) == []
        assert (await rpc("WithdrawCase")).status == pb.CASE_STATUS_WITHDRAWN


async def test_a_carriers_key_reaches_only_what_was_sent_to_it(two_carriers):
    rpc = await confirmed(two_carriers, carrier="acme")

    async def report(carrier):
        caller = Caller(
            rpc.tenant_id, Role.CARRIER, uuid4(), via_orchestrator=True, carrier=carrier
        )
        about = {"application_id": rpc.case.application.application_id, "status": "ISSUED"}
        return await rpc("RecordOutcome", token=two_carriers.sign(caller), **about)

    with refused("NOT_FOUND"):
        await report("acme")
    await rpc("SubmitApplication")
    with refused("NOT_FOUND"):
        await report("default")
    assert (await report("acme")).application.outcome.status == pb.OUTCOME_STATUS_ISSUED


async def test_a_sale_that_a_restore_lost_is_found_at_whichever_carrier_has_it(stack, acme):
    before = await CaseClient(stack).open()
    key = {"Idempotency-Key": before.case.application.application_id, "Authorization": "Bearer t"}
    body = {"confirmed_at": stack.clock().isoformat()}
    taken = (await acme.http.post("/contract/applications", json=body, headers=key)).json()

    stack.clock.advance(timedelta(minutes=1))
    async with connected_to(stack, acme) as restarted:
        rpc = CaseClient(restarted, before.id)
        with refused("CASE_CLOSED"):
            await rpc("WithdrawCase")
        found = (await rpc("GetCase")).application
    assert (found.submission_ref, found.carrier) == (taken["submission_ref"], "acme")


async def test_a_body_that_the_last_release_sent_is_still_this_sale(stack, acme, two_carriers):
    """Its reply was lost, and the repeat after the upgrade has members that it lacked."""
    rpc = await confirmed(two_carriers, carrier="acme")
    await acme.fail("contract", "lost_reply")
    with refused("CONTRACT_UNAVAILABLE"):
        await rpc("SubmitApplication")
    [sent] = await acme.submissions(rpc.case.application.application_id)

    body = {
        k: v for k, v in sent["payload"].items() if k not in {"tenant_id", "carrier", "partner"}
    }
    body["quote"] = {k: v for k, v in body["quote"].items() if k not in {"lines", "commission"}}
    key = {"Idempotency-Key": sent["idempotency_key"], "Authorization": "Bearer t"}
    old = await stack.sandbox.http.post("/contract/applications", json=body, headers=key)
    async with connected_to(stack, stack.sandbox) as upgraded:
        rpc = CaseClient(upgraded, rpc.id)
        reference = (await rpc("SubmitApplication")).application.submission_ref
        assert reference == old.json()["submission_ref"]
        assert reference in (await rpc("GetSaleFile")).document


def decline_applications(monkeypatch, status, reason):
    send = httpx.AsyncClient.request

    async def declining(http, method, path, **request):
        if path == "/applications":
            return httpx.Response(status, json={"status": "DECLINED", "reason": reason})
        return await send(http, method, path, **request)

    monkeypatch.setattr(httpx.AsyncClient, "request", declining)


async def test_declining_a_repeat_does_not_undo_the_first_try_that_was_taken(stack, monkeypatch):
    rpc = await confirmed(stack)
    await stack.sandbox.fail("contract", "lost_reply")
    with refused("CONTRACT_UNAVAILABLE"):
        await rpc("SubmitApplication")
    decline_applications(monkeypatch, 422, "They are already insured.")
    application = (await rpc("SubmitApplication")).application
    [taken] = await stack.sandbox.submissions(application.application_id)
    assert application.submission_ref == taken["submission_ref"]
    assert taken["submission_ref"] in (await rpc("GetSaleFile")).document


@pytest.mark.parametrize(
    ("status", "reason", "told"),
    [
        (422, "Too far.", "Too far."),
        (200, "Too\r\n\0far.", "Too far."),
        (201, "No" * 400, "No" * 250),
        (422, {"code": 7}, ""),
    ],
)
async def test_a_decline_is_one_however_its_reason_is_written(
    stack, monkeypatch, status, reason, told
):
    rpc = await confirmed(stack)
    decline_applications(monkeypatch, status, reason)
    case = await rpc("SubmitApplication")
    assert (case.status, case.application.outcome.reason) == (pb.CASE_STATUS_DECLINED, told)
    assert await rpc("SubmitApplication") == case


@pytest.mark.parametrize(
    ("carriers", "says"),
    [
        ({"default": {"url": "https://a.example", "token": "t"}}, "COVERLINE_CONTRACT_URL"),
        ({"Acme Ltd": {"url": "https://a.example", "token": "t"}}, "pattern"),
        ({"acme": {"url": "a.example", "token": "t"}}, "pattern"),
        ({"acme": {"url": "https://a.example", "token": "t\n"}}, "one line"),
        ({"acme": {"url": "https://a.example", "token": "t", "tenant": []}}, "not permitted"),
    ],
)
async def test_a_wrong_connection_stops_the_start(stack, carriers, says):
    with pytest.raises(ValidationError, match=says):
        settings_with(stack, carriers)


async def test_a_product_is_published_only_with_a_carrier_that_its_tenant_has(stack, monkeypatch):
    tenant_id, carriers = (await new_workspace(stack)).tenant_id, stack.settings.catalog.carriers
    insurer, files = (
        Insurer(stack, tenant_id),
        {PRODUCT.name: PRODUCT.read_bytes() + b"carrier: acme\n"},
    )
    monkeypatch.setitem(carriers, "acme", CarrierAccess(tenants={stack.tenant_id}))
    [problem] = (await insurer("CheckDraft", draft=draft_of(files)))["problems"]
    assert problem["line"] == files[PRODUCT.name].count(b"\n")
    with pytest.raises(ServiceError, match=r"'acme' is not connected\. Your carriers are: default"):
        await insurer.publish(files)

    monkeypatch.setitem(carriers, "acme", CarrierAccess(tenants={tenant_id}))
    await insurer.publish(files)
    # The application service has not been told of it.
    customer = await bought(Tenant(stack, tenant_id))
    dossier = await stack.http.get(f"{customer.path}/dossier", headers=customer.headers("agent"))
    assert "“acme”, is not connected" in " ".join(dossier.json()["brief"])
