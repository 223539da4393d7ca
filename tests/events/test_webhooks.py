"""Webhooks, as a receiver on loopback gets them."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from cli.play.conversation import checked
from orchestrator.events.webhooks import delivery_store, http_client, model
from tests.events.tenants import PATIENCE, allowing, new_tenant, receiving
from tests.harness.command import eventually


@pytest.fixture
async def receiver(stack):
    async with receiving() as receiver:
        with allowing(stack, receiver.origin):
            yield receiver


@pytest.fixture
async def tenant(stack):
    return await new_tenant(stack)


@pytest.fixture
def two_quick_retries(monkeypatch):
    monkeypatch.setattr(model, "_RETRY_SECONDS", (0, 0))


async def subscribe(tenant, receiver, path="/hooks", **more):
    return await tenant("POST /webhook-endpoints", url=receiver.origin + path, **more)


def path_of(endpoint):
    return f"/webhook-endpoints/{endpoint['endpoint_id']}"


def resending(delivery):
    return f"POST {path_of(delivery)}/deliveries/{delivery['event']['event_id']}/resend"


async def test_a_sale_and_its_cancellation_are_signed_and_name_nobody(stack, receiver):
    tenant = await new_tenant(stack, selling=True)
    endpoint = await subscribe(tenant, receiver)
    customer = await tenant.customer_at(None)
    await tenant.settled(endpoint)
    await tenant(f"POST /sessions/{customer.session_id}/withdrawal", claim_made=False)
    await customer.refresh()
    checked(await customer.answer({"fields": {"confirmed": True}}))
    await tenant.settled(endpoint)

    verify = Webhook(endpoint["secret"]).verify
    sold, cancelled = (verify(post.body, post.headers) for post in receiver.posts)
    assert (sold["type"], cancelled["type"]) == ("session.submitted", "session.cancelled")
    premium, application = {"amount_minor": 14400, "currency": "USD"}, customer.view["application"]
    assert sold["data"]["sale"] == {
        "application_id": application["application_id"],
        "submission_ref": application["submission_ref"],
        "product_code": "US-TRAVEL",
        "product_version": 1,
        "tier": None,
        "premium": premium,
        "billing_period": "PER_TRIP",
        "refund": None,
        "cancellation_ref": None,
        "carrier": "default",
        "policy_number": None,
    }
    assert cancelled["data"]["sale"] == sold["data"]["sale"] | {
        "refund": premium,
        "cancellation_ref": customer.view["withdrawal"]["cancellation_ref"],
    }
    assert [sold["data"], cancelled["data"]] == (await tenant.events())[1:]
    assert not [v for v in customer.details.values() if v in json.dumps([sold, cancelled])]


async def test_an_endpoint_gets_only_its_own_tenants_events_of_its_own_types(
    stack, tenant, receiver
):
    usual = await subscribe(tenant, receiver, "/usual")
    stops = await subscribe(tenant, receiver, "/stops", event_types=["WITHDRAWN"])
    rivals = await subscribe(rival := await new_tenant(stack), receiver, "/rival")
    customer = await tenant.handed_off()
    await tenant.settled(usual)
    checked(await customer.answer({"action": "STOP"}))
    checked(await customer.answer({"fields": {"confirmed": True}}))
    await tenant.settled(usual), await tenant.settled(stops)

    assert sorted((post.path, post.json["type"]) for post in receiver.posts) == [
        ("/stops", "session.withdrawn"),
        ("/usual", "session.handed_off"),
        ("/usual", "session.withdrawn"),
    ]
    assert receiver.posts[0].json["data"]["handoff_reason"] == "CUSTOMER_REQUEST"
    assert await rival.settled(rivals) == []
    assert not any("cookie" in post.headers for post in receiver.posts)

    first = await tenant(f"GET {path_of(usual)}/deliveries?page_size=1")
    rest = await tenant(f"GET {path_of(usual)}/deliveries?page_token={first['next_page_token']}")
    listed = [each["event"]["type"] for each in first["deliveries"] + rest["deliveries"]]
    assert listed == ["WITHDRAWN", "HANDED_OFF"]


async def test_retries_end_in_a_failure_that_can_be_resent(tenant, receiver, two_quick_retries):
    endpoint = await subscribe(tenant, receiver)
    receiver.answers = [500, 307, 302]
    await tenant.handed_off()
    [failed] = await tenant.settled(endpoint)
    assert (failed["status"], failed["attempts"]) == ("FAILED", 3)
    assert (failed["fault"], failed["response_status"]) == ("REFUSED", 302)

    receiver.answers = [503]
    for _ in range(2):
        await tenant(resending(failed), key="once")
        [resent] = await tenant.settled(endpoint)

    assert (resent["status"], resent["attempts"], resent["fault"]) == ("DELIVERED", 5, None)
    sent = [(post.path, post.headers["webhook-id"], post.body) for post in receiver.posts]
    assert sent == [("/hooks", failed["event"]["event_id"], receiver.posts[0].body)] * 5


async def test_a_retry_waits_for_its_time_and_goes_with_its_endpoint(
    stack, tenant, receiver, monkeypatch
):
    monkeypatch.setattr(model, "_RETRY_SECONDS", (0, 3_600))
    endpoint = await subscribe(tenant, receiver)
    receiver.answers = [500, 500]
    await tenant.handed_off()
    waiting = """SELECT id FROM orchestration.pgqueuer WHERE entrypoint = 'RetryWebhook'
        AND execute_after > now() + interval '59 minutes' AND position($1 IN payload) > 0"""
    [job] = await stack_has(stack, waiting, endpoint["endpoint_id"].encode())
    [pending] = (await tenant(f"GET {path_of(endpoint)}/deliveries"))["deliveries"]
    assert await tenant(resending(pending)) == pending

    for _ in range(2):
        await tenant(f"DELETE {path_of(endpoint)}", key="once")
    this = "orchestration.pgqueuer WHERE id = $1"
    await stack.query(
        "UPDATE orchestration.pgqueuer SET execute_after = now() WHERE id = $1", job["id"]
    )
    await stack_has(stack, f"SELECT WHERE NOT EXISTS (SELECT FROM {this})", job["id"])

    assert len(receiver.posts) == 2
    assert (await tenant.http(f"GET {path_of(endpoint)}")).status_code == 404


async def stack_has(stack, *query):
    async with asyncio.timeout(PATIENCE):
        while not (rows := await stack.query(*query)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return rows


async def test_a_receiver_that_is_silent_or_gone_is_told_apart(stack, tenant, monkeypatch):
    monkeypatch.setattr(model, "_RETRY_SECONDS", ())
    async with receiving() as receiver:
        with allowing(stack, receiver.origin), monkeypatch.context() as impatient:
            impatient.setattr(http_client, "_TIMEOUT_SECONDS", 0.2)
            endpoint = await subscribe(tenant, receiver)
            receiver.answers = [None]
            await tenant.handed_off()
            [silent] = await tenant.settled(endpoint)
    with allowing(stack, receiver.origin):
        await tenant(resending(silent))
        [gone] = await tenant.settled(endpoint)
    assert (silent["fault"], gone["fault"]) == ("TIMEOUT", "UNREACHABLE")


async def test_the_operators_list_is_checked_on_adding_changing_and_sending(stack, tenant):
    async with receiving() as receiver:
        url = f"{receiver.origin}/hooks"
        refused = await tenant.http("POST /webhook-endpoints", url=url)
        with allowing(stack, receiver.origin):
            endpoint = await tenant("POST /webhook-endpoints", url=f" {url}\n")
        unmoved = await tenant.http(f"PATCH {path_of(endpoint)}", url=url)
        await tenant.handed_off()
        [barred] = await tenant.settled(endpoint)
        assert receiver.posts == []

        with allowing(stack, receiver.origin):
            await tenant(f"PATCH {path_of(endpoint)}", url=f"{receiver.origin}/moved")
            await tenant(resending(barred))
            await tenant.settled(endpoint)

    assert refused.status_code == unmoved.status_code == 422
    assert "COVERLINE_WEBHOOK_ORIGINS" in refused.json()["detail"]
    assert (barred["status"], barred["fault"], barred["attempts"]) == ("FAILED", "NOT_ALLOWED", 1)
    assert [post.path for post in receiver.posts] == ["/moved"]


async def test_a_secret_is_shown_once_and_outlives_its_successor_by_a_day(stack, tenant, receiver):
    endpoint, repeat = [await subscribe(tenant, receiver, key="add") for _ in range(2)]
    rotated, again = [await tenant(f"POST {path_of(endpoint)}/rotate", key="new") for _ in range(2)]
    [listed] = (await tenant("GET /webhook-endpoints"))["endpoints"]
    assert repeat == again == listed == endpoint | {"secret": None}
    stored = await stack.query("SELECT * FROM orchestration.webhook_endpoints")
    assert rotated["secret"] not in str(stored)

    stack.clock.advance(timedelta(hours=24))
    await tenant.handed_off()
    [delivery] = await tenant.settled(endpoint)
    stack.clock.reset()
    await tenant(resending(delivery))
    await tenant.settled(endpoint)

    tomorrow, today = receiver.posts
    assert len(tomorrow.headers["webhook-signature"].split()) == 1
    for secret in (endpoint["secret"], rotated["secret"]):
        Webhook(secret).verify(today.body, today.headers)
    with pytest.raises(WebhookVerificationError):
        Webhook(rotated["secret"]).verify(today.body + b" ", today.headers)


async def test_a_tenant_has_at_most_ten_endpoints_and_none_for_starts(tenant, receiver):
    starts = await tenant.http(
        "POST /webhook-endpoints", url=receiver.origin, event_types=["STARTED"]
    )
    assert (starts.status_code, "event_types" in starts.text) == (422, True)
    adding = (tenant.http("POST /webhook-endpoints", url=receiver.origin) for _ in range(11))
    assert sorted(each.status_code for each in await asyncio.gather(*adding)) == [201] * 10 + [409]


async def test_a_turn_that_does_not_commit_sends_nothing_until_it_does(
    tenant, receiver, monkeypatch
):
    endpoint, fan_out = await subscribe(tenant, receiver), delivery_store.fan_out

    async def failing_once(db, event):
        monkeypatch.undo()
        await fan_out(db, event)
        raise ConnectionError

    monkeypatch.setattr(delivery_store, "fan_out", failing_once)
    await tenant.handed_off()
    await eventually(lambda: receiver.posts)
    await tenant.settled(endpoint)

    assert [post.json["data"]["sequence"] for post in receiver.posts] == [2]


async def test_a_receiver_that_is_gone_gets_nothing_more_until_an_admin_says(tenant, receiver):
    endpoint = await subscribe(tenant, receiver)
    receiver.answers = [410]
    await tenant.handed_off()
    [failed] = await tenant.settled(endpoint)
    await tenant.handed_off()
    assert await tenant.settled(endpoint) == [failed]
    assert (failed["status"], failed["attempts"]) == ("FAILED", 1)
    [off] = (await tenant("GET /webhook-endpoints"))["endpoints"]
    assert (bool(off["disable_time"]), off["failing"]) == (True, True)
    assert (await tenant.http(resending(failed))).json()["reason"] == "ENDPOINT_DISABLED"

    await tenant(f"PATCH {path_of(endpoint)}")
    await tenant(resending(failed))
    assert (await tenant.settled(endpoint))[0]["status"] == "DELIVERED"
    assert not (await tenant(f"GET {path_of(endpoint)}"))["failing"]


async def test_a_receiver_that_asks_for_an_hour_gets_nothing_in_it(stack, tenant, receiver):
    endpoint = await subscribe(tenant, receiver)
    receiver.answers, receiver.retry_after = [429], "3600"
    put_off = """SELECT FROM orchestration.pgqueuer WHERE position($1 IN payload) > 0
        AND execute_after > now() + interval '58 minutes' OFFSET $2"""
    for earlier in range(2):
        await tenant.handed_off()
        await stack_has(stack, put_off, endpoint["endpoint_id"].encode(), earlier)
    assert len(receiver.posts) == 1


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("120", 120), ("Mon, 04 Jan 2027 00:05:00 GMT", 300), ("9" * 40, 86_400), ("-1", 5), ("", 5)],
)
def test_retry_after_is_seconds_or_a_date_and_at_most_a_day(header, seconds):
    wait = http_client.retry_after(header, datetime(2027, 1, 4, tzinfo=UTC))
    assert model.Outcome("REFUSED", 429, wait).pause == timedelta(seconds=seconds)


async def test_a_silent_receiver_holds_up_no_other(stack, tenant, receiver):
    async with receiving() as silent:
        with allowing(stack, silent.origin):
            silent.answers = [None] * 6  # More than there are slots.
            theirs, ours = await subscribe(tenant, silent), await subscribe(tenant, receiver)
            for _ in range(6):
                await tenant.handed_off()
            assert len(await tenant.settled(ours)) == 6
            assert len(silent.posts) == 1  # Which it has still not answered.
            await tenant(f"DELETE {path_of(theirs)}")
