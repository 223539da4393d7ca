"""What an input means once the application is submitted. Every question is a yes or a no."""

from datetime import date

from orchestrator import nlu
from orchestrator.conversation.form import Answered, Form
from orchestrator.conversation.model import RETRY, Prompt, Reply
from orchestrator.nlu import Agreement, Intent
from orchestrator.nlu.intents.stance import confirms_cancellation, keeps_cover
from servicekit.auth.tokens import Actor
from servicekit.errors import denied
from servicekit.types.markets import Market

_KEEP = Reply(parts=("STOP",))
_ASIDES = {Intent.LANGUAGE, Intent.IS_BOT, Intent.PERSON, Intent.COVER_QUESTION, Intent.WHY}


def opening(claim_made: bool | None) -> Reply:
    if claim_made is None:
        return Reply(parts=())
    return Reply(parts=("ANSWERS",), answers={"claim_made": claim_made})


def of_form(form: Form) -> Answered:
    if not form.question.fields:
        form.refuse(min(form.raw, default="confirmed"), "unknown_field")
    [field] = form.question.fields
    is_yes = bool(form.read([field], required=[field.name])[field.name])
    said = next(choice.label for choice in field.choices if choice.value == str(is_yes).lower())
    return Answered(_reply(field.name, form.actor, is_yes=is_yes), [("", said)])


def of_words(
    text: str, question: Prompt | None, actor: Actor, market: Market, today: date
) -> Reply | None:
    """None for words that are for a person."""
    heard = nlu.parse(text, nlu.ParseContext(today, market, submitted=True))
    claim_made = False if nlu.denies_claims(text) else None
    if question is None:
        return opening(claim_made) if heard.intent is Intent.WITHDRAW else None
    for field in question.fields:
        if tapped := next((choice for choice in field.choices if choice.label == text), None):
            return _reply(field.name, actor, is_yes=tapped.value == "true")
    if keeps_cover(text):
        return _KEEP
    if question.asked == ("retry",) and heard.intent is Intent.REPEAT:
        return RETRY
    if heard.intent in _ASIDES or heard.intent is Intent.REPEAT:
        return Reply(parts=("ASIDE",), intent=heard.intent, locale=heard.locale)
    name = next(iter(question.asked), None)
    if name == "claim_made" and claim_made is not None:
        return opening(claim_made)
    if name and heard.agreement is Agreement.NO and heard.intent is not Intent.WITHDRAW:
        return _reply(name, actor, is_yes=False)
    if heard.intent in {Intent.DECLINE, Intent.BACK}:
        return _KEEP
    if name is None:
        return None
    is_enough = heard.agreement is Agreement.YES and name != "confirmed"
    is_enough = is_enough or (name == "confirmed" and confirms_cancellation(text))
    if is_enough or heard.agreement is Agreement.UNMISTAKABLE_YES:
        return _reply(name, actor, is_yes=True)
    return Reply(parts=("ASIDE",))


def of_button(intent: Intent) -> Reply:
    is_aside = intent in {Intent.PERSON, Intent.REPEAT}
    return Reply(parts=("ASIDE",), intent=intent) if is_aside else _KEEP


def _reply(name: str, actor: Actor, *, is_yes: bool) -> Reply:
    if name == "claim_made":
        return opening(is_yes)
    if not is_yes:
        return _KEEP
    if name == "retry":
        return RETRY
    if actor is not Actor.CUSTOMER:
        raise denied("CUSTOMER_ONLY", "Only the customer can confirm a cancellation.")
    return Reply(parts=("CONFIRM",))
