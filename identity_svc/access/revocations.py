"""Whether the holder of a token, or of a claim on a session, still has access.

It is read from the holder's own row each time, so there is no list to keep or to fall behind.
"""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from identity_svc.access import rules, store
from identity_svc.access.model import TokenHolder
from identity_svc.tables import api_keys, staff
from servicekit.auth.tokens import Role, Verifier
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.db.types import among


@dataclass(frozen=True, slots=True)
class Revocations:
    engine: Engine
    verifier: Verifier
    clock: Clock

    async def check_token(self, token: str) -> None:
        caller = await self.verifier.authenticate(token)
        async with self.engine.autocommit() as db:
            await store.require_access(db, caller, self.clock())

    async def removed_agents(self, actor_ids: Collection[UUID]) -> list[UUID]:
        async with self.engine.autocommit() as db:
            members = await store.members(db, among(staff.c.id, actor_ids))
            keys = await store.keys(db, self.clock(), among(api_keys.c.id, actor_ids))
        actors: list[TokenHolder] = [*members, *keys]
        return [actor.caller.subject for actor in actors if not rules.may_act_as(actor, Role.AGENT)]
