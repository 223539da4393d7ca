"""Why a follow-up to a lead would not be sent, found out before anyone spends time on it."""

from coverline.application.v1.approvals_pb2 import GetApprovalRequest
from coverline.application.v1.outreach_outbox_pb2 import CheckHistoryRequest, Hindrance
from coverline.application.v1.outreach_pb2 import GetLeadRequest
from coverline.identity.v1 import contacts_pb2 as pb
from orchestrator.clients import Clients
from servicekit.auth.tokens import Caller
from servicekit.errors import Code, ServiceError, not_found
from servicekit.rpc.convert import encode, enum_name


async def hindrance_to(
    clients: Clients, caller: Caller, lead_id: str, approval_id: str = ""
) -> Hindrance:
    """By the checks that each attempt makes. With no draft, it is of a mail."""
    call, channel = clients.call, "EMAIL"
    lead = await call(clients.outreach.GetLead, GetLeadRequest(lead_id=lead_id), caller)
    if approval_id:
        this = GetApprovalRequest(approval_id=approval_id)
        approval = await call(clients.approvals.GetApproval, this, caller)
        if approval.lead_id != lead.lead_id:
            raise not_found("approval of a draft")
        channel = enum_name(approval.draft, "channel")
    if not (others := await sharing_an_address(clients, caller, lead.party_id)):
        return encode(Hindrance, reason="NO_ADDRESS")  # Or else their own party would be there.
    asking = encode(
        pb.AuthorizeContactRequest, party_id=lead.party_id, channel=channel, validate_only=True
    )
    leave = await call(clients.contacts.AuthorizeContact, asking, caller)
    history = encode(
        CheckHistoryRequest,
        lead_id=lead.lead_id,
        channel=channel,
        address=leave.address,
        other_party_ids=others,
        approval_id=approval_id,
    )
    found = await call(clients.outbox.CheckHistory, history, caller)
    if found.reason or leave.verdict == pb.CONTACT_VERDICT_ALLOWED:
        return found
    return encode(Hindrance, reason=enum_name(leave, "verdict"))


async def sharing_an_address(clients: Clients, caller: Caller, party_id: str) -> set[str]:
    """The parties with this one's email or phone: the same person's other sessions."""
    this = pb.ListSharedPartiesRequest(party_id=party_id)
    try:
        return set((await clients.call(clients.contacts.ListSharedParties, this, caller)).party_ids)
    except ServiceError as refusal:
        if refusal.code is not Code.NOT_FOUND:
            raise
        return set()  # It has been erased.
