"""Formulas whose names are bound and whose types are checked."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import reduce
from itertools import repeat

from catalog_svc.rules.figures import (
    Figure,
    Figures,
    Kind,
    Type,
    read_constant,
)
from catalog_svc.rules.flaws import unknown
from catalog_svc.rules.literals import MOST_DIGITS
from catalog_svc.rules.operations import (
    OPERATIONS,
    TABLE_OPERATIONS,
    Operation,
    Shape,
)
from catalog_svc.rules.product import Step
from catalog_svc.rules.tables import bind_table

_Apply = Callable[..., Figure | None]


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
    # Gives None if an operand is not known, a table has no row for it, or the result is too large.
    work_out: Callable[[Figures], Figure | None]

    @property
    def reads_birth_dates(self) -> bool:
        return any(operand.type.kind is Kind.BIRTH_DATE for operand in self.operands)


def work_through(formulas: Mapping[str, Formula], given: Figures) -> Figures:
    figures = dict(given)
    for name, formula in formulas.items():
        if (result := formula.work_out(figures)) is not None:
            figures[name] = result
    return figures


def bind_step(step: Step, scope: Scope) -> Formula:
    operands = tuple(bind_operand(text, scope) for text in step.operands)
    if step.operation in TABLE_OPERATIONS:
        return _bind_table(step, operands, scope)
    if step.table:
        raise ValueError(f"'{step.operation}' takes no table.")
    operation = OPERATIONS[step.operation]
    result = _result_type(step.operation, operation, operands)
    return _formula(step, operands, result, _over_operands(operation, operands))


def _formula(step: Step, operands: tuple[Operand, ...], result: Type, apply: _Apply) -> Formula:
    """Builds a formula. All that does not depend on the facts is done here, once, for speed."""
    if result.per:
        apply = _item_by_item(apply, [bool(operand.type.per) for operand in operands])
    return Formula(step.operation, operands, result, _fetching(operands, apply))


def _fetching(operands: tuple[Operand, ...], apply: _Apply) -> Callable[[Figures], Figure | None]:
    match operands:
        case [Operand(name=str(a))]:
            return lambda known: apply(known[a]) if a in known else None
        case [Operand(name=str(a)), Operand(name=str(b))]:
            return lambda known: apply(known[a], known[b]) if a in known and b in known else None
    constants = [operand.constant for operand in operands]
    named = [(position, each.name) for position, each in enumerate(operands) if each.name]

    def work_out(known: Figures) -> Figure | None:
        values = constants.copy()
        for position, name in named:
            if name not in known:
                return None
            values[position] = known[name]
        return apply(*values)

    return work_out


def _item_by_item(apply: _Apply, are_lists: list[bool]) -> Callable[..., list[Figure] | None]:
    singles = [position for position, is_list in enumerate(are_lists) if not is_list]

    def apply_to_each(*values: Figure) -> list[Figure] | None:
        columns = list(values)
        for position in singles:
            columns[position] = repeat(values[position])
        results = []
        for result in map(apply, *columns):
            if result is None:
                return None
            results.append(result)
        return results

    return apply_to_each


def _over_operands(operation: Operation, operands: tuple[Operand, ...]) -> _Apply:
    apply = operation.apply
    if operation.shape is Shape.CHAIN:

        def chain(*row: Decimal) -> Decimal | None:
            result: Decimal = reduce(apply, row)
            return result if result.adjusted() < MOST_DIGITS else None

        return chain
    if operation.shape is Shape.TOTAL and len(operands) > 1:
        return lambda *row: apply(
            [item for each in row for item in (each if isinstance(each, list) else [each])]
        )
    return apply


def bind_name(name: str, scope: Scope) -> Operand:
    if name not in scope.types:
        raise unknown("a fact or an earlier step", name, scope.types)
    return Operand(scope.types[name], name)


def bind_operand(text: str, scope: Scope) -> Operand:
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
    return _formula(step, operands, replace(result, per=_common_list(keys)), apply)
