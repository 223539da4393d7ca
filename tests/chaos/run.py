"""A run: the journeys with no faults, then many at once with faults, and then the evidence."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import cycle, islice
from random import Random

import httpx

from cli.services import Service
from sandbox.faults import Kind
from servicekit.clock import system_clock
from servicekit.types.markets import MARKETS
from tests.chaos import evidence, notices
from tests.chaos.client import Client, Waits
from tests.chaos.evidence import Evidence, Restored
from tests.chaos.faults import Saboteur
from tests.chaos.fleet import Fleet
from tests.chaos.follow_ups import FollowUp, count_arrivals, follow_up, new_lead
from tests.chaos.journeys import (
    END,
    HANDED_OVER,
    JOURNEYS,
    PHONE,
    PRICE_FIRST,
    STOP,
    TRIP_ALONE,
    Journey,
    Step,
)
from tests.chaos.partner import Partner, new_partner
from tests.chaos.silences import Silence
from tests.chaos.streams import Stream
from tests.chaos.visit import Pause, Player, Visit
from tests.harness.http import http_client
from tests.harness.sandbox import SandboxClient

_FOR_GOOD = 1_000_000  # Calls.
_GATHERING_SECONDS = 180
# The steps that text a code, submit, and cancel.
_NEEDING_OUTSIDE = (
    (TRIP_ALONE, 6),
    (TRIP_ALONE, 0),
    (PHONE, 7),
    (PHONE, 5),
    (PRICE_FIRST, 2),
    (HANDED_OVER, 5),
)
# Where a backup finds a customer, and how they leave off after the restore if they do.
_AT_BACKUP = (
    (TRIP_ALONE, 6, ()),
    (TRIP_ALONE, 5, STOP),
    (TRIP_ALONE, 3, END),
    (PHONE, 7, ()),
    (PHONE, 4, ()),
    (PHONE, 2, STOP),
    (TRIP_ALONE, 1, ()),
    (PHONE, 6, ()),
    (PRICE_FIRST, 6, ()),
    (HANDED_OVER, 5, ()),
    (HANDED_OVER, 0, ()),
    (PRICE_FIRST, 4, STOP),
)


@dataclass(frozen=True, slots=True)
class Load:
    conversations: int  # At least: more are started for as long as there are faults to come.
    at_once: int
    seed: int = 1
    journeys: Sequence[Journey] = JOURNEYS
    follow_ups_at_once: int = 0
    repeats: float = 0.1  # The share of requests that are sent three times.
    drop_every: int = 10  # One stream in so many hangs up after every frame.


@dataclass(slots=True)
class Run:
    fleet: Fleet
    load: Load
    sandbox: SandboxClient
    references: list[Visit] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    in_outage: list[Visit] = field(default_factory=list)
    follow_ups: list[FollowUp] = field(default_factory=list)
    silences: list[Silence] = field(default_factory=list)
    server_errors: list[str] = field(default_factory=list)
    partner: Partner = field(init=False)
    waits: Waits = field(default_factory=Waits)
    # Fixed, so that every conversation asks for the same dates even if midnight comes.
    _today: dict[str, date] = field(
        default_factory=lambda: {code: m.day_of(system_clock()) for code, m in MARKETS.items()}
    )

    def saboteur(self) -> Saboteur:
        random = Random(f"{self.load.seed}/faults")
        return Saboteur(self.fleet, self.sandbox, self.waits, random, self.progress, self.silences)

    def progress(self) -> float:
        return len(self.visits) / self.load.conversations

    async def rehearse(self) -> None:
        """Plays each serial order of each journey, for the rest to be compared with."""
        async with self._client(Random(0)) as client:
            self.partner = await new_partner(client)
        played = (*self.load.journeys, *(journey for journey, _ in _NEEDING_OUTSIDE))
        journeys = {journey.name: journey for journey in played}.values()
        orders = [(Visit(j), order) for j in journeys for order in j.serial_orders()]
        await asyncio.gather(
            *(self._play(visit, Random(0), order) for visit, order in orders),
            *([self._follow_up()] if self.load.follow_ups_at_once else []),
        )
        for visit, _ in orders:
            refusals = [r.answer for r in visit.requests if not r.is_acknowledged]
            status = visit.view["session"]["status"]
            assert len(visit.trail) == len(visit.journey.steps), (
                visit.journey.name,
                visit.trail[-1:],
                refusals,
            )
            assert visit.trail[-1].accepted, (visit.journey.name, refusals)
            assert status in visit.journey.ends, (visit.journey.name, status)
            self.references.append(visit)

    async def outlast(self, seconds: float, customers: int) -> None:
        """The contract system and SMS are down for that long, and no person helps anyone."""
        places = list(islice(cycle(_NEEDING_OUTSIDE), customers))
        async with self._paused(places, outage_seconds=seconds) as (players, let_go):
            self.in_outage += [player.visit for player in players]
            self.fleet.note(f"contract and sms are down for {seconds:.0f} s")
            for system in "contract", "sms":
                await self.sandbox.fail(system, Kind.ERROR, _FOR_GOOD)
            await let_go()
            # Its length counts from when the last node has used up its own tries.
            with suppress(TimeoutError):
                async with asyncio.timeout(_GATHERING_SECONDS):
                    while not all(v.passing_failures for v in self.in_outage):  # noqa: ASYNC110
                        await asyncio.sleep(0.1)
            await asyncio.sleep(seconds / 2)
            await self.sandbox.fail("contract", Kind.LOST_REPLY, _FOR_GOOD)
            await asyncio.sleep(seconds / 2)
            await self.sandbox.clear_faults()

    async def restore(self, customers: int) -> Restored:
        """Takes a backup as they answer, lets them finish, restores it, and has them come back.

        It loses all that follows the backup, so it comes after the other evidence is gathered.
        """
        places = list(islice(cycle(_AT_BACKUP), customers))
        async with self._paused([place[:2] for place in places]) as (players, let_go):
            await asyncio.gather(self.fleet.back_up(), let_go())
        before = [player.visit for player in players]
        await self.fleet.restore()
        async with AsyncExitStack() as clients:
            for player in players:
                player.client = await clients.enter_async_context(
                    self._client(player.client.random)
                )
            returns = zip(players, places, strict=True)
            after = await asyncio.gather(*(p.return_after_restore(at[2]) for p, at in returns))
        held = [
            await evidence.held(self.sandbox, each) for each in ("applications", "cancellations")
        ]
        return Restored(list(zip(before, after, strict=True)), *held)

    async def drive(self, *disturbances: Coroutine[None, None, None]) -> Evidence:
        """Keeps conversations going until there have been enough and the disturbances are over."""
        load = self.load
        deck = [journey for journey in load.journeys for _ in range(journey.share)]
        Random(load.seed).shuffle(deck)

        def goes_on() -> bool:
            return self.progress() < 1 or not disturbing.done()

        async def write_to_leads() -> None:
            while goes_on():
                await self._follow_up()

        async def converse() -> None:
            while goes_on():
                number = len(self.visits)
                random, journey = Random(f"{load.seed}/{number}"), deck[number % len(deck)]
                # Staff's streams have events, about drafts, that the log does not mark as theirs.
                is_staffs = journey.has_takeover or random.random() < 0.2
                stream = Stream(is_staffs, drops=number % load.drop_every == 0)
                self.visits.append(visit := Visit(journey, stream))
                await self._play(visit, random)

        async def disturb() -> None:
            async with asyncio.TaskGroup() as each:
                for disturbance in disturbances:
                    each.create_task(disturbance)

        async with asyncio.TaskGroup() as tasks:
            disturbing = tasks.create_task(disturb())
            for _ in range(load.at_once):
                tasks.create_task(converse())
            for _ in range(load.follow_ups_at_once):
                tasks.create_task(write_to_leads())
        async with self._client(Random(0)) as client:
            for record in self.follow_ups:
                await count_arrivals(client, self.sandbox, record)
            everyone = [*self.visits, *self.references, *self.in_outage]
            told = await notices.gather(client, self.sandbox, everyone)
        seen = self.visits, self.references, self.in_outage, self.follow_ups, told
        return await evidence.gather(
            self.fleet, self.sandbox, *seen, self.silences, self.server_errors
        )

    async def _follow_up(self) -> None:
        record, lead = new_lead()
        self.follow_ups.append(record)
        async with self._client(Random(f"{self.load.seed}/lead/{len(self.follow_ups)}")) as client:
            await follow_up(client, record, lead)

    async def _play(
        self, visit: Visit, random: Random, serial_order: tuple[Step, ...] | None = None
    ) -> None:
        repeats = 0 if serial_order else self.load.repeats
        async with self._client(random) as client:
            await self._player(visit, client, repeats).play(serial_order)

    @asynccontextmanager
    async def _paused(
        self, places: Sequence[tuple[Journey, int]], outage_seconds: float = 0
    ) -> AsyncIterator[tuple[list[Player], Callable[[], Awaitable[object]]]]:
        """Brings a customer to each place, yields them and what lets them go, and sees them out."""
        barrier, players = asyncio.Barrier(len(places) + 1), []
        async with AsyncExitStack() as clients, asyncio.TaskGroup() as playing:
            for number, (journey, step) in enumerate(places):
                random = Random(f"{self.load.seed}/paused/{number}")
                client = await clients.enter_async_context(self._client(random))
                player = self._player(Visit(journey), client, self.load.repeats)
                player.pause, player.outage_seconds = Pause(step, barrier), outage_seconds
                players.append(player)
                playing.create_task(player.play())
            await asyncio.wait_for(barrier.wait(), _GATHERING_SECONDS)
            yield players, barrier.wait

    def _player(self, visit: Visit, client: Client, repeats: float) -> Player:
        today = self._today[visit.journey.market]
        return Player(visit, client, self.sandbox.http, self.partner, self.waits, today, repeats)

    @asynccontextmanager
    async def _client(self, random: Random) -> AsyncIterator[Client]:
        """Everyone has their own, since the cost of httpx's pool grows with its connections."""
        async with http_client("") as http:
            http.event_hooks["response"].append(self._note_server_error)
            yield Client(self.fleet, http, random)

    async def _note_server_error(self, response: httpx.Response) -> None:
        """Clients try again after one, which would hide it."""
        if response.status_code == httpx.codes.INTERNAL_SERVER_ERROR:
            self.server_errors.append(f"{response.request.method} {response.url.path}")


@asynccontextmanager
async def rehearsed(fleet: Fleet, load: Load) -> AsyncIterator[Run]:
    async with http_client(fleet.wiring.url(Service.SANDBOX)) as http:
        run = Run(fleet, load, SandboxClient(http))
        await run.rehearse()
        yield run
