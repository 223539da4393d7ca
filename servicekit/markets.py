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
    # Whether a customer's text may be processed abroad only with their consent.
    restricts_transfer: bool = False

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def end_of(self, day: date) -> datetime:
        return datetime.combine(day + timedelta(days=1), time(), self.zone)


MARKETS = {
    "US": Market("US", "USD", ZoneInfo("America/New_York"), "en"),
    "KR": Market("KR", "KRW", ZoneInfo("Asia/Seoul"), "ko", restricts_transfer=True),
}


def _known(code: str) -> str:
    if code not in MARKETS:
        raise ValueError(f"must be one of {', '.join(MARKETS)}")
    return code


MarketCode = Annotated[str, AfterValidator(_known)]
