"""Converts a thread that 0.1.0 saved, the first time that it is used. There is no way back.

0.1.0 kept each graph's whole state in one channel, with only the fields that had changed. The
state is sealed and `coverline migrate` has no keys, so this cannot be a migration.
"""

import copy
from collections.abc import Mapping
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import ChannelVersions, Checkpoint
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.types import INTERRUPT
from langgraph.graph import START

from orchestrator.graphs.followup import state as follow_up
from orchestrator.graphs.onboarding import state as onboarding
from orchestrator.graphs.withdrawal import state as withdrawal
from orchestrator.runtime.checkpointer import Pool, SealedSerializer
from servicekit.crypto.sealing import Sealer

_OLD_FORMAT = "+sealed"
_OLD_CHANNEL = "__root__"
# Each field of 0.1.0 that has another name. The others keep theirs, in whichever group.
_OLD_NAMES = {
    "turn.input_id": "last_input",
    "turn.has_progressed": "progressed",
    "identity.result": "identity_result",
    "case.status": "case_status",
    "lookups.to_join": "lookups_to_join",
    "lookups.object_due": "object_lookup_due",
    "lookups.person_due": "person_lookup_due",
    "rounds.needs": "needs_rounds",
    "rounds.parties": "parties_rounds",
    "rounds.answers": "answers_rounds",
    "rounds.summary": "confirm_rejections",
}


async def upgrade_thread(pool: Pool, sealer: Sealer, thread_id: str, fence: int) -> None:
    """Leaves one checkpoint, with the ID of the latest, so that its interrupt keeps its ID too.

    Other pending writes go, so a node that had failed, or ended beside another, runs again.
    """
    config: RunnableConfig = {"configurable": {"thread_id": thread_id, "checkpoint_ns": ""}}
    async with pool.connection() as db, db.transaction():
        await db.execute("SELECT hold_lease(%s, %s)", (thread_id, fence))
        reader = AsyncPostgresSaver(db, serde=SealedSerializer(sealer, thread_id, _OLD_FORMAT))
        saver = AsyncPostgresSaver(db, serde=SealedSerializer(sealer, thread_id))
        saved = await reader.aget_tuple(config)
        assert saved, "only a thread that was saved is in an old format"
        await saver.adelete_thread(thread_id)
        # With no state, it had only been given its first input, which it will be given again.
        if old := saved.checkpoint["channel_values"].get(_OLD_CHANNEL):
            checkpoint = _with_state(saved.checkpoint, converted(thread_id, old), saver)
            metadata: Any = {**saved.metadata, "fence": fence}
            config = await saver.aput(config, checkpoint, metadata, checkpoint["channel_versions"])
            for task_id, channel, value in saved.pending_writes or ():
                if channel == INTERRUPT:
                    await saver.aput_writes(config, [(channel, value)], task_id)


def converted(thread_id: str, old: Mapping[str, Any]) -> dict[str, Any]:
    """Today's state for the state that 0.1.0 kept in this thread."""
    if "session_id" not in old:
        failure = {"failure": _failure(old.get("failure"))}
        return _filled(follow_up.INITIAL, {**old, **failure})
    initial = withdrawal.INITIAL if thread_id.endswith("/withdrawal") else onboarding.INITIAL
    # A cancellation kept only that a step had failed, and not which.
    error = _failure(old.get("last_error") or {"node": "cancel", "kind": "unknown"})
    derived = {
        "failure": old.get("unfinished") and error | old["unfinished"],
        "needs_agent": old.get("question_for_agent") == old["turn_id"],
        "has_offers": bool(old.get("recommendation_ids")),
        "has_quote": bool(old.get("eligible_count")),
        "object_failure": _failure(old.get("look_up_object_failure")),
        "person_failure": _failure(old.get("look_up_person_failure")),
    }
    turn = initial["turn"] | dict.fromkeys(("turn_id", "input_id", "actor", "mode"))
    return _filled({**initial, "turn": turn, "locale": None}, {**old, **derived})


def _filled(initial: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
    state = copy.deepcopy(dict(initial))
    for channel, value in initial.items():
        if not isinstance(value, dict):
            state[channel] = old.get(channel, value)
            continue
        for field, default in value.items():
            name: str = _OLD_NAMES.get(f"{channel}.{field}") or field
            state[channel][field] = old.get(name, default)
    return state


def _failure(old: Mapping[str, str] | None) -> Any:
    """It may be long past, so nothing is retried by itself."""
    return old and {**old, "is_passing": False}


def _with_state(old: Checkpoint, state: dict[str, Any], saver: AsyncPostgresSaver) -> Checkpoint:
    """The channels that say which node is next stay as they are, but for their versions' form."""
    dropped = {_OLD_CHANNEL, START}
    counts = {
        int(count)
        for versions in (old["channel_versions"], *old["versions_seen"].values())
        for count in versions.values()
    }
    form = {count: saver.get_next_version(str(count - 1), None) for count in counts}

    def versions(of: ChannelVersions) -> ChannelVersions:
        return {name: form[int(count)] for name, count in of.items() if name not in dropped}

    kept = {name: value for name, value in old["channel_values"].items() if name not in dropped}
    return {
        **old,
        "channel_values": kept | state,
        "channel_versions": versions(old["channel_versions"])
        | dict.fromkeys(state, form[max(counts)]),
        "versions_seen": {node: versions(seen) for node, seen in old["versions_seen"].items()},
        "updated_channels": None,
    }
