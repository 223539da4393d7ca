"""Applies a product's eligibility rules, and says in a customer's words why one failed.

Each function takes one set of figures for every day that the vague dates could be, which is a
single set when the facts are exact.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import Literal

from catalog_svc.rules.conditions import Rule, names_in
from catalog_svc.rules.figures import INAPPLICABLE, Figure, Figures, Kind, Type, applicable, fact_of
from catalog_svc.rules.gates import closed_choices
from catalog_svc.rules.operands import Operand
from catalog_svc.rules.terms import BIRTH_DATES, CHOICE, PREMIUM, Choices, Terms
from servicekit.i18n.translator import LOCALES, Text, Translator, translator_for
from servicekit.types.facts import Fact, StoredFact, VagueDate
from servicekit.types.record import Record

_PLACES_IN_WORDS = 2


class RuleResult(Record):
    rule: str
    passed: bool
    actual: StoredFact | None = None
    limit: StoredFact | None = None
    outcome: Literal["ACCEPT", "DECLINE", "REFER"] = "DECLINE"


class Conflict(Record):
    product_code: str
    rule: str
    facts: Sequence[str]
    reason: Text


def apply_rules(terms: Terms, cases: Sequence[Figures]) -> list[RuleResult]:
    results = []
    for name, rule in terms.eligibility.items():
        passed = all(map(rule.holds, cases))
        results.append(
            RuleResult(
                rule=name,
                passed=passed,
                actual=_value(rule.test.actual, cases, terms.currency),
                limit=_value(rule.test.limit, cases, terms.currency),
                outcome="ACCEPT" if passed else "REFER" if rule.otherwise == "REFER" else "DECLINE",
            )
        )
    return results


def conflicts(terms: Terms, rules: Mapping[str, Rule], cases: Sequence[Figures]) -> list[Conflict]:
    """The conflicts to ask about. There are none if the customer would be declined anyway."""
    failed = {
        name: rule
        for name, rule in rules.items()
        if rule.otherwise != "REFER" and not all(map(rule.holds, cases))
    }
    if not all(r.otherwise == "CONFLICT" and any(map(r.offenders, cases)) for r in failed.values()):
        return []
    return [conflict(terms, name, cases) for name in failed]


def conflict(terms: Terms, rule: str, cases: Sequence[Figures]) -> Conflict:
    return Conflict(
        product_code=terms.product.code,
        rule=rule,
        facts=terms.to_ask_again(rule),
        reason=why_broken(terms, rule, cases),
    )


def choice_conflicts(terms: Terms, choices: Choices, cases: Sequence[Figures]) -> list[Conflict]:
    """One for each choice that is not offered with the other facts."""
    closed = dict.fromkeys(each for figures in cases for each in closed_choices(choices, figures))
    fields, found = {**terms.product.questions, **terms.fields}, []
    for name, code in closed:
        whole, _, column = name.partition(".")
        field = fields[whole].fields[column] if column else fields[whole]
        label = field.choices[code].label
        reason = {
            locale: t("reasons.closed_choice", field=t.pick(field.label), choice=t.pick(label))
            for locale, t in _translators()
        }
        found.append(
            Conflict(product_code=terms.product.code, rule=CHOICE, facts=[whole], reason=reason)
        )
    return found


def why_not(terms: Terms, cases: Sequence[Figures]) -> list[Text]:
    barring = [name for name, rule in terms.eligibility.items() if rule.otherwise != "REFER"]
    return _reasons(terms, barring, cases, "lacking") or [
        _lacking(terms, [PREMIUM], cases[0], "lacking")
    ]


def why_referred(terms: Terms, cases: Sequence[Figures]) -> list[Text]:
    referring = [name for name, rule in terms.eligibility.items() if rule.otherwise == "REFER"]
    return _reasons(terms, referring, cases, "unchecked")


def _reasons(terms: Terms, names: list[str], cases: Sequence[Figures], phrase: str) -> list[Text]:
    rules = terms.eligibility
    # A rule that fails only on some of the possible days is not the reason, if another always does.
    failed = [name for name in names if not any(map(rules[name].holds, cases))] or [
        name for name in names if not all(map(rules[name].holds, cases))
    ]
    broken = [name for name in failed if any(map(rules[name].offenders, cases))]
    reasons = [why_broken(terms, name, cases) for name in broken]
    untested = [rules[name] for name in failed if name not in broken]
    read = names_in(test for rule in untested for test in rule.comparisons)
    if read and not any(rules[name].otherwise == "DECLINE" for name in broken):
        reasons.append(_lacking(terms, read, cases[0], phrase))
    return reasons


def _value(operand: Operand, cases: Sequence[Figures], currency: str) -> "Fact | None":
    """An operand's value. If it depends on the exact day, a vague date or its least and most."""
    values = [operand.among(figures) for figures in cases]
    known: list[Figure] = [
        applicable(value) if isinstance(value, list) else value
        for value in values
        if value is not None and value is not INAPPLICABLE
    ]
    if len(known) < len(values):
        return None
    least, most = min(known), max(known)
    if least != most and isinstance(least, date):
        return VagueDate(least, most)
    return fact_of(least if least == most else [least, most], operand.type, currency)


def why_broken(terms: Terms, name: str, cases: Sequence[Figures]) -> Text:
    rule = terms.rule(name).test
    failing = [figures for figures in cases if terms.rule(name).offenders(figures)]
    actuals = [applicable(rule.offenders(figures) or []) for figures in failing]
    limits = [rule.limit.among(figures) for figures in failing]
    return {
        locale: t.pick(terms.product.eligibility[name].reason).format(
            actual=_in_words(t, actuals, rule.actual.type, terms.currency),
            limit=_in_words(t, limits, rule.limit.type, terms.currency),
        )
        for locale, t in _translators()
    }


def _in_words(t: Translator, by_case: list[Figure], of: Type, currency: str) -> str:
    def word(figure: Figure) -> str:
        if of.kind is Kind.COUNTRY:
            return t.country(figure)
        if of.choices:
            return t.pick(of.choices[figure].label)
        if isinstance(figure, Fraction):
            figure = round(figure, _PLACES_IN_WORDS)
        return t.value(fact_of(figure, of, currency))

    lists = [value if isinstance(value, list) else [value] for value in by_case]
    if all(each == lists[0] for each in lists):
        return t.join([word(figure) for figure in dict.fromkeys(lists[0])])
    items = [item for each in lists for item in each]
    least, most = min(items), max(items)
    if of.kind is Kind.DATE:
        return t.value(VagueDate(least, most))
    return word(least) if least == most else f"{word(least)}–{word(most)}"


def _lacking(terms: Terms, names: Sequence[str], figures: Figures, phrase: str) -> Text:
    lacking = terms.facts_behind(*names) - figures.keys()
    # Where a whole list is lacking, it is named rather than each of its fields.
    lists = {fact: fact.partition(".")[0] for fact in lacking}
    known = _labels(terms)
    lacking = {f if whole in figures and f in known else whole for f, whole in lists.items()}
    labels = [label for name, label in known.items() if name in lacking]
    key = f"reasons.{phrase}" if labels else "reasons.unrated"
    return {locale: t(key, facts=", ".join(map(t.pick, labels))) for locale, t in _translators()}


def _labels(terms: Terms) -> dict[str, Text]:
    labels: dict[str, Text] = {}
    for name, need in terms.fields.items():
        labels[name] = need.label
        labels |= {f"{name}.{key}": inner.label for key, inner in need.fields.items()}
    return labels | {
        BIRTH_DATES: {code: translator_for(code)("reasons.birth_dates") for code in LOCALES}
    }


def _translators() -> list[tuple[str, Translator]]:
    return [(locale, translator_for(locale)) for locale in LOCALES]
