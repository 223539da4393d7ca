"""A service that cannot use its database is not ready, but is alive and is still called."""

from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from servicekit.rpc.client import call
from tests.harness.database import connection


@asynccontextmanager
async def role_with(stack, fault, cure):
    role = urlsplit(stack.role_urls["catalog"]).username

    async def alter(change):
        await stack.query(f'ALTER ROLE "{role}" {change}')
        ending = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = $1"
        await stack.query(ending, role)

    await alter(fault)
    try:
        yield
    finally:
        await alter(cure)


def refusing(stack):
    return role_with(stack, "NOLOGIN", "LOGIN")


def read_only(stack):
    setting = "default_transaction_read_only"
    return role_with(stack, f"SET {setting} = on", f"RESET {setting}")


@asynccontextmanager
async def silent(stack):
    async with connection(stack.database_url) as db, db.transaction():
        await db.execute("LOCK TABLE catalog.alembic_version")
        yield


@pytest.mark.parametrize("outage", [refusing, read_only, silent])
async def test_readiness_follows_the_database_and_liveness_does_not(stack, outage):
    async with outage(stack):
        ready = await stack.http.get("/readyz")
        assert (ready.status_code, ready.json()["detail"]) == (503, "Not serving: catalog.")
        assert (await stack.http.get("/healthz")).status_code == 200
        alive = await call(HealthStub(stack.channels["catalog"]).Check, HealthCheckRequest(), None)
        assert alive.status == HealthCheckResponse.SERVING

    assert (await stack.http.get("/readyz")).status_code == 200
