"""Whether words that a customer types beside an agent are for the assistant too. No I/O.

A turn replaces the draft and takes the form off the customer's page, so only words that the
assistant can use start one. And a "yes" to the agent must never accept an offer.
"""

from datetime import date

from orchestrator import nlu
from orchestrator.conversation.model import RETRY, Prompt, Reply
from orchestrator.graphs.onboarding.free_text import parse_context
from orchestrator.nlu import Intent
from orchestrator.product_cache import ProductSet
from orchestrator.sessions.model import Session
from servicekit.types.markets import MARKETS

_ANSWERABLE = {Intent.COVER_QUESTION, Intent.WHY, Intent.CHEAPER, Intent.RESEND}
_AGAIN = {Intent.REPEAT, Intent.RESEND}
_CHAT = {Intent.SMALL_TALK, Intent.OFF_TOPIC, Intent.PERSON, Intent.IS_BOT, Intent.ORDERS}


def reply_to(
    text: str, session: Session, question: Prompt, product_set: ProductSet, today: date
) -> Reply | None:
    """The turn that these words start. None if they are for the agent alone."""
    heard = nlu.parse(
        text, parse_context.of_form(question, product_set, MARKETS[session.market], today)
    )
    if heard.intent is Intent.STOP:
        return Reply(parts=("STOP",))
    if session.waits_after_error and session.mode == "AUTO" and heard.intent in _AGAIN:
        return RETRY
    is_handoff = question.waiting_for == "AGENT"
    if is_handoff and (session.mode == "AUTO" or session.needs_resolution):
        return None
    if not (is_handoff or session.is_held or question.talked_over):
        is_chat = heard.intent in _CHAT and not (heard.found or heard.agreement)
        is_tapped = question.tapped(text) or question.tapped_values(text)
        return None if is_chat and not is_tapped else Reply(parts=("TEXT",))
    # "Is Peru any dearer?" names a country, but does not choose it.
    fills_form = bool(heard.found or heard.objective) and not text.rstrip().endswith(("?", "？"))
    is_useful = fills_form or (not is_handoff and _is_answerable(heard.intent, text))
    return Reply(parts=("TEXT",), overheard=True) if is_useful else None


def _is_answerable(intent: Intent | None, text: str) -> bool:
    """A question of no clear kind is left to the agent, who would get it anyway."""
    return intent in _ANSWERABLE and (
        intent is not Intent.COVER_QUESTION or nlu.guess_question(text).is_sure
    )
