"""`coverline migrate`: roles, schemas, tables and first records. Safe to run at any time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from pydantic import SecretStr
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc import migrate as application
from catalog_svc import migrate as catalog
from cli import old_replicas
from cli.database_roles import role_name, role_url
from cli.failure import Failure
from cli.production import in_production
from identity_svc import migrate as identity
from identity_svc.access.model import DEFAULT_TENANT_ID
from orchestrator import migrate as orchestrator
from servicekit.db.engine import UNUSABLE, Engine, cause_of, connected
from servicekit.migrate import provision

SCHEMAS = (identity.SCHEMA, catalog.SCHEMA, application.SCHEMA, orchestrator.SCHEMA)

_LOCK = int.from_bytes(b"coverlin")  # Any 64-bit number that others are unlikely to use.


class MigrateSettings(identity.WorkspaceSettings):
    database_url: SecretStr  # Of a role that can create roles and schemas.
    identity_database_password: SecretStr
    catalog_database_password: SecretStr
    application_database_password: SecretStr
    orchestrator_database_password: SecretStr

    def password_of(self, service: str) -> str:
        password: SecretStr = getattr(self, f"{service}_database_password")
        return password.get_secret_value()

    def url_of(self, service: str) -> str:
        return role_url(self.database_url.get_secret_value(), service, self.password_of(service))


async def migrate(settings: MigrateSettings) -> None:
    url = settings.database_url.get_secret_value()
    roles = [(schema, role_name(url, schema.service)) for schema in SCHEMAS]
    async with connected(url) as engine, _migration_lock(engine) as admin:
        try:
            for schema, role in roles:
                await provision(admin, schema, role, settings.password_of(schema.service))
        except DBAPIError as error:
            # SQLAlchemy's own message quotes the statement, and so the password's verifier.
            raise Failure(
                f"The services' roles and schemas could not be made: {error.orig}\n"
                "The role in COVERLINE_DATABASE_URL needs CREATEROLE, and CREATE on the database."
            ) from None
        await old_replicas.wait_until_stopped(admin)
        for tenant in await identity.install(settings.url_of("identity"), settings):
            is_demo = tenant.tenant_id == DEFAULT_TENANT_ID and not in_production()
            await catalog.install(
                settings.url_of("catalog"), tenant.tenant_id, add_products=is_demo
            )
        await application.install(settings.url_of("application"))
        await orchestrator.install(settings.url_of("orchestrator"))


@asynccontextmanager
async def _migration_lock(engine: Engine) -> AsyncIterator[AsyncConnection]:
    """A connection that holds the migration lock until the engine is disposed of.

    It polls, outside any transaction: CREATE INDEX CONCURRENTLY waits for every open transaction,
    so one that was blocked on this lock would hang the run that holds it.
    """
    async with AsyncExitStack() as stack:
        try:
            admin = await stack.enter_async_context(engine.autocommit())
        except (*UNUSABLE, DBAPIError) as error:
            unusable = f"The database at COVERLINE_DATABASE_URL cannot be used: {cause_of(error)}"
            raise Failure(unusable) from None
        while not await admin.scalar(select(func.pg_try_advisory_lock(_LOCK))):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        yield admin
