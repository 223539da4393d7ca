"""Checks that a service's database is migrated and writable, without importing Alembic."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import func, select, text
from sqlalchemy.exc import DBAPIError

from servicekit.db import stalled_locks
from servicekit.db.engine import UNUSABLE, Engine, cause_of, connected, is_outage
from servicekit.errors import Misconfigured
from servicekit.settings import ServiceSettings

log = logging.getLogger(__name__)

_IS_WRITABLE = text("SELECT current_setting('transaction_read_only') = 'off' FROM alembic_version")
_PROBE_SECONDS = 1
_TRIES = 20
_RETRY_SECONDS = 0.5


def latest_revision(migrations: Path) -> str:
    """The newest revision. Each file's name starts with its revision: four digits that count up."""
    return max(file.name[:4] for file in migrations.glob("[0-9]*.py"))


@asynccontextmanager
async def connect_migrated(settings: ServiceSettings, migrations: Path) -> AsyncIterator[Engine]:
    """Connects to the service's database, and fails unless it has this release's migrations."""
    url = settings.database_url.get_secret_value()
    async with (
        connected(url, settings.database_pool_size) as engine,
        stalled_locks.watching(engine),
    ):
        await require_migrated(engine, migrations)
        yield engine


async def require_migrated(engine: Engine, migrations: Path) -> str:
    """The database's revision. A later one passes, since old replicas serve during an upgrade."""
    applied, latest = await _applied(engine), latest_revision(migrations)
    if applied is None or applied < latest:
        raise Misconfigured(
            f"The schema is at {applied or 'none'}, and this release needs {latest}. "
            "Run `coverline migrate`."
        )
    return applied


async def is_usable(engine: Engine) -> bool:
    """Whether the service could read its schema, and write to it, just now."""
    try:
        async with asyncio.timeout(_PROBE_SECONDS), engine.autocommit() as db:
            return bool(await db.scalar(_IS_WRITABLE))
    except Exception as error:
        log.warning("database unusable", extra={"reason": type(error).__name__})
        return False


async def _applied(engine: Engine, tries: int = _TRIES) -> str | None:
    """The database's revision. Retries while the database restarts."""
    try:
        async with engine.autocommit() as db:
            if await db.scalar(select(func.to_regclass("alembic_version").is_(None))):
                return None
            return str(await db.scalar(text("SELECT version_num FROM alembic_version")))
    except (*UNUSABLE, DBAPIError) as error:
        if tries == 1 or not is_outage(error):
            raise Misconfigured(
                f"COVERLINE_DATABASE_URL cannot be used: {cause_of(error)}\n"
                "The database must be running, and `coverline migrate` must have been run."
            ) from None
    await asyncio.sleep(_RETRY_SECONDS)
    return await _applied(engine, tries - 1)
