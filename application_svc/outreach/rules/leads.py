"""Making and merging leads. A party has one lead, however often and from wherever it comes."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from application_svc.outreach.model.drafts import DraftApproval
from application_svc.outreach.model.leads import Lead, LeadEvent, NewLead
from application_svc.outreach.model.messages import MessageThread, Status
from application_svc.outreach.model.runs import Run
from servicekit.types.ids import derive_id
from servicekit.types.markets import MARKETS

_DETAILS = ("company", "industry", "intent_score")


def new_lead(tenant_id: UUID, prospect: NewLead, now: datetime) -> Lead:
    return Lead(
        **vars(prospect) | {"locale": prospect.locale or MARKETS[prospect.market].locale},
        lead_id=derive_id(tenant_id, "lead", prospect.party_id),
        create_time=now,
    )


def merged(known: Lead, again: Lead) -> Lead:
    """Fills in what the known lead lacks. One from a session wins, as it has a quote to resume."""
    kept, other = (again, known) if again.session_id else (known, again)
    lacking = {name: getattr(other, name) for name in _DETAILS if getattr(kept, name) is None}
    return kept.but(**lacking, create_time=known.create_time)


def timeline(
    lead: Lead, runs: Sequence[Run], approvals: Sequence[DraftApproval], thread: MessageThread
) -> list[LeadEvent]:
    """A lead's history. It is derived from the records, so it cannot disagree with them."""
    events = _events({"CREATED": lead.create_time})
    for run in runs:
        times = {"SCORED": run.score_time, "RESEARCHED": run.research_time}
        events += _events(times, run_id=run.run_id)
    for a in approvals:
        times = {"DRAFTED": a.create_time, a.status: a.decide_time}
        events += _events(times, run_id=a.run_id, approval_id=a.approval_id)
    for run in runs:
        events += _events({"REPORTED": run.report_time}, run_id=run.run_id)
    for m in thread:
        times = {
            "SENT": m.send_time,
            "DELIVERED": m.deliver_time,
            "BOUNCED": m.bounce_time,
            "COMPLAINED": m.complain_time,
            "REPLIED": m.reply_time,
            "FAILED" if m.status is Status.DEAD else "STOPPED": m.end_time,
        }
        events += _events(times, run_id=m.run_id, message_id=m.message_id)
    return sorted(events, key=lambda event: event.time)


def _events(times: dict[str, datetime | None], **about: UUID | None) -> list[LeadEvent]:
    return [LeadEvent(kind=kind, time=time, **about) for kind, time in times.items() if time]
