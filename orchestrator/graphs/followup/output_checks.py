"""Checks on what a node produced. They read the output and the records, and never ask a model."""

import re

from orchestrator.graphs.followup.draft_writer import LINK, Draft
from orchestrator.graphs.followup.lead_profile import Profile
from orchestrator.graphs.followup.research import Research
from orchestrator.graphs.followup.scoring import Score

Checks = dict[str, bool]

_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_LONGEST_SUBJECT = 78  # A longer header line is folded, and inboxes cut it short.


def of_score(score: Score) -> Checks:
    return {"in_range": 0 <= score.score <= 100, "reachable": score.qualification != "UNQUALIFIED"}


def of_research(research: Research, lead: Profile) -> Checks:
    findings = research.summary, research.insight, *research.competitors, *research.risks
    return {"figures_on_record": _are_on_record([finding.text for finding in findings], lead)}


def of_draft(draft: Draft, lead: Profile) -> Checks:
    bodies = [draft.body, *(later.body for later in draft.follow_ups), draft.whatsapp_text]
    return {
        "figures_on_record": _are_on_record([draft.subject, *bodies], lead),
        "has_link": all(body.count(LINK) == 1 for body in bodies),
        "short_subject": len(draft.subject) <= _LONGEST_SUBJECT,
    }


def of_report(summary: str, lead: Profile, score: int) -> Checks:
    return {"figures_on_record": _are_on_record([summary], lead, str(score), "100")}


def _are_on_record(texts: list[str], lead: Profile, *also: str) -> bool:
    records = [lead.full_name, lead.company or "", lead.industry or "", *lead.on_sale, *also]
    if quote := lead.quote:
        records += [quote.product, quote.price, lead.t.value(quote.day), *quote.cover]
    return {*_FIGURE.findall(" ".join(texts))} <= {*_FIGURE.findall(" ".join(records))}
