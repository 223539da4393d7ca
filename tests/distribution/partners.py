"""A partner with a key of its own, and the booking that it hands over."""

from dataclasses import dataclass
from datetime import timedelta

from tests.gateway.customers import Customer, bearer, new_details
from tests.harness.stack import Stack


def trip(stack):
    today = stack.clock().date()
    return {
        "objective": "TRAVEL",
        "destinations": ["JP"],
        "departure_date": str(today + timedelta(days=30)),
        "return_date": str(today + timedelta(days=37)),
        "trip_cost": {"amount_minor": 240_000, "currency": "USD"},
        "applicant_age": 34,
    }


@dataclass(frozen=True)
class Partner:
    stack: Stack
    partner_id: str
    key: dict
    token: str
    admin: str

    async def http(self, route, **body):
        verb, path = route.split()
        return await self.stack.http.request(
            verb, f"/api{path}", json=body or None, headers=bearer(self.token)
        )

    async def hand_over(self, **more):
        """A customer who has booked a trip, and whose details the partner passes on."""
        details = new_details(self.stack, "US")
        vouched = {name: details[name] for name in ("full_name", "email", "phone")}
        start = {
            "market": "US",
            "price_first": True,
            "needs": trip(self.stack),
            "customer": vouched,
        }
        response = await self.http("POST /sessions", **start | more)
        assert response.status_code == 201, response.text
        session_id, token, path = map(response.json().get, ("session_id", "token", "customer_path"))
        return Customer(self.stack, session_id, token, path, details, self.admin)


async def new_partner(stack, admin, name="Skyway Travel", origins=()):
    async def made(path, token, **body):
        response = await stack.http.post(path, json=body, headers=bearer(token) if token else {})
        assert response.is_success, response.text
        return response.json()

    partner_id = (await made("/api/partners", admin, name=name, origins=origins))["partner_id"]
    key = await made("/api/api-keys", admin, name="Checkout", partner_id=partner_id)
    token = (await made("/api/tokens", None, api_key=key["secret"]))["access_token"]
    return Partner(stack, partner_id, key, token, admin)


async def buy(customer):
    """From the price to the reference."""
    offer = (await customer.view())["recommendations"][0]["recommendation_id"]
    await customer.answer(fields={"decision": "ACCEPT", "recommendation_id": offer})
    await customer.verify()
    for fields in ({"only_me": True}, {"fit_to_travel": True}, {"confirmed": True}):
        view = await customer.answer(fields=fields)
    return view
