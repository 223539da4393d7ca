"""The shape of the three graphs, and the rules that their nodes keep. No database."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from operator import or_
from typing import Annotated, TypedDict, get_args, get_origin, get_type_hints

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

from orchestrator.conversation.context import TurnContext, WorkerContext
from orchestrator.graphs.followup import state as follow_up
from orchestrator.graphs.onboarding import graph as onboarding_graph
from orchestrator.graphs.onboarding import state as onboarding
from orchestrator.graphs.onboarding.nodes import handoff, lookups
from orchestrator.graphs.withdrawal import state as withdrawal
from orchestrator.runtime.edges import REROUTE, add_router
from orchestrator.runtime.nodes import MalformedGraph, handle_failures, node, report_failure
from scripts import graph_diagrams
from servicekit.errors import unavailable
from servicekit.i18n.translator import translator_for

QUESTIONS = {"onboarding": 10, "withdrawal": 4}
ENDINGS = {
    "onboarding": {"finish"},
    "withdrawal": {"tell_cancelled", "tell_kept", "tell_refused"},
    "followup": {"finish"},
}


@pytest.fixture(scope="module")
def drawings():
    return {name: graph.get_graph() for name, graph in graph_diagrams.graphs().items()}


def sources(drawing, target):
    return {edge.source for edge in drawing.edges if edge.target == target}


def test_onboarding_can_be_drawn(drawings):
    assert len(drawings["onboarding"].edges) < 200


def test_the_diagrams_in_the_docs_are_current():
    page = graph_diagrams.PAGE.read_text()
    assert "take_code -.->" in page
    assert graph_diagrams.drawn(page) == page, "Run `make diagrams`."


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_question_leads_only_to_waiting_for_its_answer(drawings, name):
    edges = drawings[name].edges
    asking = {n for n in drawings[name].nodes if n.startswith("ask_") or n == "hand_off"}
    assert len(asking) == QUESTIONS[name]
    assert {edge.target for edge in edges if edge.source in asking} == {"await_input"}


@pytest.mark.parametrize("name", ENDINGS)
def test_only_an_ending_ends_and_every_node_is_reached(drawings, name):
    drawing = drawings[name]
    assert sources(drawing, END) == ENDINGS[name]
    unreached = {node for node in drawing.nodes if not sources(drawing, node)}
    assert all(node.startswith("__") for node in unreached), unreached


@pytest.mark.parametrize(
    ("schema", "initial"),
    [
        (onboarding.OnboardingState, onboarding.INITIAL),
        (withdrawal.WithdrawalState, withdrawal.INITIAL),
        (follow_up.FollowUpState, follow_up.INITIAL),
    ],
)
def test_a_thread_starts_with_every_field_that_its_first_input_does_not_bring(schema, initial):
    missing = set()
    for channel, hint in get_type_hints(schema, include_extras=True).items():
        if get_origin(hint) is Annotated:
            missing |= get_type_hints(get_args(hint)[0]).keys() - initial[channel].keys()
        elif channel not in initial:
            missing.add(channel)
    assert missing <= {"locale", "turn_id", "input_id", "actor", "mode"}


@pytest.mark.parametrize("method", ["say", "show", "ask"])
def test_a_worker_has_no_voice(method):
    assert hasattr(TurnContext, method)
    assert not hasattr(WorkerContext, method)


@pytest.mark.parametrize("path", ["stage", "turn.messages"])
def test_a_worker_cannot_be_declared_to_speak(path):
    with pytest.raises(MalformedGraph, match=path.partition(".")[0]):
        onboarding_graph.worker(lookups.look_up_object, writes={path})


class Counts(TypedDict, total=False):
    group: Annotated[dict, or_]
    failure: str | None


@dataclass
class Context:
    """What is broken, and every attempt that was made."""

    broken: set[str] = field(default_factory=set)
    meeting: asyncio.Barrier | None = None
    attempts: Counter = field(default_factory=Counter)
    node_seconds: float = 30
    is_tried_once: bool = False

    @asynccontextmanager
    async def attempt(self, name):
        self.attempts[name] += 1
        yield

    def words(self, locale):
        return translator_for(locale)

    async def input(self, _):
        return type("Received", (), {"reply": None})


async def run_alone(work, context):
    async def on_error(state, error: NodeError):
        return {"failure": "{kind} {is_passing}".format(**report_failure(error))}

    graph = StateGraph(Counts)
    handle_failures(graph, 0, on_error)
    graph.add_node("work", node(work, writes={"group.mine"})).add_edge(START, "work")
    return await graph.compile().ainvoke({"group": {"mine": 0, "other": 0}}, context=context)


async def test_a_node_writes_its_own_fields_after_passing_failures():
    async def work(name, _state, context):
        if context.attempts[name] < 3:
            raise unavailable("DOWN", "Try again.")
        return {"group": {"mine": context.attempts[name]}}

    assert await run_alone(work, Context()) == {"group": {"mine": 3, "other": 0}}


async def test_a_node_that_writes_another_field_fails_at_once():
    async def work(*_):
        return {"group": {"mine": 1, "other": 1}}

    ended = await run_alone(work, context := Context())
    assert ended == {"group": {"mine": 0, "other": 0}, "failure": "MalformedGraph False"}
    assert context.attempts["work"] == 1


@pytest.mark.parametrize(("is_tried_once", "attempts"), [(False, 4), (True, 1)])
async def test_a_node_that_takes_too_long_is_a_passing_failure(is_tried_once, attempts):
    async def work(*_):
        await asyncio.Event().wait()

    ended = await run_alone(
        work, context := Context(node_seconds=0.001, is_tried_once=is_tried_once)
    )
    assert (ended["failure"], context.attempts["work"]) == ("TimeoutError True", attempts)


@pytest.mark.parametrize(("chosen", "path"), [("usual", []), ("rare", [REROUTE])])
async def test_a_node_that_is_not_listed_is_reached_through_reroute(chosen, path):
    graph = StateGraph(Counts)
    after = add_router(graph, lambda _: chosen, anywhere=["usual", "rare"])
    for name in "usual", "rare":
        graph.add_node(name, lambda _: None)
    after(START, "usual")
    steps = [name async for step in graph.compile().astream({"failure": None}) for name in step]
    assert steps == [*path, chosen]


def test_a_route_to_a_missing_node_is_refused_when_the_graph_is_built():
    graph = StateGraph(Counts)
    add_router(graph, lambda _: "gone", anywhere=["gone"])(START)
    with pytest.raises(ValueError, match="gone"):
        graph.compile()


@pytest.fixture
def looking_up(monkeypatch):
    """The real onboarding graph and error handler, with look-ups and speakers that call nobody."""

    async def look_up(work, _subject):
        if work.run.meeting:
            await work.run.meeting.wait()
        if work.node in work.run.broken:
            raise unavailable("DOWN", "Try again.")

    async def join(_):
        return {"lookups": {"to_join": []}, "handoff_reason": "CUSTOMER_REQUEST"}

    async def nothing(_):
        return {}

    def bare(self, name, state, run, _received):
        self.node, self.state, self.run = name, state, run

    monkeypatch.setattr(WorkerContext, "__init__", bare)
    monkeypatch.setattr(lookups, "_look_up", look_up)
    monkeypatch.setattr(lookups, "join_lookups", join)
    monkeypatch.setattr(handoff, "hand_off", nothing)
    graph = onboarding_graph.build(0)
    graph.checkpointer = InMemorySaver()
    return graph


THREAD = {"configurable": {"thread_id": "one"}}
BOTH = ["look_up_object", "look_up_person"]
DUE = onboarding.INITIAL | {
    "locale": "en",
    "case_revision": 1,
    "turn": onboarding.INITIAL["turn"] | {"input_id": "input"},
    "identity": onboarding.INITIAL["identity"] | {"verified": True},
    "lookups": onboarding.INITIAL["lookups"]
    | {"to_join": ["vehicle"], "object_due": True, "person_due": True},
}


async def test_the_lookups_run_at_once_and_are_joined_once(looking_up):
    context = Context(meeting=asyncio.Barrier(2))  # Neither ends until both have begun.
    await looking_up.ainvoke(DUE, THREAD, context=context)
    assert context.attempts == Counter([*BOTH, "join_lookups", "hand_off"])


@pytest.mark.parametrize("broken", [BOTH[:1], BOTH[1:], BOTH])
async def test_a_failure_holds_back_the_join_and_only_what_failed_runs_again(looking_up, broken):
    context = Context(broken=set(broken))
    failed = await looking_up.ainvoke(DUE, THREAD, context=context)
    assert (failed["handoff_reason"], len(failed["turn"]["messages"])) == ("ERROR", len(broken))
    assert context.attempts == Counter([*BOTH, *broken * 3, "hand_off"])

    retry = Command(resume={"turn": {"pending": ["RETRY"]}})
    await looking_up.ainvoke(retry, THREAD, context=(context := Context()))
    assert context.attempts == Counter(["take_retry", *broken, "join_lookups", "hand_off"])
