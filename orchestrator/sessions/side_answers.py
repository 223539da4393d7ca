"""Answers a question when no graph can take it: after the sale, and while waiting for staff.

The answer is stored with the message. No turn runs, so the prompt and the case stay as they are.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from coverline.application.v1.application_pb2 import Recommendation
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator import nlu
from orchestrator.clients import Clients
from orchestrator.conversation import answers
from orchestrator.product_cache import Product, ProductCache
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Actor, Caller
from servicekit.errors import ServiceError
from servicekit.types.markets import MARKETS


async def with_answer(
    validated: ValidatedInput,
    session: Session,
    caller: Caller,
    clients: Clients,
    products: ProductCache,
    today: date,
) -> ValidatedInput:
    """The input as it was, if it is no question or if only a person can answer it."""
    echo = validated.messages[0]
    if caller.actor is not Actor.CUSTOMER or not _is_ours(validated, session):
        return validated
    context = nlu.ParseContext(today, MARKETS[session.market], submitted=session.is_sold)
    if nlu.parse(echo.text, context).intent not in answers.INTENTS:
        return validated
    with suppress(ServiceError):  # Words must reach a person while a service is down.
        on_sale = await products.product_set(caller, session.market)
        case = await clients.case(replace(caller, session_id=session.session_id))
        situation = await answers.situation_of(
            context.market.translator(session.locale),
            context.market,
            on_sale,
            case,
            partial(_product, products, caller),
        )
        if not (response := await answers.answer_in_thread(echo.text, situation)).is_unsure:
            said = [pb.Message(role=pb.ROLE_ASSISTANT, text=text) for text in response.texts]
            return replace(validated, reply=None, messages=[echo, *said], is_answered=True)
    return validated


def _is_ours(validated: ValidatedInput, session: Session) -> bool:
    """Not if an agent has the session, nor if the customer has asked for a person instead."""
    if session.mode == "ASSIST" or validated.pauses_retries:
        return False
    if validated.reply is not None:
        return session.is_sold and validated.reply.parts == ("ASIDE",)
    return session.is_sold or session.handoff_reason != "CUSTOMER_REQUEST"


async def _product(products: ProductCache, caller: Caller, offer: Recommendation) -> Product:
    return await products.version(caller, offer.offer.evaluation)
