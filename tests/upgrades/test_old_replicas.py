"""`coverline migrate` under a release that is still running."""

import asyncio
from unittest.mock import patch

import pytest

from cli import old_replicas
from cli.failure import Failure
from cli.migrate import MigrateSettings, migrate
from tests.harness.database import connection
from tests.upgrades.release import RELEASES

SCHEMAS = "identity", "application", "orchestration"
# As each replica reports itself until it stops.
RUN = (
    "INSERT INTO {}.key_holders VALUES (gen_random_uuid(), '1', '{{}}', now() + interval '1 hour')"
)
REVISIONS = " UNION ALL ".join(f"SELECT version_num FROM {s}.alembic_version" for s in SCHEMAS)


async def test_it_waits_for_0_1_0_to_stop_and_for_no_later_release(empty_database):
    oldest = RELEASES[0]
    await oldest.restore(empty_database)
    settings = MigrateSettings(database_url=empty_database, **oldest.keys.for_migrate())
    async with connection(empty_database) as db:
        before = await db.fetch(REVISIONS)
        with patch.object(old_replicas, "_PATIENCE_SECONDS", 0.1):
            for schema in SCHEMAS:
                await db.execute(RUN.format(schema))
                with pytest.raises(Failure, match=f"using {schema},"):
                    await migrate(settings)
                await db.execute(f"DELETE FROM {schema}.key_holders")
        assert await db.fetch(REVISIONS) == before

        await db.execute(RUN.format("identity").replace("1 hour", "1 second"))  # It was killed.
        await migrate(settings)
        assert await db.fetchval("SELECT expires_at < now() FROM identity.key_holders")
        assert await db.fetch(REVISIONS) != before

        for schema in SCHEMAS:
            await db.execute(RUN.format(schema))
        async with asyncio.timeout(60):
            await migrate(settings)
