"""Applies the rules that read an application's answers, which come after the price."""

from collections.abc import Mapping, Sequence

from catalog_svc.rules.eligibility import Conflict, choice_conflicts, conflict, why_broken
from catalog_svc.rules.expressions import work_through
from catalog_svc.rules.facts import checked_answers
from catalog_svc.rules.figures import Figures
from catalog_svc.rules.gates import closed_choices
from catalog_svc.rules.terms import CHOICE, Terms
from servicekit.i18n.translator import Text
from servicekit.types.facts import Fact
from servicekit.types.record import Record


class AnswerFaults(Record):
    conflicts: Sequence[Conflict] = ()
    refusals: Sequence[Text] = ()


def check_answers(
    terms: Terms, inputs: Mapping[str, Fact], answers: Mapping[str, Fact]
) -> AnswerFaults:
    """`inputs` are those of the price that was accepted. A rule that lacks an answer passes."""
    application, figures = terms.application, _figures(terms, inputs, answers)
    broken = {name: rule for name, rule in application.rules.items() if rule.offenders(figures)}
    if refusing := [name for name, rule in broken.items() if rule.otherwise == "DECLINE"]:
        return AnswerFaults(refusals=[why_broken(terms, name, [figures]) for name in refusing])
    closed = choice_conflicts(terms, application.choices, [figures])
    return AnswerFaults(conflicts=[*closed, *(conflict(terms, name, [figures]) for name in broken)])


def broken_by_answers(
    terms: Terms, inputs: Mapping[str, Fact], answers: Mapping[str, Fact]
) -> set[str]:
    """The names of the rules that they break."""
    application, figures = terms.application, _figures(terms, inputs, answers)
    closed = {CHOICE} if any(closed_choices(application.choices, figures)) else set()
    return closed | {name for name, rule in application.rules.items() if rule.offenders(figures)}


def _figures(terms: Terms, inputs: Mapping[str, Fact], answers: Mapping[str, Fact]) -> Figures:
    given = terms.application.figures_of(checked_answers(terms, answers))
    return work_through(terms.application.prepared, {**given, **terms.figures_in(inputs)})
