"""How a reply changes what is known of the customer's needs. No I/O."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from coverline.application.v1.application_pb2 import Case, NeedsAssessment
from orchestrator.conversation import case_view, follow_ups, list_needs
from orchestrator.conversation.model import Reply
from orchestrator.nlu import SlotType
from orchestrator.product_cache import FieldDefinition, ProductSet
from servicekit.rpc.convert import facts, to_dict
from servicekit.types.conditions import holds
from servicekit.types.facts import Fact, Facts, VagueDate
from servicekit.types.money import Money

Source = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Needs:
    """The fields of `application.v1.NeedsAssessment` that a caller sets."""

    objective: str | None
    facts: Facts
    sources: dict[str, Source]
    missing_fields: list[str]
    insured_count: int | None
    object_id: str | None


def purchases(
    case: Case, product_set: ProductSet, objective: str | None, currency: str
) -> dict[str, Facts]:
    """The things that the customer owns, by ID, as far as the objective has fields for them."""
    wanted = product_set.needs(objective)

    def fits(name: str, fact: Fact) -> bool:
        if name not in wanted or (isinstance(fact, Money) and fact.currency != currency):
            return False
        return not wanted[name].choices or any(c.value == fact for c in wanted[name].choices)

    usable = {
        thing.object_id: {n: fact for n, fact in facts(thing.facts).items() if fits(n, fact)}
        for thing in case.objects
    }
    return {object_id: known for object_id, known in usable.items() if known}


def size_field(product_set: ProductSet, objective: str | None) -> FieldDefinition | None:
    """The field that counts the people insured, if the objective has one."""
    wanted = product_set.needs(objective).values() if objective else ()
    return next((d for d in wanted if d.sense is SlotType.PARTY_SIZE), None)


def people_field(product_set: ProductSet, objective: str | None) -> FieldDefinition | None:
    """The list that names everyone insured but the applicant, if the objective has one."""
    wanted = product_set.needs(objective).values() if objective else ()
    return next((d for d in wanted if d.lists_insured), None)


def is_askable(need: FieldDefinition, case: Case, known: Facts) -> bool:
    """One that turns on something worked out or looked up waits for the catalog to call for it."""
    is_called_for = need.name in known or need.name in case.needs.missing_fields
    return bool(holds(need.when, known)) and (is_called_for or not need.asked_on_demand)


def is_settled(definition: FieldDefinition, known: Facts) -> bool:
    """Whether what is known of a need is both enough and exact."""
    is_vague = isinstance(known.get(definition.name), VagueDate)
    return not (is_vague or follow_ups.is_lacking(definition, known))


def leaves_tier(case: Case, reply: Reply) -> bool:
    """Whether a reply sets something by which the accepted tier differs from the others."""
    offer = case_view.chosen(case)
    if offer is None or not offer.offer.evaluation.changed_facts:
        return False
    return bool(reply.needs.keys() & case_view.tiered(case, case.application.product_code))


def revise(
    case: Case,
    reply: Reply,
    product_set: ProductSet,
    currency: str,
    source: Callable[[str], Source],
) -> Needs:
    """Revising twice gives the same needs, so a node that is run again sends the same request."""
    objective = reply.objective or case.needs.objective or None
    if reply.object_id and reply.object_id not in purchases(case, product_set, objective, currency):
        objective = None
    if reply.object_id and objective is None:
        owned = purchases(case, product_set, None, currency).get(reply.object_id, {})
        implied = (o.code for o in product_set.objectives.values() if owned.keys() & o.implied_by)
        objective = next(implied, None)  # Its cover may have gone off sale since it was listed.
    if objective is None:
        return Needs(None, {}, {}, ["objective"], None, None)

    wanted = product_set.needs(objective)
    kept = wanted.keys() - set(reply.forgotten)
    known = {name: fact for name, fact in facts(case.needs.facts).items() if name in kept}
    sources: dict[str, Source] = {name: to_dict(case.needs.sources[name]) for name in known}

    def put(values: Mapping[str, Fact], origin: str | None = None) -> None:
        for name, value in values.items():
            if name in wanted and known.get(name) != value:
                known[name] = value
                sources[name] = {**source(name), "origin": origin} if origin else source(name)

    things = purchases(case, product_set, objective, currency)
    object_id = reply.object_id or (
        case.needs.object_id if case.needs.object_id in things else None
    )
    if reply.object_id:
        put(things[reply.object_id], "PARTNER")
    elif object_id and _is_another_thing(reply.needs, things[object_id]):
        object_id = None
        for name in [name for name in known if sources[name]["origin"] == "PARTNER"]:
            del known[name], sources[name]
    if leaves_tier(case, reply):  # The change is to the cover that the customer is looking at.
        put(case_view.needs_facts(case))
    stated = {name: fact for name, fact in known.items() if sources[name]["origin"] != "DEFAULT"}
    said = follow_ups.completed(wanted, reply.needs, stated)
    said = {n: fact for n, fact in said.items() if n in reply.needs or n not in reply.unsettled}
    # A choice that is ruled out leaves the earlier one as it was.
    offered = (
        n for n in wanted if n in said and follow_ups.is_offered(wanted[n], said[n], known | said)
    )
    put({name: said[name] for name in offered})
    if (people := people_field(product_set, objective)) and people.name in known:
        known[people.name] = list_needs.distinct(
            people, known[people.name], case_view.applicant(case)
        )
        before, after = (
            list_needs.people(people, each.get(people.name))
            for each in (facts(case.needs.facts), known)
        )
        events = [d for d in wanted.values() if d.sense is SlotType.EVENTS and d.name in known]
        put({d.name: list_needs.following(d, known[d.name], before, after) for d in events})
    if object_id is None and (object_id := _only_match(known, things)):
        put({n: fact for n, fact in things[object_id].items() if n not in known}, "PARTNER")
    defaults = {n: d.default for n, d in wanted.items() if d.default is not None}
    # A default that words have put in doubt is asked for, until words give it or a form is sent.
    pending = (n for n in case.needs.missing_fields if source(n)["origin"] == "TEXT")
    unsettled = {*reply.unsettled, *(n for n in pending if n not in known)} & defaults.keys()
    for name in unsettled & known.keys():
        del known[name], sources[name]
    known = follow_ups.applicable(wanted, known)
    for name, default in defaults.items():
        if name not in known.keys() | unsettled and holds(wanted[name].when, known):
            put({name: default}, "DEFAULT")
    known = follow_ups.applicable(wanted, known)
    missing = [
        name
        for name, need in wanted.items()
        if follow_ups.is_lacking(need, known) or (name in unsettled and holds(need.when, known))
    ]
    if not missing:  # Until then, a follow-up's answer waits for the answer that calls for it.
        known = {name: fact for name, fact in known.items() if holds(wanted[name].when, known)}

    size = size_field(product_set, objective)
    count = known.get(size.name) if size else None
    return Needs(
        objective=objective,
        facts=known,
        sources={name: source for name, source in sources.items() if name in known},
        missing_fields=missing,
        insured_count=count if isinstance(count, int) else None,
        object_id=object_id,
    )


def without(case: Case, names: Collection[str]) -> NeedsAssessment:
    """The case's needs, less some that the catalog has found do not apply."""
    needs = NeedsAssessment()
    needs.CopyFrom(case.needs)
    for name in names:
        needs.facts.pop(name, None)
        needs.sources.pop(name, None)
    return needs


def _only_match(said: Facts, things: Mapping[str, Facts]) -> str | None:
    """The one purchase that the customer has named and said nothing against."""
    matches = [
        object_id
        for object_id, owned in things.items()
        if any(isinstance(said.get(name), str) for name in owned)
        and all(_agrees(said[name], fact) for name, fact in owned.items() if name in said)
    ]
    return matches[0] if len(matches) == 1 else None


def _is_another_thing(said: Facts, owned: Facts) -> bool:
    """Another price or day corrects a purchase. Another name or kind is a different purchase."""
    return any(
        isinstance(fact, str) and not _agrees(said.get(name, fact), fact)
        for name, fact in owned.items()
    )


def _agrees(said: Fact, owned: Fact) -> bool:
    match said, owned:
        case str(), str():
            return set(str(said).casefold().split()) <= set(str(owned).casefold().split())
        case VagueDate(earliest, latest), date() as day:
            return earliest <= day <= latest
    return said == owned
