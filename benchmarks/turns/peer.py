"""Aegra, the open-source LangGraph server, on the empty graph: what a turn is compared with."""

import asyncio
import json
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil

from cli.play.conversation import checked
from cli.stack.ports import LOOPBACK, accepts, free_port

TURNS = 9  # The start, and each answer.

_PYTHON = Path(__file__).parents[2] / ".cache" / "peer" / "bin" / "python"
_GRAPH = Path(__file__).with_name("empty_graph.py")
_ANSWER = "Going to Japan March 3-10, the trip cost about $2,400"
_START_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Peer:
    api: httpx.AsyncClient
    process: psutil.Process

    async def converse(self) -> None:
        thread = checked(await self.api.post("/threads", json={}))["thread_id"]
        given: dict[str, Any] = {"input": {"stage": "start"}}
        for _ in range(TURNS):
            run = {"assistant_id": "empty", "durability": "sync", **given}
            state = checked(await self.api.post(f"/threads/{thread}/runs/wait", json=run))
            given = {"command": {"resume": _ANSWER}}
        if state.get("stage") != "finish":
            raise RuntimeError(f"The peer's conversation did not finish: {state}")

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:4])


@asynccontextmanager
async def running(database_url: str) -> AsyncIterator[Peer]:
    """With its default settings, but that it logs only warnings."""
    with TemporaryDirectory() as folder:
        config = Path(folder) / "aegra.json"
        config.write_text(json.dumps({"graphs": {"empty": f"{_GRAPH}:graph"}}))
        settings = {"DATABASE_URL": database_url, "LOG_LEVEL": "WARNING"}
        server = await asyncio.create_subprocess_exec(
            *(_PYTHON, "-m", "uvicorn", "aegra_api.main:app", "--log-level", "warning"),
            *("--host", LOOPBACK, "--port", str(port := free_port())),
            cwd=folder,
            stdout=sys.stderr,  # The report goes to stdout.
            env={"PATH": os.environ["PATH"], **settings},
        )
        url = f"http://{LOOPBACK}:{port}"
        try:
            async with asyncio.timeout(_START_SECONDS):
                while not accepts(port):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
            async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=120) as api:
                yield Peer(api, psutil.Process(server.pid))
        finally:
            with suppress(ProcessLookupError):
                server.terminate()
            await server.wait()
