from datetime import UTC, datetime

import pytest


@pytest.fixture
async def stack(stack):
    """On a January morning, so that no test meets the end of a day by chance."""
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    return stack
