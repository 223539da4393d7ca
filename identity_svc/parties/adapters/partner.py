"""The retailer that knows some customers and what they bought."""

from dataclasses import dataclass
from datetime import date, datetime

from identity_svc.parties.model import Details, PartnerCustomer, Purchase
from servicekit.http.client import OutsideSystem
from servicekit.types.money import Money
from servicekit.types.record import Record

MAX_PURCHASES = 20


class _Order(Record):
    order_id: str
    device_category: str
    device_model: str
    purchase_date: date
    purchase_price: Money
    imei: str | None = None


class _Customer(Record):
    full_name: str
    phone: str
    date_of_birth: date
    purchases: tuple[_Order, ...] = ()


class _Lookup(Record):
    customer: _Customer | None


@dataclass(frozen=True, slots=True)
class Partner:
    system: OutsideSystem

    async def look_up(self, details: Details, consented_at: datetime) -> PartnerCustomer | None:
        response = await self.system.post(
            "/lookups",
            json=details.model_dump(mode="json"),
            headers={"X-Consent-At": consented_at.isoformat()},
        )
        if (customer := self.system.parse(_Lookup, response).customer) is None:
            return None
        newest = sorted(customer.purchases, key=lambda order: order.purchase_date, reverse=True)
        return PartnerCustomer(
            full_name=customer.full_name,
            phone=customer.phone,
            date_of_birth=customer.date_of_birth,
            purchases=tuple(map(_purchase, newest[:MAX_PURCHASES])),
        )


def _purchase(order: _Order) -> Purchase:
    facts = {name: value for name, value in order if value and name != "order_id"}
    return Purchase(order_id=order.order_id, facts=facts)
