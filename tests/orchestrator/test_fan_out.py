"""The same two workers at once, in sequence, and called from a node."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Literal, TypedDict

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from orchestrator.engine.flow import Flow, MalformedGraph
from servicekit.errors import unavailable


class State(TypedDict, total=False):
    left: int
    right: int
    total: int
    failed: list[str]


@dataclass
class World:
    """The run's context: what is broken, and every attempt that was observed."""

    broken: set[str] = field(default_factory=set)
    meeting: asyncio.Barrier | None = None
    attempts: Counter = field(default_factory=Counter)

    async def fetch(self, name, value):
        if self.meeting:
            await self.meeting.wait()
        if name in self.broken:
            raise unavailable("DOWN", "Try again.")
        return {name: value}


@dataclass
class Work:
    state: State
    world: World

    def spoken(self):
        return {}


async def left(work):
    return await work.world.fetch("left", 1)


async def right(work):
    return await work.world.fetch("right", 2)


async def add(work):
    return {"total": work.state["left"] + work.state["right"]}


async def both(work):
    return await left(work) | await right(work)


async def ask(_):
    return {}


def at_once(state: State) -> Literal["ask"] | list[Literal["left", "right"]]:
    due = [name for name in ("left", "right") if not state[name]]
    return "ask" if state["failed"] or not due else due


def in_sequence(state: State) -> Literal["left", "right", "add", "ask"]:
    steps = {"left": "left", "right": "right", "add": "total"}
    return next((node for node, result in steps.items() if not state[result]), "ask")


def from_a_node(state: State) -> Literal["both", "add", "ask"]:
    return "ask" if state["total"] else "add" if state["left"] else "both"


def flow_for(route, *workers):
    async def at(_node, state, world):
        return Work(state, world)

    @asynccontextmanager
    async def observe(node, world):
        world.attempts[node] += 1
        yield

    flow = Flow(
        defaults={"left": 0, "right": 0, "total": 0, "failed": []},
        route=route,
        as_worker=at,
        as_owner=at,
        owners_fields={"failed"},
        on_error=lambda state, failure: {"failed": [*state["failed"], failure["node"]]},
        retry_seconds=0,
        timeout_seconds=30,
        observe=observe,
    )
    flow.questions(ask)
    flow.worker(add, writes={"total"})
    for worker in workers:
        flow.worker(worker, writes={"left", "right"} if worker is both else {worker.__name__})
    return flow


def fanned_out():
    flow = flow_for(at_once, left, right)
    flow.fan_out(left, right, join=add)
    return flow.compile()


async def test_workers_run_at_once_and_are_joined_once():
    world = World(meeting=asyncio.Barrier(2))  # Neither ends until both have begun.
    assert (await fanned_out().ainvoke({}, context=world))["total"] == 3
    assert world.attempts == {"left": 1, "right": 1, "add": 1, "ask": 1}


@pytest.mark.parametrize(
    ("route", "workers"), [(in_sequence, [left, right]), (from_a_node, [both])]
)
async def test_the_same_workers_run_in_sequence_or_from_a_node(route, workers):
    graph = flow_for(route, *workers).compile()
    assert (await graph.ainvoke({}, context=World()))["total"] == 3


@pytest.mark.parametrize("broken", [["left"], ["right"], ["left", "right"]])
async def test_a_failure_holds_back_the_join_and_only_what_failed_runs_again(broken):
    graph, thread = fanned_out(), {"configurable": {"thread_id": "one"}}
    graph.checkpointer = InMemorySaver()

    world = World(broken=set(broken))
    assert (await graph.ainvoke({}, thread, context=world))["failed"] == broken
    assert world.attempts == Counter(["left", "right", *broken * 3, "ask"])

    world = World()
    ended = await graph.ainvoke(Command(resume={"failed": []}), thread, context=world)
    assert (ended["total"], ended["failed"]) == (3, [])
    assert world.attempts == Counter([*broken, "add", "ask"])


def test_workers_that_write_one_field_cannot_run_at_once():
    with pytest.raises(MalformedGraph, match="left"):
        flow_for(at_once, left, both).fan_out(left, both, join=add)


def test_a_turn_owner_cannot_be_fanned_out_to():
    with pytest.raises(MalformedGraph, match="ask"):
        flow_for(at_once, left).fan_out(left, ask, join=add)


async def test_a_route_cannot_name_several_nodes_outside_a_fan_out():
    flow = flow_for(at_once, left, right)
    flow.fan_out(left, join=add)
    with pytest.raises(MalformedGraph, match="right"):
        await flow.compile().ainvoke({}, context=World())
