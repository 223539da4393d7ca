"""The notices of each conversation: what the outbox says of them, and what arrived."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from cli.play.conversation import Json
from servicekit.clock import system_clock
from tests.chaos.client import Client
from tests.chaos.visit import Visit
from tests.harness.database import connection
from tests.harness.sandbox import SandboxClient

_GIVE_UP_SECONDS = 90
_POLL_SECONDS = 0.4
_UNDER_WAY = """
    SELECT FROM orchestration.pgqueuer WHERE entrypoint = 'SendSaleNotice'
    UNION ALL SELECT FROM application.messages
    WHERE case_id IS NOT NULL AND status = 'QUEUED' AND due_at < now() + interval '5 seconds'
"""


class Notices(NamedTuple):
    messages: list[Json]
    copies: dict[str, int]  # That had arrived by channel, when they were counted.
    count_time: datetime  # Just before that. A retry may still be sent later.


async def gather(client: Client, sandbox: SandboxClient, visits: list[Visit]) -> dict[str, Notices]:
    """By session."""
    with suppress(TimeoutError):
        async with (
            asyncio.timeout(_GIVE_UP_SECONDS),
            connection(client.fleet.wiring.database_url) as db,
        ):
            while await db.fetch(_UNDER_WAY):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
    count_time = system_clock()
    copies = {visit.session_id: await _arrived(sandbox, visit) for visit in visits}
    messages, token = defaultdict(list), ""
    while token is not None:
        path = f"/api/messages?page_size=500&page_token={token}"
        page = await client.get(path, client.fleet.staff_token)
        for message in page["messages"]:
            messages[message["session_id"]].append(message)
        token = page["next_page_token"] or None
    return {key: Notices(messages[key], arrived, count_time) for key, arrived in copies.items()}


async def _arrived(sandbox: SandboxClient, visit: Visit) -> dict[str, int]:
    """A code has no link, and so is not counted."""
    return {
        channel: sum("/s/" in text for text in await sandbox.texts(address))
        for channel, address in (("SMS", visit.phone), ("EMAIL", visit.email))
    }
