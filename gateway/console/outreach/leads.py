"""One lead: adding, reading, correcting and deleting it."""

import asyncio
from collections.abc import Sequence
from uuid import UUID

from fastapi import APIRouter, Response

from coverline.application.v1 import outreach_pb2 as pb
from coverline.application.v1.outreach_outbox_pb2 import ListMessagesRequest
from coverline.identity.v1.contacts_pb2 import FindContactsRequest, OptOutRequest
from coverline.identity.v1.identity_pb2 import GetPartyRequest
from coverline.orchestrator.v1.leads_pb2 import CorrectLeadRequest, CreateLeadRequest
from coverline.orchestrator.v1.orchestrator_pb2 import ListSessionsRequest, Session
from coverline.orchestrator.v1.privacy_pb2 import ErasePersonRequest, Subject
from coverline.orchestrator.v1.runs_pb2 import ListRunsRequest, StartRunRequest
from gateway.console.outreach import drafts, imports, lead_list
from gateway.console.outreach.hindrances import hindrance_to
from gateway.console.outreach.lead_names import contacts_of
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, enum_name
from servicekit.types.markets import offered_markets

router = APIRouter(prefix="/leads")
router.include_router(imports.router)
router.include_router(drafts.router)
router.add_api_route("", lead_list.leads_page)
router.add_api_route("/follow-up", lead_list.follow_up, methods=["POST"])

_TYPED = ("full_name", "email", "phone", "company", "industry", "market")
_CORRECTED = ("full_name", "email", "phone", "company", "industry", "intent_score", "locale")
_CONSENTS = ("marketing_consent", "whatsapp_consent")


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
        **_consents(ctx),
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
    contacts, party, runs, messages, names, hindrance = await asyncio.gather(
        contacts_of(ctx, [lead]),
        ctx.call(ctx.clients.identity.GetParty, GetPartyRequest(party_id=lead.party_id)),
        ctx.call(ctx.clients.runs.ListRuns, ListRunsRequest(lead_id=lead.lead_id)),
        ctx.call(ctx.clients.outbox.ListMessages, ListMessagesRequest(lead_id=lead.lead_id)),
        ctx.names(),
        hindrance_to(ctx, lead.lead_id),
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
        hindrance=hindrance,
        sessions=await _sessions_of(ctx, contacts[lead.lead_id].email),
    )


@router.get("/{lead_id:uuid}/correct")
async def correction_page(ctx: SignedIn, lead_id: UUID) -> Response:
    ctx.require("AGENT")
    return await _correction(ctx, lead_id)


@router.post("/{lead_id:uuid}/correct")
async def correct(ctx: SignedIn, lead_id: UUID) -> Response:
    typed = {name: ctx.posted.get(name) for name in _CORRECTED}
    request = encode(
        CorrectLeadRequest, request_id=ctx.request_id, lead_id=lead_id, **typed, **_consents(ctx)
    )
    try:
        await ctx.call(ctx.clients.leads.CorrectLead, request)
    except ServiceError as error:
        ctx.require("AGENT")
        return await _correction(ctx, lead_id, error)
    return ctx.redirect(f"/console/leads/{lead_id}", "leads.correct.done")


@router.post("/{lead_id:uuid}/delete")
async def delete(ctx: SignedIn, lead_id: UUID) -> Response:
    request = ErasePersonRequest(
        request_id=ctx.request_id,
        subject=Subject(lead_id=str(lead_id)),
        opt_out=ctx.posted.get("opt_out") == "true",
    )
    taken = await ctx.call(ctx.clients.privacy.ErasePerson, request)
    return ctx.redirect(f"/console/people/requests/{taken.privacy_request_id}")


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


async def _sessions_of(ctx: StaffContext, email: str) -> Sequence[Session]:
    """The latest conversations in which that address was given. A no in one counts for the lead."""
    found = await ctx.call(ctx.clients.contacts.FindContacts, FindContactsRequest(address=email))
    if not (party_ids := [contact.party_id for contact in found.contacts]):
        return ()
    request = ListSessionsRequest(party_ids=party_ids, page_size=10)
    return (await ctx.call(ctx.clients.sessions.ListSessions, request)).sessions


async def _correction(
    ctx: StaffContext, lead_id: UUID, error: ServiceError | None = None
) -> Response:
    lead = await _lead(ctx, lead_id)
    contact = (await contacts_of(ctx, [lead]))[lead.lead_id]
    return ctx.render(
        "leads/correct.html",
        error=error,
        catalog="leads.new.errors",
        prospect=lead,
        contact=contact,
    )


def _consents(ctx: StaffContext) -> dict[str, bool]:
    """A box left empty says nothing, so it withdraws no earlier consent."""
    return {name: True for name in _CONSENTS if ctx.posted.get(name) == "true"}


def _number(typed: str) -> int | None:
    """Parses a small whole number. Anything else but a blank is -1, which the service refuses."""
    return (int(typed) if typed.isdecimal() and len(typed) < 9 else -1) if typed else None


def _form(ctx: StaffContext, error: ServiceError | None = None) -> Response:
    home = next((market.code for market in offered_markets(ctx.locale)), "")
    return ctx.render("leads/new.html", error=error, catalog="leads.new.errors", home=home)
