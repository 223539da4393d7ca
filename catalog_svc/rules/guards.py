"""Works out a step that may not apply: one with a `when`, or that reads something with one.

Such a step gives its `otherwise` if it has one, and else INAPPLICABLE. Over a list, that is
decided item by item.
"""

from collections.abc import Callable
from dataclasses import dataclass

from catalog_svc.rules.conditions import When, operands_in, verdict
from catalog_svc.rules.figures import INAPPLICABLE, Figure, Figures, applicable
from catalog_svc.rules.operands import Operand


@dataclass(frozen=True, slots=True)
class Guard:
    operands: tuple[Operand, ...]
    apply: Callable[..., Figure | None]
    when: When
    otherwise: Operand | None
    dispensable: int  # From this position on, an operand that does not apply is left out.

    def one(
        self, known: Figures, per: str | None = None, position: int | None = None
    ) -> Figure | None:
        applies = verdict(self.when, known, per, position)
        values = [each.among(known, position) for each in self.operands]
        values[self.dispensable :] = applicable(values[self.dispensable :])
        if applies is False or not values or any(each is INAPPLICABLE for each in values):
            return self._fallback(known, position)
        if applies is None or any(each is None for each in values):
            return None
        result = self.apply(*values)
        return self._fallback(known, position) if result is None and self.otherwise else result

    def each(self, per: str, known: Figures) -> Figure | None:
        read = (*self.operands, *operands_in(self.when))
        lists = [each.among(known) for each in read if each.name and each.type.per == per]
        if (items := next((each for each in lists if isinstance(each, list)), None)) is None:
            return INAPPLICABLE if INAPPLICABLE in lists else None
        results = [self.one(known, per, position) for position in range(len(items))]
        return None if any(each is None for each in results) else results

    def total(self, known: Figures) -> Figure | None:
        """Of the items that apply. A condition on a list that is totalled picks among its items."""
        totalled = {each.type.per for each in self.operands if each.type.per}
        applies = verdict(tuple(each for each in self.when if each.per not in totalled), known)
        if not applies:
            return None if applies is None else self._fallback(known)
        items = []
        for operand in self.operands:
            if (figure := operand.among(known)) is None:
                return None
            per = operand.type.per
            picking = tuple(each for each in self.when if per and each.per == per)
            for position, item in enumerate(figure if isinstance(figure, list) else [figure]):
                if (is_picked := verdict(picking, known, per, position)) is None:
                    return None
                if is_picked and item is not INAPPLICABLE:
                    items.append(item)
        result = self.apply(items)
        return self._fallback(known) if result is None else result

    def _fallback(self, known: Figures, position: int | None = None) -> Figure | None:
        return self.otherwise.among(known, position) if self.otherwise else INAPPLICABLE
