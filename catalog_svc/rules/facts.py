"""Checks a customer's facts against a product's needs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date

from catalog_svc.rules.fields import Field, violations
from catalog_svc.rules.terms import BIRTH_DATES, TODAY, Terms
from servicekit.errors import Violation, invalid, invalid_fields
from servicekit.types.addresses import Address, address_of
from servicekit.types.facts import Fact, VagueDate

_MOST_INSURED = 100
_LONGEST_TEXT = 500
_PAST = {"past_day", "birth_date"}


def checked_facts(
    terms: Terms, given: Mapping[str, Fact], birth_dates: Sequence[date], today: date
) -> dict[str, Fact]:
    """The product's own facts with its defaults, or a ServiceError that names the wrong ones."""
    needs = terms.fields
    facts = _checked(needs, given, terms.currency, today, "facts")
    if wrong := list(_birth_date_violations(needs, facts, birth_dates, today)):
        raise invalid_fields(wrong)
    born = _insured(needs, facts, birth_dates)
    return facts | {TODAY: today} | ({BIRTH_DATES: born} if born else {})


def checked_answers(terms: Terms, given: Mapping[str, Fact]) -> dict[str, Fact]:
    return _checked(terms.product.questions, given, terms.currency, date.max, "answers")


def _checked(
    fields: Mapping[str, Field], given: Mapping[str, Fact], currency: str, today: date, path: str
) -> dict[str, Fact]:
    own = {name: _as_meant(field, given[name]) for name, field in fields.items() if name in given}
    wrong = [
        violation
        for name, fact in own.items()
        for violation in violations(f"{path}.{name}", fields[name], fact, currency)
    ]
    if wrong:
        raise invalid_fields(wrong)
    return _settle(fields, own, today, path)


def _as_meant(field: Field, fact: Fact) -> Fact:
    """As in a form, an address or a decimal can come as text, and a choice as a number."""
    match field.type, fact:
        case "ADDRESS" | "DECIMAL", str(text) if len(text) <= _LONGEST_TEXT:
            with suppress(ValueError):  # It is then refused for its type.
                return field.read(text)
        case "ADDRESS", Address():
            return address_of(**fact.parts)
        case "CHOICE", int() if str(fact) in field.choices:
            return str(fact)
        case "RECORDS", list(records):
            return [_record_as_meant(field.fields, record) for record in records]
    return fact


def _record_as_meant(fields: Mapping[str, Field], record: Fact) -> Fact:
    if not isinstance(record, dict):
        return record
    return {key: _as_meant(fields[key], it) if key in fields else it for key, it in record.items()}


def _insured(
    needs: Mapping[str, Field], facts: Mapping[str, Fact], born: Sequence[date]
) -> list[Fact]:
    """Everyone's birth date, or nobody's if a list of people leaves one out."""
    for name, need in needs.items():
        if need.lists_insured:
            others, key = facts.get(name, [] if need.when else None), need.column("birth_date")
            if not born or not isinstance(others, list):
                return []
            theirs = [each[key] for each in others if isinstance(each, dict) and key in each]
            return [born[0], *theirs] if len(theirs) == len(others) else []
    return list(born)


def _settle(
    fields: Mapping[str, Field], given: Mapping[str, Fact], today: date, path: str
) -> dict[str, Fact]:
    """Fills in defaults, and takes from each date the days that it cannot be."""
    facts: dict[str, Fact] = {}
    for name, field in fields.items():
        match fact := given.get(name, field.default):
            case None:
                continue
            case date() | VagueDate():
                floor = facts.get(field.not_before) if field.not_before else None
                facts[name] = _narrow(f"{path}.{name}", field, fact, floor, today)
            case list() if field.fields:
                facts[name] = [
                    _settle(field.fields, record, today, f"{path}.{name}.{position}")
                    for position, record in enumerate(fact)
                    if isinstance(record, dict)
                ]
            case _:
                facts[name] = fact
    return facts


def _narrow(
    path: str, field: Field, fact: date | VagueDate, floor: "Fact | None", today: date
) -> date | VagueDate:
    earliest, latest = _ends(fact)
    if field.sense in _PAST:
        latest = min(latest, today)
        if earliest > latest:
            raise invalid(path, "Must not be in the future.")
    if isinstance(floor, date | VagueDate):
        earliest = max(earliest, _ends(floor)[0])
        if earliest > latest:
            raise invalid(path, f"Must not be before {field.not_before}.")
    return earliest if earliest == latest else VagueDate(earliest, latest)


def _ends(day: date | VagueDate) -> tuple[date, date]:
    return (day, day) if isinstance(day, date) else (day.earliest, day.latest)


def _birth_date_violations(
    needs: Mapping[str, Field], facts: Mapping[str, Fact], born: Sequence[date], today: date
) -> Iterator[Violation]:
    if len(born) > _MOST_INSURED:
        yield Violation(BIRTH_DATES, f"Must hold at most {_MOST_INSURED} dates.")
    if any(day > today for day in born):
        yield Violation(BIRTH_DATES, "Must not be in the future.")
    for name, need in needs.items():
        size = facts.get(name)
        # Otherwise someone would be insured without being checked or paid for.
        if need.sense == "party_size" and isinstance(size, int) and 0 < len(born) < size:
            yield Violation(BIRTH_DATES, f"Must hold a date for each person counted in {name}.")
