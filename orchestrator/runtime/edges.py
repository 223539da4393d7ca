"""Declared edges for a graph whose one route always picks the first thing not yet done."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

from langgraph.graph import StateGraph

REROUTE = "reroute"

Route = Callable[[Any], str | Sequence[str]]


class After(Protocol):
    def __call__(self, node: str, *usual: str) -> None: ...


def add_router(graph: StateGraph[Any, Any], route: Route, anywhere: Iterable[str]) -> After:
    """Returns `after(node, *usual)`, which adds an edge from a node to its usual successors.

    The edge asks `route`. An answer that is not listed, as after a correction, is reached through
    `reroute`: a node that does nothing, and whose edge can lead `anywhere`. So the lists never
    change which nodes run. They save a step, and they make a drawing of the graph readable.
    """

    def after(node: str, *usual: str) -> None:
        # A coroutine, since LangGraph would run a plain function in a thread.
        async def choose(state: Any) -> Sequence[str]:
            chosen = route(state)
            names = [chosen] if isinstance(chosen, str) else chosen
            return names if node == REROUTE or set(names) <= set(usual) else [REROUTE]

        fallback = [] if node == REROUTE else [REROUTE]
        graph.add_conditional_edges(node, choose, [*usual, *fallback])

    graph.add_node(REROUTE, _do_nothing)
    after(REROUTE, *anywhere)
    return after


async def _do_nothing(state: Any) -> None:
    return None
