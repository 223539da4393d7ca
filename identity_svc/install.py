"""Brings the schema up to date, and makes the default tenant with its first credentials."""

from pathlib import Path

from pydantic import Field, SecretStr
from sqlalchemy.dialects.postgresql import insert

from identity_svc import tables
from identity_svc.access import DEFAULT_TENANT_ID, api_key_digest, passwords
from servicekit import database, migrate
from servicekit.auth import Role
from servicekit.ids import derive_id
from servicekit.settings import Settings

__all__ = ["DEFAULT_TENANT_ID", "SCHEMA", "WorkspaceSettings", "install"]

SCHEMA = migrate.Schema(
    "identity", ("identity",), tables.metadata, Path(__file__).parent / "migrations"
)


class WorkspaceSettings(Settings):
    """The default tenant's first admin and API key. Each is made once and then left alone."""

    admin_email: str | None = None
    admin_password: SecretStr | None = Field(default=None, min_length=12)
    api_key: SecretStr | None = Field(default=None, min_length=32)


async def install(url: str, workspace: WorkspaceSettings) -> None:
    admin = {"tenant_id": DEFAULT_TENANT_ID, "role": Role.ADMIN}
    async with database.connected(url) as engine, engine.begin() as db:
        await migrate.upgrade(db, SCHEMA)
        tenant = {"id": DEFAULT_TENANT_ID, "name": "Coverline"}
        await db.execute(insert(tables.tenants).on_conflict_do_nothing(), tenant)
        if workspace.admin_email and workspace.admin_password:
            member = {
                "id": derive_id(DEFAULT_TENANT_ID, "first admin"),
                "email": workspace.admin_email.lower(),
                "password_hash": passwords.hash(workspace.admin_password.get_secret_value()),
            }
            await db.execute(insert(tables.staff).on_conflict_do_nothing(), admin | member)
        if workspace.api_key:
            key = {
                "id": derive_id(DEFAULT_TENANT_ID, "first key"),
                "key_digest": api_key_digest(workspace.api_key.get_secret_value()),
            }
            await db.execute(insert(tables.api_keys).on_conflict_do_nothing(), admin | key)
