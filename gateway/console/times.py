"""Moments and lengths of time, as one person reads them."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_date, format_datetime, format_time, format_timedelta
from babel.units import format_unit


@dataclass(frozen=True, slots=True)
class Times:
    locale: Locale
    zone: ZoneInfo
    now: datetime

    def brief(self, moment: datetime) -> str:
        """The day is left out if it is today."""
        local = moment.astimezone(self.zone)
        clock = format_time(local, "short", locale=self.locale)
        if local.date() == self.now.astimezone(self.zone).date():
            return clock
        return f"{format_date(local, 'medium', self.locale)} {clock}"

    def full(self, moment: datetime) -> str:
        return format_datetime(moment, "long", self.zone, self.locale)

    def since(self, moment: datetime) -> str:
        """In whole minutes at the least, since a page is not redrawn every second."""
        waited = max(self.now - moment, timedelta())
        if waited < timedelta(minutes=1):
            return f"<{self._unit(1, 'minute')}"
        return self.length(waited)

    def length(self, length: timedelta) -> str:
        if length < timedelta(seconds=1):
            return f"{length / timedelta(milliseconds=1):.0f} ms"
        # With this threshold, 90 minutes is not rounded to 2 hours.
        return format_timedelta(length, threshold=2, format="short", locale=self.locale)

    def _unit(self, count: int, unit: str) -> str:
        return format_unit(count, f"duration-{unit}", "short", locale=self.locale)
