"""Keeps `coverline migrate` from changing the database under a release that cannot serve on it.

0.1.0 cannot read today's products, and what it wrote would miss the migrations' backfills.
"""

import asyncio

import typer
from sqlalchemy import func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from cli.failure import Failure

# In each schema, the first revision whose release can go on serving while this one migrates.
_MIXES_FROM = {"identity": "0004", "application": "0004", "orchestration": "0007"}
# A pod has 40 seconds to stop, and a replica that was killed counts as running for 30.
_PATIENCE_SECONDS = 90
_POLL_SECONDS = 0.5


async def wait_until_stopped(admin: AsyncConnection) -> None:
    if not (running := await _running(admin)):
        return
    typer.echo(f"Waiting for the earlier release to stop using {', '.join(running)}.", err=True)
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while running := await _running(admin):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
    except TimeoutError:
        raise Failure(
            f"The earlier release is still using {', '.join(running)}, and cannot serve once this "
            "one has migrated. Nothing was migrated. Stop all of its services, and try again."
        ) from None


async def _running(admin: AsyncConnection) -> list[str]:
    """The schemas that are too old to mix, and that some replica is reporting its keys to.

    A report lasts 30 seconds. One that lasts far longer is from the backup of a faster clock.
    """
    running = []
    for schema, first in _MIXES_FROM.items():
        is_in_use = text(f"""
            SELECT version_num < :first AND EXISTS (
                SELECT FROM {schema}.key_holders
                WHERE expires_at BETWEEN now() AND now() + interval '1 minute'
            ) FROM {schema}.alembic_version
        """)
        is_new = await admin.scalar(select(func.to_regclass(f"{schema}.key_holders").is_(None)))
        if not is_new and await admin.scalar(is_in_use, {"first": first}):
            running.append(schema)
    return running
