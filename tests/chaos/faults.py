"""The faults, and when each strikes."""

import asyncio
import signal
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple

from cli.services import Service
from sandbox.faults import Kind
from tests.chaos.client import Waits
from tests.chaos.fleet import DOMAIN, REPLICAS, REPLICATED, Fleet, name_of
from tests.chaos.silences import LONG_SECONDS, SHORT_SECONDS, Silence, silence_database
from tests.chaos.taps import Effect
from tests.harness.sandbox import SandboxClient

STUCK_SECONDS = 30
OUTSIDE_KINDS = (Kind.TIMEOUT, Kind.ERROR, Kind.RATE_LIMIT, Kind.LOST_REPLY)

Fault = Callable[[], Awaitable[None]]

_AIM_SECONDS = 300
_AIMS_AT_ONCE = 24


class Aim(NamedTuple):
    """A process to strike once an effect is done, and before anyone can have recorded that."""

    effect: str
    victim: Service


def aims_at(effects: Iterable[Effect]) -> list[Aim]:
    """The service that did each, and the orchestrator that has yet to save its checkpoint."""
    return [
        Aim(effect.name, victim)
        for effect in sorted(effects)
        for victim in (effect.service, *[Service.ORCHESTRATOR] * (not effect.is_outside))
    ]


@dataclass(slots=True)
class Saboteur:
    fleet: Fleet
    sandbox: SandboxClient
    waits: Waits
    random: Random
    progress: Callable[[], float]  # From 0 to 1.
    silences: list[Silence]  # Each is added once it is over.
    done: Counter[str] = field(default_factory=Counter)
    kills: Counter[Service] = field(default_factory=Counter)
    hit: list[Aim] = field(default_factory=list)

    def deck(
        self, aims: Sequence[Aim], kills: int, freezes: int, restarts: int, silences: int = 0
    ) -> list[Fault]:
        """`kills` counts the aimed ones. The rest go round the services, at least once."""
        services, left = (*REPLICATED, *DOMAIN), list(aims)
        at_random = max(kills - len(aims), len(services))
        faults = [
            *[partial(self.kill_after, left)] * len(aims),
            *(partial(self.kill, services[n % len(services)]) for n in range(at_random)),
            *(partial(self.freeze, mid_turn=n % 2 == 0) for n in range(freezes)),
            *(partial(self.restart_postgres, crash=n % 2 == 0) for n in range(restarts)),
            *(
                partial(self.silence, SHORT_SECONDS if n % 2 else LONG_SECONDS)
                for n in range(silences)
            ),
        ]
        self.random.shuffle(faults)
        return faults

    async def deal(self, faults: Sequence[Fault]) -> None:
        """One after another, spread over the run."""
        for number, fault in enumerate(faults):
            while self.progress() < 0.8 * number / len(faults):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            await fault()

    async def kill(self, service: Service) -> None:
        await self._let_the_longest_waits_end()
        await asyncio.sleep(self.random.random() / 5)
        name = name_of(service, self.random.choice(REPLICAS))
        self.fleet.signal(name, signal.SIGKILL)
        await self._bring_back(name, service)

    async def kill_after(self, aims: list[Aim]) -> None:
        """Takes one of `aims` off the list. Rare ones go first, or the run would end waiting."""
        seen = {effect.name: count for effect, count in self.fleet.taps.seen.items()}
        rarest = sorted(aims, key=lambda aim: seen[aim.effect])[:_AIMS_AT_ONCE]
        aim, name = await self._strike(rarest, signal.SIGKILL)
        aims.remove(aim)
        self.hit.append(aim)
        await self._bring_back(name, aim.victim)

    async def freeze(self, *, mid_turn: bool) -> None:
        """It sleeps until the other replica has finished its turns, or plainly cannot."""
        if mid_turn:
            writes = [a for a in aims_at(self.fleet.taps.seen) if a.victim is Service.ORCHESTRATOR]
            _, name = await self._strike(writes, signal.SIGSTOP)
        else:
            await self._let_the_longest_waits_end()
            name = name_of(Service.ORCHESTRATOR, self.random.choice(REPLICAS))
            self.fleet.signal(name, signal.SIGSTOP)
        caught = self.waits.under_way()
        try:
            await asyncio.sleep(self.fleet.lease_seconds + 1)
            await self._see_out(caught)
        finally:
            self.fleet.signal(name, signal.SIGCONT)
        self.done["freezes"] += 1

    async def restart_postgres(self, *, crash: bool) -> None:
        await self._let_the_longest_waits_end()
        await self.fleet.restart_postgres(crash=crash, after=self._downtime())
        self.done["crashes" if crash else "restarts"] += 1

    async def silence(self, seconds: float) -> None:
        await self._let_the_longest_waits_end()
        self.silences.append(await silence_database(self.fleet, self.waits, seconds))
        # Those who sat through it have waited little by the stopped clock, and long by their own.
        await self._see_out(self.waits.under_way())

    async def upset(self, system: str, kind: Kind) -> None:
        """Lasts until the calls have been made. Four failures in a row outlast a node's tries."""
        count = 1 if kind is Kind.TIMEOUT else self.random.choice([1, 2, 4, 5])
        self.fleet.note(f"{system} gives {kind} for {count} calls")
        await self.sandbox.fail(system, kind, count)
        deadline = time.monotonic() + _AIM_SECONDS
        while await self.sandbox.faults_left(system):
            assert time.monotonic() < deadline, f"Nothing called {system} to meet its {kind}."
            await asyncio.sleep(0.3)
        self.done["outside"] += 1
        self.done["outside calls"] += count

    async def _strike(self, aims: Sequence[Aim], how: signal.Signals) -> tuple[Aim, str]:
        taps, struck = self.fleet.taps, asyncio.get_running_loop().create_future()
        may_strike = self._forbearance()

        def trap(effect: Effect, replica: int | None) -> bool:
            aim = next((aim for aim in aims if aim.effect == effect.name), None)
            if aim is None or struck.done() or not may_strike():
                return False
            name = name_of(aim.victim, replica)
            self.fleet.note(f"{effect.name} is done")
            self.fleet.signal(name, how)
            struck.set_result((aim, name))
            return how is signal.SIGKILL and aim.victim is not Service.GATEWAY

        taps.trap = trap
        with suppress(TimeoutError):
            return await asyncio.wait_for(struck, _AIM_SECONDS)
        raise AssertionError(f"No conversation came to any of {sorted(aims)}.")

    async def _bring_back(self, name: str, service: Service) -> None:
        self.kills[service] += 1
        await self.fleet.ended(name)
        await asyncio.sleep(self._downtime())
        await self.fleet.start(name)

    def _downtime(self) -> float:
        return self.random.random() * self.fleet.lease_seconds / 10

    async def _see_out(self, waits: set[object]) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(STUCK_SECONDS):
                while waits & self.waits.under_way():  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

    async def _let_the_longest_waits_end(self) -> None:
        may_strike = self._forbearance()
        while not may_strike():  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    def _forbearance(self) -> Callable[[], bool]:
        """Any turn can be kept waiting for ever by killing each replica that takes it over."""
        deadline = time.monotonic() + STUCK_SECONDS
        return lambda: self.waits.longest_now() < STUCK_SECONDS / 3 or time.monotonic() > deadline
