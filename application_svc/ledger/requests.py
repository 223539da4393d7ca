"""What each call to the ledger takes."""

from datetime import date
from typing import Annotated

from pydantic import Field, StringConstraints

from servicekit.rpc.pagination import Moment
from servicekit.types.markets import MarketCode
from servicekit.types.page_request import PageRequest
from servicekit.types.record import Record


class ListEntries(PageRequest):
    first_day: date | None = Field(default=None, alias="from")
    last_day: date | None = Field(default=None, alias="to")


class SumSales(Record):
    start_time: Moment | None = None
    market: MarketCode | None = None


class FindSales(Record):
    query: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00]{1,200}$")]
