"""A customer who talks to the HTTP API, and ways to bring one to a given question."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import httpx

from tests.harness.stack import Stack

TRIP = "Going to Japan March 3-10, the trip cost about $2,400"
PHONE = "아이폰 15 프로 어제 155만원 주고 샀어요"
IMEI = "490154203237518"
CAR = {
    "vehicle_year": 2022,
    "vehicle_make": "Toyota",
    "vehicle_model": "Camry",
    "ownership": "OWNED",
    "annual_miles": 12_000,
}
BICYCLE = Path(__file__).parents[1] / "catalog" / "products" / "US-BICYCLE.yaml"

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
    agent: str  # The token of the member of staff who started it.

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

    async def buy_trip(self) -> Json:
        await self.verify()
        await self.accept(TRIP)
        for fields in ({"only_me": True}, {"fit_to_travel": True}, {"confirmed": True}):
            view = await self.answer(fields=fields)
        return view

    async def be_referred(self) -> Json:
        await self.verify()
        view = await self.answer(fields=car_needs(self.stack, months_uninsured=9))
        offer = view["recommendations"][0]["recommendation_id"]
        chosen = {"decision": "ACCEPT", "recommendation_id": offer}
        for fields in (chosen, {"details_true": True}, {"confirmed": True}):
            view = await self.answer(fields=fields)
        return view

    async def be_approved(self) -> None:
        path = f"/api/approvals/{(await self.view())['approval_id']}/decision"
        decided = await self.stack.http.post(
            path, json={"decision": "APPROVE"}, headers=bearer(self.agent)
        )
        assert decided.json()["status"] == "APPROVED", decided.text

    async def agent_does(self, action: str, /, **body: object) -> Json:
        """With no body, it sends none."""
        done = await self.stack.http.post(
            f"{self.path}/{action}", json=body or None, headers=bearer(self.agent)
        )
        assert done.is_success, done.text
        return dict(done.json())

    async def agents_view(self) -> Json:
        response = await self.stack.http.get(self.path, headers=bearer(self.agent))
        return dict(response.raise_for_status().json())

    async def hear_from_agent(self, text: str) -> None:
        await self.agent_does("messages", text=text)


def car_needs(stack: Stack, months_uninsured: int = 0) -> Json:
    """Every topic at once. A lapse of over six months is referred."""
    return CAR | {
        "years_licensed": 12,
        "other_drivers": [],
        "incidents": [],
        "months_uninsured": months_uninsured,
        "liability_limit": "100_300",
        "damage_cover": "FULL",
        "deductible": "500",
        "start_date": str(stack.clock().date() + timedelta(days=7)),
    }


async def new_customer(
    stack: Stack, market: str = "US", locale: str | None = None, staff_token: str | None = None
) -> Customer:
    """Started by staff, so that it does not count against the limit on self-serve starts."""
    agent, start = staff_token or stack.staff_token(), {"market": market, "locale": locale}
    response = await stack.http.post("/api/sessions", json=start, headers=bearer(agent))
    started = response.raise_for_status().json()
    return Customer(
        stack,
        started["session_id"],
        started["token"],
        started["customer_path"],
        new_details(stack, market),
        agent,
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
