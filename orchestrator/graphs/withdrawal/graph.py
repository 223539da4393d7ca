"""The withdrawal graph and its route. docs/graphs.md draws it. Node names are a stored format."""

from functools import partial
from typing import Any, Literal, get_args

from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

from orchestrator.conversation.context import RunContext
from orchestrator.conversation.nodes import await_input, owner_node, worker_node
from orchestrator.conversation.state import CommandKind, failed_step
from orchestrator.graphs.withdrawal import nodes
from orchestrator.graphs.withdrawal.state import Turn, WithdrawalState, Work
from orchestrator.runtime.edges import add_router
from orchestrator.runtime.nodes import RunGivenUp, handle_failures, report_failure
from orchestrator.runtime.retry_wait import FIRST_RETRY_SECONDS
from orchestrator.runtime.threads import Graph

owner, worker = partial(owner_node, Turn), partial(worker_node, Work)

Node = Literal[
    "take_claim", "take_confirmation", "take_verdict", "take_retry", "keep_cover", "answer_aside",
    "cancel", "adjudicate_again", "ask_claim", "ask_confirmation", "ask_manager", "ask_retry",
    "tell_cancelled", "tell_kept", "tell_refused",
]  # fmt: skip

_TAKERS: dict[CommandKind, Node] = {
    "ANSWERS": "take_claim",
    "CONFIRM": "take_confirmation",
    "APPROVAL": "take_verdict",
    "RESOLUTION": "take_retry",
    "RETRY": "take_retry",
    "STOP": "keep_cover",
    "ASIDE": "answer_aside",
    "RETURN": "answer_aside",
}
_AT_STATUS: dict[str | None, Node] = {
    None: "ask_claim",
    "IN_REVIEW": "ask_manager",
    "OFFERED": "ask_confirmation",
    "EXPIRED": "adjudicate_again",
    "CANCELLING": "cancel",
    "COMPLETED": "tell_cancelled",
    "KEPT": "tell_kept",
    "REFUSED": "tell_refused",
    "DROPPED": "tell_refused",
}


def onward(state: WithdrawalState) -> Node:
    if pending := state["turn"]["pending"]:
        return _TAKERS[pending[0]]
    return "ask_retry" if state["failure"] else _AT_STATUS[state["withdrawal_status"]]


def build(first_retry_seconds: float) -> Graph:
    graph = StateGraph(WithdrawalState, context_schema=RunContext)
    handle_failures(graph, first_retry_seconds, _on_error)
    after = add_router(graph, onward, anywhere=get_args(Node))

    graph.add_node("await_input", await_input)
    graph.add_node("ask_claim", owner(nodes.ask_claim))
    graph.add_node("take_claim", owner(nodes.take_claim))
    graph.add_node("ask_manager", owner(nodes.ask_manager))
    graph.add_node("take_verdict", owner(nodes.take_verdict))
    graph.add_node("ask_confirmation", owner(nodes.ask_confirmation))
    graph.add_node("take_confirmation", owner(nodes.take_confirmation))
    graph.add_node("cancel", worker(nodes.cancel, writes={"withdrawal_status", "case_revision"}))
    graph.add_node("adjudicate_again", owner(nodes.adjudicate_again))
    graph.add_node("keep_cover", owner(nodes.keep_cover))
    graph.add_node("answer_aside", owner(nodes.answer_aside))
    graph.add_node("ask_retry", owner(nodes.ask_retry))
    graph.add_node("take_retry", owner(nodes.take_retry))
    graph.add_node("tell_cancelled", owner(nodes.tell_cancelled))
    graph.add_node("tell_kept", owner(nodes.tell_kept))
    graph.add_node("tell_refused", owner(nodes.tell_refused))

    after(START, "ask_claim", "take_claim")
    after("await_input", *dict.fromkeys(_TAKERS.values()))
    after("take_claim", "ask_confirmation", "ask_manager", "tell_refused")
    after("take_verdict", "ask_confirmation", "tell_refused")
    after("take_confirmation", "cancel")
    after("cancel", "tell_cancelled", "adjudicate_again")
    after("adjudicate_again", "ask_confirmation")
    after("keep_cover", "tell_kept")
    after("answer_aside")
    after("take_retry")
    for question in "ask_claim", "ask_manager", "ask_confirmation", "ask_retry":
        graph.add_edge(question, "await_input")
    for ending in "tell_cancelled", "tell_kept", "tell_refused":
        graph.add_edge(ending, END)
    return graph.compile(name="withdrawal")


def with_defaults() -> Graph:
    """For langgraph.json, and so for drawing."""
    return build(FIRST_RETRY_SECONDS)


async def _on_error(state: WithdrawalState, error: NodeError) -> Command[Any]:
    """Takes the place of a node that has run out of retries."""
    failure = report_failure(error)
    if error.node in {"ask_retry", "await_input", "reroute"}:
        raise RunGivenUp  # Any replica then finishes the turn.
    update = {"turn": {"pending": []}, "failure": failed_step(state["turn"], failure)}
    return Command(update=update, goto="ask_retry")
