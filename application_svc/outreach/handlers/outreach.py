"""OutreachService."""

import asyncio
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache

from application_svc.outreach import report_pdf, requests
from application_svc.outreach.actions.leads import Leads
from application_svc.outreach.actions.runs import Runs
from application_svc.outreach.model.drafts import DraftApproval
from application_svc.outreach.model.leads import RecordedLeads, Score
from application_svc.outreach.model.runs import FollowUp, Report
from application_svc.pagination import page_fields
from coverline.application.v1 import outreach_pb2 as pb
from servicekit.auth.policies import (
    managers,
    orchestrator_for,
    orchestrator_only,
    staff_or_orchestrator,
)
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import decode, encode, to_dict
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id
from servicekit.types.page_request import PageRequest


@dataclass(frozen=True, slots=True)
class OutreachHandlers:
    leads: Leads
    runs: Runs

    @rpc(orchestrator_only)
    async def RecordLeads(self, request: pb.RecordLeadsRequest, caller: Caller) -> RecordedLeads:
        return await self.leads.record(caller, _decode_leads(request))

    @rpc(staff_or_orchestrator)
    async def GetLead(self, request: pb.GetLeadRequest, caller: Caller) -> pb.Lead:
        lead, timeline = await self.leads.get(caller, parse_id(request.lead_id, "lead"))
        return encode(pb.Lead, lead, timeline=timeline)

    @rpc(staff_or_orchestrator)
    async def ListLeads(self, request: requests.ListLeads, caller: Caller) -> pb.ListLeadsResponse:
        page = await self.leads.page(caller, request)
        return encode(pb.ListLeadsResponse, leads=page.items, **page_fields(page))

    @rpc(orchestrator_only)
    async def RecordScore(self, request: requests.RecordScore, caller: Caller) -> FollowUp:
        return await self.runs.score(caller, request)

    @rpc(orchestrator_only)
    async def RecordResearch(self, request: requests.RecordResearch, caller: Caller) -> FollowUp:
        return await self.runs.research(caller, request)

    @rpc(orchestrator_only)
    async def ProposeDraft(self, request: requests.ProposeDraft, caller: Caller) -> DraftApproval:
        return await self.runs.propose(caller, request)

    @rpc(orchestrator_for(managers))
    async def DecideDraft(self, request: pb.DecideDraftRequest, caller: Caller) -> DraftApproval:
        parse_id(request.approval_id, "approval")
        return await self.runs.decide(caller, decode(requests.DecideDraft, request))

    @rpc(staff_or_orchestrator)
    async def GetFollowUp(self, request: pb.GetFollowUpRequest, caller: Caller) -> FollowUp:
        return await self.runs.get(caller, parse_id(request.run_id, "run"))

    @rpc(orchestrator_only)
    async def RecordReport(self, request: requests.RecordReport, caller: Caller) -> Report:
        return await self.runs.report(caller, request)

    @rpc(staff_or_orchestrator)
    async def GetReport(self, request: pb.GetReportRequest, caller: Caller) -> Report:
        return await self.runs.get_report(caller, parse_id(request.run_id, "report"))

    @rpc(staff_or_orchestrator)
    async def RenderReport(
        self, request: pb.RenderReportRequest, caller: Caller
    ) -> pb.ReportDocument:
        locale = decode(requests.RenderReport, request).locale
        report = await self.runs.get_report(caller, parse_id(request.run_id, "report"))
        pdf = await asyncio.to_thread(report_pdf.render, report, locale or report.lead.locale)
        return pb.ReportDocument(pdf=pdf, filename=f"follow-up-{report.run_id}.pdf")

    @rpc(staff_or_orchestrator)
    async def ListReports(self, request: PageRequest, caller: Caller) -> pb.ListReportsResponse:
        page = await self.runs.reports(caller, request)
        brief = [report.but(research=None, approvals=(), summary="") for report in page.items]
        return encode(pb.ListReportsResponse, reports=brief, **page_fields(page))


def _decode_leads(request: pb.RecordLeadsRequest) -> requests.RecordLeads:
    """A score is most of a lead, and a batch has few different ones, so each is decoded once."""
    rest, leads = deepcopy(request), []
    for lead in rest.leads:
        score = _score(lead.score.SerializeToString())
        lead.ClearField("score")
        leads.append(to_dict(lead) | {"score": score})
    rest.ClearField("leads")
    return decode(requests.RecordLeads, rest, leads=leads)


@lru_cache(maxsize=4096)
def _score(serialized: bytes) -> Score:
    return decode(Score, pb.Score.FromString(serialized))
