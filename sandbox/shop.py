"""A partner's shop, which sells a trip and offers cover for it in its own checkout."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any
from uuid import uuid4

import httpx
from fastapi import APIRouter, Form, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from sandbox.start_page import template

_NAME = "Skyway Travel (sample)"
_TRIP_COST = {"amount_minor": 240_000, "currency": "USD"}
_NIGHTS = timedelta(days=7)


class Booking(BaseModel):
    full_name: str
    email: str
    phone: str
    age: int
    departure: date


@dataclass(slots=True)
class _Partner:
    """The shop's server. It enrols itself with the admin's key, where a real one would be told."""

    gateway: httpx.AsyncClient
    admin_key: str
    key: str | None = None
    origins: frozenset[str] = frozenset()

    async def hand_over(self, booking: Booking, order: str, origin: str) -> str:
        """Starts a session for a booking, and returns its token."""
        if origin not in self.origins:
            await self._enrol(self.origins | {origin})
        start = {
            "market": "US",
            "price_first": True,
            "needs": {
                "objective": "TRAVEL",
                "destinations": ["JP"],
                "departure_date": str(booking.departure),
                "return_date": str(booking.departure + _NIGHTS),
                "trip_cost": _TRIP_COST,
                "applicant_age": booking.age,
            },
            "customer": booking.model_dump(include={"full_name", "email", "phone"}),
            "metadata": {"order": order},
            "return_url": f"{origin}/shop",
        }
        started = await self._call("POST /api/sessions", await self._token(self.key), start)
        return str(started["token"])

    async def _enrol(self, origins: frozenset[str]) -> None:
        admin, wanted = await self._token(self.admin_key), {"name": _NAME, "origins": [*origins]}
        listed = (await self._call("GET /api/partners", admin))["partners"]
        known = next((each["partner_id"] for each in listed if each["name"] == _NAME), None)
        route = f"PUT /api/partners/{known}" if known else "POST /api/partners"
        partner = await self._call(route, admin, wanted)
        if self.key is None:
            key = {"name": _NAME, "partner_id": partner["partner_id"], "lifetime_days": 30}
            self.key = (await self._call("POST /api/api-keys", admin, key))["secret"]
        self.origins = origins

    async def _token(self, key: str | None) -> str:
        return str((await self._call("POST /api/tokens", None, {"api_key": key}))["access_token"])

    async def _call(self, route: str, token: str | None, body: object = None) -> Any:
        verb, path = route.split()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = await self.gateway.request(verb, path, json=body, headers=headers, timeout=30)
        return response.raise_for_status().json()


def routes(
    gateway: httpx.AsyncClient | None, admin_key: str | None, public_url: str | None
) -> APIRouter:
    """`public_url` is the gateway's as a browser reaches it, if that is not the client's own."""
    router = APIRouter(prefix="/shop", include_in_schema=False)
    partner = _Partner(gateway, admin_key) if gateway and admin_key else None

    @router.get("")
    async def booking_page() -> HTMLResponse:
        departure = datetime.now(UTC).date() + timedelta(days=30)
        phone = f"+1202555{uuid4().int % 100 + 100:04}"  # Texts to one number are limited.
        sample = {"full_name": "Dana Sample", "email": "dana.sample@example.com", "age": 34}
        return _page(Booking(**sample, phone=phone, departure=departure))

    @router.post("")
    async def checkout_page(booking: Annotated[Booking, Form()], request: Request) -> HTMLResponse:
        if partner is None:
            raise HTTPException(501, "The shop needs COVERLINE_GATEWAY_URL and COVERLINE_API_KEY.")
        order, origin = f"SKY-{uuid4().hex[:6].upper()}", str(request.base_url).rstrip("/")
        try:
            token = await partner.hand_over(booking, order, origin)
        except httpx.HTTPStatusError as error:
            return _page(booking, problem=error.response.json()["detail"])
        except httpx.RequestError:
            return _page(booking, problem="Coverline did not answer. Try again.")
        site = (public_url or str(partner.gateway.base_url)).rstrip("/")
        return _page(booking, checkout={"order": order, "token": token, "site": site})

    return router


def _page(
    booking: Booking, problem: str | None = None, checkout: dict[str, str] | None = None
) -> HTMLResponse:
    page = template("shop.html").render(
        name=_NAME, booking=booking, cost=_TRIP_COST, problem=problem, checkout=checkout
    )
    return HTMLResponse(page, 422 if problem else 200, {"Cache-Control": "no-store"})
