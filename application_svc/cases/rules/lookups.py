"""Keeping a look-up's result. `edits.edit` drops it when the facts that were sent change."""

from datetime import datetime

from application_svc.cases.model.case import Case
from application_svc.cases.model.needs import LookupResult
from application_svc.cases.model.product_snapshot import Lookup
from application_svc.cases.rules import progress
from application_svc.cases.rules.preconditions import case_changed
from servicekit.errors import invalid
from servicekit.types.facts import Facts
from servicekit.types.lookup_sources import signature


def is_answered(case: Case, lookup: Lookup, now: datetime) -> bool:
    asked = signature(lookup.id, lookup.source, lookup.sends, (each.name for each in lookup.gives))
    return asked in progress.answered_lookups(case, now)


def record(case: Case, asked: Case, lookup: Lookup, answer: Facts, now: datetime) -> Case:
    """`asked` is the case as it was when the question went out."""
    sent = asked.needs.among(lookup.sends)
    if (case.applicant, case.needs.among(lookup.sends)) != (asked.applicant, sent):
        raise case_changed()
    if is_answered(case, lookup, now):
        return case
    if unknown := [field.name for field in lookup.gives if field.name not in answer]:
        raise invalid("lookup.gives", f"{lookup.source} does not give {', '.join(unknown)}.")
    result = LookupResult(
        lookup_id=lookup.id,
        source=lookup.source,
        sends=lookup.sends,
        sent=sent,
        facts={field.name: answer[field.name] for field in lookup.gives},
        lookup_time=now,
    )
    by_id = {each.lookup_id: each for each in (*case.lookups, result)}
    return case.but(lookups=tuple(by_id[lookup_id] for lookup_id in sorted(by_id)))
