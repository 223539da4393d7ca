"""Each test has a tenant of its own, since an address makes one lead and an opt-out lasts."""

import pytest

from tests.identity.staffing import new_workspace
from tests.outreach.leads.people import People


@pytest.fixture
async def people(stack):
    return People(stack, (await new_workspace(stack)).tenant_id)
