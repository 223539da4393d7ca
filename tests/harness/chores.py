"""Having one of the orchestrator's chores done sooner than every second."""

import asyncio

import pytest

from orchestrator.engine import chores


def hurry(monkeypatch: pytest.MonkeyPatch, name: str, seconds: float) -> None:
    async def rest(chore: str) -> None:
        await asyncio.sleep(seconds if chore == name else 1)

    monkeypatch.setattr(chores, "_rest", rest)
