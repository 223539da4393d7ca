"""The names that stored data and outside programs depend on, but for those that buf checks."""

import json
from collections.abc import Iterator
from typing import get_type_hints, is_typeddict

import typer

from cli.main import app
from orchestrator.graphs.followup import graph as follow_up
from orchestrator.graphs.followup.state import FollowUpState
from orchestrator.graphs.onboarding import graph as onboarding
from orchestrator.graphs.onboarding.state import OnboardingState
from orchestrator.graphs.withdrawal import graph as withdrawal
from orchestrator.graphs.withdrawal.state import WithdrawalState
from tests.harness.database import connection
from tests.harness.stack import Stack

_GRAPHS = {"onboarding": onboarding, "withdrawal": withdrawal, "follow_up": follow_up}
_STATES = (OnboardingState, WithdrawalState, FollowUpState)
_SPECIMEN = "specimen/"


def fields() -> set[str]:
    """Those of each graph's state. It is sealed, so no SQL can rename one."""
    found = set()
    for state in _STATES:
        for channel, hint in get_type_hints(state).items():
            inner = get_type_hints(hint) if is_typeddict(hint) else ()
            found |= {
                f"{state.__name__}.{path}" for path in (channel, *(f"{channel}.{n}" for n in inner))
            }
    return found


def channels() -> dict[str, set[str]]:
    """For each graph, the channels that hold its state and one that leads to each node."""
    return {name: set(graph.with_defaults().channels) for name, graph in _GRAPHS.items()}


async def plant_specimens(url: str) -> None:
    """A checkpoint for each graph that names every node, since a crash can stop at any node."""
    async with connection(url) as db:
        await db.execute("SET session_replication_role = replica")  # It has no lease to fence it.
        for graph, names in channels().items():
            await db.execute(
                "INSERT INTO checkpoint.checkpoints (thread_id, checkpoint_id, checkpoint)"
                " VALUES ($1, '1', $2)",
                _SPECIMEN + graph,
                json.dumps({"channel_versions": dict.fromkeys(sorted(names), "1")}),
            )


async def stranded(url: str, known: dict[str, set[str]]) -> set[str]:
    """The names in the stored specimens that no graph would now read."""
    async with connection(url) as db:
        stored = await db.fetch(
            "SELECT thread_id, jsonb_object_keys(checkpoint -> 'channel_versions')"
            " FROM checkpoint.checkpoints WHERE starts_with(thread_id, $1)",
            _SPECIMEN,
        )
    assert stored, "The specimens have gone."
    used = {(thread.removeprefix(_SPECIMEN), name) for thread, name in stored}
    gone = {(graph, name) for graph, name in used if name not in known.get(graph, ())}
    # 0.1.0's one channel of state is converted, and no checkpoint leads to an error handler.
    return {f"{graph}: {name}" for graph, name in gone if "__" not in name}


async def surface(stack: Stack) -> set[str]:
    """Every route and its parameters, every command and its flags, and every setting."""
    paths = (await stack.http.get("/openapi.json")).json()["paths"]
    routes = {
        f"{method.upper()} {path} {parameter}".strip()
        for path, methods in paths.items()
        for method, operation in methods.items()
        for parameter in ["", *(each["name"] for each in operation.get("parameters", ()))]
    }
    settings = {
        f"{service}: {name}"
        for service in stack.settings.__slots__
        for name in type(getattr(stack.settings, service)).model_fields
    }
    return routes | settings | set(_commands("coverline", typer.main.get_command(app)))


def _commands(path: str, command) -> Iterator[str]:
    yield path
    for parameter in command.params:
        yield from (f"{path} {flag}" for flag in parameter.opts if flag.startswith("-"))
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{path} {name}", inner)
