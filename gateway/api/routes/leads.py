"""Leads: adding them, importing them, and reading them with their names."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any

from fastapi import Query, Request, Response
from pydantic import Field, create_model

from coverline.application.v1 import outreach_pb2
from coverline.application.v1.outreach_pb2_grpc import OutreachServiceServicer as Outreach
from coverline.identity.v1.contacts_pb2 import BatchGetContactsRequest, Contact
from coverline.identity.v1.contacts_pb2_grpc import ContactServiceServicer as Contacts
from coverline.orchestrator.v1 import leads_pb2 as pb
from coverline.orchestrator.v1.leads_pb2_grpc import LeadServiceServicer as Leads
from gateway.api.headers import IdempotencyKey, Token
from gateway.api.transcode import BYTES, RpcRouter
from gateway.clients import Clients, ClientsDep
from gateway.middleware.limits import LARGE_UPLOAD
from gateway.schemas.models import answer_of
from gateway.schemas.proto_comments import comment
from servicekit.errors import Code, ServiceError, invalid
from servicekit.lead_import_client import Importer, column_meanings
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode, to_dict

_WAIT_SECONDS = 600
_FILE = {"required": True, "content": BYTES}
_COLUMN = (
    "What a column means, as HEADING=MEANING: `opt_out`, `phone_opt_out`, `consent`, `ignore`, "
    "or a field such as `email`. Repeat it for each column that COLUMN_UNCLEAR asks about."
)

_Lead: Any = create_model(
    "Lead",
    __base__=(answer_of(outreach_pb2.Lead.DESCRIPTOR), answer_of(Contact.DESCRIPTOR)),
    __doc__="A lead, with the name, addresses and consents of its party.",
)
_Leads = create_model(
    "Leads",
    __base__=answer_of(outreach_pb2.ListLeadsResponse.DESCRIPTOR),
    leads=(list[_Lead], Field(description="The leads.")),
)
_Rejection: Any = answer_of(pb.Rejection.DESCRIPTOR)
_Outcome = create_model(
    "ImportOutcome",
    __base__=answer_of(pb.LeadImport.DESCRIPTOR),
    rejected=(list[_Rejection], Field(description="Each row that was not taken, and why.")),
    warnings=(list[_Rejection], Field(description="Each that was taken with a warning.")),
)


async def _named(
    clients: Clients, leads: Sequence[outreach_pb2.Lead], token: str | None
) -> list[dict[str, Any]]:
    who = BatchGetContactsRequest(party_ids=[lead.party_id for lead in leads])
    found = await call(clients.contacts.BatchGetContacts, who, token)
    contacts = {contact.party_id: contact for contact in found.contacts}
    return [to_dict(contacts.get(lead.party_id, Contact())) | to_dict(lead) for lead in leads]


async def _list(
    clients: Clients, request: outreach_pb2.ListLeadsRequest, token: str | None
) -> dict[str, Any]:
    page = await call(clients.outreach.ListLeads, request, token)
    return to_dict(page) | {"leads": await _named(clients, page.leads, token)}


async def _get(
    clients: Clients, request: outreach_pb2.GetLeadRequest, token: str | None
) -> dict[str, Any]:
    lead = await call(clients.outreach.GetLead, request, token)
    return (await _named(clients, [lead], token))[0]


def _option(name: str) -> Any:
    return Query(description=comment(pb.ImportLeadsRequest.DESCRIPTOR, name), max_length=40)


router = RpcRouter("leads")
# The service checks what is required, so that an opt-out that lacks a name still reaches it.
router.rpc("POST /leads", Leads.CreateLead, status_code=201)
router.rpc("GET /leads", Outreach.ListLeads, via=_list, response_model=_Leads)
router.rpc("GET /leads/imports", Leads.ListImports)  # Before the route that it would fit too.
router.rpc("PATCH /leads/{lead_id}", Leads.CorrectLead)
router.rpc("GET /leads/{lead_id}", Outreach.GetLead, via=_get, response_model=_Lead)
router.rpc("GET /leads/imports/{import_id}", Leads.GetImport)
router.rpc("GET /leads/imports/{import_id}/rejections", Leads.ListRejections)
router.rpc("POST /parties/{party_id}/opt-out", Contacts.OptOut)


@router.post(
    "/leads/import",
    response_model=_Outcome,
    responses={202: {"model": _Outcome, "description": "It is still running."}},
    openapi_extra=LARGE_UPLOAD
    | {"requestBody": _FILE, "x-rpc": "coverline.orchestrator.v1.LeadService.ImportLeads"},
)
async def import_leads(
    request: Request,
    response: Response,
    token: Token,
    clients: ClientsDep,
    encoding: Annotated[str, _option("encoding")] = "",
    market: Annotated[str, _option("market")] = "",
    column: Annotated[list[str] | None, Query(description=_COLUMN, max_length=1_000)] = None,
    wait: Annotated[bool, Query(description="If false, answers once the file is read.")] = True,
    request_id: IdempotencyKey = None,
) -> dict[str, Any]:
    """Imports the CSV or xlsx file that is the body, and waits up to ten minutes for the end."""
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise invalid("file", "Must be the body itself, not a form: use curl --data-binary @FILE.")
    importer = Importer(clients.leads, token)
    options = encode(pb.ImportLeadsRequest, request_id=request_id, encoding=encoding, market=market)
    options.columns.update(column_meanings(column or ()))
    await importer.check_caller()  # Or else strangers could fill the gateway's room for bodies.
    state = await importer.start(options, await request.body())
    with suppress(TimeoutError):
        async with asyncio.timeout(_WAIT_SECONDS if wait else 0):
            async for later in importer.progress(state):
                state = later
    if state.status == pb.IMPORT_STATUS_FAILED:
        why = (
            f"The import stopped after {state.done_rows:,} rows. Send the file again for the rest."
        )
        raise ServiceError(Code.INTERNAL, "IMPORT_FAILED", why)
    response.status_code = 202 if state.status == pb.IMPORT_STATUS_RUNNING else 200
    rejected = [to_dict(each) async for each in importer.rejections(state.import_id)]
    warned = [to_dict(each) async for each in importer.rejections(state.import_id, warnings=True)]
    return to_dict(state) | {"rejected": rejected, "warnings": warned}
