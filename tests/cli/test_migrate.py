"""`coverline migrate`."""

import asyncio
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cli.database_roles import role_url
from cli.failure import Failure
from cli.keys.key_set import Keys
from cli.migrate import MigrateSettings, migrate
from cli.services import variable
from servicekit.errors import Misconfigured
from tests.harness.command import coverline
from tests.harness.database import connection


def settings(url: str, keys: Keys | None = None) -> dict[str, str]:
    own = {"database_url": url, "admin_email": "admin@example.com"}
    return own | (keys or Keys()).for_migrate()


async def row_counts(url: str) -> dict[str, int]:
    async with connection(url) as db:
        tables = await db.fetch("SELECT relid::regclass::text FROM pg_stat_user_tables")
        return {name: await db.fetchval(f"SELECT count(*) FROM {name}") for (name,) in tables}


async def owned_by_new_role(url: str, rights: str) -> str:
    """As on a managed database, where nobody is given a superuser."""
    parts = urlsplit(url)
    database = parts.path[1:]
    async with connection(url) as db:
        await db.execute(f"CREATE ROLE {database}_owner LOGIN {rights} PASSWORD 'p@ss/word'")
        await db.execute(f"ALTER DATABASE {database} OWNER TO {database}_owner")
    return role_url(url, "owner", "p@ss/word")


async def test_runs_at_once_and_again_come_to_the_same_rows(empty_database: str) -> None:
    given = settings(empty_database)
    variables = {variable(name): value for name, value in given.items()}

    run = partial(asyncio.to_thread, coverline, "migrate", **variables)
    runs = await asyncio.gather(run(), run())
    assert [(each.returncode, each.stderr) for each in runs] == [(0, ""), (0, "")]
    counts = await row_counts(empty_database)
    assert (counts["identity.tenants"], counts["identity.staff"]) == (1, 1)

    await migrate(MigrateSettings(**given))
    assert await row_counts(empty_database) == counts


async def test_it_needs_no_superuser_and_can_change_a_password(empty_database: str) -> None:
    url = await owned_by_new_role(empty_database, "CREATEROLE")
    await migrate(MigrateSettings(**settings(url)))

    changed = MigrateSettings(**settings(url) | {"catalog_database_password": "it's 100% :new@"})
    await migrate(changed)

    async with connection(changed.url_of("catalog")) as db:
        assert await db.fetchval("SELECT current_schema()") == "catalog"
    assert (await row_counts(url))["identity.tenants"] == 1


async def test_once_made_the_roles_need_no_right_to_administer_them(empty_database: str) -> None:
    """As after pg_upgrade from PostgreSQL 15, which leaves their maker a member with no ADMIN."""
    url = await owned_by_new_role(empty_database, "CREATEROLE")
    await migrate(MigrateSettings(**settings(url)))
    async with connection(empty_database) as db:
        await db.execute(f"ALTER ROLE {urlsplit(url).username} NOCREATEROLE")

    changed = MigrateSettings(**settings(url))
    await migrate(changed)

    async with connection(changed.url_of("catalog")) as db:
        assert await db.fetchval("SELECT current_schema()") == "catalog"


async def test_the_server_probes_a_services_idle_connections(empty_database: str) -> None:
    """It reads the setting back from the socket."""
    await migrate(given := MigrateSettings(**settings(empty_database)))

    async with connection(given.url_of("catalog")) as db:
        assert await db.fetchval("SHOW tcp_keepalives_idle") == "10"


async def test_a_url_may_carry_the_options_that_hosts_hand_out(empty_database: str) -> None:
    options = "connect_timeout=10&channel_binding=prefer&keepalives=1&application_name=shop"

    await migrate(MigrateSettings(**settings(f"{empty_database}?{options}")))

    assert (await row_counts(empty_database))["identity.tenants"] == 1


async def test_a_role_with_too_few_rights_is_told_which_it_needs(empty_database: str) -> None:
    keys = Keys()
    url = await owned_by_new_role(empty_database, "NOCREATEROLE")

    with pytest.raises(Failure, match="needs CREATEROLE") as failure:
        await migrate(MigrateSettings(**settings(url, keys)))

    assert not any(secret in str(failure.value) for secret in keys.database_passwords.values())


async def test_a_logged_statement_puts_no_password_in_the_log(empty_database: str) -> None:
    keys = Keys()
    url = await owned_by_new_role(empty_database, "CREATEROLE")
    async with connection(empty_database) as db:
        for setting in ("log_min_messages = log", "log_statement = ddl"):
            await db.execute(f"ALTER ROLE {urlsplit(url).username} SET {setting}")
        data = Path(await db.fetchval("SHOW data_directory"))

    await migrate(MigrateSettings(**settings(url, keys)))

    log = (
        next(each for each in data.parents if (each / "logs").is_dir()) / "logs/postgres.log"
    ).read_text()
    assert "PASSWORD 'SCRAM-SHA-256$4096:" in log
    assert not any(secret in log for secret in keys.database_passwords.values())


async def test_a_database_that_cannot_be_used_is_explained(empty_database: str) -> None:
    for url, explanation in {
        f"{empty_database}_absent": "does not exist",
        role_url(empty_database, "stranger", "guess"): "password authentication failed",
        empty_database.rpartition("/")[0]: "must be like postgresql://",
    }.items():
        with pytest.raises(Failure, match=f"COVERLINE_DATABASE_URL.*{explanation}"):
            await migrate(MigrateSettings(**settings(url)))
    malformed = empty_database.replace("127.0.0.1:", "127.0.0.1:port")
    with pytest.raises(Misconfigured, match="COVERLINE_DATABASE_URL is not a well-formed URL"):
        await migrate(MigrateSettings(**settings(malformed)))


def test_a_roles_url_keeps_the_administrators_options_but_not_their_login() -> None:
    admin = "postgres://root:a@b@db.example:6432/sales?sslmode=require&password=c"
    expected = "postgres://sales_catalog:p%2Fw@db.example:6432/sales?sslmode=require"
    assert role_url(admin, "catalog", "p/w") == expected
