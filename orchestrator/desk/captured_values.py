"""Every value that a session holds, with who gave it and the words that it came from. No I/O."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import phonenumbers

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import desk_pb2 as pb
from orchestrator.conversation import case_view, fields, list_needs, render
from orchestrator.conversation.model import Field, Input, Prompt
from orchestrator.nlu import Person, Role
from orchestrator.product_cache import FieldDefinition, Product, ProductSet
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import encode, facts, to_dict
from servicekit.types.facts import Fact
from servicekit.types.markets import MARKETS, Market

_INTERNATIONAL = phonenumbers.PhoneNumberFormat.INTERNATIONAL

Inputs = Sequence[Input]  # Oldest first.
Source = Mapping[str, Any]  # The fields of an `application.v1.Source`.


def of_details(t: Translator, inputs: Inputs) -> Iterator[pb.CapturedValue]:
    """Each input holds all the details so far, so a detail's source is the last to change it."""
    known: dict[str, Fact] = {}
    sources: dict[str, Source] = {}
    for received in (each for each in inputs if "DETAILS" in each.reply.parts):
        for name, value in received.reply.details.items():
            if known.get(name) != value:
                known[name], sources[name] = value, received.source(name)
    return _captured(t, "DETAILS", fields.details(t), known, sources, inputs)


def of_case(
    t: Translator, case: Case, products: Sequence[Product], inputs: Inputs
) -> Iterator[pb.CapturedValue]:
    def form(definitions: Iterable[FieldDefinition]) -> Iterable[Field]:
        return {d.name: fields.defined(t, MARKETS[case.market], d) for d in definitions}.values()

    needs, application = to_dict(case.needs), to_dict(case.application)
    asked = form(need for product in products for need in product.needs)
    yield from _captured(t, "NEEDS", asked, needs["facts"], needs["sources"], inputs)

    given = form(d for product in products for lookup in product.lookups for d in lookup.gives)
    for lookup in case.lookups:
        yield from _captured(t, "LOOKUPS", given, facts(lookup.facts), {}, inputs)

    if "parties" in application:
        listing = next((d for p in products for d in p.needs if d.lists_insured), None)
        for role, (label, people) in zip(Role, render.people(t, case), strict=True):
            if listing and role is Role.INSURED:
                source = {"parties": needs["sources"].get(listing.name, {})}
            else:
                source = {"parties": _naming(role, case, inputs)}
            field = Field(name="parties", type="TEXT", label=label)
            yield from _captured(t, "PARTIES", [field], {"parties": people}, source, inputs)

    asked = form(question for product in products for question in product.questions)
    answers, sources = application["answers"], application["sources"]
    yield from _captured(t, "ANSWERS", asked, answers, sources, inputs)


def of_proposal(
    t: Translator, market: Market, product_set: ProductSet, question: Prompt
) -> Iterator[pb.CapturedValue]:
    definitions = product_set.needs(None) | product_set.questions(None)
    form = [
        *fields.details(t),
        fields.objective(t, product_set),
        *(fields.defined(t, market, definition) for definition in definitions.values()),
        fields.own(t, "parties", "RECORDS", fields=fields.party(t)),
    ]
    return _captured(t, "PROPOSED", form, question.proposed, {}, ())


def _naming(role: Role, case: Case, inputs: Inputs) -> Source:
    """The input since which a role has been filled as it is. Empty if none speaks of that role."""

    def others(people: Sequence[Person]) -> list[Person]:
        once = list_needs.positions_once(people, case_view.applicant(case))
        return [people[position] for position in once if people[position].role is role]

    held = others(case_view.people(case))
    source: Source = {}
    has_changed = True
    for received in (each for each in inputs if "PARTIES" in each.reply.parts):
        people, question = received.reply.people, received.question
        is_only_me = not people and question is not None and question.waiting_for == "PARTIES"
        if others(people) != held:
            has_changed = True
        elif has_changed and (held or is_only_me):
            source, has_changed = received.source("parties"), False
    return source


def _shown(t: Translator, field: Field, fact: Fact) -> str:
    if field.type == "PHONE":  # In groups, since an agent may have to dial it or read it out.
        return phonenumbers.format_number(phonenumbers.parse(str(fact)), _INTERNATIONAL)
    return fields.shown(t, field, fact)


def _captured(
    t: Translator,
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
            value=_shown(t, field, values[field.name]),
            origin=source.get("origin"),
            captured_by=source.get("captured_by"),
            event_sequence=source.get("event_sequence"),
            words=text and (text[source["start"] : source["end"]] or text),
        )
