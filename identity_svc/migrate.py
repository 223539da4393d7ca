"""Brings the schema up to date, and makes the default tenant with its first admin and key."""

from pydantic import Field, SecretStr
from sqlalchemy.dialects.postgresql import insert

from identity_svc import tables
from identity_svc.access.api_keys import secret_columns
from identity_svc.access.model import DEFAULT_TENANT_ID, Tenant
from identity_svc.access.passwords import MAX_LENGTH, MIN_LENGTH, hash_new
from identity_svc.access.requests import Email
from identity_svc.access.tenants import list_tenants
from servicekit import migrate
from servicekit.auth.tokens import Role
from servicekit.clock import system_clock
from servicekit.db.engine import connected
from servicekit.settings import Settings
from servicekit.types.ids import derive_id

SCHEMA = migrate.Schema("identity", ("identity",), tables.metadata, tables.MIGRATIONS)


class WorkspaceSettings(Settings):
    """The default tenant's first admin and API key. Each is made once and then left alone."""

    admin_email: Email | None = None
    admin_password: SecretStr | None = Field(
        default=None, min_length=MIN_LENGTH, max_length=MAX_LENGTH
    )
    api_key: SecretStr | None = Field(default=None, min_length=32)


async def install(url: str, workspace: WorkspaceSettings) -> list[Tenant]:
    """Returns every tenant."""
    admin = {"tenant_id": DEFAULT_TENANT_ID, "role": Role.ADMIN}
    async with connected(url) as engine, engine.begin() as db:
        await migrate.upgrade(db, SCHEMA)
        tenant = {"id": DEFAULT_TENANT_ID, "name": "Coverline"}
        await db.execute(insert(tables.tenants).on_conflict_do_nothing(), tenant)
        if workspace.admin_email and workspace.admin_password:
            member = {
                "id": derive_id(DEFAULT_TENANT_ID, "first admin"),
                "email": workspace.admin_email,
                "name": "Admin",
                "locale": "en",
                "password_hash": await hash_new(workspace.admin_password.get_secret_value()),
            }
            await db.execute(insert(tables.staff).on_conflict_do_nothing(), admin | member)
        if workspace.api_key:
            key = secret_columns(workspace.api_key.get_secret_value()) | {
                "id": derive_id(DEFAULT_TENANT_ID, "first key"),
                "name": "First key",
                "scopes": [],
                "create_time": system_clock(),
            }
            await db.execute(insert(tables.api_keys).on_conflict_do_nothing(), admin | key)
        return await list_tenants(db)
