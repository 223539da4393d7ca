"""Reads what a customer types while a service is down, and so with no case at hand. No I/O."""

from datetime import date

from orchestrator import nlu
from orchestrator.nlu import Agreement, Intent
from servicekit.types.markets import Market

_YES = {Agreement.YES, Agreement.UNMISTAKABLE_YES}
_AGAINST = {Intent.DECLINE, Intent.WITHDRAW, Intent.CHANGE, Intent.BACK, Intent.START_OVER}
_HARMLESS = {Intent.SMALL_TALK, Intent.PERSON, Intent.IS_BOT}


def agrees_to_stop(text: str, market: Market, today: date) -> bool:
    heard = nlu.parse(text, nlu.ParseContext(today, market))
    if heard.intent in {Intent.STOP, Intent.WITHDRAW, Intent.DECLINE}:
        return True
    return heard.agreement in _YES


def may_object(text: str, market: Market, today: date) -> bool:
    """Whether a message could mean "don't send it". Only chat, a yes or a question cannot."""
    heard = nlu.parse(text, nlu.ParseContext(today, market))
    if heard.intent in _AGAINST or heard.agreement is Agreement.NO:
        return True
    asks = text.rstrip().endswith(("?", "？"))
    return not (asks or heard.agreement in _YES or heard.intent in _HARMLESS)
