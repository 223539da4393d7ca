"""How a customer who waits for a person gets back to the assistant, while no agent has come.

The graph says whether they may, by suggesting a reply that returns.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from orchestrator import nlu
from orchestrator.clients import Clients
from orchestrator.conversation import anonymous, case_view
from orchestrator.conversation.model import RETURN, Reply
from orchestrator.graphs.onboarding.free_text import parse_context
from orchestrator.nlu import Intent
from orchestrator.product_cache import ProductCache
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Actor, Caller
from servicekit.errors import ServiceError
from servicekit.types.markets import MARKETS


async def with_return(
    validated: ValidatedInput,
    session: Session,
    caller: Caller,
    clients: Clients,
    products: ProductCache,
    today: date,
) -> ValidatedInput:
    """The input as it was, unless its words ask to go back or correct what was refused."""
    question, text, market = session.question, validated.text, MARKETS[session.market]
    if validated.reply or caller.actor is not Actor.CUSTOMER or not session.may_return:
        return validated
    assert question and text is not None
    context = nlu.ParseContext(today, market, expected=frozenset({Intent.CARRY_ON}))
    if question.tapped(text) or nlu.parse(text, context).intent in {Intent.CARRY_ON, Intent.BACK}:
        return replace(validated, reply=RETURN)
    if session.handoff_reason != "NO_ELIGIBLE_PRODUCT" or text.rstrip().endswith(("?", "？")):
        return validated
    with suppress(ServiceError):  # Words must reach a person while a service is down.
        on_sale = await products.product_set(caller, session.market)
        case = await clients.case(replace(caller, session_id=session.session_id))
        if not case.HasField("applicant"):
            on_sale = anonymous.with_age(on_sale, market)
        context = replace(
            parse_context.of_form(question, on_sale, market, today),
            slots=(nlu.Slot("date_of_birth", nlu.SlotType.BIRTH_DATE),),
            objectives=parse_context.objectives_of(on_sale),
            objective=case.needs.objective,
            known=case_view.needs_facts(case),
            people=tuple(case_view.people(case)),
        )
        if _changes_something(nlu.parse(text, context), context):
            return replace(validated, reply=Reply(parts=("RETURN", "TEXT")))
    return validated


def _changes_something(heard: nlu.Parse, context: nlu.ParseContext) -> bool:
    is_news = any(context.known.get(name) != found.value for name, found in heard.found.items())
    return is_news or heard.people is not None or heard.intent is Intent.CHANGE
