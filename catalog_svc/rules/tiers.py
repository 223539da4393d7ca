"""Offers on either side of what the customer chose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from catalog_svc.rules.flaws import Flaw, at, check_names
from catalog_svc.rules.product import Product
from servicekit.i18n.translator import Text
from servicekit.types.facts import Fact

OFFERED = 3
# The second steps are for a choice at the end of every scale, or next to one that is refused.
_STEPS = (0, -1, 1, -2, 2)


@dataclass(frozen=True, slots=True)
class Tier:
    code: str
    label: Text
    changes: dict[str, Fact]


@dataclass(frozen=True, slots=True)
class Ladder:
    scales: Mapping[str, Sequence[Fact]]
    names: Mapping[int, tuple[str, Text]]  # By step.

    def around(self, facts: Mapping[str, Fact]) -> Iterator[Tier]:
        """The customer's own choice, then each different tier, the nearest first."""
        seen: list[dict[str, Fact]] = []
        for step in _STEPS:
            if (changes := self._moved(facts, step)) not in seen:
                seen.append(changes)
                yield Tier(*self.names[step], changes)

    def _moved(self, facts: Mapping[str, Fact], step: int) -> dict[str, Fact]:
        moved = {
            name: scale[min(max(scale.index(facts[name]) + step, 0), len(scale) - 1)]
            for name, scale in self.scales.items()
            if name in facts and facts[name] in scale
        }
        return {name: value for name, value in moved.items() if value != facts[name]}


def bind_tiers(product: Product) -> Ladder | None:
    if (tiers := product.tiers) is None:
        return None
    with at("tiers"):
        if len(tiers.names) != len(_STEPS):
            cause = "Give five, from the least cover to the most. The third is the customer's own."
            raise Flaw(("names",), cause)
        choices = [name for name, need in product.needs.items() if need.type == "CHOICE"]
        check_names("scales", tiers.scales, "a need of type CHOICE", choices)
        scales = {}
        for name, written in tiers.scales.items():
            need = product.needs[name]
            with at("scales", name):
                scales[name] = [need.read(value) for value in written]
                if sorted(map(str, scales[name])) != sorted(need.choices):
                    raise ValueError(f"Must have each of {', '.join(need.choices)} once.")
        if max(map(len, scales.values())) < OFFERED:
            raise Flaw(("scales",), f"One scale must have at least {OFFERED} values.")
    return Ladder(scales, dict(zip(sorted(_STEPS), tiers.names.items(), strict=True)))
