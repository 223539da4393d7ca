"""A throwaway PostgreSQL cluster."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import asyncpg

from cli.stack.folder import temporary_folder
from cli.stack.postgres import Cluster
from cli.stack.supervisor import supervising
from servicekit.crypto.keys import new_key


@contextmanager
def private_cluster() -> Iterator[str]:
    """Yields the administrator's URL."""
    with temporary_folder() as folder, supervising(folder.logs) as supervisor:
        cluster = Cluster(folder.postgres, new_key(), durable=False)
        cluster.start(supervisor)
        yield cluster.url


@asynccontextmanager
async def connection(url: str) -> AsyncIterator[asyncpg.Connection]:
    db = await asyncpg.connect(url)
    try:
        yield db
    finally:
        await db.close()


async def new_database(admin_url: str) -> str:
    """The URL of one more, empty, database in the same cluster."""
    name = f"test_{uuid4().hex[:12]}"
    async with connection(admin_url) as db:
        await db.execute(f"CREATE DATABASE {name}")
    return urlsplit(admin_url)._replace(path=f"/{name}").geturl()
