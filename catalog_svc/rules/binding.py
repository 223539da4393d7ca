"""Binds a product's names and checks its formulas, so that none fails halfway through a sale."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from catalog_svc.rules.conditions import Rule, When, bind_condition, bind_conditions, operands_in
from catalog_svc.rules.expressions import Formula, bind_step
from catalog_svc.rules.figure_reader import FigureReader
from catalog_svc.rules.figures import Kind, Type, types_of
from catalog_svc.rules.flaws import Flaw, at
from catalog_svc.rules.gates import bind_choices, bind_gates
from catalog_svc.rules.operands import Operand, Scope, bind_operand
from catalog_svc.rules.periods import CIRCUMSTANCES
from catalog_svc.rules.product import Line, Product, Step
from catalog_svc.rules.sections import Conditional
from catalog_svc.rules.terms import BIRTH_DATES, LINE, PREMIUM, TODAY, ApplicationTerms, Terms
from catalog_svc.rules.tiers import bind_tiers
from servicekit.types.markets import MARKETS

_GIVEN = {TODAY: Type(Kind.DATE), BIRTH_DATES: Type(Kind.BIRTH_DATE, per=BIRTH_DATES)}


def terms_of(product: Product) -> Terms:
    """Raises the first Flaw that it finds."""
    currency = MARKETS[product.market].currency
    fields = {**product.needs, **product.findings}
    answers = {name: replace(t, answered=True) for name, t in types_of(product.questions).items()}
    with at("derived"):
        steps = _bind_steps(product.derived, Scope(answers | _GIVEN | types_of(fields), currency))
    derived = {name: formula for name, formula in steps.items() if not formula.type.answered}
    types = _GIVEN | types_of(fields) | _types(derived)
    whole = Scope(answers | types | _types(steps), currency)
    with at("needs"):
        gates, choices = bind_gates(product.needs, whole), bind_choices(product.needs, whole)
        prepared = _in_order(gates, derived)
    rating = _bind_rating(product, whole)
    with at("commission"):
        commission = _bind_steps(product.commission, _with(whole, rating))
    rules = _bind_eligibility(product, whole)
    application = _bind_application(product, answers, steps, rules, whole)
    conditional = {name: each for name, each in product.disclosures.items() if each.when}
    scope = Scope(types, currency)
    return Terms(
        product=product,
        currency=currency,
        fields=fields,
        types=types,
        figures_of=FigureReader(types, currency),
        gates=gates,
        derived=derived,
        prepared=prepared,
        choices=choices,
        eligibility={name: rule for name, rule in rules.items() if name not in application.rules},
        target_markets=_bind_whens("target_markets", product.target_markets, scope),
        rating=rating,
        commission=commission,
        ladder=bind_tiers(product),
        disclosures=_bind_whens("disclosures", conditional, whole),
        withdrawal=_bind_whens(
            "withdrawal", product.withdrawal, Scope(types | CIRCUMSTANCES, currency)
        ),
        application=application,
    )


def _bind_steps(steps: Mapping[str, Step], scope: Scope) -> dict[str, Formula]:
    types, formulas = dict(scope.types), {}
    for name, step in steps.items():
        with at(name):
            if name in types and not types[name].answered:  # It can take a question's name.
                raise ValueError("That name is taken.")
            formulas[name] = bind_step(step, Scope(types, scope.currency))
            types[name] = formulas[name].type
    return formulas


def _types(formulas: Mapping[str, Formula]) -> dict[str, Type]:
    return {name: formula.type for name, formula in formulas.items()}


def _with(scope: Scope, formulas: Mapping[str, Formula]) -> Scope:
    return Scope({**scope.types, **_types(formulas)}, scope.currency)


def _in_order(gates: Mapping[str, Formula], derived: Mapping[str, Formula]) -> dict[str, Formula]:
    """A field's `when` can read a derived fact, which itself reads other fields."""
    formulas = {**gates, **derived}
    if not gates:
        return formulas
    try:
        order = list(TopologicalSorter({n: f.reads for n, f in formulas.items()}).static_order())
    except CycleError as error:
        circle: list[str] = error.args[1]
        field = next(name for name in circle if name in gates).partition(".")[0]
        raise Flaw((field,), f"A 'when' depends on its own field: {' → '.join(circle)}.") from None
    return {name: formulas[name] for name in order if name in formulas}


def _bind_rating(product: Product, scope: Scope) -> dict[str, Formula]:
    """With lines, the premium is one more step: their sum."""
    with at("rating"):
        rating = _bind_steps(product.rating, scope)
        if product.lines and PREMIUM in rating:
            raise Flaw((PREMIUM,), "With 'lines', the premium is their sum. Rename this step.")
    if not product.lines:
        return rating
    steps, lines = _with(scope, rating), {}
    for name, line in product.lines.items():
        with at("lines", name):
            lines[LINE + name] = _bind_line(line.amount or name, line, steps)
    total = Step.of("add" if len(lines) > 1 else "value", list(lines))
    return rating | lines | {PREMIUM: bind_step(total, _with(scope, lines))}


def _bind_line(amount: str, line: Line, scope: Scope) -> Formula:
    type_ = bind_operand(amount, scope).type
    if type_.kind is not Kind.AMOUNT or type_.per:
        raise ValueError(f"Must be one amount, which '{amount}' is not. Name a step in 'amount'.")
    formula = bind_step(Step.of("value", [amount]).but(when=line.when), scope)
    if formula.type.per:
        raise ValueError("A line is for the whole policy. Use 'any_of' to ask about a list.")
    return formula


def _bind_eligibility(product: Product, scope: Scope) -> dict[str, Rule]:
    rules = {}
    for name, rule in product.eligibility.items():
        with at("eligibility", name):
            when = bind_conditions(rule.when, scope)
            rules[name] = Rule(when, bind_condition(rule, scope), rule.otherwise)
    return rules


def _bind_whens(section: str, entries: Mapping[str, Conditional], scope: Scope) -> dict[str, When]:
    whens = {}
    for name, entry in entries.items():
        with at(section, name):
            whens[name] = bind_conditions(entry.when, scope)
    return whens


def _bind_application(
    product: Product,
    answers: Mapping[str, Type],
    steps: Mapping[str, Formula],
    rules: Mapping[str, Rule],
    scope: Scope,
) -> ApplicationTerms:
    derived = {name: formula for name, formula in steps.items() if formula.type.answered}
    with at("questions"):
        gates = bind_gates(product.questions, scope)
        return ApplicationTerms(
            figures_of=FigureReader(answers, scope.currency),
            gates=gates,
            prepared=_in_order(gates, derived),
            choices=bind_choices(product.questions, scope),
            rules={n: r for n, r in rules.items() if _reads_answers(operands_in(r.comparisons))},
        )


def _reads_answers(operands: Iterable[Operand]) -> bool:
    return any(each.type.answered for each in operands)
