"""A vehicle registry. It has an answer for any vehicle, and always the same within a year."""

import zlib
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from sandbox.credentials import ANY_BEARER_TOKEN
from sandbox.names import comparable
from sandbox.record_store import RecordStore
from servicekit.clock import system_clock
from servicekit.types.money import Money
from servicekit.types.record import Record

# Invented prices when new, in dollars. Any other make is an ordinary car.
_ORDINARY = 32_000
_NEW_PRICES = {
    make: price
    for price, makes in {
        45_000: "acura cadillac gmc infiniti jeep lincoln ram tesla volvo",
        60_000: "audi bmw genesis jaguar landrover lexus mercedes mercedesbenz rivian",
        150_000: "maserati porsche",
        320_000: "astonmartin bentley ferrari lamborghini mclaren rollsroyce",
    }.items()
    for make in makes.split()
}
_KEPT_EACH_YEAR = Decimal("0.9")
_LEAST = 1_500


class Vehicle(Record):
    year: int = Field(ge=1886, le=9999)
    make: str
    model: str
    vin: str | None = None


class Report(Record):
    value: Money
    safety_rating: int = Field(default=4, ge=1, le=5)
    theft_risk: Literal["LOW", "MEDIUM", "HIGH"] = "LOW"
    salvage_title: bool = False


class Registration(Report):
    vin: str = Field(min_length=1)


def routes(
    added: RecordStore[Registration],
    samples: Iterable[Registration],
    answered: RecordStore[Vehicle],
) -> APIRouter:
    router = APIRouter(prefix="/vehicles", tags=["vehicles"])

    @router.post("/records", status_code=201)
    async def add_record(registration: Registration) -> Registration:
        """Sets the answer for one VIN."""
        added.add(registration)
        return registration

    @router.post("/lookups", dependencies=[ANY_BEARER_TOKEN])
    async def look_up(vehicle: Vehicle) -> Report:
        """Reports on a known VIN, and otherwise estimates from the year, make and model."""
        answered.add(vehicle)
        vin, known = comparable(vehicle.vin or ""), (*reversed(added), *samples)
        return next((each for each in known if comparable(each.vin) == vin), None) or _estimate(
            vehicle
        )

    @router.get("/lookups")
    async def list_lookups() -> dict[str, list[Vehicle]]:
        """Every vehicle reported on, oldest first."""
        return {"lookups": list(answered)}

    return router


def _estimate(vehicle: Vehicle) -> Report:
    age = max(system_clock().year - vehicle.year, 0)
    new_price = _NEW_PRICES.get(comparable(vehicle.make), _ORDINARY)
    percent = 90 + zlib.crc32(comparable(vehicle.make + vehicle.model).encode()) % 21
    dollars = round(int(new_price * percent * _KEPT_EACH_YEAR**age / 100), -2)
    return Report(
        value=Money.of(Decimal(max(dollars, _LEAST)), "USD"),
        safety_rating=5 if age <= 3 else 4 if age <= 10 else 3,
        theft_risk="HIGH" if dollars > 100_000 else "MEDIUM" if dollars > 40_000 else "LOW",
    )
