"""A tenant that sells the test products beside the samples."""

from datetime import UTC, datetime
from pathlib import Path
from uuid import UUID

from catalog_svc.migrate import install
from tests.catalog.insurers import Insurer
from tests.harness.stack import Stack
from tests.identity.staffing import new_workspace

_TESTS = Path(__file__).parents[1]
_FOLDERS = _TESTS / "catalog" / "products", _TESTS / "conversations" / "products"
_LONG_AGO = datetime(2026, 1, 1, tzinfo=UTC)
_tenants: dict[str, UUID] = {}


async def staff_token(stack: Stack) -> str:
    return stack.staff_token(tenant_id=await tenant(stack))


async def tenant(stack: Stack) -> UUID:
    """It is made once for each stack."""
    if stack.database_url not in _tenants:
        tenant_id = (await new_workspace(stack)).tenant_id
        await install(stack.role_urls["catalog"], tenant_id)
        now = stack.clock()
        stack.clock.set(_LONG_AGO)  # So that they are on sale wherever a test puts the clock.
        for folder in _FOLDERS:
            files = (path for path in folder.rglob("*") if path.is_file())
            draft = {str(path.relative_to(folder)): path.read_bytes() for path in files}
            await Insurer(stack, tenant_id).publish(draft)
        stack.clock.set(now)
        for given, zone in ({}, "X"), ({"site": {"postal_code": "05401"}}, "AE"):
            record = {"given": given, "answer": {"flood_zone": zone}}
            (await stack.sandbox.http.post("/registers/records", json=record)).raise_for_status()
        _tenants[stack.database_url] = tenant_id
    return _tenants[stack.database_url]
