"""The kinds of node in a conversation: turn owners, workers, and the one that waits."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from langgraph.types import interrupt

from orchestrator.conversation.context import RunContext, TurnContext, WorkerContext
from orchestrator.runtime.edges import Route
from orchestrator.runtime.nodes import MalformedGraph, Node, Update, applied, node

Owner = TypeVar("Owner", bound=TurnContext[Any])
Worker = TypeVar("Worker", bound=WorkerContext[Any])

# Only a turn owner speaks, waits or ends the conversation.
_OWNERS_CHANNELS = {"turn", "stage", "waiting_for", "topic", "handoff_reason"}


def owner_node(kind: type[Owner], act: Callable[[Owner], Awaitable[Update]]) -> Node:
    """A node that owns the turn, and so can speak and ask."""

    async def run(name: str, state: Any, context: RunContext) -> Update:
        return await _acted(await kind.at(name, state, context), act)

    return node(run)


def taker_node(
    kind: type[Owner],
    route: Route,
    questions: Mapping[str, Callable[[Owner], Awaitable[Update]]],
    act: Callable[[Owner], Awaitable[Update]],
) -> Node:
    """A turn owner that asks the next question too, if `route` leads to one of the `questions`.

    That saves a step and its checkpoint, which cost more than most questions do.
    """

    async def run(name: str, state: Any, context: RunContext) -> Update:
        update = await _acted(await kind.at(name, state, context), act)
        after = applied(state, update)
        if isinstance(question := route(after), str) and question in questions:
            # If it fails, what `act` did must stand. The question's own node then tries again.
            with suppress(Exception):
                asking = await kind.at(question, after, context)
                return applied(update, await _acted(asking, questions[question]))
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
