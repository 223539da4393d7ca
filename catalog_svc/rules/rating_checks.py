"""Checks that a product's steps give a sound price for everyone whom its rules accept."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from catalog_svc.rules.expressions import Formula
from catalog_svc.rules.figures import Figure, Kind
from catalog_svc.rules.flaws import Flaw, Place, at
from catalog_svc.rules.product import Product
from catalog_svc.rules.terms import LINE, PREMIUM, Terms

_KEEP_THE_SIGN = {"multiply", "divide", "greater_of", "lesser_of"}
_KEEP_THE_SIGN |= {"round_half_up", "round_down", "round_up"}
_NEED_EVERY_OPERAND = {"multiply", "divide", "greater_of", "lesser_of"}
_TERRITORIES = {"AS", "GU", "MP", "PR", "VI"}  # Few insurers file there, so a table may omit them.


def check_rating(terms: Terms) -> None:
    product = terms.product
    for name, formula in {**terms.derived, **terms.rating, **terms.commission}.items():
        with at(*_place(name, product)):
            _check_step(formula, is_derived=name in terms.derived)
    for name in product.lines:
        with at("lines", name):
            _check_amount("A line", terms.rating[LINE + name])
    last, premium = list(terms.rating.items())[-1]
    with at("rating", last):
        if last != PREMIUM:
            raise ValueError(f"The last step must be named '{PREMIUM}'.")
        _check_amount("The premium", premium)
        if premium.type.optional and not product.lines:
            raise ValueError("Reads something that may not apply. Give that step an 'otherwise'.")
    for name, commission in list(terms.commission.items())[-1:]:
        with at("commission", name):
            _check_amount("The commission", commission)
    _check_factors(product)
    _check_rows(terms)


def _check_step(formula: Formula, *, is_derived: bool) -> None:
    if formula.reads_birth_dates and not is_derived:
        raise ValueError("A price never holds a birth date. Move this step to 'derived'.")
    if formula.type.answered:
        raise ValueError("A price comes before the application. Make the question a need.")
    if formula.operation not in _NEED_EVERY_OPERAND or formula.when or formula.otherwise:
        return
    # Otherwise a loading that does not apply would take the whole base premium with it.
    lapsing = [each.name for each in formula.operands if each.type.optional]
    amounts = [each for each in formula.operands if each.type.kind is Kind.AMOUNT]
    main = [each for each in amounts if each.name] or amounts
    main = main or [each for each in formula.operands if each.name]
    if lapsing and not all(each.type.optional for each in main):
        cause = "Give it an 'otherwise', or give this step a 'when' or an 'otherwise'."
        raise ValueError(f"'{lapsing[0]}' may not apply. {cause}")


def _check_amount(what: str, formula: Formula) -> None:
    if formula.type.kind is not Kind.AMOUNT or formula.type.per:
        raise ValueError(f"{what} must be one amount.")
    if not formula.type.whole:
        raise ValueError(f"{what} could hold a fraction of a minor unit. Round it.")


def _check_factors(product: Product) -> None:
    """Refuses a negative factor, which would make the premium negative."""
    steps, factors = {**product.derived, **product.rating}, {PREMIUM}
    for name, step in reversed(steps.items()):
        if name in factors and step.operation in _KEEP_THE_SIGN:
            factors.update(step.operands)
        for heading, row in step.table.items() if name in factors else ():
            for rate in _rates(row):
                if rate.startswith(("-", "−")):
                    place = *_place(name, product), "table", heading
                    raise Flaw(place, f"{rate} would make the premium negative.")


def _rates(row: Any) -> Iterator[str]:
    if isinstance(row, Mapping):
        for inner in row.values():
            yield from _rates(inner)
    else:
        yield row


def _check_rows(terms: Terms) -> None:
    """Checks that a table has each state, and each value at a limit, that the rules accept."""
    barring = [rule for rule in terms.eligibility.values() if rule.otherwise != "REFER"]
    for name, formula in {**terms.derived, **terms.rating}.items():
        key, *others = formula.operands
        if others or key.name is None or formula.when:
            continue
        rules = [rule for rule in barring if rule.test.actual.name == key.name]
        trials: list[list[Figure]] = []
        if formula.operation == "band":
            # `under` and `over` leave the limit itself out, but not its neighbour.
            limits = (rule.test.limit.constant for rule in rules)
            trials = [[n, n - 1, n + 1] for n in limits if isinstance(n, Decimal)]
        elif key.type.kind is Kind.STATE:
            trials = [[code] for code in key.type.choices if code not in _TERRITORIES]
        for values in trials:
            cases = ((value, {key.name: [value] if key.type.per else value}) for value in values)
            for value, figures in cases:
                if all(rule.holds(figures) for rule in rules):
                    if formula.work_out(figures) is None and not formula.otherwise:
                        row = "band" if formula.operation == "band" else "row"
                        place = *_place(name, terms.product), "table"
                        raise Flaw(place, f"Has no {row} for {value}, which the rules accept.")
                    break


def _place(step: str, product: Product) -> Place:
    if step.startswith(LINE):
        return "lines", step.removeprefix(LINE)
    if step in product.commission:
        return "commission", step
    return "derived" if step in product.derived else "rating", step
