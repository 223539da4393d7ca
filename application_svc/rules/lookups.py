"""Keeping what an outside system said. `editing.edit` drops it when what was sent changes."""

from datetime import datetime

from application_svc.model.case import Case
from application_svc.model.needs import LookupResult
from application_svc.model.products import Lookup
from application_svc.rules.checks import case_changed
from servicekit.errors import invalid
from servicekit.facts import Facts


def is_answered(case: Case, lookup: Lookup) -> bool:
    return any(
        (held.lookup_id, held.source, held.sends) == (lookup.id, lookup.source, lookup.sends)
        and held.facts.keys() == {field.name for field in lookup.gives}
        for held in case.lookups
    )


def record(case: Case, asked: Case, lookup: Lookup, answer: Facts, now: datetime) -> Case:
    """`asked` is the case as it was when the question went out."""
    sent = asked.needs.among(lookup.sends)
    if (case.applicant, case.needs.among(lookup.sends)) != (asked.applicant, sent):
        raise case_changed()
    if is_answered(case, lookup):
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
