"""What a run's graph is started with."""

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from orchestrator.graphs.followup import graph
from orchestrator.graphs.followup.state import INITIAL
from orchestrator.outreach.runs.jobs import _start


class Killed(Exception):
    pass


class DiesAfterTheInput(InMemorySaver):
    async def aput(self, config, checkpoint, metadata, new_versions):
        if metadata["source"] != "input":
            raise Killed
        return await super().aput(config, checkpoint, metadata, new_versions)

    async def aput_writes(self, *_, **__):
        """As in production, a lone node's are not kept."""


async def test_a_run_that_was_killed_before_its_first_state_begins_afresh():
    follow_up, thread = graph.with_defaults(), {"configurable": {"thread_id": "1"}}
    follow_up.checkpointer = DiesAfterTheInput()
    with pytest.raises(Killed):
        await follow_up.ainvoke(INITIAL, thread, durability="sync")

    saved = await follow_up.aget_state(thread)

    assert saved.metadata["source"] == "input"
    assert _start(saved) == INITIAL
