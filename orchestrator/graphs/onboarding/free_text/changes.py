"""Decides which of a message's changes to store and which to propose. No I/O.

This is the one place where that is decided, for every field and whoever read the message.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta

from orchestrator.conversation import list_needs
from orchestrator.conversation.model import Proposal
from orchestrator.nlu import Evidence, ParseContext, Person
from orchestrator.nlu.commands import (
    OBJECTIVE,
    PARTIES,
    AddRecord,
    AdjustValue,
    Change,
    Command,
    Note,
    RemoveRecord,
    SetValue,
    stored_value,
)
from orchestrator.product_cache import FieldDefinition
from servicekit.types.facts import Fact, Facts, is_within
from servicekit.types.money import Money

Changes = dict[str, SetValue]  # By field, each with its whole new value.
_NAME = "full_name"  # Of the applicant, and in each record of PARTIES.


@dataclass(frozen=True, slots=True)
class Triage:
    stored: Changes
    proposed: Changes
    unclear: Changes  # Answers that would end the sale, and were not given plainly.


def resolve(commands: Iterable[Change], context: ParseContext) -> Changes:
    """Works each command out against what is stored. One that has nothing to act on is dropped."""
    changes: Changes = {}
    for command in commands:
        name, earlier = command.field, changes.get(command.field)
        if isinstance(command, SetValue):
            changes[name] = command
            continue
        value = _changed(earlier.value if earlier else stored_value(context, name), command)
        evidence = min(command.evidence, (earlier or command).evidence)
        if value is not None:
            changes[name] = SetValue(field=name, value=value, evidence=evidence, span=command.span)
    return changes


def without_given_names(changes: Changes, context: ParseContext) -> tuple[Changes, list[str]]:
    """A contract needs whole names, so one of a single word is set aside, to be asked for."""
    known = {person.full_name for person in context.people} | {context.known.get(_NAME)}
    rows = list_needs.rows(changes[PARTIES].value) if PARTIES in changes else []
    said = [row.get(_NAME) for row in (*rows, values_of(changes, [_NAME]))]
    partial = [n for n in said if isinstance(n, str) and n not in known and _is_one_word(n)]
    kept = {n: c for n, c in changes.items() if n != _NAME or c.value not in partial}
    if rows:
        people = [{k: v for k, v in row.items() if k != _NAME or v not in partial} for row in rows]
        kept[PARTIES] = replace(kept[PARTIES], value=[*people])
    return kept, partial


def _is_one_word(name: str) -> bool:
    """A Korean name is written without a space."""
    return " " not in name and name[:1].lower() != name[:1].upper()


def triage(
    changes: Changes, definitions: Mapping[str, FieldDefinition], context: ParseContext
) -> Triage:
    """`definitions` are those of the products' fields. The conversation's own have none."""
    doubted = {
        name
        for name, change in changes.items()
        if change.value != stored_value(context, name)
        and change.evidence < _needed(change, definitions.get(name), context)
    }
    unclear = {name for name in doubted & definitions.keys() if definitions[name].is_declaration}
    doubted -= unclear
    if OBJECTIVE in doubted or any(_replaces(changes[name], context) for name in doubted):
        # Half of a correction could be worse than none of it.
        doubted = {n for n, c in changes.items() if c.value != stored_value(context, n)} - unclear
    for name in changes.keys() & definitions.keys():
        period = {name, definitions[name].not_before or name} & changes.keys()
        if period & doubted:  # Each end was read in the light of the other.
            doubted |= period
    return Triage(
        {name: change for name, change in changes.items() if name not in doubted | unclear},
        {name: change for name, change in changes.items() if name in doubted},
        {name: change for name, change in changes.items() if name in unclear},
    )


def values_of(changes: Changes, names: Iterable[str]) -> Facts:
    return {name: changes[name].value for name in names if name in changes}


def people_in(fact: Fact) -> list[Person]:
    return [Person.model_validate(row) for row in list_needs.rows(fact)]


def as_proposal(changes: Changes) -> Proposal:
    values = {name: change.value for name, change in changes.items()}
    objective, people = values.pop(OBJECTIVE, None), values.pop(PARTIES, None)
    return Proposal(
        objective=objective,
        values=values,
        people=None if people is None else people_in(people),
        forgotten=voided_by(changes),
    )


def of_proposal(proposal: Proposal, evidence: Evidence) -> list[SetValue]:
    each = SetValue(field="", value="", voids=proposal.forgotten, evidence=evidence)
    return [replace(each, field=name, value=value) for name, value in proposal.as_facts().items()]


def leave_open(commands: Iterable[Command], proposal: Proposal, context: ParseContext) -> bool:
    """Whether the commands only change other fields, and the proposal only fills empty ones."""
    proposed = proposal.as_facts()
    said = (each for each in commands if not isinstance(each, Note))
    fields = [each.field if isinstance(each, Change) else None for each in said]
    is_elsewhere = bool(fields) and not {None, OBJECTIVE, *proposed}.intersection(fields)
    return is_elsewhere and all(stored_value(context, name) is None for name in proposed)


def voided_by(changes: Changes) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for change in changes.values() for name in change.voids))


def _changed(old: "Fact | None", command: Change) -> "Fact | None":
    match command, old:
        case AddRecord(record=record), _:
            return [*list_needs.rows(old), record]
        case RemoveRecord(record=record), list():
            rows = list_needs.rows(old)
            meant = [row for row in rows if row == record] or [
                row for row in rows if record.items() <= row.items()
            ]
            if meant and all(row == meant[0] for row in meant):
                rows.remove(meant[0])
                return [*rows]
        case AdjustValue(by=Money() as by), Money() as amount if by.currency == amount.currency:
            return Money(amount.amount_minor + by.amount_minor, by.currency)
        case AdjustValue(by=int() as days), date() as day:
            return day + timedelta(days)
        case AdjustValue(by=int() as by), int() as count:
            return count + by
    return None


def _needed(change: SetValue, defined: FieldDefinition | None, context: ParseContext) -> Evidence:
    """The least evidence on which a change is stored without asking."""
    if defined and not defined.is_plausible(change.value, context.today):
        return Evidence.CONFIRMED
    name, stored = change.field, stored_value(context, change.field)
    ends_the_sale = defined and defined.is_declaration and change.value is False
    removes_a_record = len(list_needs.rows(change.value)) < len(list_needs.rows(stored))
    is_asked = name in context.asked or (name == PARTIES and context.asks_for_people)
    if ends_the_sale or removes_a_record or (_replaces(change, context) and not is_asked):
        return Evidence.EXPLICIT
    return Evidence.PLAIN


def _replaces(change: SetValue, context: ParseContext) -> bool:
    """Whether it undoes what was said or priced, rather than fill a gap or make it more exact."""
    stored = stored_value(context, change.field)
    if stored is None or (change.field in context.assumed and not context.offers):
        return False
    return not is_within(change.value, stored)
