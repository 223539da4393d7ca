"""What a release left behind: its database, its sample keys and the names that it made public."""

import asyncio
import gzip
import json
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from shutil import copytree
from uuid import UUID

from cli.keys.key_set import Keys
from cli.play.conversation import Conversation, StackClients, checked
from cli.stack.postgres import find_programs
from servicekit.types.markets import MARKETS
from tests.harness.clock import MovableClock
from tests.harness.stack import Stack, running_stack

FOLDER = Path(__file__).parent / "releases"


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def dump(self) -> Path:
        return self.folder / "database.sql.gz"

    @property
    def sandbox(self) -> Path:
        return self.folder / "sandbox"

    @cached_property
    def notes(self) -> dict:
        return json.loads((self.folder / "recording.json").read_bytes())

    @property
    def moment(self) -> datetime:
        return datetime.fromisoformat(self.notes["moment"])

    @property
    def keys(self) -> Keys:
        return Keys(**self.notes["sample_keys"])

    async def restore(self, url: str) -> None:
        script = gzip.decompress(self.dump.read_bytes())
        await postgres("psql", "--quiet", "--set=ON_ERROR_STOP=1", url, script=script)

    @asynccontextmanager
    async def running(self, url: str, scratch: Path) -> AsyncIterator[Stack]:
        """Today's code on a restored database, at the moment of the recording."""
        clock = MovableClock()
        clock.set(self.moment)
        sandbox = copytree(self.sandbox, scratch / "sandbox")
        async with running_stack(url, sandbox, self.keys, clock) as stack:
            yield stack

    async def customer(self, stack: Stack, name: str) -> Conversation:
        paused = self.notes["sessions"][name]
        who, tenant_id = paused["customer"], paused.get("tenant_id")
        today = MARKETS[who["market"]].day_of(self.moment)
        stage = await stage_of(stack, tenant_id and UUID(tenant_id))
        customer = Conversation(stage, today=today, **who)
        await customer.refresh()
        return customer


RELEASES = [Release(folder) for folder in sorted(FOLDER.glob("*/"))]


async def stage_of(stack: Stack, tenant_id: UUID | None = None) -> StackClients:
    """The default tenant's staff are the stack's API key, and so one actor before and after."""
    if tenant_id:
        return StackClients(stack.http, stack.sandbox.http, stack.staff_token(tenant_id=tenant_id))
    token = checked(await stack.http.post("/api/tokens", json={"api_key": stack.api_key}))
    return StackClients(stack.http, stack.sandbox.http, token["access_token"])


async def postgres(program: str, *arguments: str | Path, script: bytes = b"") -> bytes:
    command = [find_programs() / program, *arguments]
    done = await asyncio.to_thread(subprocess.run, command, input=script, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout
