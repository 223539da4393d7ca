"""The two things that a catalog has versions of: a product, and a market's rules."""

import json
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from catalog_svc.rules.binding import terms_of
from catalog_svc.rules.market import MarketRules, Rulebook, rulebook_of
from catalog_svc.rules.packed_tables import packed, unpacked
from catalog_svc.rules.product import Product
from catalog_svc.rules.terms import Terms

Definition = Terms | Rulebook
VersionKind = Literal["PRODUCT", "MARKET_RULES"]

# Versions and sale files outlive releases. If what a stored definition means has to change, that is
# a new format, and `restore` goes on reading this one.
_FORMAT = 1


class DefinitionId(NamedTuple):
    code: str
    kind: VersionKind
    market: str


def serialize(content: Mapping[str, Any]) -> str:
    return json.dumps({"format": _FORMAT, **packed(content)}, ensure_ascii=False)


def content_of(stored: str) -> dict[str, Any]:
    content = json.loads(stored)
    if not isinstance(content, dict) or content.pop("format", None) != _FORMAT:
        raise ValueError("The definition is in a format that this release does not know.")
    return unpacked(content)


def without_sample_questions(stored: str) -> str:
    """They decide nothing about a sale, and can be most of a definition."""
    content = json.loads(stored)
    removed = [content.pop("unanswered_questions", None)]
    for clause in content.get("clauses", {}).values():
        subjects = *clause.get("covers", {}).values(), *clause.get("excludes", {}).values()
        removed += [each.pop("sample_questions", None) for each in (clause, *subjects)]
    return json.dumps(content, ensure_ascii=False) if any(removed) else stored


def restore(stored: str) -> Definition:
    """Binds it, with none of the checks of publishing. Raises a ValueError or a Flaw."""
    content = content_of(stored)
    if "market_rules" in content:
        return rulebook_of(MarketRules.model_validate(content))
    return terms_of(Product.model_validate(content))


def identify(definition: Definition) -> DefinitionId:
    if isinstance(definition, Terms):
        return DefinitionId(definition.product.code, "PRODUCT", definition.product.market)
    return DefinitionId(
        definition.rules.market_rules, "MARKET_RULES", definition.rules.market_rules
    )
