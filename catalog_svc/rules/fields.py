"""A fact that a product asks for, and the values that it can hold."""

from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import Field as Constraint
from pydantic import ValidationInfo, field_validator, model_validator

from catalog_svc.rules import literals
from catalog_svc.rules.flaws import unknown
from catalog_svc.rules.sections import LOWER, UPPER, Code, Condition, Name, Section, Several, Text
from servicekit.errors import Violation
from servicekit.types.addresses import PARTS, Address, address_of, parse_address
from servicekit.types.facts import Fact, StoredFact, VagueDate
from servicekit.types.money import Money

FieldType = Literal[
    "TEXT",
    "INTEGER",
    "BOOLEAN",
    "DATE",
    "MONEY",
    "CHOICE",
    "COUNTRIES",
    "RECORDS",
    "DECIMAL",
    "ADDRESS",
]
Bound = Annotated[Decimal, Constraint(gt=-(2**63), lt=2**63)]  # As the wire can carry it.

# What the reader of free text can look for, by the type of value that it finds.
SENSES: Mapping[FieldType, tuple[str, ...]] = {
    "TEXT": (
        *("text", "person_name", "email", "phone"),
        *("device_model", "imei", "vehicle_make", "vehicle_model", "vin"),
    ),
    "INTEGER": ("number", "age", "party_size", "years", "months", "model_year", "yearly_distance"),
    "DECIMAL": ("number",),
    "BOOLEAN": ("declaration", "flag"),
    "DATE": ("past_day", "future_day", "period_start", "period_end", "birth_date"),
    "MONEY": ("amount",),
    "CHOICE": ("choice", "scale", "device_category"),
    "COUNTRIES": ("destinations",),
    "RECORDS": ("people", "events"),
    "ADDRESS": (),
}
# What a number can count. The reader converts an answer that is given in another unit.
UNITS = (
    *("inches", "feet", "cm", "m", "miles", "km", "square_feet", "square_meters"),
    *("pounds", "kg", "years", "months", "days", "hours", "percent", "horsepower"),
)

_MOST_ITEMS = 100
_USUAL_PLACES = 2


class Choice(Section):
    label: Text
    cues: Several[str] = ()
    when: Several[Condition] = ()


class PlausibleRange(Section):
    """What a value usually is, a date in days from today. One in words outside it is queried."""

    least: int
    most: int
    currency: Code | None = None  # For an amount, whose bounds are in whole units of it.

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.least > self.most:
            raise ValueError("'least' is above 'most'.")
        return self


class Field(Section):
    type: Annotated[FieldType, UPPER]
    sense: Annotated[str, LOWER] | None = None
    label: Text
    question: Text
    why: Text
    hint: Text | None = None
    help: Text | None = None
    example: Text | None = None
    cues: Several[str] = ()
    required: bool = True
    choices: Mapping[Code, Choice] = {}
    when: Several[Condition] = ()
    minimum: Bound | None = None  # For a list, the fewest records.
    maximum: Bound | None = None
    places: Annotated[int, Constraint(ge=1, le=6)] = _USUAL_PLACES
    unit: Annotated[str, LOWER] | None = None
    optional_cover: bool = False
    plausible: Several[PlausibleRange] = ()
    not_before: Name | None = None
    fields: Mapping[Name, "Field"] = {}
    refusal: Text | None = None
    depends_on: Several[Name] = ()
    default: StoredFact | None = None  # Last, since the other keys say how to read it.

    @field_validator("default", mode="before")
    @classmethod
    def _read_default(cls, written: Any, info: ValidationInfo) -> "Fact | None":
        # Without a type there is already an error to report.
        return cls.model_construct(**info.data).read(written) if "type" in info.data else None

    @model_validator(mode="after")
    def _keys_suit_the_type(self) -> Self:
        if self.sense and self.sense not in SENSES[self.type]:
            raise unknown(f"a sense of a {self.type} field", self.sense, SENSES[self.type])
        for key, owners in _TYPES_OF_KEY.items():
            if key in self.model_fields_set and self.type not in owners:
                raise ValueError(f"Only a field of type {' or '.join(owners)} takes '{key}'.")
        for each in self.plausible:
            if self.type not in (("MONEY",) if each.currency else ("INTEGER", "DECIMAL", "DATE")):
                raise ValueError("'plausible' is for a number, a DATE, or with a 'currency' MONEY.")
        if self.unit and self.unit not in UNITS:
            raise unknown("a unit", self.unit, UNITS)
        if self.type != "DECIMAL" and any(
            each and each % 1 for each in (self.minimum, self.maximum)
        ):
            raise ValueError("The minimum and the maximum must be whole numbers.")
        if self.type == "CHOICE" and not self.choices:
            raise ValueError("A CHOICE field needs 'choices'.")
        if self.type == "RECORDS" and not self.fields:
            raise ValueError("A RECORDS field needs 'fields'.")
        if any(inner.fields or inner.not_before for inner in self.fields.values()):
            raise ValueError("The fields of a record take neither 'fields' nor 'not_before'.")
        if self.lists_insured and not (self.column("person_name") and self.column("birth_date")):
            raise ValueError("A list of people needs a 'person_name' and a 'birth_date' field.")
        if self.refusal and self.default is not None:
            raise ValueError("A declaration is never assumed, so it takes no default.")
        if self.minimum is not None and self.maximum is not None and self.minimum > self.maximum:
            raise ValueError("The minimum is above the maximum.")
        return self

    @property
    def is_personal(self) -> bool:
        """Whether its value could identify someone, and so is kept out of a price."""
        return self.type in {"TEXT", "ADDRESS"} or self.sense == "birth_date"

    @property
    def lists_insured(self) -> bool:
        """Whether its records are everyone insured but the applicant."""
        return self.sense == "people"

    def column(self, sense: str) -> str | None:
        return next((name for name, inner in self.fields.items() if inner.sense == sense), None)

    def read(self, written: Any) -> Fact:
        """A value as a product file writes it, in a default or an example."""
        match self.type, written:
            case "TEXT", str():
                return written
            case "INTEGER", str():
                return literals.integer(written)
            case "DECIMAL", str():
                return literals.number(
                    written.removesuffix("%") if self.unit == "percent" else written
                )
            case "ADDRESS", str():
                return parse_address(written)
            case "ADDRESS", dict() if written.keys() <= set(PARTS):
                return address_of(**{part: str(text) for part, text in written.items()})
            case "BOOLEAN", str():
                return literals.boolean(written)
            case "DATE", str():
                return literals.day(written)
            case "MONEY", str():
                return literals.money(written)
            case "CHOICE", str():
                return literals.choice(written, self.choices)
            case "COUNTRIES", str():
                return [literals.country(written)]
            case "COUNTRIES", list():
                return [literals.country(str(code)) for code in written]
            case "RECORDS", list() if all(isinstance(record, dict) for record in written):
                return [read_facts(self.fields, record) for record in written]
        raise ValueError(f"Must be {_EXPECTED[self.type]}.")


class Finding(Field):
    """A fact that a look-up gives, so nobody is asked for it."""

    question: Text = {}  # noqa: RUF012
    why: Text = {}  # noqa: RUF012


_TYPES_OF_KEY = {
    "choices": ("CHOICE",),
    "minimum": ("INTEGER", "DECIMAL", "RECORDS"),
    "maximum": ("INTEGER", "DECIMAL", "RECORDS"),
    "places": ("DECIMAL",),
    "unit": ("INTEGER", "DECIMAL"),
    "not_before": ("DATE",),
    "fields": ("RECORDS",),
    "refusal": ("BOOLEAN",),
    "optional_cover": ("BOOLEAN",),
}

_EXPECTED: Mapping[FieldType, str] = {
    "TEXT": "text",
    "INTEGER": "a whole number",
    "DECIMAL": "a number",
    "ADDRESS": "an address",
    "BOOLEAN": "true or false",
    "DATE": "a date",
    "MONEY": "an amount of money",
    "CHOICE": "one of the field's choices",
    "COUNTRIES": f"a list of 1 to {_MOST_ITEMS} ISO 3166 country codes",
    "RECORDS": f"a list of at most {_MOST_ITEMS} records",
}


def read_facts(fields: Mapping[str, Field], written: Mapping[str, Any]) -> dict[str, Fact]:
    if unknown_names := [name for name in written if name not in fields]:
        raise unknown("a field", unknown_names[0], fields)
    return {name: fields[name].read(value) for name, value in written.items()}


def violations(name: str, field: Field, fact: Fact, currency: str) -> Iterator[Violation]:
    """What is wrong with a value for a field. None of it repeats the value."""
    match field.type, fact:
        case ("TEXT", str()) | ("BOOLEAN", bool()) | ("DATE", date() | VagueDate()):
            pass
        case "CHOICE", str() if fact in field.choices:
            pass
        case "COUNTRIES", list(codes) if 0 < len(codes) <= _MOST_ITEMS and all(
            isinstance(code, str) and code in literals.COUNTRIES for code in codes
        ):
            pass
        case ("INTEGER", int(number)) | ("DECIMAL", int(number) | (Decimal() as number)) if (
            not isinstance(number, bool)
        ):
            yield from _out_of_bounds(name, field, number, "be")
            if field.type == "DECIMAL" and not _fits(Decimal(number), field.places):
                yield Violation(name, f"Must have at most {field.places} decimal places.")
        case "ADDRESS", Address() as address:
            if not address.is_consistent:
                yield Violation(name, "Must have a state, and a postal code that is in it.")
        case "MONEY", Money() as amount:
            if amount.currency != currency:
                yield Violation(name, f"Must be in {currency}.")
            if amount.amount_minor < 0:
                yield Violation(name, "Must not be negative.")
        case "RECORDS", list(records) if len(records) <= _MOST_ITEMS:
            yield from _out_of_bounds(name, field, len(records), "list")
            for position, record in enumerate(records):
                yield from _record_violations(f"{name}.{position}", field, record, currency)
        case _:
            yield Violation(name, f"Must be {_EXPECTED[field.type]}.")


def _out_of_bounds(name: str, field: Field, size: int | Decimal, verb: str) -> Iterator[Violation]:
    if field.minimum is not None and size < field.minimum:
        yield Violation(name, f"Must {verb} at least {field.minimum}.")
    if field.maximum is not None and size > field.maximum:
        yield Violation(name, f"Must {verb} at most {field.maximum}.")


def _fits(number: Decimal, places: int) -> bool:
    return number.adjusted() < literals.MOST_DIGITS and number == round(number, places)


def _record_violations(name: str, field: Field, record: Fact, currency: str) -> Iterator[Violation]:
    if not isinstance(record, dict):
        yield Violation(name, "Must be a record.")
        return
    for key, fact in record.items():
        if key not in field.fields:
            yield Violation(f"{name}.{key}", "Is not a field of this record.")
        elif isinstance(fact, VagueDate) and field.fields[key].sense != "past_day":
            yield Violation(f"{name}.{key}", "Must be an exact day.")
        else:
            yield from violations(f"{name}.{key}", field.fields[key], fact, currency)
