"""The statements and RPCs of each turn, counted on a stack in this process."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from psycopg import AsyncCursor

from benchmarks.turns.customers import TURNS, Customer
from benchmarks.turns.report import Report, table
from cli.play.conversation import StackClients
from servicekit.db.compiled import Statement
from servicekit.db.engine import Connection, Engine
from servicekit.rpc.admission import Admission
from servicekit.telemetry import traceparent
from tests.harness.database import private_cluster
from tests.harness.http import http_client
from tests.harness.stack import Stack, running_stack

# What is called, what that is counted as, and how many.
_COUNTED = (
    (Statement, "rows", "statements", 1),
    (Connection, "execute", "statements", 1),
    (Engine, "begin", "statements", 2),  # BEGIN and COMMIT.
    (AsyncCursor, "execute", "statements", 1),  # The checkpoints' driver.
    (AsyncCursor, "executemany", "statements", 1),
    (Admission, "identify", "rpcs", 1),
)


class Count(NamedTuple):
    statements: int
    rpcs: int


async def counts(report: Report) -> None:
    with private_cluster() as url, TemporaryDirectory() as folder:
        async with running_stack(url, Path(folder)) as stack:
            turns = await of_each_turn(stack)
    means = (f"{sum(column) / len(turns):.1f}" for column in zip(*turns.values(), strict=True))
    rows = [*((name, *count) for name, count in turns.items()), ("Mean", *means)]
    report.section("Statements and RPCs", table(("Turn", "Statements", "RPCs"), rows))


async def of_each_turn(stack: Stack) -> dict[str, Count]:
    """The least of three onboardings, since a cache is filled or a lease renewed now and then."""
    trace_id = token_hex(16)
    tries: dict[str, list[Count]] = {name: [] for name in TURNS}
    async with http_client(stack.url) as api:
        api.headers["traceparent"] = f"00-{trace_id}-{token_hex(8)}-00"
        for _ in range(3):
            customer = Customer(StackClients(api, stack.sandbox.http, stack.staff_token()))
            for name in TURNS:
                await customer.think()
                with _counting(trace_id) as seen:
                    await customer.take_turn()
                tries[name].append(Count(seen["statements"], seen["rpcs"]))
    return {name: min(found) for name, found in tries.items()}


@contextmanager
def _counting(trace_id: str) -> Iterator[Counter[str]]:
    """Only within one trace, which leaves out what the services do on a timer."""
    seen: Counter[str] = Counter()

    def counted(method: Callable[..., Any], kind: str, weight: int) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            if trace_id in traceparent():
                seen[kind] += weight
            return method(*arguments, **keywords)

        return call

    with ExitStack() as patches:
        for owner, name, kind, weight in _COUNTED:
            method = counted(getattr(owner, name), kind, weight)
            patches.enter_context(patch.object(owner, name, method))
        yield seen
