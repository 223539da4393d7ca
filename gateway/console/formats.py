"""Formats times, durations and numbers in the reader's language and time zone."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_datetime, format_skeleton, format_time, format_timedelta
from babel.numbers import format_currency, format_percent
from babel.units import format_unit


@dataclass(frozen=True, slots=True)
class Formats:
    locale: Locale
    zone: ZoneInfo
    now: datetime

    def brief(self, moment: datetime) -> str:
        """A short date and time. The year is left out for this year, and the date for today."""
        local, now = moment.astimezone(self.zone), self.now.astimezone(self.zone)
        clock = format_time(local, "short", locale=self.locale)
        if local.date() == now.date():
            return clock
        skeleton = "MMMd" if local.year == now.year else "yMMMd"
        return f"{format_skeleton(skeleton, local.date(), locale=self.locale)} · {clock}"

    def full(self, moment: datetime) -> str:
        return format_datetime(moment, "long", self.zone, self.locale)

    def since(self, moment: datetime) -> str:
        """How long ago, in minutes at the finest, since a page is not redrawn every second."""
        waited = max(self.now - moment, timedelta())
        if waited >= timedelta(minutes=2):
            return self.length(waited)
        minute = format_unit(1, "duration-minute", "short", locale=self.locale)
        return minute if waited >= timedelta(minutes=1) else f"<{minute}"

    def length(self, length: timedelta) -> str:
        if length < timedelta(seconds=1):
            return f"{length / timedelta(milliseconds=1):.0f} ms"
        # With this threshold, 90 minutes is not rounded to 2 hours.
        return format_timedelta(length, threshold=2, format="short", locale=self.locale)

    def percent(self, part: int, whole: int) -> str:
        return format_percent(part / whole, locale=self.locale) if whole else "–"

    def dollars(self, amount: Decimal | str) -> str:
        """Dollars, to four places under $1, since one call to a model costs less than a cent."""
        exact = Decimal(amount or 0)
        pattern = "¤#,##0.00" if exact >= 1 else "¤0.00##"
        return format_currency(exact, "USD", pattern, self.locale, currency_digits=False)
