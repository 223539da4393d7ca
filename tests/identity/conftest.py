"""Fixtures for the tests of staff, keys and sign-in."""

import pytest
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from tests.identity.staffing import new_workspace


@pytest.fixture
async def acme(stack, monkeypatch):
    """A tenant of the test's own, whose passwords are hashed without Argon2's deliberate cost."""
    cheap = PasswordHasher.from_parameters(CHEAPEST)
    monkeypatch.setattr("identity_svc.access.passwords._ARGON2", cheap)
    return await new_workspace(stack)
