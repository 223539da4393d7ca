"""Reads one field's value from a form, and checks a value however it arrived."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from babel import Locale
from stdnum import luhn

from orchestrator import nlu
from orchestrator.conversation import fields
from orchestrator.conversation.model import Field
from orchestrator.nlu import SlotType
from servicekit.i18n.translator import Translator
from servicekit.types import contact_details
from servicekit.types.facts import Fact, VagueDate, untag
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
_VIN = re.compile(r"[A-HJ-NPR-Z0-9]{17}")  # ISO 3779 has no I, O or Q.
# How to read a value whose field has no sense of its own.
_SENSES = {
    "INTEGER": SlotType.NUMBER,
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

    def read(self, field: Field, raw: Any) -> Fact:
        """`raw` is JSON: a typed value, or a string as a person would write it."""
        if isinstance(raw, float) and raw.is_integer() and field.type != "MONEY":
            raw = str(int(raw))
        if isinstance(raw, str):
            raw = " ".join(unicodedata.normalize("NFKC", raw).split())
            if len(raw) > MAX_VALUE_LENGTH:
                raise self.bad("too_long", limit=MAX_VALUE_LENGTH)
        if isinstance(raw, list) and len(raw) > MAX_LIST_LENGTH:
            raise self.bad("too_many", limit=MAX_LIST_LENGTH)
        try:
            return self.check(field, self._parse(field, raw))
        except (ValueError, OverflowError):
            raise self._unfit(field) from None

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

    def _parse(self, field: Field, raw: Any) -> Fact:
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
            case "TEXT" | "EMAIL" | "PHONE" | "CODE", str():
                return str(raw)
            case "INTEGER", str() if raw.removeprefix("-").isdecimal():
                return int(raw)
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
                return self._records(field, raw)
            case "INTEGER" | "DATE" | "MONEY", str() if not re.match(r"[^\w]*[-−]", raw):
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

    def _records(self, field: Field, rows: list[Any]) -> list[Fact]:
        by_name = {inner.name: inner for inner in field.fields}
        records: list[Fact] = []
        for index, row in enumerate(rows):
            if not isinstance(row, dict):
                raise ValueError
            given = {name: raw for name, raw in row.items() if not is_blank(raw)}
            if unknown := sorted(given.keys() - by_name.keys()):
                raise BadValue(self.bad("unknown_field").description, (index, unknown[0]))
            if not given or (field.name == "parties" and given.keys() == {"role"}):
                continue  # A spare row of a form.
            record: dict[str, Fact] = {}
            for name, inner in by_name.items():
                try:
                    if name in given:
                        record[name] = self.read(inner, given[name])
                    elif inner.required:
                        raise self.bad("required")
                except BadValue as bad:
                    raise BadValue(bad.description, (index, name)) from None
            records.append(record)
        return records

    def _as_written(self, field: Field, text: str) -> Fact:
        slot = nlu.Slot(field.name, field.sense or _SENSES[field.type])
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
            case str():
                return self._checked_text(field, fact)
            case bool():
                pass
            case int():
                least = 0 if field.minimum is None else field.minimum
                most = _MAX_NUMBER if field.maximum is None else field.maximum
                if not least <= fact <= most:
                    raise self.bad("out_of_range", least=least, most=most)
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
            case list() if len(fact) > MAX_LIST_LENGTH:
                raise self.bad("too_many", limit=MAX_LIST_LENGTH)
        return fact

    def _checked_text(self, field: Field, text: str) -> str:
        if field.choices and all(text != choice.value for choice in field.choices):
            raise ValueError
        if field.type == "EMAIL":
            return contact_details.clean_email(text)
        if field.type == "PHONE":
            return contact_details.clean_phone(text, self.market.code)
        if field.sense is SlotType.PERSON_NAME:
            return contact_details.clean_name(nlu.mask(text, codes=False).text)
        if field.type == "CODE" or field.sense is SlotType.IMEI:
            digits = text.replace(" ", "").replace("-", "")
            is_whole = len(digits) == 6 if field.type == "CODE" else _is_imei(digits)
            if not (digits.isascii() and digits.isdecimal() and is_whole):
                raise ValueError
            return digits
        if field.sense is SlotType.VIN:
            if not _VIN.fullmatch(vin := re.sub(r"[ -]", "", text).upper()):
                raise ValueError
            return vin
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
            return self.bad("unfit.CHOICE", choices=", ".join(c.value for c in field.choices))
        by_sense = f"unfit.{field.sense and field.sense.name}"
        known = f"problems.{by_sense}" in self.t.phrases
        return self.bad(by_sense if known else f"unfit.{field.type}", currency=field.currency)


def either(t: Translator, field: Field, candidates: tuple[Fact, ...]) -> str:
    return t.join([fields.shown_candidate(t, field, each) for each in candidates], "or")


def _is_imei(digits: str) -> bool:
    return len(digits) == 15 and luhn.is_valid(digits)
