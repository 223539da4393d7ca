"""Each of these tests has a sandbox to itself, and no database."""

from collections.abc import AsyncIterator
from pathlib import Path

import httpx
import pytest

from tests.harness.sandbox import sandbox_alone


@pytest.fixture
async def http(tmp_path: Path) -> AsyncIterator[httpx.AsyncClient]:
    async with sandbox_alone(tmp_path) as client:
        yield client
