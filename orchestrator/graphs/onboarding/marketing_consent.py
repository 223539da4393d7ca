"""A customer who says in the conversation that they want no marketing has withdrawn consent."""

from coverline.identity.v1.contacts_pb2 import RecordObjectionsRequest
from coverline.identity.v1.identity_pb2 import GetPartyRequest
from orchestrator.clients import system
from orchestrator.graphs.onboarding.context import Turn
from servicekit.rpc.convert import encode


async def withdraw(turn: Turn) -> None:
    """As an unticked box does. It is no opt-out, since nobody has verified the address."""
    name = GetPartyRequest(party_id=str(turn.run.party_id))
    objection = {
        "emails": [(await turn.call(turn.identity.GetParty, name)).details.email],
        "withdraws_marketing": True,
        "withdraws_whatsapp": True,
    }
    request_id, clients = turn.request_id(RecordObjectionsRequest), turn.run.clients
    request = encode(RecordObjectionsRequest, request_id=request_id, objections=[objection])
    await clients.call(
        clients.contacts.RecordObjections, request, system(turn.input.caller.tenant_id)
    )
    turn.say("no_marketing")
