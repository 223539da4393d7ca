"""The steps of a follow-up. A model can add prose to three of them, and decides nothing."""

from typing import Any

from coverline.application.v1 import outreach_pb2 as pb
from coverline.application.v1.application_pb2 import Approval
from coverline.application.v1.outreach_outbox_pb2 import QueueMessagesRequest
from orchestrator.graphs.followup import draft_writer, output_checks, research, scoring
from orchestrator.graphs.followup.context import Step
from orchestrator.graphs.followup.lead_profile import Profile
from orchestrator.graphs.followup.manager_notes import ManagerNotes
from orchestrator.graphs.followup.state import Drafting, FollowUpState
from orchestrator.llm.redaction import Redactor
from orchestrator.llm.routes import Task
from orchestrator.llm.tasks import write
from servicekit.rpc.convert import decode, enum_name


async def score_lead(step: Step) -> FollowUpState:
    if not (recorded := await step.recorded()).HasField("score"):
        score = scoring.score((await step.lead()).signals)
        record = step.clients.outreach.RecordScore
        recorded = await step.record(record, pb.RecordScoreRequest, score=score)
    step.evaluated(output_checks.of_score(decode(scoring.Score, recorded.score)))
    return {"progress": {"scored": True}}


async def research_lead(step: Step) -> FollowUpState:
    lead = await step.lead()
    if not (recorded := await step.recorded()).HasField("research"):
        known, redactor = research.from_records(lead), _redactor(lead)
        records = write.hidden(_records(lead), redactor)
        found = await step.consult(research.widened(known, records, redactor)) or known
        record = step.clients.outreach.RecordResearch
        recorded = await step.record(record, pb.RecordResearchRequest, research=found)
    step.evaluated(output_checks.of_research(decode(research.Research, recorded.research), lead))
    return {"progress": {"researched": True}}


async def draft_message(step: Step) -> FollowUpState:
    lead, earlier = await step.lead(), list((await step.recorded()).approvals)
    is_done = len(earlier) > step.state["drafting"]["round"]
    if lead.is_off_sale and not is_done:
        return {"drafting": {"channel": None}}
    approval = earlier[-1] if is_done else await _propose(step, lead, earlier)
    step.evaluated(output_checks.of_draft(decode(draft_writer.Draft, approval.draft), lead))
    proposed: Drafting = {
        "round": step.state["drafting"]["round"] + 1,
        "drafted": True,
        "approval_id": approval.approval_id,
        "decision": enum_name(approval, "status"),
    }
    return {"drafting": proposed}


async def _propose(step: Step, lead: Profile, earlier: list[Approval]) -> Approval:
    channel = step.state["drafting"]["channel"]
    assert channel, "the route drafts only while there is a channel"
    asked = [a.note for a in earlier if enum_name(a, "status") == "CHANGES_REQUESTED"]
    notes, opening = ManagerNotes.read(asked), None
    if channel == "EMAIL":
        records = _records(lead) | {"manager's notes": asked}
        quotable = [lead.quote.product, *lead.quote.cover] if lead.quote else []
        opening = await step.consult(write.prose(Task.EMAIL, records, quotable, _redactor(lead)))
    draft = draft_writer.write(lead, channel, notes, opening)
    checks = output_checks.of_draft(draft, lead)
    return await step.record(
        step.clients.outreach.ProposeDraft,
        pb.ProposeDraftRequest,
        draft=draft,
        remarks=draft_writer.remarks(lead, notes, checks, by_model=opening is not None),
    )


async def approval_gate(_: Step) -> FollowUpState:
    return {"status": "AWAITING_APPROVAL"}


async def read_decision(step: Step) -> FollowUpState:
    decision = enum_name((await step.recorded()).approvals[-1], "status")
    stands = decision not in {"CHANGES_REQUESTED", "SUPERSEDED"}
    return {"drafting": {"decision": decision, "drafted": stands}}


async def queue_messages(step: Step) -> FollowUpState:
    """WhatsApp comes next, behind a gate of its own, if the lead has opted in to it."""
    lead, queue = await step.lead(), step.clients.outbox.QueueMessages
    approved = step.state["drafting"]
    await step.record(queue, QueueMessagesRequest, approval_id=approved["approval_id"])
    is_next = approved["channel"] == "EMAIL" and lead.phone and "WHATSAPP" in lead.consents
    return {"drafting": {"channel": "WHATSAPP" if is_next else None, "drafted": False}}


async def write_report(step: Step) -> FollowUpState:
    lead, recorded = await step.lead(), await step.recorded()
    if not recorded.reported:
        t, score = lead.t, recorded.score
        decisions = [
            t(f"followup.report.{enum_name(a.draft, 'channel')}.{status}")
            for a in recorded.approvals
            if (status := enum_name(a, "status")) in {"APPROVED", "REJECTED"}
        ]
        decisions += [t("followup.off_sale")] * lead.is_off_sale
        action = t(f"scoring.next_actions.{score.next_action}")
        facts = [t("followup.report.scored", score=score.score, action=action), *decisions]
        records = _records(lead) | {"outcome": decisions, "next action": action}
        prose = await step.consult(write.prose(Task.REPORT, records, decisions, _redactor(lead)))
        summary = " ".join([prose or recorded.research.summary.text, *facts])
        record = step.clients.outreach.RecordReport
        await step.record(record, pb.RecordReportRequest, lead_name=lead.full_name, summary=summary)
        step.evaluated(output_checks.of_report(summary, lead, score.score))
    return {"progress": {"reported": True}}


async def finish(step: Step) -> FollowUpState:
    if step.state["failure"]:
        return {"status": "FAILED"}
    return {"status": "COMPLETED" if step.state["progress"]["reported"] else "CANCELLED"}


def _records(lead: Profile) -> dict[str, Any]:
    """What a model is told: no name, address, price or date."""
    records = {
        "language": lead.t.locale.english_name,
        "market": lead.market,
        "came from": lead.source,
        "company": lead.company,
        "industry": lead.industry,
        "step reached": lead.stage,
        "was offered": lead.quote and [lead.quote.product, *lead.quote.cover],
        "we insure": list(lead.on_sale),
    }
    return {name: value for name, value in records.items() if value}


def _redactor(lead: Profile) -> Redactor:
    return Redactor(lead.market, [lead.full_name], [lead.phone] if lead.phone else [])
