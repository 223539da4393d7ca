"""Follows a session's events through whatever happens, as `EventSource` would."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import httpx

from tests.chaos.client import Client


class Frame(NamedTuple):
    id: int
    text: str | None  # If it is a message.


@dataclass(slots=True)
class Stream:
    is_staffs: bool
    drops: bool  # Whether it hangs up after every frame.
    frames: list[Frame] = field(default_factory=list)
    connections: int = 0

    @property
    def last_id(self) -> int:
        return self.frames[-1].id if self.frames else 0

    async def follow(self, client: Client, session_path: str, token: str) -> None:
        while True:
            seen = len(self.frames)
            with suppress(httpx.TransportError):
                await self._listen(client, f"{client.gateways()[0]}{session_path}/events", token)
            if len(self.frames) == seen:
                await asyncio.sleep(0.3)

    async def _listen(self, client: Client, url: str, token: str) -> None:
        headers = {"Authorization": f"Bearer {token}", "Last-Event-ID": str(self.last_id)}
        async with client.http.stream("GET", url, headers=headers) as response:
            if response.is_error:
                return
            self.connections += 1
            fields: dict[str, str] = {}
            async for line in response.aiter_lines():
                name, _, value = line.partition(": ")
                fields[name] = value
                if not line and "id" in fields:
                    is_message = fields["event"] == "message.appended"
                    text = json.loads(fields["data"])["text"] if is_message else None
                    self.frames.append(Frame(int(fields["id"]), text))
                    if self.drops:
                        return
                    fields = {}
