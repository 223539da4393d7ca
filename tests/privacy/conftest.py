"""A stack of their own, since these tests let years pass and search every table."""

import pytest

from tests.harness.database import private_cluster
from tests.harness.stack import running_stack


@pytest.fixture(scope="package")
async def shared_stack(tmp_path_factory):
    with private_cluster() as url:
        sandbox = tmp_path_factory.mktemp("sandbox")
        async with running_stack(url, sandbox, retention_sweep_seconds=0) as stack:
            yield stack
