"""Takes a code or an ID number to the identity service. The graph gets only the outcome."""

from contextlib import suppress

from coverline.identity.v1 import identity_pb2 as pb
from orchestrator import nlu
from orchestrator.clients import Clients
from orchestrator.conversation import fields
from orchestrator.conversation.model import Input, Secret
from orchestrator.conversation.state import TurnState
from orchestrator.sessions.input_validation import KnownCodes
from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Actor, Caller
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, enum_name

# A call waits out a restart, so a second is enough to get past a service that died in the first.
_SENDS = 2


async def hand_over(
    clients: Clients, session: Session, received: Input, secret: Secret | None
) -> TurnState:
    """Has identity check or record a secret, and returns the outcome.

    In a recovered turn `secret` is None, and identity is asked what became of it. With no
    outcome, the graph asks the customer again.
    """
    if not received.has_secret:
        return {}
    if secret:
        for _ in range(_SENDS):
            try:
                return _outcome(await _send(clients, session, received, secret))
            except ServiceError as refusal:
                if not refusal.transient:
                    break
    # Closed, not just read: a replica that wakes with the secret must find that it is too late.
    closing = encode(pb.CloseAttemptRequest, **_ids(session, received))
    with suppress(ServiceError):
        attempt = await clients.call(clients.identity.CloseAttempt, closing, received.caller)
        return _outcome(attempt)
    return {}


async def codes_in(clients: Clients, caller: Caller, session: Session, text: str) -> KnownCodes:
    """Which of the six-digit numbers that staff wrote are the customer's codes.

    It is not asked for a customer, who could use the answer to guess their code.
    """
    if caller.actor is Actor.CUSTOMER or len(text) > nlu.MAX_TEXT_LENGTH:
        return None
    if not (numbers := nlu.mask(text, codes=True).codes):
        return ()
    request = pb.FindCodesRequest(party_id=str(session.party_id), numbers=numbers)
    with suppress(ServiceError):  # Better to hide a number than to lose the message.
        return (await clients.call(clients.identity.FindCodes, request, caller, deadline=2)).codes
    return None


async def _send(clients: Clients, session: Session, received: Input, secret: Secret) -> pb.Attempt:
    ids, value = _ids(session, received), secret.value.get_secret_value()
    if secret.document_type is None:
        code = encode(pb.CheckCodeRequest, **ids, code=value)
        return await clients.call(clients.identity.CheckCode, code, received.caller)
    document = encode(
        pb.RecordDocumentRequest,
        **ids,
        type=secret.document_type,
        number=value,
        consents=fields.consent_records(session.words, received),
    )
    return await clients.call(clients.identity.RecordDocument, document, received.caller)


def _ids(session: Session, received: Input) -> dict[str, object]:
    return {"request_id": received.input_id, "party_id": session.party_id}


def _outcome(attempt: pb.Attempt) -> TurnState:
    return {"secret_outcome": enum_name(attempt, "outcome"), "tries_left": attempt.tries_left}
