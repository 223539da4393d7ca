"""Formulas whose names are bound and whose types are checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial, reduce
from itertools import repeat

from catalog_svc.rules.conditions import When, bind_conditions, operands_in
from catalog_svc.rules.figures import Figure, Figures, Kind, Type, read_figure
from catalog_svc.rules.flaws import at
from catalog_svc.rules.guards import Guard
from catalog_svc.rules.literals import MOST_DIGITS
from catalog_svc.rules.operands import Operand, Scope, bind_operand
from catalog_svc.rules.operations import OPERATIONS, TABLE_OPERATIONS, Operation, Shape
from catalog_svc.rules.product import Step
from catalog_svc.rules.step_types import common_list, guarded_type, result_type
from catalog_svc.rules.tables import bind_table

_Apply = Callable[..., Figure | None]
# From which position on each leaves out an operand that does not apply.
_DISPENSABLE = {"add": 0, "subtract": 1}
_LARGEST = 10**MOST_DIGITS
_FINEST = 10**200  # Of a quotient's denominator, which squaring it again and again would blow up.


@dataclass(frozen=True, slots=True)
class Formula:
    operation: str
    operands: tuple[Operand, ...]
    type: Type
    # Gives None if an operand is not known, a table has no row for it, or the result is too large.
    work_out: Callable[[Figures], Figure | None]
    when: When = ()
    otherwise: Operand | None = None

    @property
    def reads(self) -> list[str]:
        read = *self.operands, *operands_in(self.when), self.otherwise
        return [each.name for each in read if each and each.name]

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
    """All that does not depend on the facts is done here, once, for speed."""
    operands = tuple(bind_operand(text, scope) for text in step.operands)
    bind = _bind_table if step.operation in TABLE_OPERATIONS else _bind_operation
    result, apply = bind(step, operands, scope)
    if step.when or step.otherwise or any(each.type.optional for each in operands):
        return _guarded(step, operands, result, apply, scope)
    if result.per:
        apply = _item_by_item(apply, [bool(operand.type.per) for operand in operands])
    result = replace(result, answered=any(each.type.answered for each in operands))
    return Formula(step.operation, operands, result, _fetching(operands, apply))


def _guarded(
    step: Step, operands: tuple[Operand, ...], result: Type, apply: _Apply, scope: Scope
) -> Formula:
    when = bind_conditions(step.when, scope)
    with at("otherwise"):
        otherwise = _bind_otherwise(step.otherwise, result, scope) if step.otherwise else None
    operation = OPERATIONS.get(step.operation)
    is_total = operation is not None and operation.shape is Shape.TOTAL
    guard = Guard(operands, apply, when, otherwise, _DISPENSABLE.get(step.operation, len(operands)))
    result = guarded_type(step.operation, guard, result, scope, is_total=is_total)
    single = guard.total if is_total else guard.one
    work_out = partial(guard.each, result.per) if result.per else single
    return Formula(step.operation, operands, result, work_out, when, otherwise)


def _bind_otherwise(text: str, result: Type, scope: Scope) -> Operand:
    if result.kind is Kind.CHOICE:
        return Operand(result, constant=read_figure(text, result, scope.currency))
    operand = bind_operand(text, scope)
    if operand.type.kind is not result.kind:
        raise ValueError(f"Must be what the step gives: one {result.kind}.")
    return operand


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


def _bind_operation(step: Step, operands: tuple[Operand, ...], _: Scope) -> tuple[Type, _Apply]:
    if step.table or step.gives != "rate":
        raise ValueError(f"'{step.operation}' takes no table.")
    operation = OPERATIONS[step.operation]
    result = result_type(step.operation, operation, operands)
    return result, _over_operands(operation, len(operands), is_ratio=result.ratio)


def _over_operands(operation: Operation, count: int, *, is_ratio: bool) -> _Apply:
    apply = operation.apply
    if operation.shape is Shape.TOTAL:
        if count == 1 and not is_ratio:
            return apply

        def total(*row: Figure) -> Figure | None:
            items = [item for each in row for item in (each if isinstance(each, list) else [each])]
            return apply(list(map(Fraction, items)) if is_ratio else items)

        return total
    if is_ratio:

        def exactly(*row: Decimal | Fraction) -> Fraction | None:
            result: Fraction | None = reduce(apply, [Fraction(each) for each in row])
            is_sane = result is not None and abs(result) < _LARGEST and result.denominator < _FINEST
            return result if is_sane else None

        return exactly
    if operation.shape is Shape.CHAIN:

        def chain(*row: Decimal) -> Decimal | None:
            result: Decimal = reduce(apply, row)
            return result if result.adjusted() < MOST_DIGITS else None

        return chain
    return apply


def _bind_table(step: Step, operands: tuple[Operand, ...], scope: Scope) -> tuple[Type, _Apply]:
    is_miscounted = {"band": len(operands) > 1, "grid": len(operands) == 1}.get(step.operation)
    if is_miscounted or not step.table:
        takes = TABLE_OPERATIONS[step.operation]
        raise ValueError(f"'{step.operation}' takes {takes} and a 'table'.")
    keys = [operand.type for operand in operands]
    result, apply = bind_table(step, keys, scope.currency)
    return replace(result, per=common_list(each.per for each in keys)), apply
