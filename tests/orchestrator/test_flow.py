"""The rules of shape that every graph keeps."""

from typing import Literal, TypedDict

import pytest

from orchestrator.engine.flow import WAIT, Flow, MalformedGraph
from orchestrator.onboarding import graph
from orchestrator.onboarding.turn import Turn, Work
from servicekit.errors import unavailable


class State(TypedDict, total=False):
    count: int
    other: int
    said: str
    failure: str | None


class Voice:
    def spoken(self):
        return {"said": "goodbye"}


def route(state: State) -> Literal["work", "end"]:
    return "end" if state["count"] or state["failure"] else "work"


def flow_with(work, writes):
    async def as_worker(_node, state, _):
        return state

    async def as_owner(_node, _state, _):
        return Voice()

    async def end(_):
        return {}

    flow = Flow(
        defaults={"count": 0, "other": 0, "said": "", "failure": None},
        route=route,
        as_worker=as_worker,
        as_owner=as_owner,
        owners_fields={"said"},
        on_error=lambda _, failure: {"failure": "{node}: {kind}".format(**failure)},
        retry_seconds=0,
        timeout_seconds=30,
    )
    flow.ending(end)
    if work:
        flow.worker(work, writes=writes)
    return flow


async def test_a_worker_writes_its_own_fields_after_passing_failures():
    tries = []

    async def work(_):
        tries.append(1)
        if len(tries) < 3:
            raise unavailable("DOWN", "Try again.")
        return {"count": len(tries)}

    assert await flow_with(work, {"count"}).compile().ainvoke({}) == {"count": 3, "said": "goodbye"}


async def test_a_worker_that_writes_another_field_fails():
    async def work(_):
        return {"count": 1, "other": 1}

    ended = await flow_with(work, {"count"}).compile().ainvoke({})
    assert ended == {"failure": "work: MalformedGraph", "said": "goodbye"}


@pytest.mark.parametrize("field", ["said", "no_such_field"])
def test_a_worker_cannot_be_declared_to_speak(field):
    async def work(_):
        return {}

    with pytest.raises(MalformedGraph, match=field):
        flow_with(work, {field})


def test_a_route_to_a_missing_node_is_refused_when_the_graph_is_built():
    with pytest.raises(MalformedGraph, match="work"):
        flow_with(None, set()).compile()


def test_only_a_question_waits_and_only_the_ending_ends():
    edges = graph.build(retry_seconds=1, timeout_seconds=30).builder.edges
    waiting = {source for source, target in edges if target == WAIT}
    assert len(waiting) == 10
    assert all(name.startswith("ask_") or name == "hand_off" for name in waiting)
    assert {source for source, target in edges if target == "__end__"} == {"finish"}


@pytest.mark.parametrize("method", ["say", "show", "ask"])
def test_a_worker_has_no_voice(method):
    assert hasattr(Turn, method)
    assert not hasattr(Work, method)
