"""The API from the first request to a reference."""

import re
from dataclasses import replace
from datetime import date
from uuid import uuid4

from tests.gateway.customers import IMEI, PHONE, TRIP, bearer, events_of, new_customer
from tests.harness.database import connection
from tests.harness.replica import replica
from tests.harness.stack import Stack


async def test_a_trip_is_sold(stack: Stack) -> None:
    customer = await new_customer(stack)
    await customer.verify()

    view = await customer.answer(text=TRIP)
    offer = view["recommendations"][0]
    assert (offer["product_code"], offer["eligible"]) == ("US-TRAVEL", True)
    assert offer["quote"]["premium"] == {"amount_minor": 14400, "currency": "USD"}
    assert offer["quote"]["billing_period"] == "PER_TRIP"
    assert view["needs"]["destinations"] == ["JP"]
    assert view["needs"]["trip_cost"] == {"amount_minor": 240000, "currency": "USD"}
    assert date.fromisoformat(view["needs"]["departure_date"]).strftime("%m-%d") == "03-03"

    chosen = {"decision": "ACCEPT", "recommendation_id": offer["recommendation_id"]}
    for fields in (chosen, {"only_me": True}, {"fit_to_travel": True}, {"confirmed": True}):
        view = await customer.answer(fields=fields)

    assert (view["session"]["status"], view["prompt"]) == ("SUBMITTED", None)
    [submission] = await stack.sandbox.submissions(view["application"]["application_id"])
    assert view["application"]["submission_ref"] == submission["submission_ref"]


async def test_phone_cover_is_sold_in_korean(stack: Stack) -> None:
    customer = await new_customer(stack, "KR")
    await customer.verify()

    offer = (await customer.accept(PHONE))["recommendations"][0]
    assert offer["product_code"] == "KR-PHONE"
    assert offer["quote"]["premium"] == {"amount_minor": 15990, "currency": "KRW"}
    assert offer["quote"]["billing_period"] == "MONTHLY"

    confirmed = {"confirmed": True, "explanation_understood": True}
    for fields in ({"only_me": True}, {"imei": IMEI, "undamaged": True}, confirmed):
        view = await customer.answer(fields=fields)

    [submission] = await stack.sandbox.submissions(view["application"]["application_id"])
    assert view["application"]["submission_ref"] == submission["submission_ref"]


async def test_a_self_serve_session_starts_at_its_first_question(stack: Stack) -> None:
    started = await stack.http.post("/api/sessions", json={"market": "KR", "locale": "en"})
    assert started.status_code == 201
    token = started.json()["token"]
    assert started.json()["customer_path"] == f"/s/{token}"

    view = (await stack.http.get(started.headers["Location"], headers=bearer(token))).json()

    expected = {"status": "ACTIVE", "stage": "IDENTITY", "mode": "AUTO", "handoff_reason": None}
    assert view["session"].items() >= expected.items()
    assert (view["needs"], view["recommendations"], view["application"]) == ({}, [], None)
    assert view["messages"][-1]["role"] == "assistant"
    fields = {field["name"]: field for field in view["prompt"]["fields"]}
    assert fields["consent_processing"]["type"] == "boolean"
    passport = {"value": "PASSPORT", "label": "Passport", "when": []}
    assert fields["id_document_type"]["choices"][0] == passport


async def test_a_slow_turn_is_accepted_and_finishes_by_itself(stack: Stack) -> None:
    customer = await new_customer(stack)
    await customer.verify()
    page = await stack.http.get(customer.link, follow_redirects=True)

    async with replica(stack, turn_wait_seconds=0.1) as impatient:
        async with connection(stack.database_url) as db, db.transaction():
            await db.execute("LOCK TABLE checkpoint.checkpoints IN EXCLUSIVE MODE")
            accepted = await replace(customer, stack=impatient).post(text=TRIP)
            working = await stack.http.get(page.url)

        headers = customer.headers | {"Last-Event-ID": str(accepted.json()["last_sequence"])}
        async with stack.http.stream("GET", f"{customer.path}/events", headers=headers) as sse:
            update = await anext(e.data async for e in events_of(sse) if e.name == "prompt.updated")

    assert (accepted.status_code, accepted.json()["prompt"]) == (202, None)
    assert '<noscript><meta http-equiv="refresh"' in working.text
    assert update["prompt"]["waiting_for"] == "DECISION"


async def test_a_repeated_input_is_applied_once(stack: Stack) -> None:
    customer = await new_customer(stack)
    key = {"Idempotency-Key": str(uuid4())}
    prompt_id = (await customer.view())["prompt"]["id"]
    fields = customer.details | {"consent_processing": True}

    first = await customer.post(key, prompt_id=prompt_id, fields=fields)
    again = await customer.post(key, prompt_id=prompt_id, fields=fields)
    other = await customer.post(key, prompt_id=prompt_id, text="Something else")

    assert (first.status_code, again.status_code) == (200, 200)
    assert again.json() == first.json()
    assert len(await stack.sandbox.texts(customer.details["phone"])) == 1
    assert (other.status_code, other.json()["reason"]) == (409, "REQUEST_ID_REUSED")


async def test_a_repeated_start_gives_the_same_session(stack: Stack) -> None:
    headers = bearer(stack.staff_token()) | {"Idempotency-Key": str(uuid4())}
    first, again = [
        await stack.http.post("/api/sessions", json={"market": "US"}, headers=headers)
        for _ in range(2)
    ]
    assert again.json()["session_id"] == first.json()["session_id"]


async def test_a_repeated_message_is_passed_on_once(stack: Stack) -> None:
    customer = await new_customer(stack)
    await customer.answer(action="PERSON")
    headers = customer.headers | {"Idempotency-Key": str(uuid4())}

    for _ in range(2):
        sent = await stack.http.post(
            f"{customer.path}/messages", json={"text": "Anyone there?"}, headers=headers
        )
        assert (sent.status_code, sent.json()["role"]) == (200, "customer")

    assert [m["text"] for m in (await customer.view())["messages"]].count("Anyone there?") == 1


async def test_staff_sign_in_and_page_through_the_queue(stack: Stack) -> None:
    waiting, _ = await new_customer(stack), await new_customer(stack)
    await waiting.answer(action="PERSON")
    password = {"email": stack.admin.email, "password": stack.admin.password}

    pages, page_token = [], ""
    for credentials in ({"api_key": stack.api_key}, password):
        token = (await stack.http.post("/api/tokens", json=credentials)).json()["access_token"]
        query = {"page_size": 1, "page_token": page_token}
        pages.append(
            (await stack.http.get("/api/sessions", params=query, headers=bearer(token))).json()
        )
        page_token = pages[-1]["next_page_token"]

    [first], [second] = (page["sessions"] for page in pages)
    assert first["agent_wanted_time"] is not None
    assert second["session_id"] != first["session_id"]


async def test_the_gateway_is_ready_when_its_services_are(stack: Stack) -> None:
    assert (await stack.http.get("/readyz")).json() == {"status": "ok"}


async def test_the_api_describes_itself(stack: Stack) -> None:
    document = (await stack.http.get("/openapi.json")).json()
    inputs = document["paths"]["/api/sessions/{session_id}/inputs"]["post"]

    assert inputs["responses"].keys() == {"200", "202", "default"}
    assert inputs["responses"]["default"]["content"].keys() == {"application/problem+json"}
    assert "prompt" in document["components"]["schemas"]["SessionView"]["required"]
    reference = (await stack.http.get("/docs")).raise_for_status().text
    assert not re.search(r'(src|href)="(https?:)?//', reference)
