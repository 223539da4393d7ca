"""Rotating seal keys: for every service of a local stack, or for the one whose settings are set."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import islice
from pathlib import Path

import asyncpg
import typer
from pydantic import SecretStr
from rich.progress import MofNCompleteColumn, Progress
from sqlalchemy import Column, func, select
from sqlalchemy.exc import SQLAlchemyError

from cli.database_roles import role_url
from cli.failure import Failure
from cli.keys.key_set import Keys
from cli.keys.sealed_columns import SEALED
from cli.options import DEFAULT_DATA_DIR
from cli.services import variable
from cli.settings import load
from cli.stack.folder import DataFolder
from servicekit.crypto import rotation
from servicekit.crypto.rotation import KeyRotation
from servicekit.crypto.sealing import SealKeys
from servicekit.db.engine import cause_of, connected
from servicekit.settings import Settings

_BROKEN_SHOWN = 10


class _Target(Settings):
    database_url: SecretStr  # Of the service's own role.
    seal_keys: SecretStr


def add(data_dir: Path) -> None:
    path = DataFolder(data_dir).keys
    if not path.exists():
        raise Failure(f"No stack has run in {data_dir}. Name its folder with --data-dir.")
    Keys.kept_in(path).with_new_seal_keys().save(path)
    typer.echo(f"Added keys to {path}. Restart `coverline up`, then run `coverline keys rotate`.")


async def status(data_dir: Path | None) -> None:
    for target in _targets(data_dir):
        async with _opened(target) as (service, work):
            async with work.engine.autocommit() as db:
                needed, sealing = await work.keyring.needed(db), await work.keyring.sealing(db)
            spare = work.keys.fingerprints().keys() - needed - {work.keys.current}
            left = sum((await work.left()).values())
            typer.echo(service)
            for label, value in {
                "Running replicas seal with": _listed(sealing),
                f"Values not under key {work.keys.current}": f"{left:,}",
                "Keys needed": _listed(needed),
                "Keys that seal nothing": _listed(spare),
            }.items():
                typer.echo(f"  {label:<28}{value}")


async def rotate(data_dir: Path | None) -> None:
    broken = []
    for target in _targets(data_dir):
        async with _opened(target) as (service, work):
            await work.begin()
            with _shown(await work.left()) as progress:
                spare = await work.run(progress)
        faults = [
            f"  {service}: {column} of {', '.join(map(str, row))}"
            for column, rows in work.broken.items()
            for row in rows
        ]
        broken += faults
        readable = " that can be read" if faults else ""
        typer.echo(f"{service}: everything{readable} is sealed with key {work.keys.current}.")
        for name in sorted(spare):
            typer.echo(f"{service}: key {name} can be dropped. Keep a copy for older backups.")
    if broken:
        heading = f"Values that were changed in the database, and open with no key: {len(broken):,}"
        raise Failure("\n".join([heading, *islice(broken, _BROKEN_SHOWN)]))


def _targets(data_dir: Path | None) -> list[_Target]:
    if data_dir is None and variable("seal_keys") in os.environ:
        return [load(_Target)]
    folder = DataFolder(data_dir or DEFAULT_DATA_DIR)
    stack = folder.read_manifest("set one service's COVERLINE_DATABASE_URL and COVERLINE_SEAL_KEYS")
    keys, url = Keys.kept_in(folder.keys), stack.database_url
    return [
        _Target(
            database_url=SecretStr(role_url(url, service, keys.database_passwords[service])),
            seal_keys=SecretStr(keys.for_service(service)["seal_keys"]),
        )
        for service in SEALED
    ]


@asynccontextmanager
async def _opened(target: _Target) -> AsyncIterator[tuple[str, KeyRotation]]:
    keys = SealKeys(target.seal_keys.get_secret_value())
    try:
        async with connected(target.database_url.get_secret_value()) as engine:
            async with engine.autocommit() as db:
                schema = await db.scalar(select(func.current_schema()))
            service = next((name for name, kept in SEALED.items() if kept.schema == schema), None)
            if service is None:
                raise Failure(
                    "COVERLINE_DATABASE_URL must be that of the service whose keys these are: "
                    f"{', '.join(SEALED)}."
                )
            sealed = SEALED[service]
            yield service, KeyRotation(engine, sealed.keyring, sealed.columns, keys)
    except (OSError, SQLAlchemyError, asyncpg.PostgresError) as error:
        raise Failure(f"The database cannot be used: {cause_of(error)}\nKeep every key.") from None


@contextmanager
def _shown(left: dict[Column[bytes], int]) -> Iterator[rotation.Progress]:
    """Bars on a terminal. In a log, a line for each tenth of a column."""
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), transient=True) as bars:
        tasks = {c: bars.add_task(str(c), total=n, visible=n > 0) for c, n in left.items()}
        done = dict.fromkeys(left, 0)

        def advance(column: Column[bytes], more: int) -> None:
            before, total = done[column], max(left[column], 1)
            done[column] += more
            bars.advance(tasks[column], more)
            if not bars.console.is_terminal and done[column] * 10 // total > before * 10 // total:
                typer.echo(f"  {column}: {done[column]:,} of {left[column]:,}")

        yield advance


def _listed(names: set[str]) -> str:
    return ", ".join(sorted(names)) or "none"
