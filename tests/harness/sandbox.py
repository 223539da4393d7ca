"""The sandbox, as a test drives it."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from cli.stack.ports import LOOPBACK, free_port
from sandbox.bootstrap import SandboxSettings, running
from sandbox.faults import Target
from tests.harness.http import http_client


@dataclass(frozen=True, slots=True)
class SandboxClient:
    http: httpx.AsyncClient

    async def add_customer(self, **customer: Any) -> None:
        await self._post("/partner/customers", customer)

    async def add_document(self, **document: str) -> None:
        await self._post("/documents/records", document)

    async def add_driving_record(self, **record: Any) -> None:
        await self._post("/driving/records", record)

    async def inbox(self, to: str) -> list[dict[str, Any]]:
        response = await self.http.get("/inbox", params={"to": to})
        return list(response.raise_for_status().json()["messages"])

    async def texts(self, to: str) -> list[str]:
        return [message["text"] for message in await self.inbox(to)]

    async def react(self, to: str, kind: str = "reply", text: str = "", **how: bool) -> None:
        await self._post("/inbox/reactions", {"to": to, "kind": kind, "text": text, **how})

    async def code(self, to: str) -> str:
        """The last verification code that was texted to a phone."""
        return re.findall(r"(?<!\d)\d{6}(?!\d)", "\n".join(await self.texts(to)))[-1]

    async def submissions(self, key: str) -> list[dict[str, Any]]:
        """What the contract system holds under an application's ID."""
        stored = (await self.http.get("/contract/applications")).json()["applications"]
        return [each for each in stored if each["idempotency_key"] == key]

    async def cancellations(self, submission_ref: str) -> list[dict[str, Any]]:
        stored = (await self.http.get("/contract/cancellations")).json()["cancellations"]
        return [each for each in stored if each["payload"]["submission_ref"] == submission_ref]

    async def fail(self, target: str, kind: str = "error", count: int = 1) -> None:
        await self._post("/faults", {"target": target, "kind": kind, "count": count})

    async def faults_left(self, target: str) -> int:
        faults = (await self.http.get("/faults")).json()["faults"]
        return sum(fault["count"] for fault in faults if fault["target"] == target)

    async def clear_faults(self) -> None:
        for target in Target:
            await self.fail(target, count=0)

    async def _post(self, path: str, body: dict[str, Any]) -> None:
        (await self.http.post(path, json=body)).raise_for_status()


@asynccontextmanager
async def sandbox_alone(state_dir: Path) -> AsyncIterator[httpx.AsyncClient]:
    settings = SandboxSettings(port=free_port(), state_dir=state_dir)
    async with running(settings), http_client(f"http://{LOOPBACK}:{settings.port}") as http:
        yield http
