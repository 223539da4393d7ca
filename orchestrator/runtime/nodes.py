"""What surrounds the nodes of every graph: a time limit, retries, and a record of each attempt."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol, TypedDict

from langgraph.config import get_config
from langgraph.errors import NodeError
from langgraph.graph import StateGraph
from langgraph.runtime import Runtime
from langgraph.types import RetryPolicy

from servicekit import telemetry
from servicekit.db.engine import is_outage
from servicekit.errors import ServiceError

log = logging.getLogger(__name__)

Update = Mapping[str, Any]


class Node(Protocol):
    def __call__(self, state: Any, *, runtime: Runtime[Any]) -> Awaitable[Update]: ...


class NodeContext(Protocol):
    @property
    def node_seconds(self) -> float: ...

    @property
    def is_tried_once(self) -> bool: ...

    def attempt(self, node: str) -> AbstractAsyncContextManager[None]: ...


class Failure(TypedDict):
    """A node that has run out of retries."""

    node: str
    kind: str
    is_passing: bool  # Whether the very same step may work later.


class MalformedGraph(Exception):
    pass


class RunGivenUp(Exception):
    """Raised by an error handler, so that the failed node is run again from its checkpoint.

    The node's own error would not do: LangGraph takes it as handled, and ends the graph.
    """


class _NotRetried(Exception):
    """Wraps the error of a node that has only one attempt."""


def node(
    run: Callable[[str, Any, Any], Awaitable[Update]], *, writes: Collection[str] | None = None
) -> Node:
    """Makes a LangGraph node of `run`, which takes the node's name, the state and the context.

    `writes` names all that it may change: channels, or fields of one, such as `identity.result`.
    """

    async def attempt(state: Any, *, runtime: Runtime[Any]) -> Update:
        name: str = get_config()["metadata"]["langgraph_node"]
        context: NodeContext = runtime.context
        try:
            async with asyncio.timeout(context.node_seconds), context.attempt(name):
                with telemetry.span(f"node {name}"):
                    update = await run(name, state, context)
                if writes is not None and (stray := list(_outside(update, writes))):
                    raise MalformedGraph(f"{name} wrote {stray}.")
        except Exception as error:
            if context.is_tried_once:
                raise _NotRetried from error
            raise
        return _changes(state, update)

    return attempt


def applied(state: Update, update: Update) -> Update:
    """The state after an update, in which a group names only the fields that change."""

    def merged(old: Any, new: Any) -> Any:
        return old | new if isinstance(old, dict) and isinstance(new, dict) else new

    return {**state, **{name: merged(state.get(name), new) for name, new in update.items()}}


def _changes(state: Update, update: Update) -> Update:
    """Leaves out each channel that would stay as it is, since one that is written is saved anew."""
    after = applied(state, update)
    return {name: new for name, new in update.items() if after[name] != state[name]}


def handle_failures(
    graph: StateGraph[Any, Any], first_retry_seconds: float, on_error: Callable[..., Any]
) -> None:
    """Each node gets four attempts at a passing failure. Then `on_error` runs in its place."""
    retries = RetryPolicy(first_retry_seconds, max_attempts=4, jitter=False, retry_on=_is_passing)
    graph.set_node_defaults(retry_policy=retries, error_handler=on_error)


def report_failure(error: NodeError) -> Failure:
    """Logs a node's last error, and returns what the state may keep of it."""
    thread_id = get_config()["configurable"].get("thread_id", "")
    about = {"node": error.node, "session": thread_id.partition("/")[0]}
    cause = error.error
    if isinstance(cause, _NotRetried) and cause.__cause__:
        cause = cause.__cause__
    log.error("node failed", exc_info=cause, extra=about)
    return Failure(node=error.node, kind=telemetry.error_kind(cause), is_passing=_is_passing(cause))


def _is_passing(error: BaseException) -> bool:
    """LangGraph's default would retry every gRPC error, a refused argument too, and no timeout."""
    if isinstance(error, ServiceError):
        return error.transient
    return isinstance(error, TimeoutError) or is_outage(error)


def _outside(update: Update, allowed: Collection[str]) -> Iterator[str]:
    for name, value in update.items():
        if name not in allowed:
            paths = [f"{name}.{field}" for field in value] if isinstance(value, dict) else [name]
            yield from (path for path in paths if path not in allowed)
