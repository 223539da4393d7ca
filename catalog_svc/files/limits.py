"""How much a draft can ask of the catalog that every tenant shares. docs/limits.md states it.

Aliases, parts and tables let a small upload stand for a large one, so each is counted every time
that it is used.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from catalog_svc.rules.flaws import Flaw, Place
from catalog_svc.rules.product import Product
from catalog_svc.rules.sections import Conditional

DEEPEST = 20
MOST_ENTRIES = 500  # Of a list or a section, but for a table's rows.
MOST_PARTS = 20
MOST_STORED_BYTES = 500_000  # It travels with each confirmation, beside the product itself.
_MOST_VALUES = 300_000
_MOST_CHARACTERS = 10_000_000
_MOST_OPERANDS = 5_000
_MOST_WORK = 500_000


@dataclass(slots=True)
class Budget:
    """What one draft has used so far."""

    values: int = 0
    characters: int = 0
    work: int = 0

    def read(self, place: Place, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > _MOST_VALUES or self.characters > _MOST_CHARACTERS:
            raise Flaw(
                place,
                f"With aliases, parts and tables written out, these files pass {_MOST_VALUES:,} "
                f"values or {_MOST_CHARACTERS:,} characters. Publish fewer at a time.",
            )

    def run_examples(self, product: Product) -> None:
        if (operands := _operands(product)) > _MOST_OPERANDS:
            raise Flaw(("rating",), f"Steps and rules can have {_MOST_OPERANDS:,} operands in all.")
        examples = product.examples
        for example in examples.cases.values():
            given = {**examples.given, **example.given}.values()
            items = max((len(each) for each in given if isinstance(each, list)), default=0)
            self.work += operands * (items + 1)
        if self.work > _MOST_WORK:
            cause = f"Would take over {_MOST_WORK:,} operations. Give fewer, or shorter lists."
            raise Flaw(("examples",), cause)


def _operands(product: Product) -> int:
    steps = *product.derived.values(), *product.rating.values(), *product.commission.values()
    fields = [*product.needs.values(), *product.questions.values()]
    fields += [column for field in fields for column in field.fields.values()]
    sections: list[Mapping[str, Conditional]] = [product.eligibility, product.target_markets]
    sections += product.lines, product.disclosures
    whens = [len(each.when) + 1 for section in sections for each in section.values()]
    whens += [len(step.when) for step in steps] + [len(field.when) for field in fields]
    return sum(len(step.operands) for step in steps) + sum(whens)
