"""The kinds of node in a conversation: turn owners, workers, and the one that waits."""

from collections.abc import Awaitable, Callable, Collection
from typing import Any, TypeVar

from langgraph.types import interrupt

from orchestrator.conversation.context import RunContext, TurnContext, WorkerContext
from orchestrator.runtime.nodes import MalformedGraph, Node, Update, node

Owner = TypeVar("Owner", bound=TurnContext[Any])
Worker = TypeVar("Worker", bound=WorkerContext[Any])

# Only a turn owner speaks, waits or ends the conversation.
_OWNERS_CHANNELS = {"turn", "stage", "waiting_for", "topic", "handoff_reason"}


def owner_node(kind: type[Owner], act: Callable[[Owner], Awaitable[Update]]) -> Node:
    """A node that owns the turn, and so can speak and ask."""

    async def run(name: str, state: Any, context: RunContext) -> Update:
        turn = await kind.at(name, state, context)
        update = await act(turn)
        return {**turn.update(), **update}

    return node(run)


def worker_node(
    kind: type[Worker], act: Callable[[Worker], Awaitable[Update]], *, writes: Collection[str]
) -> Node:
    """A node that has no way to speak, and changes only what it `writes`."""
    if stray := _OWNERS_CHANNELS.intersection(path.partition(".")[0] for path in writes):
        raise MalformedGraph(f"The worker {act.__name__} cannot write {sorted(stray)}.")

    async def run(name: str, state: Any, context: RunContext) -> Update:
        return await act(await kind.at(name, state, context))

    return node(run, writes=writes)


async def await_input(state: Any) -> Update:
    """Only waits: if it could fail, the answer that failed it would be replayed for ever.

    The answer is checked before the graph is resumed, and arrives as a change of state.
    """
    arrival: Update = interrupt({"waiting_for": state["waiting_for"]})
    return arrival
