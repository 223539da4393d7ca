"""What is allowed in a product but is unlikely to be what its author wants."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from catalog_svc.rules.conditions import names_in
from catalog_svc.rules.fields import Field
from catalog_svc.rules.flaws import Flaw, Place
from catalog_svc.rules.terms import BIRTH_DATES, Terms
from servicekit.types.lookup_sources import SOURCES
from servicekit.types.markets import MARKETS

# Words cannot tell two fields of one of these groups apart by their values.
_ALIKE = {"TEXT": "text", "INTEGER": "number", "DECIMAL": "number", "MONEY": "amount"}


def warnings(terms: Terms) -> list[Flaw]:
    """None of them stops a product from being published."""
    product = terms.product
    language = MARKETS[product.market].locale
    return [
        *_unreadable(("needs",), product.needs, language),
        *_unreadable(("questions",), product.questions, language),
        *_rules_on_whole_lists(terms),
        *_percent_signs(terms),
        *_unpriced_people(terms),
        *(
            Flaw(("lookups", name, "source"), f"{each.source} is not built in. Configure it first.")
            for name, each in product.lookups.items()
            if each.source not in SOURCES
        ),
    ]


def _unreadable(section: Place, fields: Mapping[str, Field], language: str) -> Iterator[Flaw]:
    """The fields that words cannot fill, or only slowly."""
    for name, field in fields.items():
        place = (*section, name)
        if language not in field.question:
            yield Flaw((*place, "question"), f"Is not in the market's language ({language}).")
        if field.type == "DATE" and not field.sense:
            yield Flaw(
                place, "Give it a 'sense', or words such as 'March 3' may get the wrong year."
            )
        yield from _twin_choices(place, field)
        bare = {key: each for key, each in field.fields.items() if _is_bare(each)}
        for (one, first), (other, second) in combinations(bare.items(), 2):
            if _ALIKE[first.type] == _ALIKE[second.type]:
                cause = f"Words cannot tell '{one}' from '{other}', so each takes a question."
                yield Flaw(place, f"{cause} Give one of them 'cues', a 'unit' or a 'sense'.")
                break
        yield from _unreadable((*place, "fields"), field.fields, language)


def _is_bare(column: Field) -> bool:
    is_described = (
        column.cues or column.unit or column.sense not in {None, "text", "number", "amount"}
    )
    return column.type in _ALIKE and not is_described


def _twin_choices(place: Place, field: Field) -> Iterator[Flaw]:
    """Two that are never offered together can share their words."""
    owners: dict[object, str] = {}
    for code, choice in field.choices.items():
        for words in (*choice.label.values(), *choice.cues):
            if (other := owners.setdefault((words.casefold(), choice.when), code)) != code:
                yield Flaw(
                    (*place, "choices", code), f"'{words}' also means {other}, so is not taken."
                )
                break


def _rules_on_whole_lists(terms: Terms) -> Iterator[Flaw]:
    for name, rule in {**terms.eligibility, **terms.application.rules}.items():
        if (per := rule.test.per) and any(each.per == per for each in rule.when):
            cause = f"Applies only if all of '{per}' meet its 'when'. To pick among them, "
            yield Flaw(("eligibility", name), f"{cause}move the 'when' to a 'value' step.")


def _percent_signs(terms: Terms) -> Iterator[Flaw]:
    """A field in percent holds 60 for 60%, while a file's 60% is 0.6."""
    fields = {**terms.product.questions, **terms.fields}
    fields |= {f"{n}.{key}": column for n, f in fields.items() for key, column in f.fields.items()}
    for name, rule in terms.product.eligibility.items():
        units = {fields[fact].unit for fact in terms.facts_behind(rule.fact) if fact in fields}
        if units == {"percent"} and any(limit.endswith("%") for limit in rule.limits):
            cause = f"'{rule.fact}' holds 60 for 60%. Write its limit without the percent sign."
            yield Flaw(("eligibility", name), cause)


def _unpriced_people(terms: Terms) -> Iterator[Flaw]:
    """A customer can name more people to insure, and `first` would cover them for nothing."""
    steps = {**terms.derived, **terms.rating}
    ages = {BIRTH_DATES, *(name for name, step in steps.items() if step.type.per == BIRTH_DATES)}
    totals = {n: s for n, s in steps.items() if n not in ages and ages.intersection(s.reads)}
    tested = {name for rule in terms.eligibility.values() for name in names_in(rule.comparisons)}
    if totals and not ages & tested and all(s.operation == "first" for s in totals.values()):
        name = next(iter(totals))
        cause = "Anyone else who is insured is neither checked nor priced."
        place = "derived" if name in terms.derived else "rating", name
        yield Flaw(place, f"{cause} To cover one person, limit a 'count' of {BIRTH_DATES} to 1.")
