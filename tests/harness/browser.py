"""Headless Chromium, from PATH. Any script error or breach of the CSP fails the test."""

import shutil
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Browser, ConsoleMessage, Page, async_playwright, expect

NewPage = Callable[..., Awaitable[Page]]

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

# The shell has no window to draw, so a page costs it a third as much.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]

expect.set_options(timeout=20_000)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    assert path, "These tests need Chromium on PATH."
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser


@asynccontextmanager
async def devices(browser: Browser, url: str) -> AsyncIterator[NewPage]:
    errors: list[str] = []

    def note(message: ConsoleMessage) -> None:
        # Chromium also logs each refused post and lost connection, which tests bring about.
        is_network = message.text.startswith("Failed to load resource")
        if message.type == "error" and (not is_network or "404" in message.text):
            errors.append(message.text)

    async def new_page(**options: Any) -> Page:
        context = await browser.new_context(**{"base_url": url, "viewport": PHONE} | options)
        page = await context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(error.message))
        return page

    try:
        yield new_page
    finally:
        for context in browser.contexts:
            await context.close()
    assert errors == []
