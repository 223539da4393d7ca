"""The type of what a step gives, from the types of what it reads."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from catalog_svc.rules.conditions import operands_in
from catalog_svc.rules.figures import Kind, Type
from catalog_svc.rules.guards import Guard
from catalog_svc.rules.operands import Operand, Scope
from catalog_svc.rules.operations import Operation, Shape

_ZERO_OF_NOTHING = {"sum", "count"}


def result_type(name: str, operation: Operation, operands: tuple[Operand, ...]) -> Type:
    types = [operand.type for operand in operands]
    whole, ratio = all(each.whole for each in types), any(each.ratio for each in types)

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
        return Type(kinds.pop(), whole=whole, ratio=ratio)
    if operation.shape is Shape.SINGLE:
        return Type(result_kind(*(each.kind for each in types)), types[0].per, whole, ratio=ratio)
    if len(types) < 2 or (len(types) > 2 and operation.shape is not Shape.CHAIN):
        more = " or more" if operation.shape is Shape.CHAIN else ""
        raise ValueError(f"'{name}' takes two{more} operands.")
    second = operands[1]
    if operation.shape is Shape.ROUNDING:
        if second.name or second.type.kind is Kind.DATE or second.constant <= 0:
            raise ValueError("The unit to round to must be a constant above zero.")
        whole, ratio = second.type.whole, False
    kind = reduce(result_kind, (each.kind for each in types))
    per = common_list(each.per for each in types)
    if kind is Kind.POSTAL_CODE:
        if second.constant not in range(1, types[0].digits):
            raise ValueError(f"Takes a number of digits from 1 to {types[0].digits - 1}.")
        return Type(kind, per, digits=int(second.constant))
    if name == "divide":
        if second.constant == 0:
            raise ValueError("Divides by zero.")
        return Type(kind, per, whole=False, ratio=True)
    return Type(kind, per) if kind is Kind.DATE else Type(kind, per, whole, ratio=ratio)


def guarded_type(name: str, guard: Guard, plain: Type, scope: Scope, *, is_total: bool) -> Type:
    """Of a step that may not apply. `plain` is what it gives where it does."""
    operands, otherwise = guard.operands, guard.otherwise
    fallback = otherwise.type if otherwise else plain
    if is_total:
        if otherwise and fallback.per:
            raise ValueError("A total's 'otherwise' must be one figure, not a list.")
        per, totalled = None, {each.type.per for each in operands if each.type.per}
        may_lapse = name not in _ZERO_OF_NOTHING or any(c.per not in totalled for c in guard.when)
    else:
        per = common_list([plain.per, *(each.per for each in guard.when)])
        if otherwise and otherwise.name and fallback.per not in {None, per}:
            raise ValueError("Its 'otherwise' is a list that does not line up with it.")
        needed = [each.type.optional for each in operands[: guard.dispensable]]
        is_empty = all(each.type.optional for each in operands)
        may_lapse = bool(guard.when) or any(needed) or is_empty
    if otherwise:
        may_lapse = fallback.optional or bool(per and scope.types[per].optional)
    read = *operands, *operands_in(guard.when), *filter(None, [otherwise])
    return replace(
        plain,
        per=per,
        optional=may_lapse,
        whole=plain.whole and fallback.whole,
        ratio=plain.ratio or fallback.ratio,
        answered=any(each.type.answered for each in read),
    )


def common_list(pers: Iterable[str | None]) -> str | None:
    lists = sorted(set(filter(None, pers)))
    if len(lists) > 1:
        raise ValueError(f"Lists of {' and of '.join(lists)} do not line up. Total one first.")
    return lists[0] if lists else None
