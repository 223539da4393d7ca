"""The backup and the restore that docs/upgrades.md gives, into a cluster that has no roles."""

import re
from pathlib import Path
from shlex import split
from string import Template

import asyncpg
import pytest

from cli.play.player import follow
from cli.play.script import Step
from tests.cli.test_migrate import owned_by_new_role
from tests.harness.database import connection, new_database, private_cluster
from tests.upgrades.release import RELEASES, postgres

pytestmark = pytest.mark.system

MANUAL = Path(__file__).parents[2] / "docs" / "upgrades.md"


async def as_the_manual_says(program, url):
    [line] = re.findall(rf"^{program}\b.*", MANUAL.read_text(), re.MULTILINE)
    await postgres(*split(Template(line).substitute(COVERLINE_DATABASE_URL=url)))


async def test_a_live_backup_restores_elsewhere_with_no_superuser(
    empty_database, tmp_path, monkeypatch
):
    release = RELEASES[-1]
    monkeypatch.chdir(tmp_path)
    first = await owned_by_new_role(empty_database, "CREATEROLE")
    await release.restore(first)
    async with release.running(first, tmp_path / "first"):
        await as_the_manual_says("pg_dump --format", first)
    async with connection(first) as db:
        await db.execute(
            "INSERT INTO identity.opt_outs SELECT 'later', id, now() FROM identity.tenants LIMIT 1"
        )
    await as_the_manual_says("pg_dump --data-only", first)

    with private_cluster() as elsewhere:
        second = await owned_by_new_role(await new_database(elsewhere), "CREATEROLE")
        await as_the_manual_says("pg_restore", second)

        async with release.running(second, tmp_path / "second") as stack:
            await as_the_manual_says("psql", second)
            assert await stack.query("SELECT FROM identity.opt_outs WHERE address_digest = 'later'")
            for name in ("at an offer", "offered a refund", "in the middle of a turn"):
                steps = [Step(**step) for step in release.notes["sessions"][name]["then"]]
                assert await follow(await release.customer(stack, name), steps) is None

            async with connection(stack.role_urls["catalog"]) as db:
                with pytest.raises(asyncpg.InsufficientPrivilegeError):
                    await db.execute("SELECT FROM identity.parties")
            async with connection(stack.role_urls["identity"]) as db:
                with pytest.raises(asyncpg.RaiseError, match="append-only"):
                    await db.execute("DELETE FROM audit_events")
