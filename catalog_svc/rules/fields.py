"""A fact that a product asks for, and the values that it can hold."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import ValidationInfo, field_validator, model_validator

from catalog_svc.rules import literals
from catalog_svc.rules.flaws import unknown
from catalog_svc.rules.sections import LOWER, UPPER, Code, Name, Section, Several, Text
from servicekit.errors import Violation
from servicekit.types.facts import Fact, StoredFact, VagueDate
from servicekit.types.money import Money

FieldType = Literal["TEXT", "INTEGER", "BOOLEAN", "DATE", "MONEY", "CHOICE", "COUNTRIES", "RECORDS"]

# What the reader of free text can look for, by the type of value that it finds.
SENSES: Mapping[FieldType, tuple[str, ...]] = {
    "TEXT": (
        *("text", "person_name", "email", "phone"),
        *("device_model", "imei", "vehicle_make", "vehicle_model", "vin"),
    ),
    "INTEGER": ("number", "age", "party_size", "years", "months", "model_year", "yearly_distance"),
    "BOOLEAN": ("declaration", "flag"),
    "DATE": ("past_day", "future_day", "period_start", "period_end", "birth_date"),
    "MONEY": ("amount",),
    "CHOICE": ("choice", "scale", "device_category"),
    "COUNTRIES": ("destinations",),
    "RECORDS": ("people", "events"),
}

_MOST_ITEMS = 100


class Choice(Section):
    label: Text
    cues: Several[str] = ()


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
    minimum: int | None = None
    maximum: int | None = None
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
        for key, owner in _TYPE_OF_KEY.items():
            if key in self.model_fields_set and self.type != owner:
                raise ValueError(f"Only a field of type {owner} takes '{key}'.")
        for each in self.plausible:
            if self.type not in (("MONEY",) if each.currency else ("INTEGER", "DATE")):
                raise ValueError("'plausible' is for INTEGER, DATE, or with a 'currency' MONEY.")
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
        return self.type == "TEXT" or self.sense == "birth_date"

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


_TYPE_OF_KEY = {
    "choices": "CHOICE",
    "minimum": "INTEGER",
    "maximum": "INTEGER",
    "not_before": "DATE",
    "fields": "RECORDS",
    "refusal": "BOOLEAN",
}

_EXPECTED: Mapping[FieldType, str] = {
    "TEXT": "text",
    "INTEGER": "a whole number",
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
        case "INTEGER", int(count) if not isinstance(count, bool):
            if field.minimum is not None and count < field.minimum:
                yield Violation(name, f"Must be at least {field.minimum}.")
            if field.maximum is not None and count > field.maximum:
                yield Violation(name, f"Must be at most {field.maximum}.")
        case "MONEY", Money() as amount:
            if amount.currency != currency:
                yield Violation(name, f"Must be in {currency}.")
            if amount.amount_minor < 0:
                yield Violation(name, "Must not be negative.")
        case "RECORDS", list(records) if len(records) <= _MOST_ITEMS:
            for position, record in enumerate(records):
                yield from _record_violations(f"{name}.{position}", field, record, currency)
        case _:
            yield Violation(name, f"Must be {_EXPECTED[field.type]}.")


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
