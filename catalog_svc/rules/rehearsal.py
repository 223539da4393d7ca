"""Rates a past case again from a price's inputs, to see what a new version would change."""

from collections.abc import Collection, Mapping, Sequence

from catalog_svc.rules.evaluation import outcome_of
from catalog_svc.rules.facts import readable
from catalog_svc.rules.figures import Figures, figures_of
from catalog_svc.rules.terms import PREMIUM, Terms
from servicekit.facts import Fact
from servicekit.money import Money
from servicekit.records import Record


class Replayed(Record):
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
        self._kept = {
            name
            for name, step in terms.product.derived.items()
            if terms.derived[name].reads_birth_dates and old.get(name) == step
        }

    def replay(self, inputs: Mapping[str, Fact]) -> Replayed:
        terms, figures = self._terms, self._figures(inputs)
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

    def _figures(self, inputs: Mapping[str, Fact]) -> Figures:
        figures = figures_of(self._terms.fields, readable(self._terms, inputs, self._kept))
        for name, formula in self._terms.derived.items():
            if name not in figures and (result := formula.work_out(figures)) is not None:
                figures[name] = result
        return figures

    def _lacking(self, known: Collection[str]) -> list[str]:
        terms = self._terms
        ages = [name for name, formula in terms.derived.items() if formula.reads_birth_dates]
        read = (terms.facts_read() - terms.facts_behind(*ages)) | set(ages)
        return sorted(name for name in read if name not in known)


def differs(before: Replayed | None, after: Replayed) -> bool:
    return before is None or (before.premium, before.referred) != (after.premium, after.referred)
