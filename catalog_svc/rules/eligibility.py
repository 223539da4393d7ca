"""Applies a product's eligibility rules, and says in a customer's words why one failed.

Each function takes one set of figures for every day that the vague dates could be, which is a
single set when the facts are exact.
"""

from collections.abc import Sequence
from datetime import date

from catalog_svc.rules.expressions import Operand
from catalog_svc.rules.figures import Figure, Figures, Kind, Type, fact_of
from catalog_svc.rules.terms import BIRTH_DATES, PREMIUM, Terms
from servicekit.facts import Fact, StoredFact, VagueDate
from servicekit.records import Record
from servicekit.wording import LOCALES, Text, Wording, wording


class RuleResult(Record):
    rule: str
    passed: bool
    actual: StoredFact | None = None
    limit: StoredFact | None = None


def apply_rules(terms: Terms, cases: Sequence[Figures]) -> list[RuleResult]:
    return [
        RuleResult(
            rule=name,
            passed=all(map(rule.holds, cases)),
            actual=_value(rule.actual, cases, terms.currency),
            limit=_value(rule.limit, cases, terms.currency),
        )
        for name, rule in terms.eligibility.items()
    ]


def why_not(terms: Terms, cases: Sequence[Figures]) -> list[Text]:
    rules = terms.eligibility
    # A rule that fails only on some of the possible days is not the reason, if another always does.
    failed = [name for name, rule in rules.items() if not any(map(rule.holds, cases))] or [
        name for name, rule in rules.items() if not all(map(rule.holds, cases))
    ]
    broken = [name for name in failed if any(map(rules[name].offenders, cases))]
    reasons = [_broken(terms, name, cases) for name in broken]
    untested = [rules[name] for name in failed if name not in broken]
    if untested or not failed:
        names = [side.name for rule in untested for side in (rule.actual, rule.limit)]
        reasons.append(_lacking(terms, names or [PREMIUM], cases[0]))
    return reasons


def _value(operand: Operand, cases: Sequence[Figures], currency: str) -> "Fact | None":
    """One that depends on the exact day is given as a vague date, or as its least and most."""
    values = [operand.among(figures) for figures in cases]
    known = [value for value in values if value is not None]
    if len(known) < len(values):
        return None
    least, most = min(known), max(known)
    if least != most and isinstance(least, date):
        return VagueDate(least, most)
    return fact_of(least if least == most else [least, most], operand.type, currency)


def _broken(terms: Terms, name: str, cases: Sequence[Figures]) -> Text:
    rule = terms.eligibility[name]
    failing = [figures for figures in cases if rule.offenders(figures)]
    actuals = [rule.offenders(figures) for figures in failing]
    limits = [rule.limit.among(figures) for figures in failing]
    return {
        locale: say.pick(terms.product.eligibility[name].reason).format(
            actual=_in_words(say, actuals, rule.actual.type, terms.currency),
            limit=_in_words(say, limits, rule.limit.type, terms.currency),
        )
        for locale, say in _wordings()
    }


def _in_words(say: Wording, by_case: list[Figure], of: Type, currency: str) -> str:
    def word(figure: Figure) -> str:
        if of.kind is Kind.COUNTRY:
            return say.country(figure)
        if of.kind is Kind.CHOICE:
            return say.pick(of.choices[figure].label)
        return say.value(fact_of(figure, of, currency))

    lists = [value if isinstance(value, list) else [value] for value in by_case]
    if all(each == lists[0] for each in lists):
        return say.join([word(figure) for figure in dict.fromkeys(lists[0])])
    least, most = min(map(min, lists)), max(map(max, lists))
    if of.kind is Kind.DATE:
        return say.value(VagueDate(least, most))
    return word(least) if least == most else f"{word(least)}–{word(most)}"


def _lacking(terms: Terms, names: Sequence[str | None], figures: Figures) -> Text:
    lacking = {fact for name in names for fact in terms.facts_behind(name)} - figures.keys()
    labels = [label for name, label in _labels(terms).items() if name in lacking]
    key = "reasons.lacking" if labels else "reasons.unrated"
    return {locale: say(key, facts=", ".join(map(say.pick, labels))) for locale, say in _wordings()}


def _labels(terms: Terms) -> dict[str, Text]:
    labels: dict[str, Text] = {}
    for name, need in terms.product.needs.items():
        labels[name] = need.label
        labels |= {f"{name}.{key}": inner.label for key, inner in need.fields.items()}
    return labels | {BIRTH_DATES: {code: wording(code)("reasons.birth_dates") for code in LOCALES}}


def _wordings() -> list[tuple[str, Wording]]:
    return [(locale, wording(locale)) for locale in LOCALES]
