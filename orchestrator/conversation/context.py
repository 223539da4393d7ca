"""What a node of a conversation is given. Only a turn owner's context has a voice."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, Protocol, Self, TypeVar
from uuid import UUID

import grpc
from google.protobuf.message import Message

from coverline.application.v1 import application_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.clients import Clients
from orchestrator.conversation import fields, guidance, render, suggestions
from orchestrator.conversation.model import Field, Input, Prompt, Reply, Suggestion
from orchestrator.conversation.state import ConversationState, Stage, TurnState, Wait
from orchestrator.conversation.validation import FieldValidator
from orchestrator.conversation.way_back import LinkOutcome
from orchestrator.llm.client import LlmClient
from orchestrator.llm.routes import Plan
from orchestrator.product_cache import FieldDefinition, Product, ProductCache
from servicekit.clock import Clock
from servicekit.i18n.staffed_hours import when_to_expect_a_person
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import encode
from servicekit.types.brand import COVERLINE, Brand
from servicekit.types.facts import Fact
from servicekit.types.ids import derive_id
from servicekit.types.markets import Market

Request = TypeVar("Request", bound=Message)
Response = TypeVar("Response")
State = TypeVar("State", bound=ConversationState)

_STAGES: dict[Wait, Stage] = {
    "IDENTITY_INFO": "IDENTITY",
    "OTP_CODE": "IDENTITY",
    "NEEDS": "PROFILING",
    "DECISION": "RECOMMENDATION",
    "PARTIES": "APPLICATION",
    "ANSWERS": "APPLICATION",
    "CONFIRM": "APPLICATION",
    "AGENT": "HANDOFF",
    "APPROVAL": "REFERRED",
}
# No agent stands between the customer and these.
_CUSTOMERS_OWN: set[Wait] = {"OTP_CODE", "CONFIRM", "CONFIRM_STOP", "APPROVAL", "WITHDRAWAL"}


class SessionAccess(Protocol):
    """The little that a running graph reads and writes of its own session. Writes are fenced."""

    async def input(self, input_id: UUID) -> Input: ...

    async def replace_input(self, received: Input) -> None: ...

    async def name_customer(self, name: str | None) -> None: ...

    async def text_link(self) -> LinkOutcome: ...

    def attempt(self, node: str) -> AbstractAsyncContextManager[None]: ...


@dataclass(slots=True)
class RunContext:
    """The graph's context for one run. None of it is checkpointed."""

    clients: Clients
    products: ProductCache
    llm: LlmClient
    session_access: SessionAccess
    clock: Clock
    node_seconds: float
    is_tried_once: bool  # Whether a node that meets a passing failure gets no second attempt.
    session_id: UUID
    party_id: UUID
    market: Market
    plan: Plan
    inputs: dict[UUID, Input]
    brand: Brand = COVERLINE
    case: application_pb2.Case | None = None  # As the last call returned it.

    def words(self, locale: str) -> Translator:
        return self.market.translator(locale).branded(self.brand)

    def attempt(self, node: str) -> AbstractAsyncContextManager[None]:
        return self.session_access.attempt(node)

    async def input(self, input_id: UUID | str) -> Input:
        key = UUID(str(input_id))
        if key not in self.inputs:
            self.inputs[key] = await self.session_access.input(key)
        return self.inputs[key]


class WorkerContext(Generic[State]):
    def __init__(self, node: str, state: State, run: RunContext, received: Input) -> None:
        self.node = node
        self.state = state
        self.run = run
        self.input = received
        self.reply = received.reply
        self.market = run.market
        self.identity = run.clients.identity
        self.catalog = run.clients.catalog
        self.application = run.clients.application

    @classmethod
    async def at(cls, node: str, state: State, run: RunContext) -> Self:
        return cls(node, state, run, await run.input(state["turn"]["input_id"]))

    @property
    def today(self) -> date:
        return self.market.day_of(self.run.clock())

    @property
    def answering(self) -> Wait | None:
        return self.input.question.waiting_for if self.input.question else None

    async def call(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]", request: Request
    ) -> Response:
        return await self.run.clients.call(method, request, self.input.caller)

    async def tell_identity(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
        kind: type[Request],
        **values: Any,
    ) -> Response:
        ids = {"request_id": self.request_id(kind), "party_id": self.run.party_id}
        return await self.call(method, encode(kind, **ids | values))

    async def change_case(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Request, application_pb2.Case]",
        kind: type[Request],
        **values: Any,
    ) -> application_pb2.Case:
        ids = {"request_id": self.request_id(kind), "case_id": self.run.session_id}
        self.run.case = None  # If the call fails, it may still have changed the case.
        self.run.case = await self.call(method, encode(kind, **ids | values))
        return self.run.case

    def request_id(self, kind: type[Message]) -> UUID:
        """The same when a node is retried or recovered, and different for each change in a turn.

        An agent's CONTINUE is a new turn, so what it runs again is done afresh, as of that day.
        """
        turn = self.state["turn"]["turn_id"], self.state["case_revision"]
        return derive_id(*turn, self.node, kind.DESCRIPTOR.name)

    def lifetime_id(self, action: str) -> UUID:
        """A request ID for something that happens at most once in a session."""
        return derive_id(self.run.session_id, action)

    async def case(self) -> application_pb2.Case:
        if self.run.case is None:
            request = application_pb2.GetCaseRequest(case_id=str(self.run.session_id))
            self.run.case = await self.call(self.application.GetCase, request)
        return self.run.case

    async def case_as_found(self) -> application_pb2.Case:
        """The case before this node wrote to it, for a node that works out its writes from it.

        When such a node runs again after a crash or a lost reply, it must make the same requests.
        From what its first run left, "go back" would go back twice.
        """
        revision = self.state["case_revision"]
        if self.run.case is None or self.run.case.revision != revision:
            found = application_pb2.GetCaseRequest(
                case_id=str(self.run.session_id), revision=revision
            )
            self.run.case = await self.call(self.application.GetCase, found)
        return self.run.case

    async def product(self, recommendation: application_pb2.Recommendation) -> Product:
        return await self.run.products.version(self.input.caller, recommendation.offer.evaluation)


class TurnContext(WorkerContext[State]):
    def __init__(self, node: str, state: State, run: RunContext, received: Input) -> None:
        super().__init__(node, state, run, received)
        self.t = run.words(state["locale"])
        # While parts of an input are pending, the only node that runs is the first one's taker.
        self.pending = state["turn"]["pending"][1:]
        self._messages = list(state["turn"]["messages"])
        self._suggestions = list(state["turn"].get("suggestions", ()))
        self._turn: TurnState = {}
        self._asked: ConversationState = {}

    @property
    def validator(self) -> FieldValidator:
        return FieldValidator(self.t, self.market, self.today)

    def form(self, definitions: Iterable[FieldDefinition]) -> dict[str, Field]:
        return {d.name: fields.defined(self.t, self.market, d) for d in definitions}

    def say(self, key: str, **values: object) -> None:
        self.show(pb.Message(text=self.t(f"conversation.{key}", **values)))

    def notify(self, key: str, **values: object) -> None:
        """Says something that reaches the customer even if an agent has taken over."""
        self.show(pb.Message(text=self.t(f"conversation.{key}", **values)), notice=True)

    def show(self, message: pb.Message, *, notice: bool = False) -> None:
        message.role, message.notice = pb.ROLE_ASSISTANT, notice
        self._messages.append(message.SerializeToString())

    def take_back(self) -> None:
        """Unsays all that this node has said and suggested."""
        self._messages = list(self.state["turn"]["messages"])
        self._suggestions[:] = self.state["turn"]["suggestions"]

    def show_understood(self, form: Mapping[str, Field], values: Mapping[str, Fact]) -> None:
        heard = render.rows(self.t, form.values(), values, replacing=self.reply.replaced)
        self.show(render.table(self.t("conversation.understood"), heard))

    def say_what_is_needed(self) -> None:
        """Answers a message that could not be used, so that the next one can be."""
        question = self.input.question
        assert question, "only an answer to a question can be of no use"
        self.say("not_taken", problem=question.guidance or question.text)

    def suggest(self, label: str, text: str | None = None, reply: Reply | None = None) -> None:
        """Offers a reply to tap with this turn's question, ahead of the question's own."""
        self._suggestions.append(Suggestion.of(label, text, reply).model_dump_json().encode())
        self._turn["suggestions"] = self._suggestions

    def ask(
        self,
        wait: Wait,
        text: str,
        form: Iterable[Field],
        *,
        asked: Iterable[str] = (),
        known: Mapping[str, Fact] | None = None,
        candidates: Mapping[str, tuple[Fact, ...]] | None = None,
        interrupted: Prompt | None = None,
        topic: str | None = None,
        notice: bool = False,
    ) -> None:
        if wait == "AGENT" and (hours := when_to_expect_a_person(self.t, self.run.clock())):
            text = f"{text} {hours}"
        query = None if wait in {"AGENT", "CONFIRM_STOP"} else self.reply.query
        if query:
            # What could not be understood comes first. The form stays as it is.
            text, asked = query.text, [query.field]
            candidates = {query.field: query.candidates} if query.candidates else None
        question = Prompt(
            id=derive_id(self.state["turn"]["turn_id"], "prompt"),
            waiting_for=wait,
            text=text,
            fields=tuple(form),
            asked=tuple(asked),
            known=dict(known or {}),
            candidates=dict(candidates or {}),
            interrupted=interrupted,
            asks_back=query is not None,
            proposal=query.proposal if query else None,
        )
        question = self._guided(question, query.control if query else None)
        self.show(pb.Message(text=text), notice=notice or wait in _CUSTOMERS_OWN)
        self._turn["question"] = question.model_dump_json(exclude_defaults=True).encode()
        self._asked = {
            "waiting_for": wait,
            "topic": topic,
            "stage": _STAGES.get(wait, self.state["stage"]),
        }

    def _guided(self, question: Prompt, about: Field | None) -> Prompt:
        about = about or next((f for f in question.fields if f.name in question.asked[:1]), None)
        added = [Suggestion.model_validate_json(each) for each in self._suggestions]
        meant = [each.reply for each in added if each.reply]
        own = (s for s in suggestions.for_prompt(self.t, question, about) if s.reply not in meant)
        return question.but(
            suggestions=(*added, *own),
            guidance=guidance.what_is_needed(self.t, question, about, self.today),
        )

    def pass_to_agent(self) -> None:
        """Puts the session in the staff's queue, while the conversation carries on."""
        self._turn["needs_agent"] = True

    def rerun_failed_step(self) -> None:
        """Goes back to the input as the failed node found it, so that the route leads there."""
        failure = self.state["failure"]
        assert failure, "only a failure is run again"
        self._turn["input_id"], self.pending = failure["input_id"], failure["pending"]

    def update(self) -> ConversationState:
        """What was said and asked, as a change of state."""
        turn = self._turn | {"messages": self._messages, "pending": self.pending}
        return self._asked | {"turn": turn}
