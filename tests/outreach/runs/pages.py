"""The console's pages for runs, for its tour."""

from unittest.mock import patch

from orchestrator.graphs.followup import draft_writer
from tests.outreach.delivery.recipients import recipient
from tests.outreach.runs.follow_ups import FollowUp


async def console_pages(stack, markup):
    follow_up = FollowUp(stack)
    follow_up.records = (await recipient(stack, name=f"Dana {markup}")).run
    with patch.object(draft_writer, "write", side_effect=ValueError(markup)):
        await follow_up.start()
    stack.clock.reset()
    return {
        "/console/runs": ["/console/runs"],
        "/console/runs/{run_id}": [f"/console/runs/{follow_up.run['run_id']}"],
    }
