"""Builds a LangGraph graph in which every node either owns the turn or is a worker.

A turn owner is handed the means to speak. A worker is not, and writes only the fields that it
declares. Only a question leads to the wait and only an ending to the end, so no route can leave a
customer with nothing said.
"""

import asyncio
import logging
import operator
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Annotated, Any, Generic, Protocol, TypedDict, TypeVar, get_args, get_type_hints

from langgraph.errors import NodeError
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, RetryPolicy, interrupt

from servicekit import telemetry
from servicekit.database import is_outage
from servicekit.errors import Refusal

log = logging.getLogger(__name__)

WAIT = "await_input"
BARRIER = "before_"  # And then the name of the join that waits for parallel workers.

Update = Mapping[str, Any]


class Voice(Protocol):
    def spoken(self) -> Update:
        """What was said, as a change of state."""


State = TypeVar("State", bound=Update)
Work = TypeVar("Work")
Turn = TypeVar("Turn", bound=Voice)
Graph = CompiledStateGraph[Any, Any, Any, Any]
Observer = Callable[[str, Any], AbstractAsyncContextManager[None]]
_Step = Callable[[State, object], Awaitable[Update]]


class Failure(TypedDict):
    """A node has run out of retries."""

    node: str
    kind: str
    is_passing: bool  # Whether the very same step may work later.


# The whole state is one channel. With one for each field, LangGraph copies, versions and stores
# them all at every step, which costs more than the nodes do.
_Merged = Annotated[dict[str, Any], operator.or_]
_ROOT = "__root__"


class MalformedGraph(Exception):
    pass


class Flow(Generic[State, Work, Turn]):
    def __init__(
        self,
        *,
        defaults: State,
        route: Callable[[State], str | Sequence[str]],
        as_worker: Callable[[str, State, Any], Awaitable[Work]],
        as_owner: Callable[[str, State, Any], Awaitable[Turn]],
        owners_fields: Collection[str],
        on_error: Callable[[State, Failure], State],
        retry_seconds: float,
        timeout_seconds: float,
        observe: Observer = lambda _node, _context: nullcontext(),
    ) -> None:
        """`route` names the node after any step, and its return type lists all that it can name.

        `defaults` stand in for fields that a checkpoint lacks, as one from an older release may.
        `on_error` changes the state when a node has run out of retries. `observe` is entered
        round each attempt at a node, with its name and the run's context.
        """
        hints = get_type_hints(route)
        self._schema: Any = hints["state"]
        self._destinations = set(_literals(hints["return"]))
        self._graph: StateGraph[Any, Any, Any, Any] = StateGraph(_Merged)
        self._steps: dict[str, _Step[State]] = {}
        self._writes: dict[str, Collection[str]] = {}
        self._next: dict[str, str] = {}  # For the nodes after which the route is not asked.
        self._joins: dict[str, str] = {}  # By the barrier that stands before each.
        self._defaults = defaults
        self._route = route
        self._as_worker = as_worker
        self._as_owner = as_owner
        self._owners_fields = owners_fields
        self._on_error = on_error
        self._retry = RetryPolicy(retry_seconds, max_attempts=4, jitter=False, retry_on=_is_passing)
        self._timeout_seconds = timeout_seconds
        self._observe = observe

    def questions(self, *nodes: Callable[[Turn], Awaitable[State]]) -> None:
        """Turn owners that ask, and so end the turn."""
        for node in nodes:
            self._next[self._add_owner(node)] = WAIT

    def owners(self, *nodes: Callable[[Turn], Awaitable[State]]) -> None:
        """Turn owners after which the turn goes on."""
        for node in nodes:
            self._add_owner(node)

    def ending(self, node: Callable[[Turn], Awaitable[State]]) -> None:
        self._next[self._add_owner(node)] = END

    def worker(self, node: Callable[[Work], Awaitable[State]], *, writes: Collection[str]) -> None:
        allowed = get_type_hints(self._schema).keys() - set(self._owners_fields)
        if stray := set(writes) - allowed:
            raise MalformedGraph(f"The worker {node.__name__} cannot write {sorted(stray)}.")

        async def run(state: State, context: object) -> Update:
            update = await node(await self._as_worker(node.__name__, state, context))
            if stray := update.keys() - set(writes):
                raise MalformedGraph(f"The worker {node.__name__} wrote {sorted(stray)}.")
            return update

        self._steps[node.__name__] = run
        self._writes[node.__name__] = writes

    def fan_out(self, *workers: Callable[..., Any], join: Callable[..., Any]) -> None:
        """Lets the route name any of these workers together, and they then run at once.

        When all that were named have succeeded, `join` runs, once. If any fails, the others still
        finish and keep what they wrote, and the route is asked instead.
        """
        names = [worker.__name__ for worker in workers]
        if stray := set(names) - self._writes.keys():
            raise MalformedGraph(f"Only workers can run at once, and not {sorted(stray)}.")
        written = Counter(field for name in names for field in self._writes[name])
        if shared := [field for field, count in written.items() if count > 1]:
            raise MalformedGraph(f"Workers that run at once all write {sorted(shared)}.")
        barrier = BARRIER + join.__name__
        self._joins[barrier] = join.__name__
        self._next |= dict.fromkeys(names, barrier)

    def compile(self) -> Graph:
        reached = self._destinations.union(self._joins.values())
        if mismatch := reached.symmetric_difference(self._steps):
            raise MalformedGraph(f"The route and the nodes disagree about {sorted(mismatch)}.")
        for barrier, join in self._joins.items():
            self._add_barrier(barrier, join)
        for name, run in self._steps.items():
            self._add_node(name, run)
            if name in self._next:
                self._graph.add_edge(name, self._next[name])
        self._add_entries()
        return self._graph.compile()

    def _add_owner(self, node: Callable[[Turn], Awaitable[State]]) -> str:
        async def run(state: State, context: object) -> Update:
            turn = await self._as_owner(node.__name__, state, context)
            update = await node(turn)
            return {**turn.spoken(), **update}

        self._steps[node.__name__] = run
        return node.__name__

    def _add_node(self, name: str, run: _Step[State]) -> None:
        async def node(state: Any, runtime: Runtime[Any]) -> Command[str]:
            whole = self._whole(state)
            async with asyncio.timeout(self._timeout_seconds), self._observe(name, runtime.context):
                with telemetry.span(f"node {name}"):
                    update = await run(whole, runtime.context)
            changes = {field: value for field, value in update.items() if value != whole[field]}
            return _command(changes) if name in self._next else self._routed(state, changes)

        async def recover(state: Any, error: NodeError) -> Command[str]:
            about = {"node": name, "session": state.get("session_id")}
            log.error("node failed", exc_info=error.error, extra=about)
            kind = telemetry.error_kind(error.error)
            failure = Failure(node=name, kind=kind, is_passing=_is_passing(error.error))
            if self._next.get(name) in self._joins:
                # Each has a field of its own, since parallel workers can fail at once.
                return _command({f"{name}_failure": failure}, [self._next[name]])
            return self._after([failure], state)

        self._graph.add_node(
            name,
            node,
            retry_policy=self._retry,
            error_handler=recover,
            destinations=None if name in self._next else tuple(sorted(self._destinations)),
        )

    def _add_barrier(self, name: str, join: str) -> None:
        """Parallel workers share a step of the graph, so this runs once, after the last."""
        fields = sorted(f"{worker}_failure" for worker, to in self._next.items() if to == name)

        async def barrier(state: Any) -> Command[str]:
            if failures := [state[field] for field in fields if state.get(field)]:
                return self._after(failures, state, **dict.fromkeys(fields))
            return Command(goto=join)

        self._graph.add_node(name, barrier, destinations=(join,))

    def _add_entries(self) -> None:
        async def await_input(state: Any) -> Command[str]:
            """Only waits: if it could fail, the answer that failed it would be replayed for ever.

            The answer is checked before the graph is resumed, and arrives as a change of state.
            """
            return self._routed(state, interrupt(None))

        # LangGraph would run a plain function in a thread.
        async def route(state: Any) -> list[str]:
            return self._onward(state)

        destinations = sorted(self._destinations)
        self._graph.add_node(WAIT, await_input, destinations=tuple(destinations))
        self._graph.add_conditional_edges(START, route, destinations)

    def _after(self, failures: list[Failure], state: Update, **also: None) -> Command[str]:
        update: dict[str, Any] = {**also}
        for failure in failures:
            update |= self._on_error(self._whole({**state, **update}), failure)
        return self._routed(state, update)

    def _routed(self, state: Update, changes: Update) -> Command[str]:
        """A conditional edge would do the same, after copying every channel of the graph."""
        return _command(changes, self._onward({**state, **changes}))

    def _onward(self, state: Update) -> list[str]:
        chosen = self._route(self._whole(state))
        if isinstance(chosen, str):
            return [chosen]
        barriers = {self._next.get(name) for name in chosen}
        if len(barriers) != 1 or barriers.pop() not in self._joins:
            raise MalformedGraph(f"{sorted(chosen)} are not workers of one fan-out.")
        return list(chosen)

    def _whole(self, state: Update) -> State:
        whole: Any = {**self._defaults, **state}
        return whole  # type: ignore[no-any-return]


def _command(changes: Update, onward: Sequence[str] = ()) -> Command[str]:
    return Command(update=[(_ROOT, changes)] if changes else None, goto=onward)


def _is_passing(error: BaseException) -> bool:
    """LangGraph's default would retry every gRPC error, a refused argument too, and no timeout."""
    if isinstance(error, Refusal):
        return error.transient
    return isinstance(error, TimeoutError) or is_outage(error)


def _literals(hint: Any) -> Iterator[str]:
    """The names in a type such as `Literal["a"] | list[Literal["b", "c"]]`."""
    for inner in get_args(hint):
        yield from [inner] if isinstance(inner, str) else _literals(inner)
