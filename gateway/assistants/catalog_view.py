"""Products and prices as a model is shown them: in one language, and only what it can use."""

from typing import Any

from gateway.schemas.models import Decoded, money_of
from servicekit.i18n.translator import Translator

Json = dict[str, Any]


def product(t: Translator, product: Decoded) -> Json:
    return {
        "code": product.code,
        "market": product.market,
        "name": t.pick(product.name),
        "objective": product.objective.code,
        "cover": [t.pick(line) for line in product.cover],
        "billing_period": product.billing_period,
        "reads_age": product.reads_age,
        "needs": [_need(t, need) for need in product.needs if not need.refusal],
        "clauses": {clause.id: t.pick(clause.title) for clause in product.clauses},
    }


def looked_up(product: Decoded) -> set[str]:
    """The facts that outside systems give. Nobody can be asked for them."""
    return {fact.name for lookup in product.lookups for fact in lookup.gives}


def prices(t: Translator, priced: Decoded, looked_up: set[str]) -> Json:
    found = {
        "offers": [_offer(t, each) for each in priced.evaluations],
        "missing_facts": [name for name in priced.missing_facts if name not in looked_up],
        "priced_at_checkout": not looked_up.isdisjoint(priced.missing_facts),
        "inexact_facts": priced.inexact_facts,
        "conflicts": [t.pick(each.reason) for each in priced.conflicts],
    }
    return {"code": priced.code, "name": t.pick(priced.name)} | _given(found)


def _need(t: Translator, need: Decoded) -> Json:
    details = {
        "question": t.pick(need.question or need.label),
        "hint": t.pick(need.hint or {}),
        "choices": {choice.value: t.pick(choice.label) for choice in need.choices},
        "fields": [_need(t, column) for column in need.fields],
        "when": [each.model_dump(mode="json", exclude_none=True) for each in need.when],
    }
    return {"name": need.name, "type": need.type, "required": need.required} | _given(details)


def _offer(t: Translator, evaluation: Decoded) -> Json:
    offer = {"eligible": evaluation.eligible, "reasons": [t.pick(r) for r in evaluation.reasons]}
    if price := evaluation.price:
        lines = {t.pick(line.label): t.value(money_of(line.amount)) for line in price.lines}
        plain = evaluation.model_dump(mode="json", include={"changed_facts"})
        details = {
            "tier": t.pick(evaluation.tier_label or {}),
            "changed_facts": plain["changed_facts"],
            "lines": lines,
            "needs_approval": evaluation.referred,
        }
        offer |= _given(details) | {
            "premium": price.premium.model_dump(),
            "premium_text": t.value(money_of(price.premium)),
            "billing_period": price.billing_period,
        }
    return offer


def _given(parts: Json) -> Json:
    return {name: part for name, part in parts.items() if part}
