"""A customer who says in the conversation that they want no marketing has withdrawn consent."""

import re
import unicodedata

from coverline.identity.v1.contacts_pb2 import RecordObjectionsRequest
from coverline.identity.v1.identity_pb2 import GetPartyRequest
from orchestrator.clients import system
from orchestrator.graphs.onboarding.context import Turn
from servicekit.rpc.convert import encode

# "Offers" and "emails" are also the plans and the receipts, so they count only beside "sending".
_ADS = r"(marketing|promotion(al|s)?|promos?|newsletters?|ads|advertising|spam|mailing list)"
_SENT = r"((me|us|any|all|more|your|the|these|those|my|of|from|for|to|consent|get|receive) )*"
_REFUSES = re.compile(
    r"\bunsubscribe\b(?!( me)? from)"
    r"|\b(unsubscribe|opt (me )?out|(remove|take) me( off)?|withdraw|revoke|stop|no more"
    rf"|(stop|do not|don ?t|never) (want|send|sending|e ?mail|e ?mailing)) {_SENT}{_ADS}\b"
    rf"|^(please )?no {_ADS}( e ?mails?| texts?| messages?)?( please| thanks)?$"
    rf"|\b(stop sending|(do not|don ?t) send) {_SENT}(offers|reminders)\b"
    r"|수신 ?(거부|동의[는를]? ?(철회|취소))"
    r"|(광고|마케팅|홍보|스팸)[\w ]{0,12}?(보내지 ?[마말]|그만|철회|안 ?받|(싶|원하)지 ?않)"
)
_DENIES = re.compile(
    r"\b(not|don ?t|didn ?t|never) ((want|wish|mean) to )?(unsubscribe|opt|remove|take|stop)\b"
    r"|(거부|철회|취소)[는가를]? ?(안|아[니닙]|하지)"
)
_CLAUSE = re.compile(r"([^\n.,;!?]+)(\?)?")


def refuses_marketing(text: str) -> bool:
    """A question, such as "can I unsubscribe later?", refuses nothing."""
    clauses = _CLAUSE.findall(unicodedata.normalize("NFKC", text).casefold())
    stated = (" ".join(re.findall(r"\w+", words)) for words, asks in clauses if not asks)
    return any(_REFUSES.search(each) and not _DENIES.search(each) for each in stated)


async def withdraw_consent(turn: Turn) -> None:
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
