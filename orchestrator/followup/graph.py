"""The follow-up graph. As in onboarding, its one route picks the first thing not yet done."""

from typing import Literal

from orchestrator.engine.flow import Flow, Graph
from orchestrator.followup import nodes
from orchestrator.followup.state import DEFAULTS, FollowUpState
from orchestrator.followup.step import Step

Node = Literal[
    "score_lead", "research_lead", "draft_message", "approval_gate", "read_decision",
    "queue_messages", "write_report", "finish",
]  # fmt: skip


def onward(state: FollowUpState) -> Node:
    if state["failure"] or state["reported"]:
        return "finish"
    if not state["scored"]:
        return "score_lead"
    if not state["researched"]:
        return "research_lead"
    if state["channel"] is None:
        return "write_report"
    if not state["drafted"]:
        return "draft_message"
    match state["decision"]:
        case None:
            return "read_decision"
        case "PENDING":
            return "approval_gate"
        case "APPROVED":
            return "queue_messages"
        case "REJECTED":  # A no to WhatsApp leaves the email approved, and to be reported on.
            return "finish" if state["channel"] == "EMAIL" else "write_report"
    return "read_decision"


def build(retry_seconds: float, timeout_seconds: float) -> Graph:
    flow = Flow(
        defaults=DEFAULTS,
        route=onward,
        as_worker=Step.at,
        as_owner=Step.at,
        owners_fields={"status"},
        on_error=nodes.on_error,
        retry_seconds=retry_seconds,
        timeout_seconds=timeout_seconds,
        observe=lambda node, context: context.attempt(node),
    )
    flow.worker(nodes.score_lead, writes={"scored"})
    flow.worker(nodes.research_lead, writes={"researched"})
    flow.worker(
        nodes.draft_message, writes={"round", "drafted", "approval_id", "decision", "channel"}
    )
    flow.questions(nodes.approval_gate)
    flow.worker(nodes.read_decision, writes={"decision", "drafted"})
    flow.worker(nodes.queue_messages, writes={"channel", "drafted"})
    flow.worker(nodes.write_report, writes={"reported"})
    flow.ending(nodes.finish)
    return flow.compile()
