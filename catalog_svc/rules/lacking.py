"""Which facts a product still lacks, so that they are asked for rather than held against anyone."""

from collections.abc import Iterator, Mapping, Sequence

from catalog_svc.rules.conditions import When, names_in, verdict
from catalog_svc.rules.expressions import work_through
from catalog_svc.rules.figures import INAPPLICABLE, Figures
from catalog_svc.rules.gates import GATE
from catalog_svc.rules.terms import BIRTH_DATES, PREMIUM, Terms
from servicekit.types.facts import Fact


def lacking_facts(terms: Terms, facts: Mapping[str, Fact], cases: Sequence[Figures]) -> list[str]:
    """In the order of asking, with a record's field as its path (`pets.0.weight`).

    They are those that stand between the facts and a verdict, and the follow-ups that are due.
    There are none for a customer who is declined whatever they are.
    """
    rules = terms.eligibility.values()
    if any(r.otherwise == "DECLINE" and all(map(r.offenders, cases)) for r in rules):
        return []
    found: set[str] = set()
    for known in cases:
        figures = work_through(terms.rating, known)
        wanted = [PREMIUM, *terms.term_facts]
        wanted += [name for name in terms.gates if _is_due(terms, name, figures)]
        for rule in rules:
            if rule.offenders(figures) is None:
                wanted += _undecided(rule.when, figures) or names_in([rule.test])
        for when in terms.disclosures.values():
            wanted += _undecided(when, figures)
        for name in _unknown_behind(terms, wanted, figures):
            found.update(_paths(terms, name, facts, figures))
    order = [*terms.fields, BIRTH_DATES]
    return sorted(found, key=lambda path: (order.index(path.partition(".")[0]), path))


def unneeded_facts(terms: Terms, given: Mapping[str, Fact], cases: Sequence[Figures]) -> list[str]:
    return [
        name
        for name in terms.gates
        if name in given and all(figures.get(name) is INAPPLICABLE for figures in cases)
    ]


def _is_due(terms: Terms, name: str, figures: Figures) -> bool:
    """Whether an answer is required, as far as the facts so far can tell."""
    whole, _, column = name.partition(".")
    need = terms.fields[whole]
    if column:  # Its rows are looked at one by one.
        inner = need.fields.get(column)
        return bool(inner and inner.when and inner.required and whole in figures)
    return need.required and verdict(terms.gates[name].when, figures) is True


def _undecided(when: When, figures: Figures) -> list[str]:
    return names_in(when) if verdict(when, figures) is None else []


def _unknown_behind(terms: Terms, names: list[str], figures: Figures) -> set[str]:
    """The facts for want of which those figures are unknown. A `when` is settled first."""
    unknown = {name for name in names if name not in figures}
    for name, formula in reversed({**terms.prepared, **terms.rating}.items()):
        if name not in unknown:
            continue
        deciding = [each for each in names_in(formula.when) if each not in figures]
        if deciding or formula.operation != GATE:
            unknown.remove(name)
            unknown.update(deciding or (each for each in formula.reads if each not in figures))
    return unknown


def _paths(terms: Terms, name: str, facts: Mapping[str, Fact], figures: Figures) -> Iterator[str]:
    whole, _, column = name.partition(".")
    records = facts.get(whole)
    if name == BIRTH_DATES:
        yield from _lacking_births(terms, facts, figures)
    elif column and isinstance(records, list):
        when = terms.gates[name].when if name in terms.gates else ()
        for position, record in enumerate(records):
            is_blank = isinstance(record, dict) and column not in record
            if is_blank and verdict(when, figures, whole, position):
                yield f"{whole}.{position}.{column}"
    else:
        yield whole


def _lacking_births(terms: Terms, facts: Mapping[str, Fact], figures: Figures) -> list[str]:
    """Those that a list of people leaves out, or else the ones that come beside the facts."""
    for name, need in terms.fields.items():
        if need.lists_insured and figures.get(name) is not INAPPLICABLE:
            column = f"{name}.{need.column('birth_date')}"
            return list(_paths(terms, column, facts, figures)) or [BIRTH_DATES]
    return [BIRTH_DATES]
