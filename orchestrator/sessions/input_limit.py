"""How much a customer can send into one session. Staff are not limited, and can act for them."""

from dataclasses import replace

from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.model import Session
from servicekit.errors import Code, ServiceError

# More, for leaving: a customer who has used everything up can still stop, or cancel a sale.
_TO_LEAVE = 50


def counted(validated: ValidatedInput, session: Session, allowed: int) -> ValidatedInput:
    is_stop = validated.reply and validated.reply.parts in {("STOP",), ("WITHDRAW",)}
    if session.customer_inputs >= allowed + (_TO_LEAVE if is_stop or session.is_sold else 0):
        why = f"A session takes {allowed:,} answers and messages. Start a new one to go on."
        raise ServiceError(Code.RESOURCE_EXHAUSTED, "SESSION_FULL", why)
    after = (validated.session or session).but(customer_inputs=session.customer_inputs + 1)
    return replace(validated, session=after)
