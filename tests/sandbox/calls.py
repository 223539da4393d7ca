"""The calls that the services make, as docs/outside-systems.md gives them."""

from typing import Any

from httpx import AsyncClient, Response

PHONE = "+14155550123"
DANA = {
    "full_name": "Dana Lee",
    "email": "dana@example.com",
    "phone": PHONE,
    "date_of_birth": "1992-06-15",
}
PASSPORT = {
    "id_document_type": "PASSPORT",
    "id_document_number": "M12345678",
    "full_name": "Dana Lee",
    "date_of_birth": "1992-06-15",
}
BEARER = {"Authorization": "Bearer any"}


async def look_up(http: AsyncClient, **changes: str) -> Response:
    headers = BEARER | {"X-Consent-At": "2027-02-01T15:04:05+00:00"}
    return await http.post("/partner/lookups", json=DANA | changes, headers=headers)


async def text(http: AsyncClient, body: str = "Your code is 123456", to: str = PHONE) -> Response:
    form = {"To": to, "From": "+15005550006", "Body": body}
    return await http.post("/sms/2010-04-01/Accounts/AC1/Messages.json", data=form, auth=("a", "b"))


async def check(http: AsyncClient, **changes: str) -> Response:
    return await http.post("/documents/checks", json=PASSPORT | changes, headers=BEARER)


async def submit(http: AsyncClient, key: str = "one", market: str = "US") -> Response:
    headers = BEARER | {"Idempotency-Key": key}
    return await http.post("/contract/applications", json={"market": market}, headers=headers)


async def cancel(http: AsyncClient, submission_ref: str, key: str = "two") -> Response:
    headers, body = BEARER | {"Idempotency-Key": key}, {"submission_ref": submission_ref}
    return await http.post("/contract/cancellations", json=body, headers=headers)


async def value(http: AsyncClient, **changes: object) -> Response:
    vehicle = {"year": 2021, "make": "Honda", "model": "Civic"}
    return await http.post("/vehicles/lookups", json=vehicle | changes, headers=BEARER)


async def check_driver(http: AsyncClient) -> Response:
    return await http.post("/driving/checks", json={"drivers": [DANA]}, headers=BEARER)


async def submissions(http: AsyncClient) -> list[dict[str, Any]]:
    return (await http.get("/contract/applications")).json()["applications"]


async def inbox(http: AsyncClient, to: str = PHONE) -> list[str]:
    """`to` goes into the URL unescaped, as a person would type it."""
    return [message["text"] for message in (await http.get(f"/inbox?to={to}")).json()["messages"]]
