"""What a run leaves behind: what its clients saw, and what the database and the sandbox hold."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from cli.play.conversation import Json
from tests.chaos.fleet import Fleet
from tests.chaos.follow_ups import FollowUp
from tests.chaos.notices import Notices
from tests.chaos.silences import Silence
from tests.chaos.visit import Visit
from tests.harness.database import connection
from tests.harness.sandbox import SandboxClient

_AUDIT = "SELECT session_id, action, entity_id, actor_role FROM {}.audit_events"
_EVENTS = "SELECT session_id, sequence, private FROM orchestration.events ORDER BY sequence"
_ERRORS = """
    SELECT DISTINCT thread_id, node, error FROM orchestration.node_attempts
    WHERE category IN ('REFUSED', 'INTERNAL')
"""


class Row(NamedTuple):
    action: str
    entity_id: str
    actor_role: str = ""


class Event(NamedTuple):
    sequence: int
    private: bool


class NodeError(NamedTuple):
    node: str
    kind: str


class Restored(NamedTuple):
    visits: list[tuple[Visit, Visit]]  # Each session before the restore, and after it.
    # What the contract system held at the end.
    submissions: list[Json]
    cancellations: list[Json]


@dataclass(slots=True)
class Evidence:
    visits: list[Visit]
    references: list[Visit]  # Each serial order of each journey, played with no faults.
    in_outage: list[Visit]
    follow_ups: list[FollowUp]
    # These four are by session, and errors by follow-up run as well.
    turns: dict[str, list[Row]]  # The orchestrator's audit trail.
    writes: dict[str, list[Row]]  # The domain services'.
    events: dict[str, list[Event]]
    errors: dict[str, list[NodeError]]  # Those that no outage explains.
    submissions: list[Json]
    cancellations: list[Json]
    crashed: list[str]
    notices: dict[str, Notices]  # By session.
    silences: list[Silence]
    server_errors: list[str]  # The requests that were answered 500, up to the end of the run.
    restored: Restored = field(default_factory=lambda: Restored([], [], []))


async def gather(
    fleet: Fleet,
    sandbox: SandboxClient,
    visits: list[Visit],
    references: list[Visit],
    in_outage: list[Visit],
    follow_ups: list[FollowUp],
    notices: dict[str, Notices],
    silences: list[Silence],
    server_errors: list[str],
) -> Evidence:
    async def by_session(kind: type, query: str) -> dict[str, list]:
        found = defaultdict(list)
        for session_id, *row in await db.fetch(query):
            found[str(session_id)].append(kind(*row))
        return found

    writes = " UNION ALL ".join(map(_AUDIT.format, ("identity", "application")))
    async with connection(fleet.wiring.database_url) as db:
        return Evidence(
            visits=visits,
            references=references,
            in_outage=in_outage,
            follow_ups=follow_ups,
            turns=await by_session(Row, _AUDIT.format("orchestration")),
            writes=await by_session(Row, writes),
            events=await by_session(Event, _EVENTS),
            errors=await by_session(NodeError, _ERRORS),
            submissions=await held(sandbox, "applications"),
            cancellations=await held(sandbox, "cancellations"),
            crashed=fleet.crashed(),
            notices=notices,
            silences=silences,
            server_errors=server_errors,
        )


async def held(sandbox: SandboxClient, what: str) -> list[Json]:
    return (await sandbox.http.get(f"/contract/{what}")).raise_for_status().json()[what]
