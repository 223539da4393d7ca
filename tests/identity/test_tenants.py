"""`coverline tenants`, against the test stack's database."""

import asyncio
import re
from uuid import UUID, uuid4

import pytest
from typer.testing import CliRunner

from catalog_svc import migrate as catalog
from cli.main import app
from coverline.catalog.v1.catalog_pb2 import ListProductsRequest
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceStub
from servicekit.rpc.client import call
from servicekit.types.markets import MARKETS
from tests.gateway.customers import bearer
from tests.harness.refusals import refused
from tests.identity.staffing import ask, hire


@pytest.fixture
def tenants(stack):
    async def tenants(*arguments, environment="development"):
        variables = {
            "COVERLINE_DATABASE_URL": stack.database_url,
            "COVERLINE_ENVIRONMENT": environment,
        }
        return await asyncio.to_thread(
            CliRunner().invoke, app, ["tenants", *arguments], env=variables
        )

    return tenants


async def test_a_new_tenants_admin_signs_in_at_its_host_and_has_products(stack, tenants):
    host, email = f"{uuid4().hex}.localhost", stack.admin.email
    made = await tenants("create", "한빛 보험", "--host", host.upper(), "--admin-email", email)
    password = re.search(rf"{email} +(\S+)", made.output)[1]
    sign_in = await ask(stack, "CreateSignIn", at=host, email=email, password=password)
    assert sign_in.profile.tenant.name == "한빛 보험"
    list_products = CatalogServiceStub(stack.channels["catalog"]).ListProducts
    assert (await call(list_products, ListProductsRequest(), sign_in.token.access_token)).products
    assert re.search(rf"{host} +한빛 보험", (await tenants("list")).output)


async def test_in_production_a_new_tenant_sells_no_samples_until_it_asks(stack, tenants):
    host, email = f"{uuid4().hex}.localhost", "dana@example.com"
    create = "create", "Acme", "--host", host, "--admin-email", email
    made = await tenants(*create, environment="production")
    tenant_id = UUID(re.search(r"Tenant +(\S+)", made.output)[1])
    admin = bearer(stack.staff_token(tenant_id=tenant_id))

    async def codes():
        versions = (await stack.http.get("/api/catalog/versions", headers=admin)).json()["versions"]
        return {version["code"] for version in versions}

    await catalog.install(
        stack.role_urls["catalog"], tenant_id, add_products=False
    )  # As `migrate`.
    assert "no products yet" in made.output
    assert await codes() == set(MARKETS)  # Their rules, which its own products must meet.
    await tenants("add-samples", "--host", host, environment="production")
    assert "US-TRAVEL" in await codes()


async def test_a_mistake_is_named(acme, tenants, tmp_path):
    create = "create", "Acme", "--admin-email"
    for arguments, words in [
        ((*create, "a@example.com", "--host", acme.host), "already has the host name"),
        ((*create, "a@example.com", "--host", "https://a.example"), "--host: must be a host name"),
        ((*create, "nobody", "--host", "a.example"), "--admin-email"),
        (("list", "--data-dir", str(tmp_path)), "No stack is running"),
        (("reset-password", "admin@example.com", "--host", "a.example"), "no such tenant"),
    ]:
        failed = await tenants(*arguments)
        assert (failed.exit_code, words in failed.output) == (1, True), failed.output


async def test_an_operator_lets_someone_back_in(stack, acme, tenants):
    mina = await hire(stack, tenant=acme.tenant_id)
    password = (await tenants("reset-password", mina.email, "--host", acme.host)).output.split()[1]
    assert await ask(stack, "CreateSignIn", at=acme.host, email=mina.email, password=password)
    with refused("SIGNED_OUT"):
        await ask(stack, "RefreshSignIn", secret=mina.secret)
