"""The statement that docs/observability.md gives an operator."""

import re
from pathlib import Path
from uuid import uuid4

from orchestrator.runtime import jobs
from servicekit.db.engine import connected

PAGE = Path(__file__).parents[2] / "docs/observability.md"


class Lapsed(jobs.Job):
    name = "Lapsed"


async def test_a_job_that_was_given_up_runs_again_though_a_sweep_has_queued_its_twin(stack):
    [statement] = re.findall(r"```sql\n(.*?)```", PAGE.read_text(), re.DOTALL)
    jobs_table, these = "orchestration.pgqueuer", "entrypoint = 'Lapsed'"
    async with connected(stack.role_urls["orchestrator"]) as engine:
        for _ in range(2):
            await stack.query(f"UPDATE {jobs_table} SET status = 'failed' WHERE {these}")
            async with engine.begin() as db:
                await jobs.enqueue(db, uuid4(), Lapsed(), key="lapsed")

    await stack.query(statement)

    left = await stack.query(f"DELETE FROM {jobs_table} WHERE {these} RETURNING status::text")
    assert left == [{"status": "queued"}] * 2
