"""Leads: the list, one lead, and adding one."""

import asyncio
from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1 import outreach_pb2 as pb
from coverline.application.v1.outreach_outbox_pb2 import ListMessagesRequest
from coverline.identity.v1.contacts_pb2 import OptOutRequest
from coverline.identity.v1.identity_pb2 import GetPartyRequest, SearchPartiesRequest
from coverline.orchestrator.v1.leads_pb2 import CreateLeadRequest
from coverline.orchestrator.v1.runs_pb2 import ListRunsRequest, StartRunRequest
from gateway.console.outreach import imports
from gateway.console.outreach.lead_names import contacts_of
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, enum_name
from servicekit.rpc.pagination import MAX_PAGE_SIZE
from servicekit.types.markets import MARKETS

router = APIRouter(prefix="/leads")
router.include_router(imports.router)

_PAGE_SIZE = 50
_PRIORITIES = ("HIGH", "MEDIUM", "LOW")
_SOURCES = ("SESSION_IDLE", "SESSION_DECLINED", "API", "IMPORT")
_TYPED = ("full_name", "email", "phone", "company", "industry", "market")
_CONSENTS = ("marketing_consent", "whatsapp_consent")


@router.get("")
async def leads_page(
    ctx: SignedIn, q: str = "", priority: str = "", source: str = "", page_token: str = ""
) -> Response:
    request = encode(
        pb.ListLeadsRequest,
        priority=priority if priority in _PRIORITIES else None,
        source=source if source in _SOURCES else None,
        page_size=_PAGE_SIZE,
        page_token=page_token,
    )
    is_truncated, page = False, pb.ListLeadsResponse()
    if query := q.strip():
        search = SearchPartiesRequest(query=query[:200], page_size=MAX_PAGE_SIZE)
        found = await ctx.call(ctx.clients.identity.SearchParties, search)
        request.party_ids.extend(party.party_id for party in found.parties)
        is_truncated = found.truncated
    if request.party_ids or not query:
        page = await ctx.call(ctx.clients.outreach.ListLeads, request)
    return ctx.render(
        "leads/leads.html",
        listed=page,
        contacts=await contacts_of(ctx, page.leads),
        is_truncated=is_truncated,
        priorities={name: ctx.words(f"outreach.priorities.{name}") for name in _PRIORITIES},
        sources={name: ctx.words(f"outreach.sources.{name}") for name in _SOURCES},
    )


@router.get("/new")
async def new_lead_page(ctx: SignedIn) -> Response:
    ctx.require("AGENT")
    return _form(ctx)


@router.post("/new")
async def add_lead(ctx: SignedIn) -> Response:
    posted = ctx.posted
    request = encode(
        CreateLeadRequest,
        request_id=ctx.request_id,
        intent_score=_number(posted.get("intent_score", "").strip()),
        **{name: posted.get(name) for name in _TYPED},
        # A box left empty says nothing, so it withdraws no earlier consent.
        **{name: True for name in _CONSENTS if posted.get(name) == "true"},
    )
    try:
        lead = await ctx.call(ctx.clients.leads.CreateLead, request)
    except ServiceError as error:
        return _form(ctx, error)
    flash = "leads.new.added" if lead.created else "leads.new.known"
    return ctx.redirect(f"/console/leads/{lead.lead_id}", flash)


@router.get("/{lead_id:uuid}")
async def lead_page(ctx: SignedIn, lead_id: UUID) -> Response:
    lead = await _lead(ctx, lead_id)
    contacts, party, runs, messages, names = await asyncio.gather(
        contacts_of(ctx, [lead]),
        ctx.call(ctx.clients.identity.GetParty, GetPartyRequest(party_id=lead.party_id)),
        ctx.call(ctx.clients.runs.ListRuns, ListRunsRequest(lead_id=lead.lead_id)),
        ctx.call(ctx.clients.outbox.ListMessages, ListMessagesRequest(lead_id=lead.lead_id)),
        ctx.names(),
    )
    ended = {"COMPLETED", "CANCELLED"}
    return ctx.render(
        "leads/lead.html",
        prospect=lead,
        contact=contacts[lead.lead_id],
        consents={enum_name(consent, "purpose"): consent for consent in party.consents},
        runs=runs.runs,
        open_run=next((run for run in runs.runs if enum_name(run, "status") not in ended), None),
        messages=messages.messages,
        names=names,
    )


@router.post("/{lead_id:uuid}/follow-up")
async def start_run(ctx: SignedIn, lead_id: UUID) -> Response:
    request = StartRunRequest(request_id=ctx.request_id, lead_id=str(lead_id))
    run = await ctx.call(ctx.clients.runs.StartRun, request)
    return ctx.redirect(f"/console/runs/{run.run_id}")


@router.post("/{lead_id:uuid}/opt-out")
async def opt_out(ctx: SignedIn, lead_id: UUID) -> Response:
    lead = await _lead(ctx, lead_id)
    request = OptOutRequest(request_id=ctx.request_id, party_id=lead.party_id)
    await ctx.call(ctx.clients.contacts.OptOut, request)
    return ctx.redirect(f"/console/leads/{lead_id}", "leads.opt_out.done")


async def _lead(ctx: StaffContext, lead_id: UUID) -> pb.Lead:
    request = pb.GetLeadRequest(lead_id=str(lead_id))
    return await ctx.call(ctx.clients.outreach.GetLead, request)


def _number(typed: str) -> int | None:
    """Parses a small whole number. Anything else but a blank is -1, which the service refuses."""
    return (int(typed) if typed.isdecimal() and len(typed) < 9 else -1) if typed else None


def _form(ctx: StaffContext, error: ServiceError | None = None) -> Response:
    home = next((code for code, each in MARKETS.items() if each.locale == ctx.locale), "")
    return ctx.render("leads/new.html", error=error, catalog="leads.new.errors", home=home)
