"""What a file of scripted customers holds. docs/scoring.md describes it."""

import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from cli.failure import Failure
from cli.json_lines import read_lines
from cli.score.dates import with_dates
from servicekit.i18n.translator import LOCALES
from servicekit.types.markets import MARKETS

Moment = Literal["OPENING", "NEEDS", "DECISION", "PARTIES", "ANSWERS", "CONFIRM"]
MOMENTS: tuple[str, ...] = get_args(Moment)

_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Line(_Part):
    """A message, and the fields whose values it gives."""

    text: _Words
    gives: list[str] = []


class Aside(_Part):
    """A side question. With no `expect`, it is a question about cover."""

    at: Moment
    text: _Words
    kind: str = "other"
    field: str | None = None  # It waits until this field is asked for.
    clauses: list[str] = []  # Any one of these answers it.
    expect: re.Pattern[str] | None = None  # What a useful reply holds.


class Correction(_Part):
    """A value that the customer first gives as `earlier`, and later puts right."""

    at: Moment
    earlier: dict[str, Any] = Field(min_length=1, max_length=1)
    says: list[Line] = Field(min_length=1)


class Customer(_Part):
    id: str
    market: str
    locale: str | None = None
    product: str
    age: int = Field(34, ge=0, le=120)
    opening: Line
    answers: dict[
        str, list[Line]
    ] = {}  # For each field, or "list.column", what they say at each try.
    truth: dict[str, Any]  # The needs of a correct application, and the answers given in words.
    loose: dict[str, re.Pattern[str]] = {}  # For free text: any value that matches is right.
    forms: dict[str, Any] = {}  # Their answers to the product's questions.
    asides: list[Aside] = []
    correction: Correction | None = None
    accept: list[_Words] = Field(min_length=1)

    @field_validator("market", "locale")
    @classmethod
    def _is_supported(cls, code: str | None, info: ValidationInfo) -> str | None:
        supported = MARKETS if info.field_name == "market" else LOCALES
        if code is not None and code not in supported:
            raise ValueError(f"must be one of {', '.join(supported)}")
        return code

    @model_validator(mode="after")
    def _names_only_its_own_fields(self) -> Self:
        if "objective" not in self.truth:
            raise ValueError("truth needs an objective")
        lines = [self.opening, *(line for each in self.answers.values() for line in each)]
        named = {*self.loose, *(name for line in lines for name in line.gives)}
        named |= self.correction.earlier.keys() if self.correction else set()
        if stray := sorted({name.partition(".")[0] for name in named} - self.truth.keys()):
            raise ValueError(f"{stray[0]} is named, but is not in truth")
        return self

    @property
    def language(self) -> str:
        return self.locale or MARKETS[self.market].locale


def load(path: Path, now: datetime) -> dict[str, Customer]:
    """The customers, each under its place in the file, with their dates filled in."""
    customers: dict[str, Customer] = {}
    for number, written in read_lines(path, Customer.model_validate_json, "customers").items():
        place, today = f"{path}, line {number}", MARKETS[written.market].day_of(now)
        if any(written.id == other.id for other in customers.values()):
            raise Failure(f"{place}: an earlier customer has the id {written.id}.")
        try:
            dated = with_dates(written.model_dump_json(), today)
        except ValueError as error:
            raise Failure(f"{place}: {error}") from None
        customers[place] = Customer.model_validate_json(dated)
    return customers
