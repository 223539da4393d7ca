"""A client that keeps the API's rule: with no answer, it sends the same key again."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from uuid import uuid4

import httpx

from cli.play.conversation import Json
from tests.chaos.fleet import Fleet

GIVE_UP_SECONDS = 120
_TRY_AGAIN = {429, 500, 503}
_PAUSE_SECONDS = 0.3


@dataclass(slots=True)
class Request:
    url_path: str
    body: Json
    token: str
    key: str = field(default_factory=lambda: str(uuid4()))
    statuses: list[int] = field(default_factory=list)  # Of every answer, to it or to a repeat.
    sends: int = 0
    answer: Json = field(default_factory=dict)

    @property
    def is_acknowledged(self) -> bool:
        return any(map(httpx.codes.is_success, self.statuses))


@dataclass(slots=True)
class Waits:
    """How long customers wait, from first sending an input until they can act again."""

    _since: dict[object, float] = field(default_factory=dict)
    _stopped_at: float | None = None
    _uncounted: float = 0

    @contextmanager
    def timing(self, own: list[float]) -> Iterator[None]:
        key = object()
        self._since[key] = self._now()
        try:
            yield
        finally:
            own.append(self._now() - self._since.pop(key))

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """Leaves out a time in which nobody could have been served."""
        self._stopped_at = time.monotonic()
        try:
            yield
        finally:
            self._uncounted += time.monotonic() - self._stopped_at
            self._stopped_at = None

    def under_way(self) -> set[object]:
        return set(self._since)

    def longest_now(self) -> float:
        now = self._now()
        return now - min(self._since.values(), default=now)

    def _now(self) -> float:
        return (self._stopped_at or time.monotonic()) - self._uncounted


@dataclass(slots=True)
class Client:
    fleet: Fleet
    http: httpx.AsyncClient
    random: Random

    def gateways(self) -> list[str]:
        """In any order, and twice the same if only one is ready."""
        ready = self.fleet.gateways()
        return (self.random.sample(ready, len(ready)) * 2)[:2]

    async def post(self, request: Request, gateway: str | None = None) -> None:
        headers = _bearing(request.token) | {"Idempotency-Key": request.key}
        while True:
            request.sends += 1
            url = (gateway or self.gateways()[0]) + request.url_path
            if response := await self._try("POST", url, headers, request.body):
                if not _is_early(response):
                    request.statuses.append(response.status_code)
                if response.status_code not in _TRY_AGAIN and not _is_early(response):
                    request.answer = response.json()
                    return
            gateway = None
            await asyncio.sleep(_PAUSE_SECONDS)

    async def made(self, url_path: str, token: str, **body: object) -> Json:
        """The answer to a write that no check counts."""
        async with asyncio.timeout(GIVE_UP_SECONDS):
            await self.post(request := Request(url_path, body, token))
        return request.answer

    async def get(self, url_path: str, token: str) -> Json:
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while True:
                response = await self._try("GET", self.gateways()[0] + url_path, _bearing(token))
                if response and response.status_code not in _TRY_AGAIN:
                    return response.raise_for_status().json()
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _try(
        self, method: str, url: str, headers: dict[str, str], body: Json | None = None
    ) -> httpx.Response | None:
        patience = self.fleet.lease_seconds + 2
        with suppress(httpx.TransportError):
            return await self.http.request(
                method, url, headers=headers, json=body, timeout=patience
            )
        return None


def _is_early(response: httpx.Response) -> bool:
    """The one refusal that says to try again."""
    return response.status_code == 409 and response.json()["reason"] == "TURN_RUNNING"


def _bearing(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}
