"""Formulas and comparisons whose names are bound and whose types are checked."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from itertools import repeat

from catalog_svc.rules.figures import Figure, Figures, Kind, Type, read_figure
from catalog_svc.rules.flaws import at, unknown
from catalog_svc.rules.operations import (
    COMPARISONS,
    MEMBERSHIPS,
    OPERATIONS,
    TABLE_OPERATIONS,
    Operation,
    Shape,
    band,
)
from catalog_svc.rules.product import Condition, Step

_ORDERED = {Kind.NUMBER, Kind.AMOUNT, Kind.DATE}
_NAMED = {Kind.CHOICE, Kind.BOOLEAN, Kind.COUNTRY}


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

    def work_out(self, figures: Figures) -> Figure | None:
        """None if an operand is not known, or a table has no row for it."""
        values = [operand.among(figures) for operand in self.operands]
        if any(value is None for value in values):
            return None
        if self.type.per is None:
            return self.apply(*values)
        columns = [value if isinstance(value, list) else repeat(value) for value in values]
        results = list(map(self.apply, *columns))
        return None if None in results else results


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
        items = actual if isinstance(actual, list) else [actual]
        return [item for item in items if not self.holds_for(item, limit)]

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
    if operation.shape is not Shape.CHAIN:
        return Formula(step.operation, operands, result, operation.apply)
    return Formula(step.operation, operands, result, lambda *row: reduce(operation.apply, row))


def bind_condition(condition: Condition, scope: Scope) -> Comparison:
    actual = bind_name(condition.fact, scope)
    verb, kind = condition.comparison, actual.type.kind
    if kind not in (_ORDERED | _NAMED if verb in MEMBERSHIPS else _ORDERED):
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
    return bind_name(text, scope) if text[0].isalpha() else _constant(text, scope.currency)


def _constant(text: str, currency: str) -> Operand:
    if re.match(r"[0-9]+[-/][0-9]+[-/]", text):
        kind = Kind.DATE
    else:
        kind = Kind.NUMBER if re.fullmatch(r"[-+.0-9][-+.,_0-9eE %]*", text) else Kind.AMOUNT
    figure = read_figure(text, Type(kind), currency)
    whole = kind is not Kind.NUMBER or figure == int(figure)
    return Operand(Type(kind, whole=whole), constant=figure)


def _result_type(name: str, operation: Operation, operands: tuple[Operand, ...]) -> Type:
    types = [operand.type for operand in operands]
    whole = all(each.whole for each in types)

    def result_kind(*kinds: Kind) -> Kind:
        if kinds not in operation.kinds:
            takes = "; ".join(" and ".join(accepted) for accepted in operation.kinds)
            raise ValueError(f"'{name}' cannot take {' and '.join(kinds)}. It takes: {takes}.")
        return operation.kinds[kinds]

    if operation.shape is Shape.TOTAL:
        if len(types) != 1 or types[0].per is None:
            raise ValueError(f"'{name}' takes one list.")
        return Type(result_kind(types[0].kind), whole=whole)
    if len(types) < 2 or (len(types) > 2 and operation.shape is not Shape.CHAIN):
        more = " or more" if operation.shape is Shape.CHAIN else ""
        raise ValueError(f"'{name}' takes two{more} operands.")
    if operation.shape is Shape.ROUNDING:
        unit = operands[1]
        if unit.name or unit.type.kind is Kind.DATE or unit.constant <= 0:
            raise ValueError("The unit to round to must be a constant above zero.")
        whole = unit.type.whole
    return Type(reduce(result_kind, (each.kind for each in types)), _common_list(types), whole)


def _common_list(types: Iterable[Type]) -> str | None:
    lists = sorted({each.per for each in types if each.per})
    if len(lists) > 1:
        raise ValueError(f"Lists of {' and of '.join(lists)} do not line up. Total one first.")
    return lists[0] if lists else None


def _bind_table(step: Step, operands: tuple[Operand, ...], scope: Scope) -> Formula:
    if len(operands) != 1 or not step.table:
        raise ValueError(f"'{step.operation}' takes one operand and a 'table'.")
    key, is_band = operands[0].type, step.operation == "band"
    if key.kind not in (_ORDERED if is_band else _NAMED | {Kind.NUMBER}):
        raise ValueError(f"'{step.operation}' cannot take a {key.kind}.")

    rows: dict[Figure, Operand] = {}  # The row for `otherwise` is under None.
    for written, result in step.table.items():
        with at("table", written):
            is_otherwise = written == "otherwise" and not is_band
            row = None if is_otherwise else read_figure(written, key, scope.currency)
            if row in rows:
                raise ValueError("The table already has this row.")
            rows[row] = _constant(result, scope.currency)

    kinds = {result.type.kind for result in rows.values()}
    if kinds not in ({Kind.NUMBER}, {Kind.AMOUNT}):
        raise ValueError("A table must give only numbers or only amounts.")
    if not is_band and None not in rows:
        _check_every_value_has_a_row(key, rows)
    table = {row: result.constant for row, result in rows.items()}
    return Formula(
        step.operation,
        operands,
        Type(kinds.pop(), key.per, whole=all(result.type.whole for result in rows.values())),
        band(table) if is_band else lambda figure: table.get(figure, table.get(None)),
    )


def _check_every_value_has_a_row(key: Type, rows: Mapping[Figure, Operand]) -> None:
    if key.kind not in {Kind.CHOICE, Kind.BOOLEAN}:
        raise ValueError(f"A table by {key.kind} needs a row for 'otherwise'.")
    values: Iterable[Figure] = key.choices or (True, False)
    if gaps := [str(value) for value in values if value not in rows]:
        raise ValueError(f"The table has no row for {', '.join(gaps)}, and none for 'otherwise'.")
