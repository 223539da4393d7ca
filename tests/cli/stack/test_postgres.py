"""The private PostgreSQL cluster."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import asyncpg
import pytest

from cli.failure import Failure
from cli.stack import postgres
from cli.stack.folder import DataFolder
from cli.stack.supervisor import supervising
from tests.harness.database import connection


@contextmanager
def started(folder: DataFolder) -> Iterator[str]:
    with supervising(folder.logs) as supervisor:
        cluster = postgres.Cluster(folder.postgres, "password", durable=False)
        cluster.start(supervisor)
        yield cluster.url


async def test_it_lasts_in_a_folder_that_only_its_owner_can_enter(data_folder: DataFolder) -> None:
    data_folder.path.chmod(0o700)

    with started(data_folder) as url:
        async with connection(url) as db:
            await db.execute("CREATE TABLE kept AS SELECT '여행' AS word")
    with started(data_folder) as url:
        async with connection(url) as db:
            assert await db.fetchval("SELECT word FROM kept") == "여행"

    assert stat.S_IMODE(data_folder.path.stat().st_mode) == 0o700
    assert data_folder.postgres.is_symlink() == (os.geteuid() == 0)


async def test_its_log_holds_no_values(data_folder: DataFolder) -> None:
    with started(data_folder) as url:
        async with connection(url) as db:
            await db.execute("CREATE TABLE once (word text PRIMARY KEY)")
            for mistake in (
                "SELECT 'planted'::uuid",
                "INSERT INTO once VALUES ('planted'), ('planted')",
            ):
                with pytest.raises(asyncpg.PostgresError, match="planted"):
                    await db.execute(mistake)

    log = (data_folder.logs / "postgres.log").read_text()
    assert "ready to accept connections" in log
    assert "planted" not in log


def test_a_database_that_has_gone_is_not_quietly_made_again(tmp_path: Path) -> None:
    folder = DataFolder(tmp_path)
    folder.postgres.symlink_to(tmp_path / "gone")

    with pytest.raises(Failure, match="gone, which is gone"), started(folder):
        pass


def test_its_programs_are_found_off_the_path(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    for program in ("9/initdb", "9/postgres", "16/initdb", "16/postgres", "17/initdb"):
        (tmp_path / program).parent.mkdir(exist_ok=True)
        (tmp_path / program).touch(mode=0o755)
    monkeypatch.setattr(postgres, "_USUAL_PLACES", [f"{tmp_path}/*"])
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("COVERLINE_POSTGRES_BIN", raising=False)

    assert postgres.find_programs() == tmp_path / "16"

    shutil.rmtree(tmp_path)
    with pytest.raises(Failure, match="apt-get install postgresql"):
        postgres.find_programs()
