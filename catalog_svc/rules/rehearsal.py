"""Rates a past case again from a price's inputs, to see what a new version would change."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from catalog_svc.rules.evaluation import outcome_of
from catalog_svc.rules.expressions import work_through
from catalog_svc.rules.figure_reader import FigureReader
from catalog_svc.rules.terms import PREMIUM, Terms
from servicekit.types.facts import Fact
from servicekit.types.money import Money


@dataclass(frozen=True, slots=True)
class Replayed:
    premium: Money | None
    referred: bool
    failed_rules: Sequence[str]
    lacking_facts: Sequence[str]


class Replayer:
    """One version, ready for many cases.

    A case has ages but no birth dates, so a step that reads one cannot be worked out again. Its
    old result stands, unless this version defines the step otherwise than `before` did.
    """

    def __init__(self, terms: Terms, before: Terms | None = None) -> None:
        self._terms = terms
        old = (before or terms).product.derived
        redone = {
            name: formula
            for name, formula in terms.prepared.items()
            if name in terms.gates
            or not formula.reads_birth_dates
            or old.get(name) != terms.product.derived[name]
        }
        # An age that does not apply is not among the inputs, but its gate can tell.
        self._formulas = {
            name: formula
            for name, formula in terms.prepared.items()
            if name in redone or formula.type.optional
        }
        read = terms.facts_read() | terms.derived.keys() | terms.gates.keys()
        kept = {name: terms.types[name] for name in read - (redone.keys() - terms.gates.keys())}
        self._figures_of = FigureReader(kept, terms.currency)
        self._defaults = {
            name: need.default for name, need in terms.fields.items() if need.default is not None
        }

    def replay(self, inputs: Mapping[str, Fact]) -> Replayed:
        terms = self._terms
        figures = work_through(self._formulas, self._figures_of({**self._defaults, **inputs}))
        outcome = outcome_of(terms, figures)
        if outcome.premium is not None:
            premium = Money.of(outcome.premium, terms.currency)
            return Replayed(
                premium=premium,
                referred=outcome.referred,
                failed_rules=outcome.failed,
                lacking_facts=(),
            )
        return Replayed(
            premium=None,
            referred=False,
            failed_rules=outcome.failed or [PREMIUM],
            lacking_facts=self._lacking(figures),
        )

    def _lacking(self, known: Collection[str]) -> list[str]:
        terms = self._terms
        ages = [name for name, formula in terms.derived.items() if formula.reads_birth_dates]
        read = (terms.facts_read() - terms.facts_behind(*ages)) | set(ages)
        return sorted(name for name in read if name not in known)


def differs(before: Replayed | None, after: Replayed) -> bool:
    return before is None or (before.premium, before.referred) != (after.premium, after.referred)
