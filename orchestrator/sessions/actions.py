"""What a customer or an agent sends into a conversation: an answer to its prompt, or a message."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Protocol

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.clients import Clients
from orchestrator.conversation import anonymous
from orchestrator.conversation.model import Prompt
from orchestrator.graphs.onboarding import answer_checks
from orchestrator.product_cache import ProductCache, ProductSet
from orchestrator.sessions import assignment, input_validation, secrets_to_identity
from orchestrator.sessions.input_validation import KnownCodes, ValidatedInput
from orchestrator.sessions.inputs import InputService, Request
from orchestrator.sessions.leaving_handoff import with_return
from orchestrator.sessions.link_requests import with_link
from orchestrator.sessions.model import Session
from orchestrator.sessions.resuming import resumed
from orchestrator.sessions.side_answers import with_answer
from orchestrator.sessions.turn_runner import FinishedTurn
from servicekit.auth.tokens import Actor, Caller
from servicekit.clock import Clock
from servicekit.errors import ServiceError, conflict, invalid, not_ready
from servicekit.i18n.translator import LOCALES
from servicekit.rpc.convert import enum_name
from servicekit.types.ids import parse_id
from servicekit.types.markets import MARKETS


class TextRequest(Request, Protocol):
    text: str


@dataclass(frozen=True, slots=True)
class SessionActions:
    inputs: InputService
    products: ProductCache
    clients: Clients
    clock: Clock

    async def submit(self, caller: Caller, request: pb.SubmitInputRequest) -> FinishedTurn | None:
        if request.error_locale and request.error_locale not in LOCALES:
            raise invalid("error_locale", f"Must be one of {', '.join(LOCALES)}.")
        # Validation can need another service, so it is done before the session is locked.
        seen = await self.inputs.get_session(caller, parse_id(request.session_id, "session"))
        try:
            validated = await self._validate(caller, request, seen)
            if request.HasField("text"):
                validated = await self._without_staff(validated, seen, caller, request)
        except ServiceError:
            # A repeat is not valid any more, since its first time moved the session on.
            if repeat := await self.inputs.find_repeat(caller, request):
                return await self.inputs.wait_for_turn(repeat)
            raise

        def decide(session: Session) -> ValidatedInput:
            _current_prompt(session, request)
            return _with_assignment(validated, session, caller, self.clock())

        return await self.inputs.wait_for_turn(await self.inputs.accept(caller, request, decide))

    async def send(self, caller: Caller, request: pb.SendMessageRequest) -> pb.Message:
        codes = await self.codes_in(caller, request)

        def decide(session: Session) -> ValidatedInput:
            if not session.messages_open:
                advice = "It has ended." if session.has_ended else "Answer its prompt."
                raise not_ready("NO_AGENT", f"The session is not with an agent. {advice}")
            validated = input_validation.message(session, caller.actor, request.text, codes)
            return _with_assignment(validated, session, caller, self.clock())

        return await self.inputs.first_message(await self.inputs.accept(caller, request, decide))

    async def codes_in(self, caller: Caller, request: TextRequest) -> KnownCodes:
        """Which numbers in a message are the customer's codes, and so must not be stored."""
        session = await self.inputs.get_session(caller, parse_id(request.session_id, "session"))
        return await secrets_to_identity.codes_in(self.clients, caller, session, request.text)

    async def withdraw(
        self, caller: Caller, request: pb.RequestWithdrawalRequest
    ) -> FinishedTurn | None:
        def decide(session: Session) -> ValidatedInput:
            if not session.is_sold:
                raise not_ready("NOT_SUBMITTED", "There is no submitted application to cancel.")
            if not session.has_ended:
                raise conflict("WITHDRAWAL_UNDER_WAY", "A cancellation is under way. Answer it.")
            claim_made = request.claim_made if request.HasField("claim_made") else None
            validated = input_validation.withdrawal_request(session, caller.actor, claim_made)
            return _with_assignment(validated, session, caller, self.clock())

        return await self.inputs.wait_for_turn(await self.inputs.accept(caller, request, decide))

    async def resume(self, caller: Caller, request: pb.ResumeSessionRequest) -> FinishedTurn | None:
        admitted = await self.inputs.accept(
            caller, request, lambda session: resumed(session, self.clock(), reopen=request.reopen)
        )
        return await self.inputs.wait_for_turn(admitted)

    async def _products(self, caller: Caller, session: Session) -> ProductSet:
        on_sale = await self.products.product_set(caller, session.market)
        is_anonymous = session.price_first and session.name is None
        return anonymous.with_age(on_sale, MARKETS[session.market]) if is_anonymous else on_sale

    async def _without_staff(
        self, validated: ValidatedInput, session: Session, caller: Caller, request: Request
    ) -> ValidatedInput:
        """Deals with words that would go to a person, where no person is needed."""
        today = MARKETS[session.market].day_of(self.clock())
        texts, repeat = (
            self.inputs.runner.link_texts,
            partial(self.inputs.find_repeat, caller, request),
        )
        if answered := await with_link(validated, session, caller, texts, today, repeat):
            return answered
        for step in with_return, with_answer:
            validated = await step(validated, session, caller, self.clients, self.products, today)
        return validated

    async def _validate(
        self, caller: Caller, request: pb.SubmitInputRequest, session: Session
    ) -> ValidatedInput:
        assignment.check_free_for(session, caller, self.clock())
        try:
            return await self._validate_answer(caller, request, session)
        except ServiceError as error:
            if error.violations and request.error_locale not in {"", session.locale}:
                # The same faults are found again, and put in the sender's language.
                in_theirs = session.but(locale=request.error_locale)
                await self._validate_answer(caller, request, in_theirs)
            raise

    async def _validate_answer(
        self, caller: Caller, request: pb.SubmitInputRequest, session: Session
    ) -> ValidatedInput:
        question = _current_prompt(session, request)
        actor, today = caller.actor, MARKETS[session.market].day_of(self.clock())
        note = request.fields.fields["note"].string_value if "note" in request.fields else ""
        codes = await secrets_to_identity.codes_in(
            self.clients, caller, session, request.text or note
        )
        if question is None or (session.is_sold and request.HasField("text")):
            return input_validation.words_after_sale(session, actor, request.text, codes, today)
        product_set, is_of_products = ProductSet(()), question.waiting_for in {"NEEDS", "ANSWERS"}
        match request.WhichOneof("answer"):
            case "text":
                if session.mode == "ASSIST" and (is_of_products or question.interrupted):
                    # Words must reach the agent while the catalog is down.
                    with suppress(ServiceError):
                        product_set = await self._products(caller, session)
                return input_validation.words(
                    session, question, actor, request.text, codes, product_set, today
                )
            case "fields":
                raw = input_validation.form_values(request.fields)
                if is_of_products:  # A handoff must be resolvable while the catalog is down.
                    product_set = await self._products(caller, session)
                validated = input_validation.form(
                    session, question, actor, raw, codes, product_set, today
                )
                if validated.reply and validated.reply.answers:
                    await answer_checks.refuse_conflicts(
                        self.clients,
                        self.products,
                        caller,
                        session_id=session.session_id,
                        answers=validated.reply.answers,
                        product_set=product_set,
                        t=session.words,
                    )
                return validated
            case "action":
                return input_validation.button(
                    session, question, actor, enum_name(request, "action")
                )
            case "locale":
                return input_validation.language(actor, request.locale)
        raise invalid("text", "Give text, fields, an action or a locale.")


def _with_assignment(
    validated: ValidatedInput, session: Session, caller: Caller, now: datetime
) -> ValidatedInput:
    """Refuses an agent who does not have the session, and notes who now owes a reply."""
    assignment.check_free_for(session, caller, now)
    if validated.is_answered:
        return replace(validated, action="message.sent")
    if validated.reply is None:
        has_asked = session.has_asked_agent or session.is_sold or session.waits_after_error
        session = assignment.after_message(session.but(has_asked_agent=has_asked), caller, now)
        if validated.pauses_retries:
            session = session.but(retry_time=None)
        if caller.actor is Actor.AGENT:
            session = assignment.talked_over(session)
        elif session.waits_for_staff and not session.agent_id and len(validated.messages) == 1:
            queued = session.words("desk.in_queue")
            told = [*validated.messages, pb.Message(role=pb.ROLE_SYSTEM, text=queued)]
            validated = replace(validated, messages=told)
        return replace(validated, session=session, action="message.sent")
    if "RETURN" in validated.reply.parts and not session.may_return:  # An agent has just come.
        raise conflict("STALE_PROMPT", "An agent has joined. Get the session again.")
    if session.agent_id == caller.subject:
        return replace(validated, session=session.but(agent_wanted_time=None))
    if validated.reply.resolution:  # Whoever resolves it without taking it leaves it to go on.
        return replace(validated, session=assignment.handed_back(session, now))
    return validated


def _current_prompt(session: Session, request: pb.SubmitInputRequest) -> Prompt | None:
    """The prompt that the request answers. None for a message after the sale, which needs none."""
    if session.has_ended:
        if session.is_sold and request.HasField("text") and not request.prompt_id:
            return None
        raise conflict("SESSION_ENDED", "This session has ended.")
    if not request.prompt_id:
        raise invalid("prompt_id", "Name the prompt that this answers.")
    if session.question is None or str(session.question.id) != request.prompt_id:
        raise conflict("STALE_PROMPT", "That is not the current prompt. Get the session again.")
    return session.question
