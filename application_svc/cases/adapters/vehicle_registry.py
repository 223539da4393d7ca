"""A registry that values vehicles."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field
from pydantic_core import to_jsonable_python

from application_svc.cases.model.case import Case
from application_svc.cases.model.product_snapshot import Lookup
from servicekit.errors import invalid
from servicekit.http.client import OutsideSystem
from servicekit.types.facts import Facts
from servicekit.types.money import Money
from servicekit.types.record import Record

_REQUIRED = {"year": "vehicle_year", "make": "vehicle_make", "model": "vehicle_model"}


class _Report(Record):
    value: Money
    safety_rating: int = Field(ge=1, le=5)
    theft_risk: Literal["LOW", "MEDIUM", "HIGH"]
    salvage_title: bool


@dataclass(frozen=True, slots=True)
class VehicleRegistry:
    system: OutsideSystem

    async def ask(self, case: Case, lookup: Lookup) -> Facts:
        sent = case.needs.among(lookup.sends)
        if lacking := [name for name in _REQUIRED.values() if name not in sent]:
            raise invalid("lookup.sends", f"The vehicle registry needs {', '.join(lacking)}.")
        vehicle = {key: sent[name] for key, name in _REQUIRED.items()} | {"vin": sent.get("vin")}
        response = await self.system.post("/lookups", json=to_jsonable_python(vehicle))
        report = self.system.parse(_Report, response)
        return {
            "vehicle_value": report.value,
            "safety_rating": report.safety_rating,
            "theft_risk": report.theft_risk,
            "salvage_title": report.salvage_title,
        }
