"""The commands that a message amounts to, whether the rules or a model read it.

A command only says what the customer seems to want, and on what evidence. The conversation
decides whether to carry it out, propose it or refuse it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from orchestrator.nlu.form import rows_of
from orchestrator.nlu.model import (
    Agreement,
    Ambiguity,
    Evidence,
    Found,
    Intent,
    Parse,
    ParseContext,
    Span,
)
from servicekit.types.facts import Fact, Facts
from servicekit.types.money import Money

# Two fields of the conversation's own, which commands name as they do a product's.
OBJECTIVE = "objective"
PARTIES = "parties"  # Records of `role`, `full_name` and `date_of_birth`.

_QUESTIONS = {Intent.COVER_QUESTION, Intent.WHY, Intent.IS_BOT, Intent.CHEAPER}
_REMARKS = {Intent.SMALL_TALK, Intent.OFF_TOPIC}


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """The base of the commands that change a field."""

    field: str
    evidence: Evidence
    span: Span | None = None  # The words that it rests on.


@dataclass(frozen=True, slots=True, kw_only=True)
class SetValue(Change):
    value: Fact
    voids: tuple[str, ...] = ()  # Fields that described the thing which this value replaces.


@dataclass(frozen=True, slots=True, kw_only=True)
class AdjustValue(Change):
    """Adds to a stored amount or count, or to a date in days. A negative `by` takes away."""

    by: Money | int


@dataclass(frozen=True, slots=True, kw_only=True)
class AddRecord(Change):
    record: Facts


@dataclass(frozen=True, slots=True, kw_only=True)
class RemoveRecord(Change):
    record: Facts  # Enough of its columns to tell it from the others.


@dataclass(frozen=True, slots=True)
class Choose:
    offer: int  # An index into ParseContext.offers.
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Affirm:
    evidence: Evidence  # CONFIRMED for an unmistakable yes, on which a consent can rest.


@dataclass(frozen=True, slots=True)
class Deny:
    pass


@dataclass(frozen=True, slots=True)
class Ask:
    """A question or a remark, which is answered and changes nothing."""

    intent: Intent
    about: str | None = None  # The field that it names.


@dataclass(frozen=True, slots=True)
class Request:
    """Something for the conversation to do: stop, go back, fetch a person."""

    intent: Intent
    about: str | None = None  # The field that it names.
    topic: str | None = None  # Or the topic, if it names no field.
    locale: str | None = None


@dataclass(frozen=True, slots=True)
class Note:
    """What was said that bears on a field and gives it no value."""

    stay_days: int | None = None  # A length said before any start, both ends counted.
    other_age: int | None = None  # Of someone else, said in place of their birth date.
    who_is_unclear: bool = False  # Someone's details are to change, but not plainly whose.
    unsettled: tuple[str, ...] = ()  # Fields whose default the message puts in doubt.
    unused: tuple[Span, ...] = ()  # Parts of the message that may have meant something more.


Command = Change | Choose | Affirm | Deny | Ask | Request | Ambiguity | Note
C = TypeVar("C", bound=Command)


def commands_of(parse: Parse, context: ParseContext) -> list[Command]:
    """What the rules found in a message, as commands."""
    commands: list[Command] = [*_changes(parse, context), *parse.doubts]
    if parse.offer is not None:
        commands.append(Choose(parse.offer, parse.evidence))
    if parse.agreement is Agreement.NO:
        commands.append(Deny())
    elif parse.agreement:
        is_firm = parse.agreement is Agreement.UNMISTAKABLE_YES
        commands.append(Affirm(Evidence.CONFIRMED if is_firm else parse.evidence))
    if parse.intent in _QUESTIONS | _REMARKS:
        commands.append(Ask(parse.intent, parse.about))
    elif parse.intent:
        commands.append(Request(parse.intent, parse.about, parse.topic, parse.locale))
    note = Note(
        parse.stay_days, parse.other_age, parse.who_is_unclear, parse.unsettled, parse.unused
    )
    return commands if note == Note() else [*commands, note]


def first(commands: Iterable[Command], kind: type[C]) -> C | None:
    return next((command for command in commands if isinstance(command, kind)), None)


def stored_value(context: ParseContext, field: str) -> "Fact | None":
    if field == PARTIES:
        return [person.model_dump(exclude_none=True) for person in context.people]
    return context.objective if field == OBJECTIVE else context.known.get(field)


def _changes(parse: Parse, context: ParseContext) -> Iterator[Change]:
    if parse.objective:
        yield SetValue(field=OBJECTIVE, value=parse.objective, evidence=parse.objective_evidence)
    for name, found in parse.found.items():
        yield from _changes_to(name, found, stored_value(context, name), parse.forgotten)
    if parse.people is not None:
        people: list[Fact] = [person.model_dump(exclude_none=True) for person in parse.people]
        found = Found(people, Span(0, 0), parse.evidence)
        yield from _changes_to(PARTIES, found, stored_value(context, PARTIES), ())


def _changes_to(
    field: str, found: Found, stored: "Fact | None", voids: tuple[str, ...]
) -> list[Change]:
    evidence, span = found.evidence, found.span
    old, new = rows_of(stored), rows_of(found.value)
    if found.difference is not None:
        return [AdjustValue(field=field, by=found.difference, evidence=evidence, span=span)]
    if len(new) > len(old) and new[: len(old)] == old:
        added = new[len(old) :]
        return [AddRecord(field=field, record=r, evidence=evidence, span=span) for r in added]
    gone = [record for record in old if record not in new]
    if new and gone and new == [record for record in old if record not in gone]:
        return [RemoveRecord(field=field, record=r, evidence=evidence, span=span) for r in gone]
    return [SetValue(field=field, value=found.value, voids=voids, evidence=evidence, span=span)]
