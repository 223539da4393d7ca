"""Answers to a product's questions, and where each value came from."""

from collections.abc import Mapping, Set

from application_svc.cases.model.case import Case
from application_svc.cases.model.needs import Source
from application_svc.cases.model.offers import Offer, Requirement
from application_svc.cases.model.parties import Author
from servicekit.types.conditions import statuses
from servicekit.types.facts import Fact, Facts


def missing(case: Case) -> tuple[str, ...]:
    """The questions that the accepted offer asks, and that lack an answer."""
    requirements = case.chosen.offer.requirements if case.chosen else ()
    applies, answers = _applies(case), case.application.answers
    return tuple(
        r.name for r in requirements if applies[r.name] and not _is_met(r, answers.get(r.name))
    )


def _applies(case: Case) -> dict[str, bool | None]:
    if (chosen := case.chosen) is None:
        return {}
    known = case.needs.facts | chosen.evaluation.changed_facts | case.application.answers
    return statuses(chosen.offer.requirements, known)


def _is_met(requirement: Requirement, answer: Fact | None) -> bool:
    if requirement.declaration:
        return answer is True
    return answer is not None or not requirement.required


def add(case: Case, answers: Facts, sources: Mapping[str, Source]) -> Case:
    """Adds answers. A repeated one keeps its first source, and so changes nothing.

    The answer to a follow-up goes when it is no longer called for.
    """
    old = case.application
    fresh = {name: s for name, s in sources.items() if answers.get(name) != old.answers.get(name)}
    case = case.with_application(answers=old.answers | answers, sources=old.sources | fresh)
    return forget(case, {name for name, applies in _applies(case).items() if applies is False})


def forget(case: Case, questions: Set[str]) -> Case:
    application = case.application
    return case.with_application(
        answers={k: v for k, v in application.answers.items() if k not in questions},
        sources={k: v for k, v in application.sources.items() if k not in questions},
    )


def fit_to(case: Case, offer: Offer, author: Author) -> Case:
    """Drops answers that the offer does not need, and fills in known ones except declarations."""
    case = forget(case, case.application.answers.keys() - {q.name for q in offer.requirements})
    old = case.application.declaration_versions
    new = {q.name: q.wording_version for q in offer.requirements if q.declaration}
    reworded = {name for name in new if name not in old or old[name] != new[name]}
    case = forget(case, reworded).with_application(declaration_versions=new)
    owned = next((o.facts for o in case.objects if o.object_id == case.needs.object_id), {})
    partner = Source(
        origin="PARTNER",
        captured_by=author.actor,
        staff_id=author.staff_id,
        event_sequence=0,
        start=0,
        end=0,
    )
    known = owned | case.needs.facts
    answers = {
        q.name: known[q.name]
        for q in offer.requirements
        if q.name in known and not q.declaration and q.name not in case.application.answers
    }
    return add(case, answers, {name: case.needs.sources.get(name, partner) for name in answers})


def attributed(
    sources: Mapping[str, Source], held: Mapping[str, Source], author: Author
) -> dict[str, Source]:
    """Names the caller as the member of staff of each new source. An old one keeps its own."""

    def signed(name: str, source: Source) -> Source:
        if name in held and source.but(staff_id=held[name].staff_id) == held[name]:
            return held[name]
        return source.but(staff_id=author.staff_id if source.captured_by is author.actor else None)

    return {name: signed(name, source) for name, source in sources.items()}
