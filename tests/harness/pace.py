"""A pytest plugin that keeps the suite quick: how it is shared among workers, and how they run."""

import asyncio
import gc
from collections.abc import Generator

import pytest
import uvloop

# These are dealt out first, so that the short files fill in until the workers end together.
_LONGEST = (
    *("chaos", "conversations", "up", "models", "stack", "privacy", "upgrades"),
    *("console", "browser", "access", "followup", "orchestrator"),
)


def pytest_configure() -> None:
    """The loop that the services run on."""
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())


@pytest.hookimpl(wrapper=True)
def pytest_collection() -> Generator[None, object, object]:
    """Modules last as long as the process, so looking for garbage among them is time wasted."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if not hasattr(config, "workerinput"):
        return
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    items.sort(key=_place)


def _group(item: pytest.Item) -> str:
    """A group stays on one worker, so that what its tests share is paid for once."""
    if "up" in getattr(item, "fixturenames", ()):
        return "up"
    if item.path.parent.name in {"models", "providers"}:  # The SDKs take seconds to import.
        return "models"
    return f"{item.path.parent.name}.{item.path.stem}"


def _place(item: pytest.Item) -> int:
    kind = _group(item).partition(".")[0]
    return _LONGEST.index(kind) if kind in _LONGEST else len(_LONGEST)
