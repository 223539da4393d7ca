"""What routes get from the protos: JSON for each kind of value, and a description of it."""

import base64

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from cli.verify import findings
from gateway.middleware.limits import MAX_BODY_BYTES
from tests.gateway.customers import BICYCLE, bearer, new_customer
from tests.identity.staffing import new_workspace

BIKE = {"style": "ROAD", "value": {"amount_minor": 100_000, "currency": "USD"}}
NOT_BASE64 = {"files": [{"content": "code: X"}]}


def draft_of(content):
    return {"files": [{"path": BICYCLE.name, "content": base64.encodebytes(content).decode()}]}


async def test_files_are_published_and_priced_on_plain_facts(stack):
    admin = bearer(stack.staff_token(tenant_id=(await new_workspace(stack)).tenant_id))
    long_file = BICYCLE.read_bytes() + b"# More than any other route takes.\n" * 2_000
    assert len(long_file) > MAX_BODY_BYTES

    body = {"draft": draft_of(long_file)}
    published = await stack.http.post("/api/catalog/publish", json=body, headers=admin)
    assert [version["status"] for version in published.json()["versions"]] == ["CURRENT"]
    [file] = (await stack.http.get("/api/catalog/files/US-BICYCLE", headers=admin)).json()["files"]
    assert base64.b64decode(file["content"], validate=True) == long_file

    facts = {
        "start_date": f"{stack.clock().year + 1}-01-01",
        "bikes": [BIKE | {"rider_born": "1990-01-01"}],
    }
    priced = await stack.http.post(
        "/api/prices", json={"market": "US", "facts": facts}, headers=admin
    )
    [evaluation] = priced.json()["products"][0]["evaluations"]
    assert evaluation["price"]["premium"] == {"amount_minor": 3_500, "currency": "USD"}
    assert evaluation["tier"] is None


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("POST /api/prices", {}, "market"),
        ("POST /api/prices", {"market": "US", "facts": {"day": "2027-02-30"}}, "facts.day"),
        ("POST /api/prices", {"market": "US", "facts": {"a": None}}, "facts.a"),
        ("POST /api/prices", {"market": "US", "facts": {"a": {"amount_minor": 1.5}}}, "facts.a"),
        ("POST /api/prices", {"market": "US", "request_id": "mine"}, "request_id"),
        ("POST /api/catalog/check", {"draft": NOT_BASE64}, "draft.files.0.content"),
        ("POST /api/api-keys", {"name": "A", "role": "ROLE_ADMIN"}, "role"),
        ("GET /api/sessions?page_size=2147483648", None, "page_size"),
        ("PUT /api/model-routes/read", {}, "candidates"),
        ("PUT /api/model-routes/read", {"candidates": [{"model": "\0"}]}, "candidates.0.model"),
        ("GET /api/sessions?status=LOST", None, "status"),
        ("GET /api/approvals?statuses=PENDING&statuses=LOST", None, "statuses.1"),
        ("GET /api/audit-events?start_time=2027-01-01T00:00:00", None, "start_time"),
        ("GET /api/audit-events?start_time=0001-01-01T00:00:00%2B09:00", None, "start_time"),
    ],
)  # fmt: skip
async def test_a_value_that_does_not_fit_is_named(stack, route, body, field):
    response = await stack.http.request(
        *route.split(), json=body, headers=bearer(stack.staff_token())
    )
    assert response.status_code == 422
    assert [error["field"] for error in response.json()["errors"]] == [field]


async def test_an_upload_has_a_limit_too(stack):
    draft = draft_of(b"#" * 6_000_000)
    response = await stack.http.post("/api/catalog/check", json={"draft": draft})
    assert response.status_code == 413
    assert "8,000,000 bytes" in response.json()["detail"]


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "application/json"}])
async def test_a_claim_needs_no_body(stack, headers):
    customer = await new_customer(stack)

    for action, mode in (("claim", "ASSIST"), ("release", "AUTO")):
        done = await stack.http.post(
            f"{customer.path}/{action}", headers=headers | bearer(customer.agent)
        )
        assert done.json()["session"]["mode"] == mode


async def test_a_sale_file_verifies_as_it_is_downloaded(stack):
    customer = await new_customer(stack)
    await customer.buy_trip()

    saved = await stack.http.get(f"{customer.path}/sale-file", headers=bearer(customer.agent))

    assert saved.headers["Content-Type"] == "application/json"
    key = load_pem_public_key(stack.keys.sale_file_public_pem().encode())
    assert "144.00" in "\n".join(findings(saved.content, key))


async def test_an_expired_token_does_not_stand_in_the_way_of_a_new_one(stack):
    renewed = await stack.http.post(
        "/api/tokens", json={"api_key": stack.api_key}, headers=bearer("expired")
    )
    assert renewed.json()["access_token"]


async def test_every_route_and_field_is_described(stack):
    document = (await stack.http.get("/openapi.json")).json()
    operations = [each for path in document["paths"].values() for each in path.values()]
    schemas = document["components"]["schemas"]

    assert [each["operationId"] for each in operations if not each.get("description")] == []
    assert len({each["operationId"] for each in operations}) == len(operations)
    undescribed = {
        name
        for name, schema in schemas.items()
        for field in schema.get("properties", {}).values()
        if "description" not in field
    }
    assert undescribed <= {"Problem", "Health", "NewSession"}
    assert "`ASSIST`: An agent has taken over" in schemas["Mode"]["description"]
    assert schemas["Role"]["enum"] == ["customer", "assistant", "agent", "system"]
