"""Checks that each `when` of a field or a disclosure can be settled by the time it is needed."""

from collections.abc import Mapping

from catalog_svc.rules.conditions import When, names_in, operands_in
from catalog_svc.rules.expressions import Formula
from catalog_svc.rules.fields import Field
from catalog_svc.rules.flaws import Flaw, at
from catalog_svc.rules.terms import Choices, Terms


def check_conditions(terms: Terms) -> None:
    product, application = terms.product, terms.application
    with at("needs"):
        _check_section(terms, product.needs, terms.gates, terms.choices, are_needs=True)
    with at("questions"):
        _check_section(
            terms, product.questions, application.gates, application.choices, are_needs=False
        )
    for name, when in terms.disclosures.items():
        if any(each.type.answered for each in operands_in(when)):
            cause = "Disclosures are settled with the price. Make its question a need."
            raise Flaw(("disclosures", name), cause)


def _check_section(
    terms: Terms,
    fields: Mapping[str, Field],
    gates: Mapping[str, Formula],
    choices: Choices,
    *,
    are_needs: bool,
) -> None:
    places: dict[str, tuple[str, ...]] = {}
    for name, field in fields.items():
        places[name] = (name,)
        places |= {f"{name}.{key}": (name, "fields", key) for key in field.fields}
    order = {name: position for position, name in enumerate(places)}
    for name, place in places.items():
        own = gates[name].when if name in gates else ()
        with at(*place):
            for when in own, *choices.get(name, {}).values():
                _check_order(name, when, order)
                if are_needs and any(each.type.answered for each in operands_in(when)):
                    raise ValueError("A need's 'when' cannot read a question, which comes later.")
            if not are_needs:
                _check_question(terms, name, own)


def _check_order(name: str, when: When, order: Mapping[str, int]) -> None:
    for read in names_in(when):
        if order.get(read, order.get(read.partition(".")[0], -1)) >= order[name]:
            raise ValueError(f"A 'when' cannot read '{read}', which is not asked before it.")


def _check_question(terms: Terms, name: str, when: When) -> None:
    """The catalog settles what is not plain when it prices: for whole questions, and no answers."""
    for each in when:
        is_late = "." in name or any(side.type.answered for side in operands_in([each]))
        if is_late and not terms.is_plain((each,)):
            cause = "can only compare an earlier need or answer with a constant."
            raise ValueError(f"A 'when' on an answer, or in a question's records, {cause}")
