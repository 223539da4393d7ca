"""Takes "text me a link" when no graph can: after the sale, and while waiting for staff."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator import nlu
from orchestrator.conversation.way_back import link_answer
from orchestrator.sessions.input_validation import ValidatedInput
from orchestrator.sessions.link_texts import LinkTexts
from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Actor, Caller
from servicekit.types.markets import MARKETS


async def with_link(
    validated: ValidatedInput,
    session: Session,
    caller: Caller,
    texts: LinkTexts,
    today: date,
    find_repeat: Callable[[], Awaitable[object]],
) -> ValidatedInput | None:
    """The input with its answer. None if it asks for no link, or is a graph's or an agent's."""
    reply, [echo, *_] = validated.reply, validated.messages
    is_for_graph = reply is not None and not (session.is_sold and reply.parts == ("ASIDE",))
    is_for_agent = session.mode == "ASSIST" or validated.pauses_retries
    if caller.actor is not Actor.CUSTOMER or is_for_graph or is_for_agent:
        return None
    market, later = MARKETS[session.market], frozenset({nlu.Intent.LATER})
    context = nlu.ParseContext(today, market, submitted=session.is_sold, expected=later)
    if nlu.parse(echo.text, context).intent not in later:
        return None
    if await find_repeat():  # It was texted the first time.
        return None
    answer = link_answer(session.words, await texts.on_request(session))
    said = pb.Message(role=pb.ROLE_ASSISTANT, text=answer)
    return replace(validated, reply=None, messages=[echo, said], is_answered=True)
