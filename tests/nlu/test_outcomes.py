"""What is stored, proposed or asked about, from a message to the decision on its commands."""

from datetime import date
from pathlib import Path

import pytest

from orchestrator.graphs.onboarding.free_text import changes
from orchestrator.nlu import Ambiguity, Evidence, ParseContext, parse
from orchestrator.nlu.commands import (
    OBJECTIVE,
    PARTIES,
    AddRecord,
    AdjustValue,
    Affirm,
    Change,
    Choose,
    Note,
    RemoveRecord,
    SetValue,
    commands_of,
    first,
)
from servicekit.types.money import Money
from tests.nlu.notation import cases_in, written
from tests.nlu.products import abbreviated
from tests.nlu.scenes import named


def triage(commands, context: ParseContext) -> changes.Triage:
    products = abbreviated(context.market.code)
    resolved = changes.resolve((each for each in commands if isinstance(each, Change)), context)
    return changes.triage(resolved, products.needs(None) | products.questions(None), context)


def term(change: SetValue) -> str:
    if change.field == PARTIES:
        return f"people={written([person['full_name'] for person in change.value])}"
    return change.value if change.field == OBJECTIVE else f"{change.field}={written(change.value)}"


def outcome(message: str, context: ParseContext) -> set[str]:
    commands = commands_of(parse(message, context), context)
    verdict, note = triage(commands, context), first(commands, Note) or Note()
    found = {term(change) for change in verdict.stored.values()} - {context.objective}
    found |= {f"~{term(change)}" for change in verdict.proposed.values()}
    asked = [each.slot for each in commands if isinstance(each, Ambiguity)]
    found |= {f"{name}?" for name in (*asked, *verdict.unclear, *note.unsettled)}
    assents = (each for each in commands if isinstance(each, Affirm | Choose))
    flags = {
        "WHO?": note.who_is_unclear,
        "UNUSED": note.unused,
        "ACCEPT": context.offers and any(each.evidence >= Evidence.EXPLICIT for each in assents),
    }
    return (found | {flag for flag, is_set in flags.items() if is_set}) or {"-"}


@pytest.mark.parametrize(
    ("context", "message", "expected"), list(cases_in(Path(__file__).with_name("outcomes.yaml")))
)
def test_what_becomes_of_a_message(context: str, message: str, expected: str) -> None:
    assert outcome(message, named(context)) == set(expected.split())


@pytest.mark.parametrize(
    ("field", "by", "expected"),
    [
        ("cost", Money(-40_000, "USD"), Money(200_000, "USD")),
        ("party", 1, 3),
        ("back", 2, date(2027, 3, 12)),
        ("cost", Money(100, "EUR"), None),
        ("price", Money(100, "USD"), None),
    ],
)
def test_an_adjustment_counts_from_what_is_stored(field, by, expected) -> None:
    command = AdjustValue(field=field, by=by, evidence=Evidence.EXPLICIT)
    stored = triage([command], named("trip_summary US")).stored
    assert (stored[field].value if stored else None) == expected


def test_a_record_is_removed_only_on_explicit_words_and_if_it_is_the_only_match() -> None:
    context = named("auto tickets incidents")
    [old, new] = context.known["incidents"]

    def removing(record, evidence):
        command = RemoveRecord(field="incidents", record=record, evidence=evidence)
        return triage([command], context)

    assert removing({"day": old["day"]}, Evidence.EXPLICIT).stored["incidents"].value == [new]
    assert removing(old, Evidence.PLAIN).proposed["incidents"].value == [new]
    assert removing({"kind": "SPEEDING"}, Evidence.EXPLICIT) == changes.Triage({}, {}, {})


def test_a_correction_is_proposed_whole_if_any_of_it_is_in_doubt() -> None:
    commands = [
        SetValue(field="limits", value="25_50", evidence=Evidence.EXPLICIT),
        AddRecord(field="incidents", record={"kind": "DUI"}, evidence=Evidence.WEAK),
    ]
    context = named("auto quote")
    verdict = triage(commands, context)
    assert (verdict.stored, set(verdict.proposed)) == ({}, {"limits", "incidents"})

    proposal = changes.as_proposal(verdict.proposed)
    agreed = triage(changes.of_proposal(proposal, Evidence.CONFIRMED), context)
    assert (set(agreed.stored), agreed.proposed) == ({"limits", "incidents"}, {})
