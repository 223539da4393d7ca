"""Gives a service its role and schema, and brings the schema up to date with Alembic."""

from dataclasses import dataclass
from pathlib import Path

from alembic import command
from alembic.config import Config
from psycopg.pq import PGconn
from sqlalchemy import Connection, MetaData, text
from sqlalchemy.ext.asyncio import AsyncConnection

_IDLE_LIMIT = "idle_in_transaction_session_timeout"
_ROLE_SETTINGS = {
    # A process that freezes in a transaction keeps its locks, and no replica could take its work.
    _IDLE_LIMIT: "5s",
    # The server never hears of a connection that was given up while the network was down. By
    # default it would keep each for two hours, and a few outages would use up max_connections.
    "tcp_keepalives_idle": "10s",
    "tcp_keepalives_interval": "5s",
    "tcp_user_timeout": "20s",
    # Every statement is short. On a table that has just grown, a wild estimate would have each
    # one compiled, for longer than it runs.
    "jit": "off",
}
_CAN_LOG_IN = text("SELECT rolcanlogin FROM pg_roles WHERE rolname = :role")
_HAS_RIGHTS_OF = text("SELECT pg_has_role(CAST(:role AS name), 'USAGE')")
# A table's indexes and sequences change hands with it, so sequences come last.
_HANDOVERS = text("""
    SELECT format('ALTER %s %s OWNER TO %I', kind, name, CAST(:role AS text))
    FROM (
        SELECT 1, 'SCHEMA', oid::regnamespace::text, oid, nspowner FROM pg_namespace
        UNION ALL SELECT 2, 'TYPE', oid::regtype::text, typnamespace, typowner
            FROM pg_type WHERE typtype IN ('d', 'e')
        UNION ALL SELECT 3, 'ROUTINE', oid::regprocedure::text, pronamespace, proowner FROM pg_proc
        UNION ALL SELECT 4, 'TABLE', oid::regclass::text, relnamespace, relowner
            FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm')
        UNION ALL SELECT 5, 'SEQUENCE', oid::regclass::text, relnamespace, relowner
            FROM pg_class WHERE relkind = 'S'
    ) AS objects (place, kind, name, namespace, owner)
    WHERE namespace = to_regnamespace(:schema) AND pg_get_userbyid(owner)::text <> :role
    ORDER BY place
""")


@dataclass(frozen=True, slots=True)
class Schema:
    """What a service keeps in the database."""

    service: str
    names: tuple[str, ...]  # Its migrations run in the first.
    metadata: MetaData
    migrations: Path


async def provision(admin: AsyncConnection, schema: Schema, role: str, password: str) -> None:
    """Makes the role and its schemas if they are new. No other service's role can use them.

    A backup holds no roles, so the role is also given whatever was restored into its schemas.
    """
    can_log_in = await admin.scalar(_CAN_LOG_IN, {"role": role})
    if not can_log_in:
        await _run(admin, f"{'CREATE' if can_log_in is None else 'ALTER'} ROLE %I LOGIN", role)
    if not await admin.scalar(_HAS_RIGHTS_OF, {"role": role}):
        await _run(admin, "GRANT %I TO CURRENT_USER", role)
    # A role may change these of itself. From PostgreSQL 16 anyone else needs ADMIN on it, which
    # pg_upgrade does not give to the role that made it.
    await _run(admin, "SET ROLE %I", role)
    await _run(admin, "ALTER ROLE %I PASSWORD %L", role, _verifier(role, password))
    await _run(admin, f"ALTER ROLE %I SET search_path = {', '.join(schema.names)}", role)
    for setting, value in _ROLE_SETTINGS.items():
        await _run(admin, "ALTER ROLE %I SET %I = %L", role, setting, value)
    await admin.exec_driver_sql("RESET ROLE")
    for name in schema.names:
        await _run(admin, "CREATE SCHEMA IF NOT EXISTS %I AUTHORIZATION %I", name, role)
        for handover in await admin.scalars(_HANDOVERS, {"schema": name, "role": role}):
            await admin.exec_driver_sql(handover)


async def upgrade(db: AsyncConnection, schema: Schema) -> None:
    """Runs the migrations. `db` must be a transaction of the service's role, to own the tables."""

    def run(connection: Connection) -> None:
        config = _config(schema)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")

    await db.execute(text(f"SET LOCAL {_IDLE_LIMIT} = 0"))  # Loading the migrations takes a while.
    await db.run_sync(run)


def _verifier(role: str, password: str) -> str:
    """A SCRAM verifier, sent in the password's place since a failed statement is logged."""
    # libpq wants a connection to report errors on. This one is malformed, and so goes nowhere.
    unconnected = PGconn.connect_start(b"nowhere")
    return unconnected.encrypt_password(password.encode(), role.encode(), b"scram-sha-256").decode()


def _config(schema: Schema) -> Config:
    config = Config()
    config.set_main_option("script_location", "servicekit:migrate")
    config.set_main_option("path_separator", "newline")
    config.set_main_option("version_locations", str(schema.migrations).replace("%", "%%"))
    return config


async def _run(admin: AsyncConnection, template: str, *values: str) -> None:
    """DDL takes no parameters, so PostgreSQL's own `format` does the quoting."""
    quoting = text("SELECT format(:template, VARIADIC CAST(:values AS text[]))")
    statement = await admin.scalar(quoting, {"template": template, "values": list(values)})
    await admin.exec_driver_sql(statement)
