"""The tokens that let a customer into one session. Only their digests are stored."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from orchestrator.tables import links, sessions
from servicekit.auth import Caller, Role, Verifier
from servicekit.clock import Clock
from servicekit.errors import unauthenticated
from servicekit.sealing import Hasher

LIFETIME = timedelta(days=30)
_PREFIX = "cl_"


@dataclass(frozen=True, slots=True)
class Links:
    engine: AsyncEngine
    hasher: Hasher
    verifier: Verifier
    clock: Clock

    async def issue(self, db: AsyncConnection, link_id: UUID, session_id: UUID) -> str:
        token = _PREFIX + secrets.token_urlsafe(32)
        row = {
            "id": link_id,
            "session_id": session_id,
            "token_digest": self.hasher.digest("link", token),
            "expires_at": self.clock() + LIFETIME,
        }
        await db.execute(insert(links), row)
        return token

    async def authenticate(self, token: str) -> Caller:
        """The orchestrator alone takes a link, as well as the tokens that every service takes."""
        if not token.startswith(_PREFIX):
            return await self.verifier.authenticate(token)
        query = (
            select(links, sessions.c.tenant_id)
            .join(sessions)
            .where(links.c.token_digest == self.hasher.digest("link", token))
        )
        async with self.engine.connect() as db:
            link = (await db.execute(query)).one_or_none()
        if link is None:
            raise unauthenticated("INVALID_TOKEN", "The token is not valid.")
        if link.expires_at <= self.clock():
            raise unauthenticated("LINK_EXPIRED", "This link has expired. Start a new session.")
        return Caller(
            link.tenant_id, Role.CUSTOMER, link.id, link.session_id, expires_at=link.expires_at
        )
