"""What the database itself guarantees, whatever a service's code does."""

from pathlib import Path
from types import SimpleNamespace

import asyncpg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from pydantic import SecretStr
from sqlalchemy import Connection

from cli.migrate import SCHEMAS
from servicekit.db import schema_check
from servicekit.db.engine import connected
from servicekit.errors import Misconfigured
from servicekit.migrate import Schema
from tests.harness.database import connection
from tests.harness.stack import Stack

each_schema = pytest.mark.parametrize("schema", SCHEMAS, ids=lambda schema: schema.service)


@each_schema
async def test_a_role_reads_its_own_tables_and_no_others(stack: Stack, schema: Schema) -> None:
    names = [name for each in SCHEMAS for name in each.names]
    tables = await stack.query(
        "SELECT schemaname, tablename FROM pg_tables WHERE schemaname = ANY($1)", names
    )
    assert {table["schemaname"] for table in tables} == set(names)

    async with connection(stack.role_urls[schema.service]) as db:
        for table in tables:
            statement = "SELECT count(*) FROM {schemaname}.{tablename}".format(**table)
            if table["schemaname"] in schema.names:
                assert await db.fetchval(statement) >= 0
            else:
                with pytest.raises(asyncpg.InsufficientPrivilegeError):
                    await db.fetchval(statement)


@each_schema
@pytest.mark.parametrize(
    "change",
    ["UPDATE audit_events SET action = 'x'", "DELETE FROM audit_events", "TRUNCATE audit_events"],
)
async def test_audit_rows_cannot_be_changed(stack: Stack, schema: Schema, change: str) -> None:
    async with connection(stack.role_urls[schema.service]) as db:
        with pytest.raises(asyncpg.RaiseError, match="audit_events is append-only"):
            await db.execute(change)


@each_schema
async def test_migrations_make_the_tables_that_the_code_declares(
    stack: Stack, schema: Schema
) -> None:
    def is_ours(name: str, kind: str, _parents: object) -> bool:
        return not (kind == "table" and name.startswith("pgqueuer"))

    def differences(db: Connection) -> list[object]:
        options = {"compare_server_default": True, "include_name": is_ours}
        context = MigrationContext.configure(db, opts=options)
        # A role's search path also shows the tables that a library keeps in its second schema.
        db.exec_driver_sql(f"SET search_path = {schema.names[0]}")
        return list(compare_metadata(context, schema.metadata))

    async with connected(stack.role_urls[schema.service]) as engine, engine.autocommit() as db:
        assert await db.run_sync(differences) == []


async def test_no_foreign_key_crosses_a_schema(stack: Stack) -> None:
    keys = await stack.query("""
        SELECT conname, connamespace <> relnamespace AS crosses
        FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
    """)
    assert keys
    assert [key["conname"] for key in keys if key["crosses"]] == []


async def test_the_private_cluster_needs_a_password_and_speaks_utf8(stack: Stack) -> None:
    (settings,) = await stack.query("""
        SELECT current_setting('server_encoding') AS encoding,
               current_setting('listen_addresses') AS addresses,
               current_setting('unix_socket_directories') AS sockets
    """)
    assert settings == {"encoding": "UTF8", "addresses": "127.0.0.1", "sockets": ""}
    with pytest.raises(asyncpg.InvalidPasswordError):
        await asyncpg.connect(stack.database_url, password="wrong")


@each_schema
def test_the_last_migration_by_name_is_the_last_to_run(schema: Schema) -> None:
    scripts = ScriptDirectory(schema.migrations, version_locations=[schema.migrations])
    assert schema_check.latest_revision(schema.migrations) == scripts.get_current_head()


async def test_a_service_starts_on_its_own_releases_schema_or_a_later_one(
    empty_database: str, tmp_path: Path
) -> None:
    (tmp_path / "0002_second.py").touch()
    settings = SimpleNamespace(database_url=SecretStr(empty_database), database_pool_size=1)

    async def start() -> None:
        async with schema_check.connect_migrated(settings, tmp_path):
            pass

    with pytest.raises(Misconfigured, match=r"at none, and this release needs 0002\. Run `cov"):
        await start()
    async with connection(empty_database) as db:
        await db.execute("CREATE TABLE alembic_version AS SELECT '0001' AS version_num")
        with pytest.raises(Misconfigured, match="at 0001, and this release needs 0002"):
            await start()
        for revision in "0002", "0003":
            await db.execute("UPDATE alembic_version SET version_num = $1", revision)
            await start()
