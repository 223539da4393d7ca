"""Every value that a session holds, with who gave it and the words that it came from. No I/O."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import phonenumbers

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import desk_pb2 as pb
from orchestrator.onboarding import fields, rendering
from orchestrator.onboarding.dialogue import Field, Input
from orchestrator.products import Definition, Product
from servicekit.facts import Fact
from servicekit.markets import MARKETS
from servicekit.wire import encode, facts, plain
from servicekit.wording import Wording

_INTERNATIONAL = phonenumbers.PhoneNumberFormat.INTERNATIONAL

Inputs = Sequence[Input]  # Oldest first.
Source = Mapping[str, Any]  # The fields of an `application.v1.Source`.


def of_details(words: Wording, inputs: Inputs) -> Iterator[pb.CapturedValue]:
    """Each input holds all the details so far, so a detail's source is the last to change it."""
    known: dict[str, Fact] = {}
    sources: dict[str, Source] = {}
    for received in (each for each in inputs if "DETAILS" in each.reply.parts):
        for name, value in received.reply.details.items():
            if known.get(name) != value:
                known[name], sources[name] = value, received.source(name)
    return _captured(words, "DETAILS", fields.details(words), known, sources, inputs)


def of_case(
    words: Wording, case: Case, products: Sequence[Product], inputs: Inputs
) -> Iterator[pb.CapturedValue]:
    def form(definitions: Iterable[Definition]) -> Iterable[Field]:
        return {
            d.name: fields.defined(words, MARKETS[case.market], d) for d in definitions
        }.values()

    needs, application = plain(case.needs), plain(case.application)
    asked = form(need for product in products for need in product.needs)
    yield from _captured(words, "NEEDS", asked, needs["facts"], needs["sources"], inputs)

    given = form(d for product in products for lookup in product.lookups for d in lookup.gives)
    for lookup in case.lookups:
        yield from _captured(words, "LOOKUPS", given, facts(lookup.facts), {}, inputs)

    if "parties" in application:
        named = [each for each in inputs if {"PARTIES", "NEEDS"} & {*each.reply.parts}]
        chosen = [each for each in named if "PARTIES" in each.reply.parts] or named
        source = {"parties": chosen[-1].source("parties")} if chosen else {}  # Or it is purged.
        for label, people in rendering.people(words, case):
            field = Field(name="parties", type="TEXT", label=label)
            yield from _captured(words, "PARTIES", [field], {"parties": people}, source, inputs)

    asked = form(question for product in products for question in product.questions)
    answers, sources = application["answers"], application["sources"]
    yield from _captured(words, "ANSWERS", asked, answers, sources, inputs)


def _shown(words: Wording, field: Field, fact: Fact) -> str:
    if field.type == "PHONE":  # In groups, since an agent may have to dial it or read it out.
        return phonenumbers.format_number(phonenumbers.parse(str(fact)), _INTERNATIONAL)
    return fields.shown(words, field, fact)


def _captured(
    words: Wording,
    section: str,
    form: Iterable[Field],
    values: Mapping[str, Fact],
    sources: Mapping[str, Source],
    inputs: Inputs,
) -> Iterator[pb.CapturedValue]:
    texts = {each.event_sequence: each.text for each in inputs if each.text}
    for field in (field for field in form if field.name in values):
        source = sources.get(field.name, {})
        text = texts.get(source["event_sequence"], "") if source.get("origin") == "TEXT" else ""
        yield encode(
            pb.CapturedValue,
            section=section,
            name=field.name,
            label=field.label,
            value=_shown(words, field, values[field.name]),
            origin=source.get("origin"),
            captured_by=source.get("captured_by"),
            event_sequence=source.get("event_sequence"),
            words=text and (text[source["start"] : source["end"]] or text),
        )
