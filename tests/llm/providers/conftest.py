from collections.abc import AsyncIterator, Iterator

import pytest

from orchestrator.llm.providers import PROVIDERS, Provider, Providers, connected
from tests.harness.model_servers import ModelServers, model_servers


@pytest.fixture(scope="module", autouse=True)
def no_metadata_service() -> Iterator[None]:
    """boto3 reads this one from the process, whatever it is passed."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        yield


@pytest.fixture(scope="module")
async def running_servers() -> AsyncIterator[ModelServers]:
    async with model_servers() as servers:
        yield servers


@pytest.fixture
def servers(running_servers: ModelServers) -> ModelServers:
    running_servers.reset()
    return running_servers


@pytest.fixture(scope="module")
async def providers(running_servers: ModelServers) -> AsyncIterator[Providers]:
    async with connected(running_servers.environ) as providers:
        yield providers


@pytest.fixture(params=PROVIDERS)
def provider(request: pytest.FixtureRequest) -> Provider:
    chosen: Provider = request.param
    return chosen
