"""Formulas and comparisons whose names are bound and whose types are checked."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import reduce
from itertools import repeat

from catalog_svc.rules.figures import (
    NAMED,
    ORDERED,
    Figure,
    Figures,
    Kind,
    Type,
    read_constant,
    read_figure,
)
from catalog_svc.rules.flaws import at, unknown
from catalog_svc.rules.literals import MOST_DIGITS
from catalog_svc.rules.operations import (
    COMPARISONS,
    MEMBERSHIPS,
    OPERATIONS,
    TABLE_OPERATIONS,
    Operation,
    Shape,
)
from catalog_svc.rules.product import Condition, Step
from catalog_svc.rules.tables import bind_table


@dataclass(frozen=True, slots=True)
class Scope:
    """The names that can be used so far."""

    types: Mapping[str, Type]
    currency: str


@dataclass(frozen=True, slots=True)
class Operand:
    """A name or, if it has none, a constant."""

    type: Type
    name: str | None = None
    constant: Figure = None

    def among(self, figures: Figures) -> Figure | None:
        return figures.get(self.name) if self.name else self.constant


@dataclass(frozen=True, slots=True)
class Formula:
    operation: str
    operands: tuple[Operand, ...]
    type: Type
    apply: Callable[..., Figure | None]

    @property
    def reads_birth_dates(self) -> bool:
        return any(operand.type.kind is Kind.BIRTH_DATE for operand in self.operands)

    def work_out(self, figures: Figures) -> Figure | None:
        """None if an operand is not known, a table has no row for it, or it is past all reason."""
        values = []
        for operand in self.operands:
            value = figures.get(operand.name) if operand.name else operand.constant
            if value is None:
                return None
            values.append(value)
        if self.type.per is None:
            return self.apply(*values)
        columns = [value if isinstance(value, list) else repeat(value) for value in values]
        results = list(map(self.apply, *columns))
        return None if any(result is None for result in results) else results


@dataclass(frozen=True, slots=True)
class Comparison:
    actual: Operand
    holds_for: Callable[[Figure, Figure], bool]
    limit: Operand

    def offenders(self, figures: Figures) -> list[Figure] | None:
        """The values that fail it, since every item of a list must pass. None if not known."""
        actual, limit = self.actual.among(figures), self.limit.among(figures)
        if actual is None or limit is None:
            return None
        if isinstance(actual, list):
            return [item for item in actual if not self.holds_for(item, limit)]
        return [] if self.holds_for(actual, limit) else [actual]

    def holds(self, figures: Figures) -> bool:
        return self.offenders(figures) == []


@dataclass(frozen=True, slots=True)
class Rule:
    """A comparison that must hold wherever its conditions do."""

    when: tuple[Comparison, ...]
    test: Comparison
    otherwise: str

    def offenders(self, figures: Figures) -> list[Figure] | None:
        """None if it lacks a fact, even one that would say whether it applies."""
        if self.when:
            unmet = [condition.offenders(figures) for condition in self.when]
            if any(unmet):
                return []
            if None in unmet:
                return None
        return self.test.offenders(figures)

    def holds(self, figures: Figures) -> bool:
        return self.offenders(figures) == []


def work_through(formulas: Mapping[str, Formula], given: Figures) -> Figures:
    figures = dict(given)
    for name, formula in formulas.items():
        if (result := formula.work_out(figures)) is not None:
            figures[name] = result
    return figures


def bind_step(step: Step, scope: Scope) -> Formula:
    operands = tuple(_operand(text, scope) for text in step.operands)
    if step.operation in TABLE_OPERATIONS:
        return _bind_table(step, operands, scope)
    if step.table:
        raise ValueError(f"'{step.operation}' takes no table.")
    operation = OPERATIONS[step.operation]
    result = _result_type(step.operation, operation, operands)
    return Formula(step.operation, operands, result, _over_operands(operation))


def _over_operands(operation: Operation) -> Callable[..., Figure | None]:
    apply = operation.apply
    if operation.shape is Shape.CHAIN:

        def chain(*row: Decimal) -> Decimal | None:
            result: Decimal = reduce(apply, row)
            return result if result.adjusted() < MOST_DIGITS else None

        return chain
    if operation.shape is Shape.TOTAL:
        return lambda *row: apply(
            [item for each in row for item in (each if isinstance(each, list) else [each])]
        )
    return apply


def bind_conditions(conditions: Iterable[Condition], scope: Scope) -> tuple[Comparison, ...]:
    with at("when"):
        return tuple(bind_condition(each, scope) for each in conditions)


def bind_condition(condition: Condition, scope: Scope) -> Comparison:
    actual = bind_name(condition.fact, scope)
    verb, kind = condition.comparison, actual.type.kind
    if kind not in (ORDERED | NAMED if verb in MEMBERSHIPS else ORDERED):
        raise ValueError(f"'{verb}' cannot compare '{condition.fact}', which is a {kind}.")
    if verb in MEMBERSHIPS:
        members = [read_figure(text, actual.type, scope.currency) for text in condition.limits]
        whole = kind is not Kind.NUMBER or all(member % 1 == 0 for member in members)
        allowed = Operand(replace(actual.type, whole=whole), constant=members)
        return Comparison(actual, COMPARISONS[verb], allowed)
    limit, *others = (_operand(text, scope) for text in condition.limits)
    if others or limit.type.per or limit.type.kind is not kind:
        raise ValueError(f"The limit must be one {kind}, as '{condition.fact}' is.")
    return Comparison(actual, COMPARISONS[verb], limit)


def bind_name(name: str, scope: Scope) -> Operand:
    if name not in scope.types:
        raise unknown("a fact or an earlier step", name, scope.types)
    return Operand(scope.types[name], name)


def _operand(text: str, scope: Scope) -> Operand:
    if text[0].isalpha():
        return bind_name(text, scope)
    type_, constant = read_constant(text, scope.currency)
    return Operand(type_, constant=constant)


def _result_type(name: str, operation: Operation, operands: tuple[Operand, ...]) -> Type:
    types = [operand.type for operand in operands]
    whole = all(each.whole for each in types)

    def result_kind(*kinds: Kind) -> Kind:
        if kinds not in operation.kinds:
            takes = "; ".join(" and ".join(accepted) for accepted in operation.kinds)
            raise ValueError(f"'{name}' cannot take {' and '.join(kinds)}. It takes: {takes}.")
        return operation.kinds[kinds]

    if operation.shape is Shape.TOTAL:
        if not any(each.per for each in types):
            raise ValueError(f"'{name}' takes a list.")
        if len(kinds := {result_kind(each.kind) for each in types}) > 1:
            raise ValueError(f"'{name}' cannot mix numbers and amounts.")
        return Type(kinds.pop(), whole=whole)
    if operation.shape is Shape.SINGLE:
        return Type(result_kind(*(each.kind for each in types)), types[0].per)
    if len(types) < 2 or (len(types) > 2 and operation.shape is not Shape.CHAIN):
        more = " or more" if operation.shape is Shape.CHAIN else ""
        raise ValueError(f"'{name}' takes two{more} operands.")
    if operation.shape is Shape.ROUNDING:
        unit = operands[1]
        if unit.name or unit.type.kind is Kind.DATE or unit.constant <= 0:
            raise ValueError("The unit to round to must be a constant above zero.")
        whole = unit.type.whole
    kind = reduce(result_kind, (each.kind for each in types))
    return Type(kind, _common_list(types), whole or kind is Kind.DATE)


def _common_list(types: Iterable[Type]) -> str | None:
    lists = sorted({each.per for each in types if each.per})
    if len(lists) > 1:
        raise ValueError(f"Lists of {' and of '.join(lists)} do not line up. Total one first.")
    return lists[0] if lists else None


def _bind_table(step: Step, operands: tuple[Operand, ...], scope: Scope) -> Formula:
    wanted = TABLE_OPERATIONS[step.operation]
    if len(operands) != wanted or not step.table:
        takes = "one operand" if wanted == 1 else "two operands"
        raise ValueError(f"'{step.operation}' takes {takes} and a 'table'.")
    keys = [operand.type for operand in operands]
    result, apply = bind_table(step.operation, keys, step.table, scope.currency)
    return Formula(step.operation, operands, replace(result, per=_common_list(keys)), apply)
