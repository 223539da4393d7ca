"""The follow-up graph. docs/graphs.md draws it. Node names are a stored format."""

from collections.abc import Awaitable, Callable, Collection
from typing import Any, Literal, get_args

from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt

from orchestrator.graphs.followup import nodes
from orchestrator.graphs.followup.context import Context, Step
from orchestrator.graphs.followup.state import FollowUpState
from orchestrator.runtime.edges import add_router
from orchestrator.runtime.nodes import Node, RunGivenUp, handle_failures, node, report_failure
from orchestrator.runtime.retry_wait import FIRST_RETRY_SECONDS
from orchestrator.runtime.threads import Graph

WAIT = "await_input"

Name = Literal[
    "score_lead", "research_lead", "draft_message", "approval_gate", "read_decision",
    "queue_messages", "write_report", "finish",
]  # fmt: skip


def onward(state: FollowUpState) -> Name:
    """As in onboarding, the first thing not yet done."""
    progress, drafting = state["progress"], state["drafting"]
    if state["failure"] or progress["reported"]:
        return "finish"
    if not progress["scored"]:
        return "score_lead"
    if not progress["researched"]:
        return "research_lead"
    if drafting["channel"] is None:
        return "write_report"
    if not drafting["drafted"]:
        return "draft_message"
    match drafting["decision"]:
        case "PENDING":
            return "approval_gate"
        case "APPROVED":
            return "queue_messages"
        case "REJECTED":  # A no to WhatsApp leaves the email approved, and to be reported on.
            return "finish" if drafting["channel"] == "EMAIL" else "write_report"
    return "read_decision"


def build(first_retry_seconds: float) -> Graph:
    graph = StateGraph(FollowUpState, context_schema=Context)
    handle_failures(graph, first_retry_seconds, _on_error)
    after = add_router(graph, onward, anywhere=get_args(Name))

    graph.add_node("score_lead", _step(nodes.score_lead, writes={"progress.scored"}))
    graph.add_node("research_lead", _step(nodes.research_lead, writes={"progress.researched"}))
    graph.add_node("draft_message", _step(nodes.draft_message, writes={"drafting"}))
    graph.add_node("approval_gate", _step(nodes.approval_gate, writes={"status"}))
    graph.add_node(WAIT, _await_decision)
    graph.add_node("read_decision", _step(nodes.read_decision, writes={"drafting"}))
    graph.add_node("queue_messages", _step(nodes.queue_messages, writes={"drafting"}))
    graph.add_node("write_report", _step(nodes.write_report, writes={"progress.reported"}))
    graph.add_node("finish", _step(nodes.finish, writes={"status"}))

    after(START, "score_lead")
    after("score_lead", "research_lead")
    after("research_lead", "draft_message")
    after("draft_message", "approval_gate")
    graph.add_edge("approval_gate", WAIT)
    graph.add_edge(WAIT, "read_decision")
    after("read_decision", "queue_messages", "draft_message", "approval_gate", "finish")
    after("queue_messages", "draft_message", "write_report")
    after("write_report", "finish")
    graph.add_edge("finish", END)
    return graph.compile(name="followup")


def with_defaults() -> Graph:
    """For langgraph.json, and so for drawing."""
    return build(FIRST_RETRY_SECONDS)


def _step(act: Callable[[Step], Awaitable[FollowUpState]], *, writes: Collection[str]) -> Node:
    return node(lambda name, state, context: act(Step(name, state, context)), writes=writes)


async def _await_decision(state: FollowUpState) -> None:
    """Whatever it is resumed with, the decision itself is read from the application service."""
    interrupt({"waiting_for": "APPROVAL", "approval_id": state["drafting"]["approval_id"]})


async def _on_error(state: FollowUpState, error: NodeError) -> Command[Any]:
    """Takes the place of a node that has run out of retries."""
    failure = report_failure(error)
    if error.node == "finish":
        raise RunGivenUp  # The run's job tries again.
    return Command(update={"failure": failure}, goto="finish")
