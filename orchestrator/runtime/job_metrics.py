"""Metrics of the jobs that are waiting, or were given up."""

from collections.abc import Collection

from sqlalchemy import text

from orchestrator.runtime.jobs import Job
from servicekit.db.engine import Engine
from servicekit.telemetry import metrics

_JOBS = metrics.Gauge("coverline.jobs", "{job}", "Jobs in the queue, by state.")
_DELAY = metrics.Gauge("coverline.job.delay", "s", "How long the oldest due job has been due.")

_STATES = ("due", "later", "running", "failed")
_COUNTS = text("""
    SELECT entrypoint AS kind,
        count(*) FILTER (WHERE status = 'queued' AND execute_after <= now()) AS due,
        count(*) FILTER (WHERE status = 'queued' AND execute_after > now()) AS later,
        count(*) FILTER (WHERE status = 'picked') AS running,
        count(*) FILTER (WHERE status = 'failed') AS failed,
        extract(epoch FROM greatest(
            now() - min(execute_after) FILTER (WHERE status = 'queued'), interval '0'
        ))::float AS delay
    FROM pgqueuer GROUP BY entrypoint
""")


async def survey_jobs(engine: Engine, kinds: Collection[type[Job]]) -> list[metrics.Reading]:
    async with engine.autocommit() as db:
        found = {row.kind: row._asdict() for row in await db.execute(_COUNTS)}
    readings: list[metrics.Reading] = []
    for kind in kinds:
        # Not "job", which is Prometheus's own label for the service.
        counts, labels = found.get(kind.name, {}), {"kind": kind.name}
        readings += [(_JOBS, counts.get(s, 0), labels | {"state": s}) for s in _STATES]
        readings.append((_DELAY, counts.get("delay", 0), labels))
    return readings
