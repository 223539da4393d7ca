"""The kinds of metric. Each is declared beside what it measures, and idles until it is exported.

A label's values must be few: an enum or a name from the code, never an ID or a caller's words.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager

from opentelemetry.metrics import CallbackOptions, Counter, Histogram, Observation, get_meter

log = logging.getLogger(__name__)

_meter = get_meter("coverline")
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

export_seconds: float | None = None  # Set if metrics are exported.


def counter(name: str, unit: str, description: str) -> Counter:
    return _meter.create_counter(name, unit, description)


def duration(name: str, description: str, buckets: Sequence[float] = _SECONDS) -> Histogram:
    return _meter.create_histogram(
        name, "s", description, explicit_bucket_boundaries_advisory=buckets
    )


def watch_process() -> None:
    """Reports uptime and CPU time. Even an idle replica does, so silence means that it is gone."""
    began = time.monotonic()
    _meter.create_observable_gauge(
        "process.uptime", [lambda _: [Observation(time.monotonic() - began)]], "s"
    )
    _meter.create_observable_counter(
        "process.cpu.time", [lambda _: [Observation(time.process_time())]], "s"
    )


class Gauge:
    """A gauge that holds only what the latest survey found, so it never reports a stale value."""

    def __init__(self, name: str, unit: str, description: str) -> None:
        self.observations: Sequence[Observation] = ()
        _meter.create_observable_gauge(name, [self._observe], unit, description)

    def _observe(self, _: CallbackOptions) -> Sequence[Observation]:
        return self.observations


Reading = tuple[Gauge, float, Mapping[str, str]]
Survey = Callable[[], Awaitable[Iterable[Reading]]]


@asynccontextmanager
async def surveying(*surveys: Survey) -> AsyncIterator[None]:
    """Runs each survey, a function that reads some gauges, twice in every export interval."""
    every = export_seconds
    tasks = [asyncio.create_task(_repeat(each, every / 2)) for each in surveys] if every else []
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _repeat(survey: Survey, seconds: float) -> None:
    found: dict[Gauge, list[Observation]] = {}
    while True:
        found = {gauge: [] for gauge in found}
        try:
            for gauge, value, labels in await survey():
                found.setdefault(gauge, []).append(Observation(value, labels))
        except Exception as error:
            log.warning("survey failed", exc_info=error)
        for gauge, observations in found.items():
            gauge.observations = observations
        await asyncio.sleep(seconds)
