"""Bad requests: each gets a problem document that says why, and changes nothing."""

from collections.abc import AsyncIterator
from datetime import timedelta

import httpx
import pytest

from gateway.middleware.limits import MAX_BODY_BYTES
from tests.gateway.customers import TRIP, Customer, bearer, new_customer
from tests.harness.stack import Stack

JSON = {"Content-Type": "application/json"}
MARKER = "xyzzy"  # Stands in every bad value, and must come back in no answer.


@pytest.fixture(scope="module")
async def customer(shared_stack: Stack) -> Customer:
    """One for all, since no refusal may change it."""
    return await new_customer(shared_stack)


@pytest.fixture(autouse=True)
async def session_is_unchanged(customer: Customer) -> AsyncIterator[None]:
    before = await customer.view()
    yield
    customer.stack.clock.reset()
    assert await customer.view() == before


def refusal(response: httpx.Response) -> tuple[int, str, list[str]]:
    assert response.headers["Content-Type"] == "application/problem+json"
    assert MARKER not in response.text
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["title"]
    assert problem["detail"]
    return response.status_code, problem["reason"], [error["field"] for error in problem["errors"]]


@pytest.mark.parametrize(
    ("rest", "field"),
    [
        pytest.param('"text": "xyzzy\\u0000"', "text", id="NUL"),
        pytest.param('"fields": {"email": ["xyzzy\\u0000"]}', "fields.email.0", id="nested NUL"),
        pytest.param('"text": "xyzzy\\ud800"', "text", id="lone surrogate"),
        pytest.param('"fields": {"xyzzy\\udc00": 1}', "fields", id="lone surrogate in a key"),
        pytest.param('"fields": {"phone": NaN}', "fields.phone", id="NaN"),
        pytest.param('"fields": {"phone": -1e999}', "fields.phone", id="infinity"),
        pytest.param(f'"fields": {{"phone": {"9" * 9000}}}', "fields.phone", id="huge number"),
        pytest.param(f'"text": {"[" * 10}{"]" * 10}', "text" + ".0" * 8, id="deep"),
        pytest.param(f'"text": {"[" * 30000}{"]" * 30000}', "body", id="very deep"),
        pytest.param(f'"text": "{MARKER * 1000}"', "text", id="long text"),
        pytest.param('"text": ["xyzzy"]', "text", id="wrong type"),
        pytest.param('"action": "xyzzy"', "action", id="unknown action"),
        pytest.param('"locale": "xyzzy"', "locale", id="unknown language"),
        pytest.param('"text": "a", "txet": "xyzzy"', "txet", id="unknown key"),
        pytest.param('"text": "xyzzy", "action": "STOP"', "body", id="two answers"),
        pytest.param('"text": null', "body", id="no answer"),
    ],
)
async def test_an_input_that_does_not_fit(customer: Customer, rest: str, field: str) -> None:
    prompt_id = (await customer.view())["prompt"]["id"]
    response = await customer.stack.http.post(
        f"{customer.path}/inputs",
        content=f'{{"prompt_id": "{prompt_id}", {rest}}}',
        headers=customer.headers | JSON,
    )
    assert refusal(response) == (422, "INVALID_FIELD", [field])


@pytest.mark.parametrize("body", [b"", b'{"text": "xyzzy', b"xyzzy", b'"\xff xyzzy"'])
async def test_malformed_json(customer: Customer, body: bytes) -> None:
    response = await customer.stack.http.post(
        f"{customer.path}/inputs", content=body, headers=customer.headers | JSON
    )
    assert refusal(response) == (400, "MALFORMED_JSON", ["body"])


async def test_a_body_that_is_not_json(stack: Stack) -> None:
    response = await stack.http.post("/api/sessions", data={"market": MARKER})
    assert refusal(response) == (415, "UNSUPPORTED_MEDIA_TYPE", ["Content-Type"])


@pytest.mark.parametrize(
    ("body", "headers", "expected"),
    [
        ("{", JSON, (400, "MALFORMED_JSON", ["body"])),
        ('{"extra": "xyzzy"}', JSON, (422, "INVALID_FIELD", ["extra"])),
        ('["xyzzy"]', JSON, (422, "INVALID_FIELD", ["body"])),
        ("a=xyzzy", {}, (415, "UNSUPPORTED_MEDIA_TYPE", ["Content-Type"])),
    ],
)
async def test_a_route_with_no_body_fields_does_not_act_on_junk(
    customer: Customer, body: str, headers: dict[str, str], expected: tuple[int, str, list[str]]
) -> None:
    headers = headers | bearer(customer.agent)
    sent = await customer.stack.http.post(f"{customer.path}/link", content=body, headers=headers)
    assert refusal(sent) == expected


@pytest.mark.parametrize("body", ["", "{}", "null"])
async def test_a_route_with_no_body_fields_takes_an_empty_body(stack: Stack, body: str) -> None:
    other = await new_customer(stack)
    headers = JSON | bearer(other.agent)
    sent = await stack.http.post(f"{other.path}/link", content=body, headers=headers)
    assert sent.status_code == 200


async def test_every_write_of_the_api_refuses_malformed_json(stack: Stack) -> None:
    paths = (await stack.http.get("/openapi.json")).json()["paths"]
    takes_files = {"/api/leads/import", "/api/webhooks/mail", "/api/webhooks/whatsapp"}
    takes_forms = {"/api/webhooks/sms/{text_reference}"}
    for path in paths.keys() - takes_files - takes_forms:
        for verb in paths[path].keys() - {"get"}:
            sent = await stack.http.request(verb, path, content="{", headers=JSON)
            assert refusal(sent) == (400, "MALFORMED_JSON", ["body"]), (verb, path)


async def test_an_oversized_body_whether_or_not_it_says_so(stack: Stack) -> None:
    async def chunks() -> AsyncIterator[bytes]:
        yield b" " * MAX_BODY_BYTES
        yield b"{}"

    for content in (b" " * MAX_BODY_BYTES + b"{}", chunks()):
        response = await stack.http.post("/api/sessions", content=content, headers=JSON)
        assert refusal(response) == (413, "BODY_TOO_LARGE", ["body"])


@pytest.mark.parametrize("name", ["email", "date_of_birth", "favourite_colour"])
async def test_a_wrong_field(customer: Customer, name: str) -> None:
    fields = customer.details | {"consent_processing": True, name: MARKER}
    assert refusal(await customer.post(fields=fields)) == (422, "INVALID_FIELD", [f"fields.{name}"])


async def test_a_wrong_field_in_a_row(stack: Stack) -> None:
    traveller = await new_customer(stack)
    await traveller.verify()
    await traveller.accept(TRIP)
    row = {"role": "INSURED", "full_name": "Sam Reyes", "date_of_birth": MARKER}
    response = await traveller.post(fields={"parties": [row]})
    assert refusal(response) == (422, "INVALID_FIELD", ["fields.parties.0.date_of_birth"])


async def test_an_unknown_market(stack: Stack) -> None:
    response = await stack.http.post("/api/sessions", json={"market": MARKER})
    assert refusal(response) == (422, "INVALID_FIELD", ["market"])


@pytest.mark.parametrize("path", ["/api/sales", "/api/sales.csv", "/api/sessions", "/api/queue"])
async def test_a_misspelt_filter_is_not_ignored(stack: Stack, path: str) -> None:
    headers = {"Authorization": f"Bearer {stack.staff_token()}"}
    response = await stack.http.get(path, params={"start_day": MARKER}, headers=headers)
    assert refusal(response) == (422, "INVALID_FIELD", ["start_day"])


async def test_a_stale_prompt(stack: Stack) -> None:
    ahead = await new_customer(stack)
    stale = (await ahead.view())["prompt"]["id"]
    view = await ahead.give_details()

    assert refusal(await ahead.post(prompt_id=stale, text=MARKER)) == (409, "STALE_PROMPT", [])
    assert await ahead.view() == view


async def test_an_ended_session_is_not_asked_for_a_prompt_that_it_lacks(stack: Stack) -> None:
    gone = await new_customer(stack)
    await gone.answer(text="stop")
    await gone.answer(text="yes")

    assert refusal(await gone.post(prompt_id="", text=MARKER)) == (409, "SESSION_ENDED", [])


async def test_another_sessions_token(customer: Customer) -> None:
    http, stranger = customer.stack.http, await new_customer(customer.stack)
    for response in (
        await customer.post(stranger.headers, text=MARKER),
        await http.get(customer.path, headers=stranger.headers),
        await http.get(f"{customer.path}/events", headers=stranger.headers),
    ):
        assert refusal(response) == (404, "NOT_FOUND", [])


async def test_an_expired_link(customer: Customer) -> None:
    prompt_id = (await customer.view())["prompt"]["id"]
    customer.stack.clock.advance(timedelta(days=31))
    response = await customer.post(prompt_id=prompt_id, text=MARKER)
    assert refusal(response) == (401, "LINK_EXPIRED", [])
    assert response.headers["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("Authorization", "Bearer xyzzy", (401, "INVALID_TOKEN", [])),
        ("Authorization", "Bearer xyzzy토큰", (401, "INVALID_TOKEN", [])),
        pytest.param(
            "Authorization", f"Bearer {MARKER * 4000}", (401, "INVALID_TOKEN", []), id="long"
        ),
        ("Authorization", "Basic xyzzy", (401, "INVALID_TOKEN", [])),
        ("Idempotency-Key", "xyzzy열쇠", (422, "INVALID_FIELD", ["Idempotency-Key"])),
        pytest.param(
            "Idempotency-Key",
            MARKER * 41,
            (422, "INVALID_FIELD", ["Idempotency-Key"]),
            id="long key",
        ),
        ("Host", "xyzzy.한국", (422, "INVALID_FIELD", ["Host"])),
    ],
)
async def test_a_bad_header(stack: Stack, name: str, value: str, expected: object) -> None:
    headers = {name.encode(): value.encode()}
    response = await stack.http.post("/api/sessions", json={"market": "US"}, headers=headers)
    assert refusal(response) == expected


async def test_a_bad_cursor(customer: Customer) -> None:
    headers = customer.headers | {"Last-Event-ID": MARKER}
    response = await customer.stack.http.get(f"{customer.path}/events", headers=headers)
    assert refusal(response) == (422, "INVALID_FIELD", ["Last-Event-ID"])


async def test_callers_without_the_right(customer: Customer) -> None:
    http = customer.stack.http
    assert refusal(await http.get(customer.path))[0] == 401
    assert refusal(await http.post("/api/tokens", json={"api_key": MARKER}))[0] == 401
    assert refusal(await http.get("/api/sessions", headers=customer.headers))[0] == 403


async def test_addresses_that_lead_nowhere(stack: Stack) -> None:
    staff = bearer(stack.staff_token())
    for path in (f"/{MARKER}", f"/api/{MARKER}", f"/api/sessions/{MARKER}"):
        assert refusal(await stack.http.get(path, headers=staff)) == (404, "NOT_FOUND", [])

    response = await stack.http.delete("/api/tokens")
    assert refusal(response) == (405, "METHOD_NOT_ALLOWED", [])
    assert response.headers["Allow"] == "POST"
