"""Builds a LangGraph graph in which every node either owns the turn or is a worker.

A turn owner is handed the means to speak. A worker is not, and writes only the fields that it
declares. Only a question leads to the wait and only an ending to the end, so no route can leave a
customer with nothing said.
"""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, Generic, Protocol, TypeVar, get_args, get_type_hints

from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, RetryPolicy, interrupt

from servicekit import telemetry

WAIT = "await_input"

Update = Mapping[str, Any]


class Voice(Protocol):
    def spoken(self) -> Update:
        """What was said, as a change of state."""


State = TypeVar("State", bound=Update)
Work = TypeVar("Work")
Turn = TypeVar("Turn", bound=Voice)
Graph = CompiledStateGraph[Any, Any, Any, Any]


class MalformedGraph(Exception):
    pass


class Flow(Generic[State, Work, Turn]):
    def __init__(
        self,
        *,
        defaults: State,
        route: Callable[[State], str],
        as_worker: Callable[[str, State, Any], Awaitable[Work]],
        as_owner: Callable[[str, State, Any], Awaitable[Turn]],
        owners_fields: Collection[str],
        on_error: Callable[[State, str, BaseException], State],
        retry: RetryPolicy,
        timeout_seconds: float,
    ) -> None:
        """`route` names the node after any step, and its return type lists all that it can name.

        `defaults` stand in for fields that a checkpoint lacks, as one from an older release may.
        `on_error` changes the state when a node has run out of retries.
        """
        hints = get_type_hints(route)
        self._schema: Any = hints["state"]
        self._destinations: list[str] = list(get_args(hints["return"]))
        self._graph: StateGraph[Any, Any, Any, Any] = StateGraph(self._schema)
        self._nodes: set[str] = set()
        self._defaults = defaults
        self._route = route
        self._as_worker = as_worker
        self._as_owner = as_owner
        self._owners_fields = owners_fields
        self._on_error = on_error
        self._retry = retry
        self._timeout_seconds = timeout_seconds

    def questions(self, *nodes: Callable[[Turn], Awaitable[State]]) -> None:
        """Turn owners that ask, and so end the turn."""
        for node in nodes:
            self._graph.add_edge(self._add_owner(node), WAIT)

    def owners(self, *nodes: Callable[[Turn], Awaitable[State]]) -> None:
        """Turn owners after which the turn goes on."""
        for node in nodes:
            self._route_from(self._add_owner(node))

    def ending(self, node: Callable[[Turn], Awaitable[State]]) -> None:
        self._graph.add_edge(self._add_owner(node), END)

    def worker(self, node: Callable[[Work], Awaitable[State]], *, writes: Collection[str]) -> None:
        allowed = get_type_hints(self._schema).keys() - set(self._owners_fields)
        if stray := set(writes) - allowed:
            raise MalformedGraph(f"The worker {node.__name__} cannot write {sorted(stray)}.")

        async def run(state: State, context: object) -> Update:
            update = await node(await self._as_worker(node.__name__, state, context))
            if stray := update.keys() - set(writes):
                raise MalformedGraph(f"The worker {node.__name__} wrote {sorted(stray)}.")
            return update

        self._route_from(self._add(node.__name__, run))

    def compile(self) -> Graph:
        if mismatch := self._nodes.symmetric_difference(self._destinations):
            raise MalformedGraph(f"The route and the nodes disagree about {sorted(mismatch)}.")
        self._graph.add_node(WAIT, _await_input)
        self._route_from(WAIT)
        self._route_from(START)
        return self._graph.compile()

    def _add_owner(self, node: Callable[[Turn], Awaitable[State]]) -> str:
        async def run(state: State, context: object) -> Update:
            turn = await self._as_owner(node.__name__, state, context)
            update = await node(turn)
            return {**turn.spoken(), **update}

        return self._add(node.__name__, run)

    def _add(self, name: str, run: Callable[[State, object], Awaitable[Update]]) -> str:
        async def node(state: Any, runtime: Runtime[Any]) -> Update:
            whole = self._whole(state)
            with telemetry.span(f"node {name}"):
                update = await run(whole, runtime.context)
            # Each field written is a row stored, so those that did not change are left out.
            return {field: value for field, value in update.items() if value != whole[field]}

        async def recover(state: Any, error: NodeError) -> Command[str]:
            update = self._on_error(self._whole(state), name, error.error)
            return Command(update=update, goto=self._route(self._whole({**state, **update})))

        self._graph.add_node(
            name,
            node,
            retry_policy=self._retry,
            error_handler=recover,
            timeout=self._timeout_seconds,
        )
        self._nodes.add(name)
        return name

    def _route_from(self, name: str) -> None:
        # LangGraph would run a plain function in a thread.
        async def route(state: Any) -> str:
            return self._route(self._whole(state))

        self._graph.add_conditional_edges(name, route, self._destinations)

    def _whole(self, state: Update) -> State:
        whole: Any = {**self._defaults, **state}
        return whole  # type: ignore[no-any-return]


async def _await_input(state: Any) -> Any:
    """Only waits: if it could fail, the answer that failed it would be replayed for ever.

    The answer is checked before the graph is resumed, and arrives as a change of state.
    """
    return interrupt(None)
