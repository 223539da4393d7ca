"""What a later row, or a member of staff, changes in a lead from a list."""

from application_svc.outreach.model.leads import Lead, NewLead

_DETAILS = ("locale", "company", "industry", "intent_score")


def corrected(known: Lead, given: NewLead, *, replaces: bool) -> Lead:
    """An empty cell says nothing, unless the details are given to replace those that are held."""
    stated = {name: getattr(given, name) for name in _DETAILS}
    stated["locale"] = given.locale or known.locale
    taken = {name: value for name, value in stated.items() if replaces or value is not None}
    lead = known.but(**taken)
    # Its score was worked out from the given details alone, so it is right only if they are all.
    is_rescored = replaces or (lead != known and taken == stated)
    return lead.but(score=given.score) if is_rescored else lead
