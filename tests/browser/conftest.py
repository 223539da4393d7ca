"""Headless Chromium, from PATH. Any script error or breach of the CSP fails the test."""

import shutil
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

import pytest
from playwright.async_api import Browser, ConsoleMessage, Page, async_playwright, expect

from tests.harness.stack import Stack

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
_PHONE = {"width": 360, "height": 740}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
async def browser() -> AsyncIterator[Browser]:
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    assert path, "These tests need Chromium on PATH."
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser


@pytest.fixture
async def new_page(browser: Browser, stack: Stack) -> AsyncIterator[Callable[..., Awaitable[Page]]]:
    """Opens a page on a device of its own, with Playwright's options for a context."""
    errors: list[str] = []

    def note(message: ConsoleMessage) -> None:
        # Chromium also logs each refused post and lost connection, which tests bring about.
        is_network = message.text.startswith("Failed to load resource")
        if message.type == "error" and (not is_network or "404" in message.text):
            errors.append(message.text)

    async def open_page(**options: Any) -> Page:
        context = await browser.new_context(base_url=stack.url, viewport=_PHONE, **options)
        page = await context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(error.message))
        return page

    yield open_page
    for context in browser.contexts:
        await context.close()
    assert errors == []


@pytest.fixture
async def page(new_page: Callable[..., Awaitable[Page]]) -> Page:
    return await new_page()
