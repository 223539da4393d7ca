"""`coverline tenants`. It works on the database directly, since no tenant's admin may do this."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg
import typer
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from catalog_svc import migrate as catalog
from cli.database_roles import acting_url
from cli.failure import Failure
from cli.options import DEFAULT_DATA_DIR
from cli.production import in_production
from cli.stack.folder import DataFolder
from identity_svc.access import tenants
from identity_svc.access.model import DEFAULT_TENANT_ID
from identity_svc.access.origins import clean_host
from servicekit.db.engine import cause_of, connected
from servicekit.errors import ServiceError
from servicekit.types.contact_details import clean_email


async def create(data_dir: Path | None, samples: bool | None, **fields: str) -> None:
    try:
        new = tenants.NewTenant.model_validate(fields)
    except ValidationError as error:
        raise Failure("\n".join(_fault(f["loc"][0], f["msg"]) for f in error.errors())) from None
    url = _database_url(data_dir)
    async with _identity(url) as db:
        password = await tenants.add_tenant(db, new)
        catalog_url = acting_url(url, "catalog")
        if (
            samples is None
        ):  # An operator's own shell may not say that the database is production's.
            samples = not in_production() and await catalog.has_samples(
                catalog_url, DEFAULT_TENANT_ID
            )
        # Before the tenant is committed, so that there is never one without its markets' rules.
        await catalog.install(catalog_url, new.tenant_id, add_products=samples)
    products = "the sample products" if samples else "no products yet"
    typer.echo(f"Made {new.name}, with {products}.\n")
    typer.echo(f"  Tenant   {new.tenant_id}\n  Host     {new.host}")
    typer.echo(f"  Sign-in  {new.admin_email}  {password}")
    typer.echo("\nThe password is shown only now. It can be changed at /console/account.")


async def add_samples(data_dir: Path | None, host: str | None) -> None:
    try:
        host = host and clean_host(host)
    except ValueError as error:
        raise Failure(f"--host: {error}") from None
    url = _database_url(data_dir)
    async with _identity(url) as db:
        tenant = await tenants.tenant_at(db, host)
        await catalog.install(acting_url(url, "catalog"), tenant.tenant_id)
    typer.echo(f"{tenant.name} has the sample products.")


async def show(data_dir: Path | None) -> None:
    async with _identity(_database_url(data_dir)) as db:
        listed = await tenants.list_tenants(db)
    hosts = [tenant.host or "(any other host)" for tenant in listed]
    for tenant, host in zip(listed, hosts, strict=True):
        typer.echo(f"{tenant.tenant_id}  {host:<{max(map(len, hosts))}}  {tenant.name}")


async def reset_password(data_dir: Path | None, email: str, host: str | None) -> None:
    try:
        email, host = clean_email(email), host and clean_host(host)
    except ValueError as error:
        raise Failure(f"The email address or the host name is not right: {error}") from None
    async with _identity(_database_url(data_dir)) as db:
        password = await tenants.reset_password(db, host, email)
    typer.echo(f"{email}  {password}")


def _fault(field: object, message: str) -> str:
    option = "NAME" if field == "name" else f"--{field}".replace("_", "-")
    return f"{option}: {message.removeprefix('Value error, ')}"


def _database_url(data_dir: Path | None) -> str:
    if data_dir is None and (url := os.environ.get("COVERLINE_DATABASE_URL")):
        return url
    folder = DataFolder(data_dir or DEFAULT_DATA_DIR)
    return folder.read_manifest("set COVERLINE_DATABASE_URL").database_url


@asynccontextmanager
async def _identity(admin_url: str) -> AsyncIterator[AsyncConnection]:
    try:
        async with connected(acting_url(admin_url, "identity")) as engine, engine.begin() as db:
            yield db
    except ServiceError as error:
        raise Failure(error.message) from None
    except (OSError, DBAPIError, asyncpg.PostgresError) as error:
        raise Failure(
            f"The database cannot be used: {cause_of(error)}\n"
            "It must be running, and `coverline migrate` must have been run with the same URL."
        ) from None
