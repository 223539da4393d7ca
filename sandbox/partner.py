"""A retailer that knows some customers and what they bought."""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException

from sandbox.addresses import Email, Phone
from sandbox.credentials import ANY_BEARER_TOKEN
from sandbox.record_store import RecordStore
from servicekit.types.money import Money
from servicekit.types.record import Record


class Person(Record):
    full_name: str
    email: Email
    phone: Phone
    date_of_birth: date


class Purchase(Record):
    order_id: str
    device_category: str
    device_model: str
    purchase_date: date
    purchase_price: Money
    imei: str | None = None


class Customer(Person):
    purchases: tuple[Purchase, ...] = ()


class Lookup(Record):
    customer: Customer | None


def routes(added: RecordStore[Customer], samples: Callable[[], Iterable[Customer]]) -> APIRouter:
    router = APIRouter(prefix="/partner", tags=["partner"])

    @router.post("/customers", status_code=201)
    async def add_customer(customer: Customer) -> Customer:
        """Adds a customer, who hides any earlier one with the same phone or email."""
        added.add(customer)
        return customer

    @router.post("/lookups", dependencies=[ANY_BEARER_TOKEN])
    async def look_up(
        person: Person, x_consent_at: Annotated[datetime | None, Header()] = None
    ) -> Lookup:
        """Finds the customer with this phone number, or else this email address."""
        if x_consent_at is None:
            raise HTTPException(403, "X-Consent-At must say when the customer consented.")
        known = [*reversed(added), *samples()]
        by_phone = (customer for customer in known if customer.phone == person.phone)
        by_email = (customer for customer in known if customer.email == person.email)
        return Lookup(customer=next(by_phone, None) or next(by_email, None))

    return router
