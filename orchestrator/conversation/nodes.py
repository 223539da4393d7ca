"""The kinds of node in a conversation: turn owners, workers, and the one that waits."""

from collections.abc import Awaitable, Callable, Collection
from typing import Any, TypeVar

from langgraph.types import interrupt

from orchestrator.conversation.context import RunContext, TurnContext, WorkerContext
from orchestrator.runtime.nodes import MalformedGraph, Node, Update, applied, node

Owner = TypeVar("Owner", bound=TurnContext[Any])
Worker = TypeVar("Worker", bound=WorkerContext[Any])

# Only a turn owner speaks, waits or ends the conversation.
_OWNERS_CHANNELS = {"turn", "stage", "waiting_for", "topic", "handoff_reason"}


def owner_node(
    kind: type[Owner],
    act: Callable[[Owner], Awaitable[Update]],
    *,
    next_question: Callable[[Any], Callable[[Owner], Awaitable[Update]] | None] = lambda _: None,
) -> Node:
    """A node that owns the turn, and so can speak and ask.

    If `next_question` has one for the state that `act` leaves, the same node asks it. That saves
    a step and its checkpoint, which cost more than most questions do.
    """

    async def run(name: str, state: Any, context: RunContext) -> Update:
        update = await _acted(await kind.at(name, state, context), act)
        if ask := next_question(after := applied(state, update)):
            return applied(update, await _acted(await kind.at(ask.__name__, after, context), ask))
        return update

    return node(run)


async def _acted(turn: Owner, act: Callable[[Owner], Awaitable[Update]]) -> Update:
    update = await act(turn)
    return {**turn.update(), **update}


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
