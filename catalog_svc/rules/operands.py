"""What a step or a condition reads: a name that is in scope, or a constant."""

from collections.abc import Mapping
from dataclasses import dataclass

from catalog_svc.rules.figures import Figure, Figures, Type, read_constant
from catalog_svc.rules.flaws import unknown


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

    def among(self, figures: Figures, position: int | None = None) -> Figure | None:
        """With a position, a list gives only that item."""
        if self.name is None:
            return self.constant
        figure = figures.get(self.name)
        return figure[position] if position is not None and isinstance(figure, list) else figure


def bind_name(name: str, scope: Scope) -> Operand:
    if name not in scope.types:
        raise unknown("a fact or an earlier step", name, scope.types)
    return Operand(scope.types[name], name)


def bind_operand(text: str, scope: Scope) -> Operand:
    if text[0].isalpha():
        return bind_name(text, scope)
    type_, constant = read_constant(text, scope.currency)
    return Operand(type_, constant=constant)
