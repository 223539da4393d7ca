"""A register of driving records."""

from dataclasses import dataclass
from typing import Literal

from pydantic import NonNegativeInt
from pydantic_core import to_jsonable_python

from application_svc.cases.model.case import Case
from application_svc.cases.model.product_snapshot import Lookup
from application_svc.cases.rules.preconditions import verified
from servicekit.errors import invalid
from servicekit.http.client import OutsideFailure, OutsideSystem
from servicekit.types.facts import Facts
from servicekit.types.lookup_sources import SOURCES
from servicekit.types.record import Record

_NAMING = tuple(SOURCES["DRIVING_RECORDS"].columns)


class _DrivingRecord(Record):
    license_status: Literal["VALID", "SUSPENDED"]
    accidents: NonNegativeInt
    violations: NonNegativeInt
    major_violations: NonNegativeInt


class _Report(Record):
    records: tuple[_DrivingRecord, ...]


@dataclass(frozen=True, slots=True)
class DrivingRecords:
    system: OutsideSystem

    async def ask(self, case: Case, lookup: Lookup) -> Facts:
        """The totals for the applicant and every other driver in the facts that are sent."""
        applicant, sent = verified(case), case.needs.among(lookup.sends)
        others = [row for fact in sent.values() if isinstance(fact, list) for row in fact]
        drivers = [{key: getattr(applicant, key) for key in _NAMING}]
        for other in others:
            if not isinstance(other, dict) or not other.keys() >= set(_NAMING):
                raise invalid("lookup.sends", f"Each driver needs {' and '.join(_NAMING)}.")
            drivers.append({key: other[key] for key in _NAMING})
        response = await self.system.post("/checks", json=to_jsonable_python({"drivers": drivers}))
        records = self.system.parse(_Report, response).records
        if len(records) != len(drivers):
            what = f"sent {len(records)} records for {len(drivers)} drivers"
            raise OutsideFailure(self.system.name, what, transient=True, in_doubt=False)
        suspended = any(record.license_status == "SUSPENDED" for record in records)
        return {
            "record_accidents": sum(record.accidents for record in records),
            "record_violations": sum(record.violations for record in records),
            "record_major_violations": sum(record.major_violations for record in records),
            "license_status": "SUSPENDED" if suspended else "VALID",
        }
