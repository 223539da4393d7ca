"""The markets on sale, and what day it is in each."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator


@dataclass(frozen=True, slots=True)
class Market:
    code: str  # ISO 3166, so it is also the region of a phone number typed without a prefix.
    currency: str
    zone: ZoneInfo
    locale: str
    adult_age: int  # From which someone can enter into a contract.
    # Whether a customer's text may be processed abroad only with their consent.
    restricts_transfer: bool = False

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def is_adult(self, born: date, on: date) -> bool:
        """Someone born on 29 February comes of age on 1 March, unless it is a leap year."""
        return (on.year - self.adult_age, on.month, on.day) >= (born.year, born.month, born.day)

    def end_of(self, day: date) -> datetime:
        return datetime.combine(day + timedelta(days=1), time(), self.zone)


MARKETS = {
    "US": Market("US", "USD", ZoneInfo("America/New_York"), "en", adult_age=18),
    "KR": Market("KR", "KRW", ZoneInfo("Asia/Seoul"), "ko", adult_age=19, restricts_transfer=True),
}


def _known(code: str) -> str:
    if code not in MARKETS:
        raise ValueError(f"must be one of {', '.join(MARKETS)}")
    return code


MarketCode = Annotated[str, AfterValidator(_known)]
