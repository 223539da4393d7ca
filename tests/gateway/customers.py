"""A customer who talks to the HTTP API, and ways to bring one to a given question."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

import httpx

from tests.harness.stack import Stack

TRIP = "Going to Japan March 3-10, the trip cost about $2,400"
PHONE = "아이폰 15 프로 어제 155만원 주고 샀어요"
IMEI = "490154203237518"

Json = dict[str, Any]

_serial = count(1000)


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def new_details(stack: Stack, market: str) -> dict[str, str]:
    """Someone of 34, with a phone number of their own, since texts to one number are limited."""
    serial = next(_serial)
    return {
        "full_name": "Dana Reyes" if market == "US" else "김하늘",
        "email": f"customer{serial}@example.com",
        "phone": f"+1415867{serial}" if market == "US" else f"+82107342{serial}",
        "date_of_birth": f"{stack.clock().year - 34}-01-01",
    }


@dataclass(frozen=True)
class Customer:
    stack: Stack
    session_id: str
    token: str
    link: str
    details: dict[str, str]

    @property
    def path(self) -> str:
        return f"/api/sessions/{self.session_id}"

    @property
    def headers(self) -> dict[str, str]:
        return bearer(self.token)

    async def view(self) -> Json:
        response = await self.stack.http.get(self.path, headers=self.headers)
        return dict(response.raise_for_status().json())

    async def post(self, headers: dict[str, str] | None = None, **body: object) -> httpx.Response:
        """Posts an input, to the current prompt unless another is named."""
        if "prompt_id" not in body:
            body["prompt_id"] = (await self.view())["prompt"]["id"]
        return await self.stack.http.post(
            f"{self.path}/inputs", json=body, headers=self.headers | (headers or {})
        )

    async def answer(self, **body: object) -> Json:
        response = await self.post(None, **body)
        assert response.status_code == 200, response.text
        return dict(response.json())

    async def give_details(self) -> Json:
        return await self.answer(fields=self.details | {"consent_processing": True})

    async def verify(self) -> Json:
        await self.give_details()
        return await self.answer(fields={"code": await self.code()})

    async def code(self) -> str:
        return await self.stack.sandbox.code(self.details["phone"])

    async def accept(self, needs: str) -> Json:
        offer = (await self.answer(text=needs))["recommendations"][0]["recommendation_id"]
        return await self.answer(fields={"decision": "ACCEPT", "recommendation_id": offer})

    async def hear_from_agent(self, text: str) -> None:
        staff = bearer(self.stack.staff_token())
        sent = await self.stack.http.post(
            f"{self.path}/messages", json={"text": text}, headers=staff
        )
        sent.raise_for_status()


async def new_customer(stack: Stack, market: str = "US") -> Customer:
    """Started by staff, so that it does not count against the limit on self-serve starts."""
    staff = bearer(stack.staff_token())
    response = await stack.http.post("/api/sessions", json={"market": market}, headers=staff)
    started = response.raise_for_status().json()
    return Customer(
        stack,
        started["session_id"],
        started["token"],
        started["customer_path"],
        new_details(stack, market),
    )


class Event(NamedTuple):
    id: int
    name: str
    data: Json


async def events_of(response: httpx.Response) -> AsyncIterator[Event]:
    lines: dict[str, str] = {}
    async for line in response.aiter_lines():
        if line:
            key, _, value = line.partition(": ")
            lines[key] = value
        elif "data" in lines:
            yield Event(int(lines["id"]), lines["event"], json.loads(lines["data"]))
            lines = {}
