"""A graph of an onboarding's size that does no work. The peer loads it, in a Python of its own."""

from collections.abc import Awaitable, Callable
from itertools import pairwise
from typing import Annotated, Any, TypedDict
from uuid import uuid4

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import interrupt

# Eight of the twenty nodes wait for an answer.
_NODES = (
    "greet", "ask_details", "match_partner", "send_code", "ask_code", "check_code", "ask_needs",
    "check_needs", "evaluate", "rank", "ask_decision", "open_application", "ask_parties",
    "ask_answers", "ask_declaration", "summarise", "ask_confirmation", "submit", "notify",
    "finish",
)  # fmt: skip
_QUESTION = "Where are you going, on which days, and what did the trip cost?"


class _State(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]
    stage: str
    record_ids: dict[str, str]


def _node(name: str) -> Callable[..., Awaitable[dict[str, Any]]]:
    async def work(state: _State) -> dict[str, Any]:
        return {"stage": name, "record_ids": {name: str(uuid4())}}

    async def ask(state: _State) -> dict[str, Any]:
        answer = interrupt({"waiting_for": name, "text": _QUESTION})
        return await work(state) | {"messages": [AIMessage(_QUESTION), HumanMessage(answer)]}

    return ask if name.startswith("ask_") else work


def _build() -> CompiledStateGraph[Any, Any, Any, Any]:
    builder = StateGraph(_State)
    for name in _NODES:
        builder.add_node(name, _node(name))
    for source, target in pairwise((START, *_NODES, END)):
        builder.add_edge(source, target)
    return builder.compile()


graph = _build()
