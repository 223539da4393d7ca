"""Fixtures for every test. Each is built on first use, so a pure test starts no database."""

import os
from collections.abc import AsyncIterator, Iterator
from typing import TYPE_CHECKING

import pytest

from cli.stack.folder import DataFolder, temporary_folder
from tests.harness.command import Up, coverline_up
from tests.harness.database import new_database, private_cluster

if TYPE_CHECKING:
    from playwright.async_api import Browser, Page

    from tests.harness.browser import NewPage
    from tests.harness.stack import Stack

pytest_plugins = ["tests.harness.pace"]


def pytest_configure() -> None:
    """A developer's own settings, such as a database URL or a model's key, reach no test."""
    theirs = ("COVERLINE_", "OPENAI_", "ANTHROPIC_", "GOOGLE_", "GEMINI_", "AWS_", "OTEL_")
    for name in [name for name in os.environ if name.startswith(theirs)]:
        if name != "COVERLINE_POSTGRES_BIN":
            del os.environ[name]


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A test that was skipped proved nothing, so it fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped") and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def cluster_url() -> Iterator[str]:
    with private_cluster() as url:
        yield url


@pytest.fixture
async def empty_database(cluster_url: str) -> str:
    return await new_database(cluster_url)


@pytest.fixture(scope="session")
async def shared_stack(
    cluster_url: str, tmp_path_factory: pytest.TempPathFactory
) -> AsyncIterator["Stack"]:
    """For fixtures that outlive one test. A test takes `stack`."""
    from tests.harness.stack import running_stack  # Every service: seconds that a pure test saves.

    async with running_stack(cluster_url, tmp_path_factory.mktemp("sandbox")) as stack:
        yield stack


@pytest.fixture
async def stack(shared_stack: "Stack") -> AsyncIterator["Stack"]:
    yield shared_stack
    await shared_stack.reset()


@pytest.fixture
def data_folder() -> Iterator[DataFolder]:
    """For `coverline_up`. Unlike `tmp_path`, it leaves no database behind when run as root."""
    with temporary_folder() as folder:
        yield folder


@pytest.fixture(scope="session")
async def up() -> AsyncIterator[Up]:
    """One real `coverline up`, for the end-to-end tests that leave it running."""
    with temporary_folder() as folder:
        async with coverline_up(folder) as up:
            yield up


@pytest.fixture(scope="session")
async def browser() -> AsyncIterator["Browser"]:
    from tests.harness.browser import chromium

    async with chromium() as browser:
        yield browser


@pytest.fixture
async def new_page(browser: "Browser", stack: "Stack") -> AsyncIterator["NewPage"]:
    """Opens a page on a device of its own: a phone, unless Playwright's options say otherwise."""
    from tests.harness.browser import devices

    async with devices(browser, stack.url) as new_page:
        yield new_page


@pytest.fixture
async def page(new_page: "NewPage") -> "Page":
    return await new_page()
