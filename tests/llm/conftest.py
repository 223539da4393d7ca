"""A second orchestrator and gateway on the shared database, with every provider configured."""

from datetime import UTC, datetime

import pytest

from orchestrator.llm.breaker import REST
from tests.harness.model_servers import model_servers
from tests.harness.replica import replica


@pytest.fixture(scope="package")
async def _servers():
    async with model_servers() as servers:
        yield servers


@pytest.fixture(scope="package")
async def _modelled(shared_stack, _servers):
    settings = {"model_timeout_seconds": 1.5, "model_countries": {"bedrock": "KR"}}
    async with replica(shared_stack, _servers.environ, **settings) as stack:
        yield stack


@pytest.fixture
def servers(_servers):
    yield _servers
    _servers.reset()


@pytest.fixture(scope="package")
def _mornings():
    """Each test starts later than the last, so that no breaker is still open."""
    start = datetime(2027, 1, 14, 14, tzinfo=UTC)
    return (start + (REST * 4) * n for n in range(1_000))


@pytest.fixture
async def modelled(stack, _modelled, servers, _mornings):
    # Or the leap in time makes leads of other tests' sessions, whose follow-ups call the models.
    await stack.query(
        "UPDATE orchestration.sessions SET swept_time = update_time"
        " WHERE swept_time IS NULL OR swept_time < update_time"
    )
    stack.clock.set(next(_mornings))
    yield _modelled
    await stack.query("UPDATE orchestration.model_routes SET candidates = NULL")
