"""Checks of PostgreSQL, as a service's own role sees it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

import asyncpg

from cli.doctor.findings import Caution, Check, Finding, Verdict, run_check
from cli.failure import Failure
from cli.production import in_production
from cli.services import Service, module_of
from cli.settings import load
from servicekit.crypto.keyring import Keyring
from servicekit.db import schema_check
from servicekit.db.engine import UNUSABLE, cause_of, connect, connected
from servicekit.settings import SealingSettings, ServerSettings, ServiceSettings, Settings

_NOTICE_SECONDS = 5


class _Budget(Settings):
    connection_budget: int | None = None  # The most that all replicas together can need.


class _Undo(Exception):
    """Rolls a transaction back."""


async def findings(service: Service, settings: ServerSettings) -> list[Finding]:
    """Runs the checks in order, and stops at the first failure, since each needs those before."""
    if not isinstance(settings, ServiceSettings):
        return []
    url = settings.database_url.get_secret_value()
    tables = module_of(service, "tables")
    checks: dict[str, Check] = {
        "database": partial(_is_private, url),
        "pooling": partial(_keeps_sessions, url),
        "migrations": partial(_is_migrated, url, tables.MIGRATIONS),
    }
    if isinstance(settings, SealingSettings):
        checks["keys"] = partial(_keys_fit, settings, tables.keyring)
    checks["connections"] = partial(_has_room, url)
    found = []
    for subject, check in checks.items():
        found.append(await run_check(subject, check))
        if found[-1].verdict is Verdict.FAIL:
            break
    return found


@asynccontextmanager
async def _connection(url: str) -> AsyncIterator[asyncpg.Connection]:
    try:
        # With no named statements, so that it gets far enough to recognise a pooler.
        db = await connect(url, statement_cache_size=0)
    except UNUSABLE as error:
        raise Failure(f"COVERLINE_DATABASE_URL: {cause_of(error)}") from None
    try:
        yield db
    finally:
        await db.close()


async def _keeps_sessions(url: str) -> str:
    """Tests LISTEN, which a pooler in transaction mode accepts and then never delivers to."""
    heard, channel = asyncio.Event(), f"doctor_{uuid4().hex}"
    async with _connection(url) as listener, _connection(url) as speaker:
        with suppress(TimeoutError):
            await listener.add_listener(channel, lambda *_: heard.set())
            await speaker.execute(f"NOTIFY {channel}")
            await asyncio.wait_for(heard.wait(), _NOTICE_SECONDS)
    if not heard.is_set():
        raise Failure(
            "A notification was lost. A pooler such as PgBouncer must be in session mode."
        )
    return "Each connection keeps its session."


async def _is_private(url: str) -> str:
    async with _connection(url) as db:
        role, encrypted = await db.fetchrow(
            "SELECT current_user, ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
        )
        found = f"PostgreSQL {db.get_server_version().major} as {role}"
    if in_production() and not encrypted:
        raise Caution(f"{found}, which sees the connection as unencrypted.")
    return f"{found}, over TLS." if encrypted else f"{found}."


async def _is_migrated(url: str, migrations: Path) -> str:
    async with connected(url) as engine:
        applied = await schema_check.require_migrated(engine, migrations)
    if applied != schema_check.latest_revision(migrations):
        raise Caution(f"At {applied}, which is of a later release than this one.")
    return f"At {applied}, the latest."


async def _keys_fit(settings: SealingSettings, keyring: Keyring) -> str:
    url = settings.database_url.get_secret_value()
    with suppress(_Undo):
        async with connected(url) as engine, engine.begin() as db:
            await keyring.admit(db, settings)
            raise _Undo
    return "They fit the data and the running replicas."


async def _has_room(url: str) -> str:
    async with _connection(url) as db:
        used, allowed = await db.fetchrow(
            "SELECT count(*), current_setting('max_connections')::int"
            " - current_setting('superuser_reserved_connections')::int"
            " FROM pg_stat_activity WHERE datid IS NOT NULL"
        )
    found = f"{used} of {allowed} in use"
    if (budget := load(_Budget).connection_budget) and budget > allowed:
        raise Caution(f"{found}, but at full scale the replicas can need {budget}.")
    return f"{found}."
