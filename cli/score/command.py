"""Plays a file of customers against a running stack or a test deployment, and prints the scores."""

import asyncio
import json
import os
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import httpx
import typer

from cli.failure import Failure
from cli.play.conversation import Conversation, StackClients, checked
from cli.score import measures
from cli.score.customers import Customer, load
from cli.score.measures import Event, Result
from cli.score.player import Player
from cli.score.products import Products
from cli.stack.folder import DataFolder
from servicekit.clock import system_clock
from servicekit.types.markets import MARKETS

_SECONDS = 60  # For one request, which can wait for a whole route of models.


class Target(NamedTuple):
    url: str
    sandbox_url: str  # Where its codes are texted to.
    api_key: str


def target_of(data_dir: Path, url: str | None, sandbox_url: str | None) -> Target:
    if not (url or sandbox_url):
        manifest = DataFolder(data_dir).read_manifest("name a test deployment with --url")
        return Target(manifest.url, manifest.sandbox_url, manifest.api_key)
    if not (url and sandbox_url and (api_key := os.environ.get("COVERLINE_API_KEY"))):
        raise Failure("A deployment needs all of --url, --sandbox-url and COVERLINE_API_KEY.")
    return Target(url, sandbox_url, api_key)


async def score(
    file: Path, target: Target, *, at_once: int, transcripts: Path | None, as_json: bool
) -> None:
    now = system_clock()
    customers = load(file, now)
    # Opened first, so that a path that cannot be written to does not cost a whole run.
    with transcripts.open("w", encoding="utf-8") if transcripts else nullcontext() as written:
        results = await _play_on(target, customers, now, at_once)
        for result in results if written else ():
            print(f"===== {result.customer.id}", *result.transcript, "", sep="\n", file=written)
    groups = measures.by_group(results)
    if as_json:
        every = {name: {event: counts[event] for event in Event} for name, counts in groups.items()}
        typer.echo(json.dumps(every, indent=2))
    else:
        typer.echo("\n".join(measures.report(groups)))
    if errors := [f"{each.customer.id}: {each.error}" for each in results if each.error]:
        raise Failure("\n".join(["These were cut short, and count as failed:", *errors]))


async def _play_on(
    target: Target, customers: Mapping[str, Customer], now: datetime, at_once: int
) -> list[Result]:
    try:
        async with (
            httpx.AsyncClient(base_url=target.url, timeout=_SECONDS, trust_env=False) as api,
            httpx.AsyncClient(base_url=target.sandbox_url, trust_env=False) as sandbox,
        ):

            async def sign_in() -> StackClients:
                token = checked(await api.post("/api/tokens", json={"api_key": target.api_key}))
                return StackClients(api, sandbox, token["access_token"])

            return await play_all(customers, sign_in, now, at_once)
    except (httpx.TransportError, httpx.InvalidURL, json.JSONDecodeError) as error:
        where = f"{target.url}, or its sandbox at {target.sandbox_url}"
        raise Failure(f"Coverline did not answer at {where}: {error!r}") from None


async def play_all(
    customers: Mapping[str, Customer],
    sign_in: Callable[[], Awaitable[StackClients]],
    now: datetime,
    at_once: int,
) -> list[Result]:
    """Each customer signs in afresh, since a long run outlasts a token."""
    products = await Products.of(await sign_in())
    for place, customer in customers.items():
        if fault := products.fault_in(customer):
            raise Failure(f"{place}: {fault}")
    playing, verifying = asyncio.Semaphore(at_once), asyncio.Lock()

    async def play(customer: Customer) -> Result:
        async with playing:
            today = MARKETS[customer.market].day_of(now)
            chat = Conversation(await sign_in(), customer.market, today, customer.age)
            # One at a time: if codes do not reach the sandbox, the run stops after a single text.
            async with verifying:
                await chat.start(customer.locale)
                await chat.verify()
            return await Player(customer, chat, products).play()

    try:
        async with asyncio.TaskGroup() as group:
            plays = [group.create_task(play(customer)) for customer in customers.values()]
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [each.result() for each in plays]
