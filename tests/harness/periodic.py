"""Having one of the orchestrator's periodic tasks done sooner than usual."""

import asyncio

import pytest

from orchestrator.runtime import periodic


def hurry(monkeypatch: pytest.MonkeyPatch, name: str, seconds: float) -> None:
    async def rest(task: str, usual: float) -> None:
        await asyncio.sleep(seconds if task == name else usual)

    monkeypatch.setattr(periodic, "_rest", rest)
