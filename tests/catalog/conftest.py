import pytest

from catalog_svc.migrate import install
from tests.catalog.insurers import Insurer
from tests.identity.staffing import new_workspace


@pytest.fixture
async def insurer(stack):
    """A tenant of its own with the samples, so that no other test meets what this one publishes."""
    workspace = await new_workspace(stack)
    await install(stack.role_urls["catalog"], workspace.tenant_id)
    return Insurer(stack, workspace.tenant_id)
