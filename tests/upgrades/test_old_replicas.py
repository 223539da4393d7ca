"""`coverline migrate` under a release that is still running."""

from unittest.mock import patch

import pytest

from cli import old_replicas
from cli.failure import Failure
from cli.migrate import MigrateSettings, migrate
from tests.harness.database import connection
from tests.upgrades.release import RELEASES

SCHEMAS = "identity", "application", "orchestration"
REVISIONS = " UNION ALL ".join(f"SELECT version_num FROM {s}.alembic_version" for s in SCHEMAS)


async def report(db, schema, seconds=30):
    """As each replica does until it stops."""
    until = f"now() + interval '{seconds} seconds'"
    await db.execute(
        f"INSERT INTO {schema}.key_holders VALUES (gen_random_uuid(), '1', '{{}}', {until})"
    )


async def test_it_waits_for_0_1_0_to_stop_and_for_no_later_release(empty_database):
    oldest, impatient = RELEASES[0], patch.object(old_replicas, "_PATIENCE_SECONDS", 0.1)
    await oldest.restore(empty_database)
    settings = MigrateSettings(database_url=empty_database, **oldest.keys.for_migrate())
    async with connection(empty_database) as db:
        before = await db.fetch(REVISIONS)
        for schema in SCHEMAS:
            await report(db, schema)
            with impatient, pytest.raises(Failure, match=f"using {schema},"):
                await migrate(settings)
            await db.execute(f"DELETE FROM {schema}.key_holders")
        assert await db.fetch(REVISIONS) == before

        await report(db, "identity", seconds=1)  # And then it is killed.
        await report(db, "application", seconds=86_400)  # By another server's clock.
        await migrate(settings)
        assert await db.fetchval("SELECT expires_at < now() FROM identity.key_holders")
        assert await db.fetch(REVISIONS) != before

        for schema in SCHEMAS:
            await report(db, schema)
        with impatient:
            await migrate(settings)
