"""Reads one field's value from a form, and checks a value however it arrived."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import Any

from babel import Locale

from orchestrator import nlu
from orchestrator.conversation import fields, follow_ups, identifiers
from orchestrator.conversation.model import Field
from orchestrator.nlu import SlotType
from servicekit.i18n.translator import Translator
from servicekit.types import contact_details
from servicekit.types.addresses import PARTS, Address, address_of, parse_address
from servicekit.types.conditions import holds
from servicekit.types.facts import Fact, Facts, VagueDate, untag
from servicekit.types.markets import Market
from servicekit.types.money import Money

MAX_VALUE_LENGTH = 200
MAX_LIST_LENGTH = 20
_MAX_AGE = 120
_MAX_NUMBER = 10**13
_STRETCH = re.compile(r"(?P<earliest>\d{4}-\d\d-\d\d) ?~ ?(?P<latest>\d{4}-\d\d-\d\d)")
_YEARS = range(1900, 2200)
_COUNTRIES = {code for code in map(str, Locale("en").territories) if code.isalpha()} - {
    *("EU", "EZ", "UN", "QO", "XA", "XB", "ZZ")  # CLDR's groupings and placeholders.
}
_PLAIN_DECIMAL = re.compile(r"-?[0-9]*\.?[0-9]+")
# How to read a value whose field has no sense of its own.
_SENSES = {
    "INTEGER": SlotType.NUMBER,
    "DECIMAL": SlotType.NUMBER,
    "DATE": SlotType.FUTURE_DAY,
    "MONEY": SlotType.AMOUNT,
    "COUNTRIES": SlotType.DESTINATIONS,
}


class BadValue(Exception):
    """`path` is the place within the value, for a list of records."""

    def __init__(self, description: str, path: tuple[object, ...] = ()) -> None:
        super().__init__(description)
        self.description = description
        self.path = path


def is_blank(raw: Any) -> bool:
    return raw is None or raw == [] or (isinstance(raw, str) and not raw.strip())


@dataclass(frozen=True, slots=True)
class FieldValidator:
    t: Translator
    market: Market
    today: date
    takes_single_names: bool = False

    def read(self, field: Field, raw: Any, known: Facts | None = None) -> Fact:
        """`raw` is JSON: a typed value, or a string as a person would write it.

        `known` is the other answers, on which the field's choices and columns can depend.
        """
        known = known or {}
        if any(choice.when for choice in field.choices):
            offered = (c for c in field.choices if follow_ups.is_offered(field, c.value, known))
            if not (field := field.but(choices=tuple(offered))).choices:
                raise self.bad("no_choices")
        if isinstance(raw, float) and raw.is_integer() and field.type != "MONEY":
            raw = str(int(raw))
        if isinstance(raw, str):
            raw = _tidied(raw)
            if len(raw) > MAX_VALUE_LENGTH:
                raise self.bad("too_long", limit=MAX_VALUE_LENGTH)
        if isinstance(raw, list) and len(raw) > MAX_LIST_LENGTH:
            raise self.bad("too_many", limit=MAX_LIST_LENGTH)
        try:
            fact = self.check(field, self._parse(field, raw, known))
        except (ValueError, ArithmeticError):
            raise self._unfit(field) from None
        # Words can give part of a value, and are asked for the rest. A form must give it whole.
        if isinstance(fact, Address) and fact.missing:
            raise self._unfit(field)
        if isinstance(fact, list) and len(fact) < (field.minimum or 0):
            raise self.bad("too_few", limit=field.minimum)
        if field.name == "full_name" and _is_one_word(str(fact)) and not self.takes_single_names:
            raise self.bad("single_name")
        return fact

    def check(self, field: Field, fact: Fact) -> Fact:
        """Returns the value in its one spelling."""
        try:
            return self._checked(field, fact)
        except ValueError:
            raise self._unfit(field) from None

    def out_of_order(
        self, form: Mapping[str, Field], facts: Mapping[str, Fact]
    ) -> dict[tuple[str, str], str]:
        """Each pair of dates, later field first, whose order cannot be right, and why."""
        wrong = {}
        for field in form.values():
            if field.not_before and (first := facts.get(field.not_before)) and field.name in facts:
                last = facts[field.name]
                first = first.earliest if isinstance(first, VagueDate) else first
                last = last.latest if isinstance(last, VagueDate) else last
                if isinstance(first, date) and isinstance(last, date) and last < first:
                    wrong[field.name, field.not_before] = self.t(
                        "problems.out_of_order",
                        later=field.label,
                        last=self.t.value(last),
                        earlier=form[field.not_before].label,
                        first=self.t.value(first),
                    )
        return wrong

    def bad(self, problem: str, **values: object) -> BadValue:
        return BadValue(self.t(f"problems.{problem}", **values))

    def _parse(self, field: Field, raw: Any, known: Facts) -> Fact:
        match field.type, raw:
            case "BOOLEAN", bool():
                return bool(raw)
            case "BOOLEAN", str():
                return self._yes_or_no(raw)
            case "CHOICE", str():
                said = raw.casefold()
                named = (
                    c for c in field.choices if said in (c.value.casefold(), c.label.casefold())
                )
                return next((choice.value for choice in named), raw)
            case "TEXT" | "EMAIL" | "PHONE" | "CODE" | "ADDRESS", str():
                return str(raw)
            case "INTEGER", str() if raw.removeprefix("-").isdecimal():
                return int(raw)
            case "DECIMAL", float() | str() if _PLAIN_DECIMAL.fullmatch(str(raw)):
                return Decimal(str(raw))
            case "ADDRESS", dict() if raw.keys() <= set(PARTS):
                parts = {name: part for name, part in raw.items() if part is not None}
                if all(isinstance(part, str) for part in parts.values()):
                    return address_of(**{name: _tidied(part) for name, part in parts.items()})
            case "DATE", {"earliest": _, "latest": _}:
                return untag({"vague_date": raw})
            case "DATE", str() if stretch := _STRETCH.fullmatch(raw):
                return untag({"vague_date": stretch.groupdict()})
            case "MONEY", {"amount_minor": float(minor), "currency": str(currency)}:
                if minor.is_integer():
                    return Money(int(minor), currency.upper())
            case "COUNTRIES", list():
                return [code for item in raw for code in self._countries(field, item)]
            case "COUNTRIES", str():
                return self._countries(field, raw)
            case "RECORDS", list():
                return self._records(field, raw, known)
            case "INTEGER" | "DECIMAL" | "DATE" | "MONEY", str() if not re.match(
                r"[^\w]*[-−]", raw
            ):
                return self._as_written(field, raw)
        raise ValueError

    def _yes_or_no(self, text: str) -> bool:
        if text.casefold() in {"true", "yes", "on", self.t("values.yes").casefold()}:
            return True
        if text.casefold() in {"false", "no", "off", self.t("values.no").casefold()}:
            return False
        raise ValueError

    def _countries(self, field: Field, raw: Any) -> list[Fact]:
        if not isinstance(raw, str):
            raise ValueError
        if raw.strip().upper() in _COUNTRIES:
            return [raw.strip().upper()]
        found = self._as_written(field, raw[:MAX_VALUE_LENGTH])
        return found if isinstance(found, list) else [found]

    def _records(self, field: Field, rows: list[Any], known: Facts) -> list[Fact]:
        by_name = {inner.name: inner for inner in field.fields}
        preset = {inner.name for inner in field.fields if inner.value is not None}
        records: list[Fact] = []
        for index, row in enumerate(rows):
            if not isinstance(row, dict):
                raise ValueError
            given = {name: raw for name, raw in row.items() if not is_blank(raw)}
            if unknown := sorted(given.keys() - by_name.keys()):
                raise BadValue(self.bad("unknown_field").description, (index, unknown[0]))
            if given.keys() <= preset:
                continue  # A spare row of a form.
            record: dict[str, Fact] = {}
            for name, inner in by_name.items():
                applies = holds(inner.when, known | record)
                try:
                    if name in given and applies is not False:
                        record[name] = self.read(inner, given[name], known | record)
                    elif inner.required and applies:
                        raise self.bad("required")
                except BadValue as bad:
                    raise BadValue(bad.description, (index, name)) from None
            records.append(record)
        return records

    def _as_written(self, field: Field, text: str) -> Fact:
        slot = nlu.Slot(
            field.name,
            field.sense or _SENSES[field.type],
            label=(field.label,),
            unit=field.unit,
            places=field.places or 0,
        )
        scene = nlu.ParseContext(self.today, self.market, slots=(slot,), asked=(field.name,))
        match nlu.read_value(text, slot, scene):
            case nlu.Found(value):
                return value
            case nlu.Ambiguity(trouble=nlu.Trouble.OTHER_CURRENCY):
                raise self.bad("other_currency", currency=self.market.currency)
            case nlu.Ambiguity(candidates=candidates) if candidates:
                raise self.bad("ambiguous", candidates=either(self.t, field, candidates))
        raise ValueError

    def _checked(self, field: Field, fact: Fact) -> Fact:
        match fact:
            case str() if field.type == "ADDRESS":
                return self._checked_address(parse_address(fact))
            case Address():
                return self._checked_address(fact)
            case str():
                return self._checked_text(field, fact)
            case bool():
                pass
            case int() | Decimal():
                return self._checked_number(field, Decimal(fact))
            case Money() if fact.currency != self.market.currency:
                raise self.bad("other_currency", currency=self.market.currency)
            case Money() if not 0 < fact.amount_minor < _MAX_NUMBER:
                raise ValueError
            case VagueDate() if field.sense is SlotType.BIRTH_DATE:
                raise ValueError
            case VagueDate(earliest):
                self._check_day(field, earliest)
            case date():
                self._check_day(field, fact)
            case list() if field.type == "COUNTRIES":
                if not fact or len(fact) > MAX_LIST_LENGTH or not _COUNTRIES.issuperset(fact):
                    raise ValueError
                return list(dict.fromkeys(fact))
            case [] if field.minimum:
                raise self.bad("too_few", limit=field.minimum)
            case list() if len(fact) > (most := min(field.maximum or _MAX_NUMBER, MAX_LIST_LENGTH)):
                raise self.bad("too_many", limit=most)
        return fact

    def _checked_number(self, field: Field, number: Decimal) -> int | Decimal:
        least = 0 if field.minimum is None else field.minimum
        most = _MAX_NUMBER if field.maximum is None else field.maximum
        if not least <= number <= most:
            raise self.bad("out_of_range", least=least, most=most)
        if field.type != "DECIMAL":
            if number % 1:
                raise ValueError
            return int(number)
        if field.places is not None and round(number, field.places) != number:
            raise self.bad("too_exact", count=field.places)
        return Decimal(f"{number.normalize():f}")

    def _checked_address(self, address: Address) -> Address:
        if len(str(address)) > MAX_VALUE_LENGTH:
            raise self.bad("too_long", limit=MAX_VALUE_LENGTH)
        if not address.is_consistent:
            raise self.bad("wrong_zip")
        street, city = (nlu.mask(part, codes=False).text for part in (address.street, address.city))
        return replace(address, street=street, city=city)

    def _checked_text(self, field: Field, text: str) -> str:
        if field.choices and all(text != choice.value for choice in field.choices):
            raise ValueError
        if field.type == "EMAIL":
            return contact_details.clean_email(text)
        if field.type == "PHONE":
            return contact_details.clean_phone(text, self.market.code)
        if field.sense is SlotType.PERSON_NAME:
            return contact_details.clean_name(nlu.mask(text, codes=False).text)
        if field.type == "CODE":
            if not re.fullmatch("[0-9]{6}", digits := re.sub("[ -]", "", text)):
                raise ValueError
            return digits
        if clean := identifiers.CLEANERS.get(field.sense):
            return clean(text)
        if len(text) > MAX_VALUE_LENGTH:
            raise self.bad("too_long", limit=MAX_VALUE_LENGTH)
        return text

    def _check_day(self, field: Field, day: date) -> None:
        if day.year not in _YEARS:
            raise ValueError
        if field.sense in {SlotType.BIRTH_DATE, SlotType.PAST_DAY} and day > self.today:
            raise self.bad("in_the_future")
        if field.sense is SlotType.BIRTH_DATE and self.today.year - day.year > _MAX_AGE:
            raise self.bad("too_long_ago")

    def _unfit(self, field: Field) -> BadValue:
        if field.choices:
            named = (choice.label if choice.when else choice.value for choice in field.choices)
            return self.bad("unfit.CHOICE", choices=", ".join(named))
        by_sense = f"unfit.{field.sense and field.sense.name}"
        known = f"problems.{by_sense}" in self.t.phrases
        return self.bad(by_sense if known else f"unfit.{field.type}", currency=field.currency)


def either(t: Translator, field: Field, candidates: tuple[Fact, ...]) -> str:
    return t.join([fields.shown_candidate(t, field, each) for each in candidates], "or")


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def _is_one_word(name: str) -> bool:
    """Korean, Chinese and Japanese names, whose letters are wide, are written with no space."""
    return " " not in name and unicodedata.east_asian_width(name[0]) != "W"
