"""A register of driving records. Anyone whom it does not know has a clean one."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from fastapi import APIRouter
from pydantic import Field, NonNegativeInt

from sandbox.credentials import ANY_BEARER_TOKEN
from sandbox.names import comparable
from sandbox.record_store import RecordStore
from servicekit.types.record import Record


class Driver(Record):
    full_name: str
    date_of_birth: date

    @property
    def key(self) -> tuple[str, date]:
        return comparable(self.full_name), self.date_of_birth


class DrivingRecord(Driver):
    """The last five years."""

    license_status: Literal["VALID", "SUSPENDED"] = "VALID"
    accidents: NonNegativeInt = 0
    violations: NonNegativeInt = 0
    major_violations: NonNegativeInt = 0


class Check(Record):
    drivers: list[Driver] = Field(min_length=1)


class Records(Record):
    records: list[DrivingRecord]


def routes(
    added: RecordStore[DrivingRecord],
    samples: Iterable[DrivingRecord],
    answered: RecordStore[Check],
) -> APIRouter:
    router = APIRouter(prefix="/driving", tags=["driving"])

    @router.post("/records", status_code=201)
    async def add_record(record: DrivingRecord) -> DrivingRecord:
        """Sets the record of whoever has this name and birth date."""
        added.add(record)
        return record

    @router.post("/checks", dependencies=[ANY_BEARER_TOKEN])
    async def check(asked: Check) -> Records:
        """Gives each driver's record, in the order asked."""
        answered.add(asked)
        known = {record.key: record for record in (*samples, *added)}
        found = [known.get(driver.key, DrivingRecord(**vars(driver))) for driver in asked.drivers]
        return Records(records=found)

    @router.get("/checks")
    async def list_checks() -> dict[str, list[Check]]:
        """Every check that was answered, oldest first."""
        return {"checks": list(answered)}

    return router
