"""Fixtures for the tests of staff, keys and sign-in."""

import pytest

from tests.identity.staffing import new_workspace


@pytest.fixture
async def acme(stack):
    return await new_workspace(stack)
