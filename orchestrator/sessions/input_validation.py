"""Turns a raw answer into an input with its secrets removed, or refuses it. No I/O."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.struct_pb2 import Struct
from pydantic import SecretStr

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator import nlu
from orchestrator.conversation import render
from orchestrator.conversation.model import RETRY, RETURN, Prompt, Reply, Secret
from orchestrator.conversation.validation import FieldValidator
from orchestrator.graphs.onboarding import forms
from orchestrator.graphs.onboarding.free_text.apply import part_for
from orchestrator.graphs.withdrawal import interpret as withdrawal
from orchestrator.nlu import Intent
from orchestrator.product_cache import ProductSet
from orchestrator.sessions import assist_mode, messages_during_outage
from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Actor
from servicekit.errors import invalid
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.types.markets import MARKETS

# Which six-digit numbers in a text are codes. None if that is not known, and any may be one.
KnownCodes = Collection[str] | None


@dataclass(frozen=True, slots=True)
class ValidatedInput:
    reply: Reply | None  # None for a message to pass on, which does not resume the graph.
    messages: list[pb.Message]
    text: str | None = None
    secret: Secret | None = None
    hid_number: bool = False
    hid_code: bool = False
    session: Session | None = None  # What becomes of its row, if more than a turn starting.
    # For the audit trail. None for a request that changes nothing worth recording.
    action: str | None = "input.accepted"
    detail: dict[str, str] = field(default_factory=dict)
    pauses_retries: bool = False
    is_answered: bool = False  # A question whose answer is among its messages needs no agent.
    keeps_prompt: bool = False  # Its turn runs in the background, behind the current question.


def message(session: Session, actor: Actor, text: str, codes: KnownCodes) -> ValidatedInput:
    masked = _masked(session, text, codes)
    return ValidatedInput(
        None, [_from(actor, pb.Message(text=masked.text))], hid_code=bool(masked.codes)
    )


def words(
    session: Session,
    question: Prompt,
    actor: Actor,
    text: str,
    codes: KnownCodes,
    product_set: ProductSet,
    today: date,
) -> ValidatedInput:
    is_code_due = question.waiting_for == "OTP_CODE"  # A wrong code is an answer too.
    masked = _masked(session, text, None if is_code_due else codes)
    echo = [_from(actor, pb.Message(text=masked.text))]
    if is_code_due and masked.code:
        code = Secret(value=SecretStr(masked.code))
        return ValidatedInput(Reply(parts=("CODE",)), echo, secret=code, hid_code=True)
    is_handoff = question.waiting_for == "AGENT"
    is_asked_to_stop = question.waiting_for == "CONFIRM_STOP" and session.handoff_reason == "ERROR"
    reply: Reply | None
    if is_asked_to_stop and session.mode == "AUTO":  # The graph's reading needs what has failed.
        agrees = messages_during_outage.agrees_to_stop(masked.text, MARKETS[session.market], today)
        reply = Reply(parts=("WITHDRAW",) if agrees else ())
    elif actor is Actor.CUSTOMER and (is_handoff or session.mode == "ASSIST"):
        reply = assist_mode.reply_to(masked.text, session, question, product_set, today)
    else:
        reply = None if is_handoff else Reply(parts=("TEXT",))
    validated = ValidatedInput(
        reply, echo, masked.text, hid_number=masked.hid_number, hid_code=bool(masked.codes)
    )
    return validated if reply else _pausing_retries(validated, session, actor, today)


def words_after_sale(
    session: Session, actor: Actor, text: str, codes: KnownCodes, today: date
) -> ValidatedInput:
    masked = _masked(session, text, codes)
    question, market = session.question, MARKETS[session.market]
    is_asked = question is not None and not (session.is_held or question.talked_over)
    is_for_agent = session.mode == "ASSIST" and actor is Actor.CUSTOMER and not is_asked
    reply = (
        None if is_for_agent else withdrawal.of_words(masked.text, question, actor, market, today)
    )
    said = [_from(actor, pb.Message(text=masked.text))]
    if (
        reply is None
        and actor is Actor.CUSTOMER
        and not (session.agent_wanted_time or session.agent_id)
    ):
        said.append(pb.Message(role=pb.ROLE_SYSTEM, text=session.words("desk.passed_on")))
    validated = ValidatedInput(reply, said, hid_code=bool(masked.codes))
    return validated if reply == RETRY else _pausing_retries(validated, session, actor, today)


def _pausing_retries(
    validated: ValidatedInput, session: Session, actor: Actor, today: date
) -> ValidatedInput:
    """Words that may object to what is being retried go to a person, and nothing is done."""
    [echo, *_], market = validated.messages, MARKETS[session.market]
    is_retried = actor is Actor.CUSTOMER and session.next_retry_time
    if not (is_retried and messages_during_outage.may_object(echo.text, market, today)):
        return validated
    key = "withdrawal.retry.paused" if session.is_sold else "desk.retries_paused"
    paused = pb.Message(role=pb.ROLE_SYSTEM, text=session.words(key))
    return replace(validated, reply=None, messages=[echo, paused], pauses_retries=True)


def withdrawal_request(session: Session, actor: Actor, claim_made: bool | None) -> ValidatedInput:
    words, is_own = session.words, actor is Actor.CUSTOMER
    said = pb.Message(text=words(f"withdrawal.{'request' if is_own else 'requested_by_agent'}"))
    return ValidatedInput(withdrawal.opening(claim_made), [_from(actor, said)])


def form_values(fields: Struct) -> dict[str, Any]:
    try:
        return MessageToDict(fields)
    except ValueError:
        raise invalid("fields", "Holds a number that is not finite.") from None


def form(
    session: Session,
    question: Prompt,
    actor: Actor,
    raw: dict[str, Any],
    codes: KnownCodes,
    product_set: ProductSet,
    today: date,
) -> ValidatedInput:
    validator = FieldValidator(session.words, MARKETS[session.market], today)
    answer = withdrawal.of_form if session.is_sold else forms.answer
    reply, rows, secret, note = answer(forms.Form(raw, question, validator, product_set, actor))
    rows = rows or [("", validator.t("buttons.NOTHING"))]
    is_table = len(rows) > 1 or bool(rows[0][0])
    echo = _from(actor, render.table("", rows) if is_table else pb.Message(text=rows[0][1]))
    # A button's words are the customer's own, and would puzzle them coming from an agent.
    echo.private = actor is not Actor.CUSTOMER and (question.waiting_for == "AGENT" or not is_table)
    if not note:
        return ValidatedInput(reply, [echo], secret=secret)
    masked = _masked(session, note, codes)
    noted = _from(actor, pb.Message(text=masked.text, private=True))
    return ValidatedInput(reply, [echo, noted], secret=secret, hid_code=bool(masked.codes))


def button(session: Session, question: Prompt, actor: Actor, action: str) -> ValidatedInput:
    if not action:
        raise invalid("action", "Is not a known action.")
    reply = _retry(session, actor) if action == "RETRY" else _steering(session, question, action)
    pressed = session.words(f"buttons.{action}")
    echo = pb.Message(text=pressed, private=actor is not Actor.CUSTOMER)
    return ValidatedInput(reply, [_from(actor, echo)])


def _retry(session: Session, actor: Actor) -> Reply:
    if not session.waits_after_error:
        raise invalid("action", session.words("problems.nothing_to_retry"))
    if session.mode == "ASSIST" and actor is Actor.CUSTOMER:
        raise invalid("action", session.words("problems.agent_has_it"))
    return RETRY


def _steering(session: Session, question: Prompt, action: str) -> Reply:
    intent = Intent(action)
    if session.is_sold:
        return withdrawal.of_button(intent)
    if intent is Intent.STOP and question.waiting_for == "CONFIRM_STOP":
        return Reply(parts=("WITHDRAW",))
    part = part_for(intent)
    if intent is Intent.BACK and session.may_return:
        return RETURN
    if part == "REOPEN" and session.stage == "HANDOFF":
        raise invalid("action", session.words("problems.agent_has_it"))
    if intent is Intent.BACK and question.waiting_for == "CONFIRM_STOP":
        return Reply(parts=())
    return Reply(parts=(part,), intent=intent)


def language(actor: Actor, locale: str) -> ValidatedInput:
    if locale not in LOCALES:
        raise invalid("locale", f"Must be one of {', '.join(LOCALES)}.")
    reply = Reply(parts=("ASIDE",), intent=Intent.LANGUAGE, locale=locale)
    return ValidatedInput(
        reply, [_from(actor, pb.Message(text=translator_for(locale)("values.language")))]
    )


def _masked(session: Session, text: str, codes: KnownCodes) -> nlu.Masked:
    problems = session.words
    if not text.strip():
        raise invalid("text", problems("problems.empty"))
    if len(text) > nlu.MAX_TEXT_LENGTH:
        raise invalid("text", problems("problems.too_long", limit=f"{nlu.MAX_TEXT_LENGTH:,}"))
    if codes is not None:
        return nlu.mask(text, codes=codes)
    # Six digits are a birth date while one is being asked for, and a price once the code is spent.
    question = session.question
    wants_birth_date = question and "date_of_birth" in question.asked and not question.proposal
    return nlu.mask(text, codes=session.may_hold_code and not wants_birth_date)


def _from(actor: Actor, said: pb.Message) -> pb.Message:
    said.role = pb.ROLE_CUSTOMER if actor is Actor.CUSTOMER else pb.ROLE_AGENT
    return said
