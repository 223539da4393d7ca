"""The withdrawal graph and its route. Node names are a stored format."""

from typing import Literal

from orchestrator.engine.flow import Flow, Graph
from orchestrator.onboarding.state import OWNERS_FIELDS, Part
from orchestrator.onboarding.turn import Turn, Work
from orchestrator.withdrawal import nodes
from orchestrator.withdrawal.state import DEFAULTS, WithdrawalState

Node = Literal[
    "take_claim", "take_confirmation", "take_verdict", "take_retry", "keep_cover", "answer_aside",
    "cancel", "adjudicate_again", "ask_claim", "ask_confirmation", "ask_manager", "ask_retry",
    "tell_cancelled", "tell_kept", "tell_refused",
]  # fmt: skip

_TAKERS: dict[Part, Node] = {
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
    if state["pending"]:
        return _TAKERS[state["pending"][0]]
    return "ask_retry" if state["unfinished"] else _AT_STATUS[state["withdrawal_status"]]


def build(retry_seconds: float, timeout_seconds: float) -> Graph:
    flow = Flow(
        defaults=DEFAULTS,
        route=onward,
        as_worker=Work.at,
        as_owner=Turn.at,
        owners_fields=OWNERS_FIELDS,
        on_error=nodes.on_error,
        retry_seconds=retry_seconds,
        timeout_seconds=timeout_seconds,
        observe=lambda node, run: run.notebook.attempt(node),
    )
    flow.questions(nodes.ask_claim, nodes.ask_confirmation, nodes.ask_manager, nodes.ask_retry)
    flow.owners(nodes.take_claim, nodes.take_confirmation, nodes.take_verdict, nodes.take_retry)
    flow.owners(nodes.keep_cover, nodes.answer_aside, nodes.adjudicate_again)
    flow.worker(nodes.cancel, writes={"withdrawal_status", "case_revision"})
    for ending in (nodes.tell_cancelled, nodes.tell_kept, nodes.tell_refused):
        flow.ending(ending)
    return flow.compile()
