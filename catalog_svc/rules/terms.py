"""A product whose every name, type and formula has been checked, ready to apply to facts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from string import Formatter

from catalog_svc.rules.expressions import (
    Comparison,
    Formula,
    Scope,
    bind_condition,
    bind_name,
    bind_step,
)
from catalog_svc.rules.fields import Field, violations
from catalog_svc.rules.figures import Kind, Type, types_of
from catalog_svc.rules.flaws import Flaw, at, unknown
from catalog_svc.rules.product import Product, Step
from servicekit.markets import MARKETS
from servicekit.wording import Text

# Every product has these two facts without asking for them.
TODAY = "today"
BIRTH_DATES = "insured_birth_dates"
_GIVEN = {TODAY: Type(Kind.DATE), BIRTH_DATES: Type(Kind.BIRTH_DATE, per=BIRTH_DATES)}

PREMIUM = "premium"  # The last step of rating, and the rule that fails if it gives no price.
_INSURED = "insured"  # In `depends_on`.


@dataclass(frozen=True, slots=True)
class Terms:
    product: Product
    currency: str
    types: Mapping[str, Type]
    derived: Mapping[str, Formula]
    eligibility: Mapping[str, Comparison]
    target_markets: Mapping[str, tuple[Comparison, ...]]
    rating: Mapping[str, Formula]

    def facts_behind(self, name: str | None) -> set[str]:
        """The facts that a figure is worked out from, however indirectly."""
        if name is None:
            return set()
        if formula := self.derived.get(name) or self.rating.get(name):
            return {fact for each in formula.operands for fact in self.facts_behind(each.name)}
        return {name}


def terms_of(product: Product) -> Terms:
    """Raises the first Flaw that it finds."""
    currency = MARKETS[product.market].currency
    _check_fields(product, currency)
    types = _GIVEN | types_of(product.needs)
    with at("derived"):
        derived = _bind_steps(product.derived, types, currency)
    types |= {name: formula.type for name, formula in derived.items()}
    scope = Scope(types, currency)
    with at("rating"):
        rating = _bind_steps(product.rating, types, currency)
        _check_rating(rating)
    if product.cover_starts:
        with at("cover_starts"):
            if bind_name(product.cover_starts, scope).type != Type(Kind.DATE):
                raise ValueError("Must name one date.")
    return Terms(
        product,
        currency,
        types,
        derived,
        _bind_eligibility(product, scope),
        _bind_target_markets(product, scope),
        rating,
    )


def check_agreement(product: Product, others: Iterable[Product]) -> None:
    """One conversation gathers facts for all of a market's products, so a name means one thing."""
    for other in others:
        if other.code == product.code:
            raise Flaw(("code",), f"Another file is also {product.code}.")
        if other.market != product.market:
            continue
        theirs = {**other.needs, **other.questions}
        for section, fields in ("needs", product.needs), ("questions", product.questions):
            for name, field in fields.items():
                if name in theirs and _meaning(field) != _meaning(theirs[name]):
                    cause = f"Must have the type, sense and choices that it has in {other.code}."
                    raise Flaw((section, name), cause)


def _meaning(field: Field) -> object:
    inner = {name: _meaning(each) for name, each in field.fields.items()}
    return field.type, field.sense, set(field.choices), inner


def _check_fields(product: Product, currency: str) -> None:
    earlier: dict[str, Field] = {}
    for section, fields in ("needs", product.needs), ("questions", product.questions):
        for name, field in fields.items():
            with at(section, name):
                if name in earlier or name in {*_GIVEN, _INSURED}:
                    raise ValueError("That name is taken.")
                _check_defaults(field, currency)
                dates = [key for key, each in earlier.items() if each.type == "DATE"]
                if field.not_before:
                    _check_names("not_before", [field.not_before], "an earlier date field", dates)
                _check_names("depends_on", field.depends_on, "a need", [*product.needs, _INSURED])
            earlier[name] = field
    with at("objective"):
        _check_names("implied_by", product.objective.implied_by, "a need", list(product.needs))


def _check_names(key: str, names: Sequence[str], what: str, known: list[str]) -> None:
    with at(key):
        if strange := [name for name in names if name not in known]:
            raise unknown(what, strange[0], known)


def _check_defaults(field: Field, currency: str) -> None:
    if field.default is not None:
        for violation in violations("default", field, field.default, currency):
            raise Flaw(("default",), violation.description)
    for name, inner in field.fields.items():
        with at("fields", name):
            _check_defaults(inner, currency)


def _bind_steps(
    steps: Mapping[str, Step], given: Mapping[str, Type], currency: str
) -> dict[str, Formula]:
    types, formulas = dict(given), {}
    for name, step in steps.items():
        with at(name):
            if name in types:
                raise ValueError("That name is taken.")
            formulas[name] = bind_step(step, Scope(types, currency))
            types[name] = formulas[name].type
    return formulas


def _check_rating(rating: Mapping[str, Formula]) -> None:
    for name, formula in rating.items():
        if any(operand.type.kind is Kind.BIRTH_DATE for operand in formula.operands):
            raise Flaw((name,), "A price never holds a birth date. Move this step to 'derived'.")
    last, premium = list(rating.items())[-1]
    with at(last):
        if last != PREMIUM:
            raise ValueError(f"The last step must be named '{PREMIUM}'.")
        if premium.type.kind is not Kind.AMOUNT or premium.type.per:
            raise ValueError("The premium must be one amount.")
        if not premium.type.whole:
            raise ValueError("The premium could hold a fraction of a minor unit. Round it.")


def _bind_eligibility(product: Product, scope: Scope) -> dict[str, Comparison]:
    comparisons = {}
    for name, rule in product.eligibility.items():
        with at("eligibility", name):
            if name == PREMIUM:
                raise ValueError("That name is taken.")
            comparisons[name] = bind_condition(rule, scope)
            _check_reason(rule.reason, {"actual", "limit"})
    return comparisons


def _bind_target_markets(product: Product, scope: Scope) -> dict[str, tuple[Comparison, ...]]:
    comparisons = {}
    for name, target in product.target_markets.items():
        with at("target_markets", name):
            _check_reason(target.reason, set())
            with at("when"):
                comparisons[name] = tuple(bind_condition(each, scope) for each in target.when)
    return comparisons


def _check_reason(reason: Text, blanks: set[str]) -> None:
    for locale, template in reason.items():
        with at("reason", locale):
            found = {
                (name, spec, conversion)
                for _, name, spec, conversion in Formatter().parse(template)
                if name is not None
            }
            if found != {(name, "", None) for name in blanks}:
                wanted = " and ".join(f"{{{name}}}" for name in sorted(blanks))
                raise ValueError(f"Must have {wanted or 'nothing'} in braces, and nothing else.")
