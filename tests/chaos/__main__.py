"""`make chaos`."""

import asyncio
import shutil
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

import typer
import uvloop

from cli.services import Service
from tests.chaos import report
from tests.chaos.checks import violations
from tests.chaos.faults import OUTSIDE_KINDS, Aim, Fault, Saboteur, aims_at
from tests.chaos.fleet import running_fleet
from tests.chaos.network import Link, NoNamespace, linked_namespace
from tests.chaos.run import Load, Run, rehearsed
from tests.chaos.taps import Effect

# A gateway does nothing itself. It is killed with an input accepted and not yet acknowledged.
_AIMS_AT_GATEWAYS = 4

# All else is as in production. A message would rest for minutes after its fourth failure.
_SETTINGS = {"delivery_retry_seconds": [1] * 6}


def main(
    conversations: int = 1_000,
    kills: int = 100,
    seed: int = 1,
    at_once: int = 24,
    outage_seconds: float = 60,
) -> None:
    """Drives conversations through faults, checks the guarantees, and prints the figures.

    With enough kills to aim one at every side effect, a quarter as many again are at random.
    """
    logs = Path(mkdtemp(prefix="coverline-chaos-"))
    print(f"Seed {seed}. The logs are in {logs}, and are kept if a check fails.", flush=True)
    load = Load(conversations, at_once, seed, follow_ups_at_once=2)
    with ExitStack() as network:
        link = None
        try:
            link = network.enter_context(linked_namespace())
        except NoNamespace as reason:
            print(f"The silent database is left out of this run: {reason}.", flush=True)
        if not uvloop.run(_holds(load, kills, outage_seconds, logs, link)):
            raise typer.Exit(1)
    shutil.rmtree(logs)


async def _holds(
    load: Load, kills: int, outage_seconds: float, logs: Path, link: Link | None
) -> bool:
    machine = report.machine()
    async with running_fleet(logs, link=link, **_SETTINGS) as fleet, rehearsed(fleet, load) as run:
        saboteur = run.saboteur()
        decks = _decks(saboteur, list(fleet.taps.seen), kills, can_silence=link is not None)
        print(f"The contract system and SMS go down for {outage_seconds:.0f} s.", flush=True)
        await run.outlast(outage_seconds, load.at_once)
        started = time.monotonic()
        print(f"{len(decks[0])} kills, freezes, restarts and silences to come.", flush=True)
        showing = asyncio.create_task(_show_progress(run, saboteur, started))
        evidence = await run.drive(*map(saboteur.deal, decks))
        showing.cancel()
        seconds = time.monotonic() - started
        print("A backup is taken, and then restored.", flush=True)
        evidence.restored = await run.restore(load.at_once)
        evidence.crashed = fleet.crashed()
    found = violations(evidence)
    print(f"\nMeasured with `make chaos` and seed {load.seed} on {machine}.\n")
    print(report.table(evidence, saboteur, found, seconds))
    for violation in found:
        print(*violation)
    return not found


def _decks(
    saboteur: Saboteur, effects: list[Effect], kills: int, *, can_silence: bool
) -> list[list[Fault]]:
    """One for the processes, and one for each outside system. They are dealt side by side."""
    random, writes = saboteur.random, sorted(each.name for each in effects if not each.is_outside)
    aims = aims_at(effects)
    aims += [Aim(write, Service.GATEWAY) for write in random.sample(writes, _AIMS_AT_GATEWAYS)]
    if kills < len(aims):
        aims = random.sample(aims, kills * 3 // 4)
    others, kinds = max(kills // 16, 2), OUTSIDE_KINDS * max(kills // 50, 1)
    systems = {"mail", *(each.name.partition("/")[0] for each in effects if each.is_outside)}
    kills, silences = max(kills, len(aims) + kills // 4), max(kills // 25, 2) if can_silence else 0
    return [
        saboteur.deck(aims, kills, freezes=others, restarts=others, silences=silences),
        *(
            [partial(saboteur.upset, system, kind) for kind in random.sample(kinds, len(kinds))]
            for system in sorted(systems)
        ),
    ]


async def _show_progress(run: Run, saboteur: Saboteur, started: float) -> None:
    while True:
        await asyncio.sleep(10)
        finished = sum(visit.is_finished for visit in run.visits)
        print(
            f"{time.monotonic() - started:4.0f} s: {finished} conversations, "
            f"{saboteur.kills.total()} kills, {saboteur.done['outside']} outside faults, "
            f"longest wait under way {run.waits.longest_now():.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
