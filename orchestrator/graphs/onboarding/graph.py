"""The onboarding graph. docs/graphs.md draws it.

`after(node, …)` lists where a node usually leads, and `routes.onward` chooses. A `taker` goes on
to ask the next question itself, if nothing has to be done first. Only a question leads to
`await_input`, and only `finish` to the end, so that no route can leave a customer with nothing
said. Node names are a stored format.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, get_args

from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

from orchestrator.conversation.context import RunContext
from orchestrator.conversation.nodes import await_input, owner_node, taker_node, worker_node
from orchestrator.graphs.onboarding import routes
from orchestrator.graphs.onboarding.context import Turn, Work
from orchestrator.graphs.onboarding.nodes import (
    answers,
    any_time,
    application,
    confirmation,
    handoff,
    identity,
    lookups,
    profiling,
    recommendation,
    referral,
)
from orchestrator.graphs.onboarding.state import OnboardingState
from orchestrator.runtime.edges import After, add_router
from orchestrator.runtime.nodes import RunGivenUp, handle_failures, report_failure
from orchestrator.runtime.retry_wait import FIRST_RETRY_SECONDS
from orchestrator.runtime.threads import Graph

Builder = StateGraph[OnboardingState, RunContext]
Act = Callable[[Turn], Awaitable[OnboardingState]]

_QUESTIONS: dict[str, Act] = {
    "ask_identity": identity.ask_identity,
    "ask_code": identity.ask_code,
    "ask_needs": profiling.ask_needs,
    "ask_decision": recommendation.ask_decision,
    "ask_parties": application.ask_parties,
    "ask_answers": answers.ask_answers,
    "ask_confirmation": confirmation.ask_confirmation,
}
owner, worker = partial(owner_node, Turn), partial(worker_node, Work)
taker = partial(taker_node, Turn, routes.onward, _QUESTIONS)
_CASE = {"case", "case_revision"}
_LOOKUPS = get_args(routes.Lookup)


def build(first_retry_seconds: float) -> Graph:
    graph = StateGraph(OnboardingState, context_schema=RunContext)
    handle_failures(graph, first_retry_seconds, _on_error)
    after = add_router(graph, routes.onward, anywhere=[*get_args(routes.Node), *_LOOKUPS])

    graph.add_node("await_input", await_input)
    after(START, "greet")
    after("await_input", *(node for part, node in routes.TAKERS.items() if part != "START"))
    for name, ask in _QUESTIONS.items():
        graph.add_node(name, owner(ask))
        graph.add_edge(name, "await_input")
    for stage in _identity, _profiling, _recommendation, _application, _at_any_wait:
        stage(graph, after)
    return graph.compile(name="onboarding")


def with_defaults() -> Graph:
    """For langgraph.json, and so for drawing."""
    return build(FIRST_RETRY_SECONDS)


def _identity(graph: Builder, after: After) -> None:
    result = {"identity.result"}
    graph.add_node("greet", owner(identity.greet))
    graph.add_node("open_records", worker(identity.open_records, writes=_CASE))
    graph.add_node("defer_identity", taker(identity.defer_identity))
    graph.add_node("require_identity", owner(identity.require_identity))
    graph.add_node("take_details", taker(identity.take_details))
    graph.add_node("match_partner", worker(identity.match_partner, writes=result))
    graph.add_node("send_code", worker(identity.send_code, writes=result))
    graph.add_node("take_code", taker(identity.take_code))
    graph.add_node("resend_code", owner(identity.resend_code))
    graph.add_node("check_document", worker(identity.check_document, writes=result))
    graph.add_node("copy_evidence", taker(identity.copy_evidence))

    after("greet", "open_records", "defer_identity")
    after("defer_identity", "open_records", "await_input")
    after("require_identity", "ask_identity")
    after("open_records", "ask_identity", "ask_needs", "take_needs")
    after("take_details", "await_input", "match_partner", "send_code")
    after("match_partner", "send_code", "copy_evidence")
    after("send_code", "ask_code")
    after("take_code", "copy_evidence", "await_input", "check_document")
    after("resend_code", "send_code")
    after("check_document", "copy_evidence", "hand_off")
    after("copy_evidence", "load_purchases", "await_input", "recommend")


def _profiling(graph: Builder, after: After) -> None:
    purchases = _CASE | {"identity.purchases_due"}
    graph.add_node("load_purchases", worker(profiling.load_purchases, writes=purchases))
    graph.add_node("take_needs", taker(profiling.take_needs))
    graph.add_node("look_up_object", worker(lookups.look_up_object, writes={"lookups.object_due"}))
    graph.add_node("look_up_person", worker(lookups.look_up_person, writes={"lookups.person_due"}))
    graph.add_node("before_join_lookups", lookups.collect_failures)
    graph.add_node("join_lookups", owner(lookups.join_lookups))
    graph.add_node("explain_conflict", owner(recommendation.explain_conflict))

    after("load_purchases", "ask_needs")
    after("take_needs", "await_input", *_LOOKUPS, "explain_conflict", "recommend")
    graph.add_edge("look_up_object", "before_join_lookups")
    graph.add_edge("look_up_person", "before_join_lookups")
    after("before_join_lookups", "join_lookups")
    after("join_lookups", "ask_needs", "recommend")
    after("explain_conflict", "ask_needs")


def _recommendation(graph: Builder, after: After) -> None:
    noted = "repriced", "conflicted", "choice_off_sale", "needs_applicant"
    findings = _CASE | {"lookups", *(f"notes.{name}" for name in noted)}
    graph.add_node("recommend", worker(recommendation.recommend, writes=findings))
    graph.add_node("explain_refusal", owner(recommendation.explain_refusal))
    graph.add_node("explain_lost_choice", owner(recommendation.explain_lost_choice))
    graph.add_node("announce_price", taker(recommendation.announce_price))
    graph.add_node("take_decision", taker(recommendation.take_decision))

    after("recommend", "ask_decision", "explain_refusal", "announce_price", "require_identity")
    after("explain_refusal", "hand_off")
    after("explain_lost_choice", "ask_decision")
    after("announce_price", "await_input")
    after("take_decision", "await_input", "finish")


def _application(graph: Builder, after: After) -> None:
    graph.add_node("take_parties", taker(application.take_parties))
    graph.add_node("take_answers", taker(answers.take_answers))
    graph.add_node("take_confirmation", owner(confirmation.take_confirmation))
    graph.add_node("ask_manager", owner(referral.ask_manager))
    graph.add_node("take_approval", owner(referral.take_approval))
    graph.add_node("submit", worker(confirmation.submit, writes=_CASE))
    graph.add_node("finish", owner(confirmation.finish))

    after("take_parties", "await_input", "recommend")
    after("take_answers", "await_input")
    after("take_confirmation", "submit", "ask_manager")
    graph.add_edge("ask_manager", "await_input")
    after("take_approval", "submit", "finish")
    after("submit", "finish")
    graph.add_edge("finish", END)


def _at_any_wait(graph: Builder, after: After) -> None:
    """Those with no usual successor lead back to whichever question was open, by `reroute`."""
    graph.add_node("read_text", owner(any_time.read_text))
    graph.add_node("answer_aside", taker(any_time.answer_aside))
    graph.add_node("reopen", taker(any_time.reopen))
    graph.add_node("welcome_back", owner(any_time.welcome_back))
    graph.add_node("ask_stop", owner(any_time.ask_stop))
    graph.add_node("take_withdrawal", owner(handoff.take_withdrawal))
    graph.add_node("withdraw", owner(any_time.withdraw))
    graph.add_node("call_agent", owner(handoff.call_agent))
    graph.add_node("hand_off", owner(handoff.hand_off))
    graph.add_node("take_resolution", owner(handoff.take_resolution))
    graph.add_node("take_return", owner(handoff.take_return))
    graph.add_node("take_retry", owner(handoff.take_retry))

    takers = "take_needs", "take_decision", "take_parties", "take_answers", "take_confirmation"
    after("read_text", "take_details", *takers, "answer_aside")
    after("answer_aside", "await_input")
    after("reopen", "await_input")
    after("welcome_back")
    graph.add_edge("ask_stop", "await_input")
    after("take_withdrawal", "withdraw")
    after("withdraw", "finish")
    after("call_agent", "hand_off")
    graph.add_edge("hand_off", "await_input")
    for node in "take_resolution", "take_return", "take_retry":
        after(node)


async def _on_error(state: OnboardingState, error: NodeError) -> Command[Any]:
    """Takes the place of a node that has run out of retries."""
    failure = report_failure(error)
    match error.node:
        case "hand_off" | "await_input" | "reroute":
            raise RunGivenUp  # Any replica then finishes the turn.
        case "look_up_object":
            update = {"lookups": {"object_failure": failure}}
            return Command(update=update, goto="before_join_lookups")
        case "look_up_person":
            update = {"lookups": {"person_failure": failure}}
            return Command(update=update, goto="before_join_lookups")
    return Command(update=handoff.after_failures(state, [failure]), goto="hand_off")
