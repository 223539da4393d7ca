"""Who a tenant's customers are told that they are dealing with."""

from datetime import datetime, time, timedelta
from functools import cache
from typing import Literal, get_args
from uuid import UUID
from zoneinfo import ZoneInfo, available_timezones

from pydantic import ConfigDict, Field

from servicekit.types.record import Record

Weekday = Literal["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)


@cache
def time_zones() -> list[str]:
    """UTC, and those of places. The others have no name that a customer would know."""
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return [*sorted(places), "UTC"]


class Shift(Record):
    """The hours of one day in which staff answer. It can run past midnight."""

    day: Weekday
    opens: str = Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")
    closes: str = Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")

    @property
    def times(self) -> tuple[time, time]:
        return time.fromisoformat(self.opens), time.fromisoformat(self.closes)

    def covers(self, local: datetime) -> bool:
        opens, closes = self.times
        is_its_day = WEEKDAYS[local.weekday()] == self.day
        if opens < closes:
            return is_its_day and opens <= local.time() < closes
        is_next_day = WEEKDAYS[(local - timedelta(days=1)).weekday()] == self.day
        return (is_its_day and opens <= local.time()) or (is_next_day and local.time() < closes)


class Brand(Record):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    legal_name: str | None = None
    color: str | None = None
    logo: bytes = Field(default=b"", repr=False)  # A PNG.
    support_email: str | None = None
    support_phone: str | None = None
    staffed_hours: tuple[Shift, ...] = ()
    time_zone: str | None = None
    mail_from: str | None = None

    @property
    def company(self) -> str:
        """Who a consent is given to."""
        return self.legal_name or self.name

    @property
    def contacts(self) -> list[str]:
        return [each for each in (self.support_phone, self.support_email) if each]

    def is_staffed(self, now: datetime) -> bool:
        local = now.astimezone(ZoneInfo(self.time_zone or "UTC"))
        return any(shift.covers(local) for shift in self.staffed_hours)


class TenantBrand(Record):
    tenant_id: UUID
    host: str | None = None  # The default tenant has none.
    version: int  # How often the brand has been set.
    brand: Brand


# For what staff read, and for when a tenant's own brand cannot be had.
COVERLINE = Brand(name="Coverline")
