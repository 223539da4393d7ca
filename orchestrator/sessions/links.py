"""The tokens that let a customer into one session. Only their digests are stored."""

import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from coverline.orchestrator.v1.desk_pb2 import ReissueLinkRequest
from orchestrator.clients import system
from orchestrator.sessions import assignment
from orchestrator.sessions.model import Session
from orchestrator.sessions.store import SessionStore, updated
from orchestrator.tables import links, sessions
from servicekit.audit.log import Audit
from servicekit.auth.tokens import LINK_PREFIX, Caller, Role, Verifier
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.compiled import Statement, add_if_new
from servicekit.db.engine import Engine
from servicekit.errors import unauthenticated
from servicekit.types.ids import derive_id, keyed_id, parse_id

LIFETIME = timedelta(days=30)
# A sale's mailed link needs a code each time, so it can last until the sale's records are deleted.
_WHILE_KEPT = timedelta(days=36_500)

_BY_TOKEN = Statement(
    select(links.c.id, links.c.session_id, links.c.expires_at, sessions.c.tenant_id)
    .add_columns(links.c.locked, sessions.c.purge_time)
    .join(sessions)
    .where(links.c.token_digest == bindparam("digest"))
)


def system_in(session: Session) -> Caller:
    """Coverline itself, acting for one session."""
    return replace(system(session.tenant_id), session_id=session.session_id)


def link_url(site: str, token: str | None) -> str:
    """With no token, the start page."""
    return f"{site}/s/{token}" if token else f"{site}/"


@dataclass(frozen=True, slots=True)
class Links:
    engine: Engine
    store: SessionStore
    audit: Audit
    hasher: Hasher
    verifier: Verifier
    clock: Clock

    async def issue(
        self,
        db: AsyncConnection,
        link_id: UUID,
        session_id: UUID,
        *,
        locked: bool = False,
        lifetime: timedelta = LIFETIME,
    ) -> str:
        token = LINK_PREFIX + secrets.token_urlsafe(32)
        await self._add(db, link_id, session_id, token, locked=locked, lifetime=lifetime)
        return token

    async def for_sending(self, session_id: UUID, *, locked: bool) -> str | None:
        """A link for a message to carry. None if there is no conversation to go back to.

        Only one that goes to a verified phone may be left unlocked.
        """
        link_id = uuid4()
        async with self.engine.begin() as db:
            session = await self.store.get(db, session_id, lock=True)
            if session.is_closed:
                return None
            caller = system_in(session)
            await self.audit.record(db, caller, "link.issued", session_id, link=str(link_id))
            lifetime = _WHILE_KEPT if locked and session.is_sold else LIFETIME
            return await self.issue(db, link_id, session_id, locked=locked, lifetime=lifetime)

    async def reissue(self, caller: Caller, request: ReissueLinkRequest) -> str:
        """Replaces all of a session's links, since a lost one may have been found."""
        session_id, now = parse_id(request.session_id, "session"), self.clock()
        # No token is stored, so a repeat can get the same one only by deriving it again.
        seed = keyed_id(request.request_id, session_id, caller.subject, "link")
        token = (
            LINK_PREFIX + urlsafe_b64encode(self.hasher.digest("token", seed.bytes)).decode()[:43]
        )
        link_id = derive_id(seed)
        async with self.engine.begin() as db:
            session = await self.store.get_for(db, caller, session_id, lock=True)
            assignment.check_open(session)
            assignment.check_free_for(session, caller, now)
            if await self._add(db, link_id, session_id, token, locked=False, lifetime=LIFETIME):
                others = links.c.session_id == session_id, links.c.id != link_id
                await db.execute(update(links).where(*others), {"expires_at": now})
                await self.store.save(db, session, session, [updated("link", link_id)])
                caller = replace(caller, session_id=session_id)
                await self.audit.record(db, caller, "link.reissued", session_id, link=str(link_id))
        return token

    async def is_live(self, db: AsyncConnection, link_id: UUID) -> bool:
        query = select(links.c.expires_at).where(links.c.id == link_id)
        expiry: datetime = (await db.execute(query)).scalar_one()
        return self.clock() < expiry

    async def _add(
        self,
        db: AsyncConnection,
        link_id: UUID,
        session_id: UUID,
        token: str,
        *,
        locked: bool,
        lifetime: timedelta,
    ) -> bool:
        row = {
            "id": link_id,
            "session_id": session_id,
            "token_digest": self.hasher.digest("link", token),
            "expires_at": self.clock() + lifetime,
            "locked": locked,
        }
        return await add_if_new(db, links, row)

    async def authenticate(self, token: str) -> Caller:
        """The orchestrator alone takes a link, as well as the tokens that every service takes."""
        if not token.startswith(LINK_PREFIX):
            return await self.verifier.authenticate(token)
        caller, is_locked = await self.holder(token)
        if is_locked:
            raise unauthenticated("LINK_LOCKED", "This link needs a texted code.")
        return caller

    async def holder(self, token: str) -> tuple[Caller, bool]:
        """Whom a live link stands for, and whether it is locked."""
        async with self.engine.autocommit() as db:
            link = await _BY_TOKEN.first(db, digest=self.hasher.digest("link", token))
        if link is None:
            raise unauthenticated("INVALID_TOKEN", "The token is not valid.")
        link_id, session_id, expires_at, tenant_id, is_locked, purge_time = link
        if expires_at <= self.clock():
            if purge_time:
                raise unauthenticated("SESSION_DELETED", "This conversation has been deleted.")
            raise unauthenticated("LINK_EXPIRED", "This link has expired. Start a new session.")
        caller = Caller(tenant_id, Role.CUSTOMER, link_id, session_id, expires_at=expires_at)
        return caller, is_locked
