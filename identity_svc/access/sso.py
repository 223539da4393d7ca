"""Signing in through an OpenID Connect provider. It says who someone is; it never adds staff."""

import hmac
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import update
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import store
from identity_svc.access.console_sessions import SignIns, no_invitation
from identity_svc.access.model import Member, SignIn, Tenant
from identity_svc.access.oidc import Authorization, OidcUser, Provider
from identity_svc.access.rules import OIDC_FLOW_LIFETIME
from identity_svc.tables import staff
from servicekit.clock import Clock
from servicekit.crypto.sealing import BrokenSeal, Sealer
from servicekit.db.engine import Engine
from servicekit.errors import denied, unauthenticated
from servicekit.types.record import Record


class Started(Record):
    authorization_url: str
    flow: str


class _Flow(Authorization):
    expire_time: datetime
    invitation: str = ""


@dataclass(frozen=True, slots=True)
class SingleSignOn:
    engine: Engine
    provider: Provider
    sign_ins: SignIns
    flows: Sealer
    clock: Clock

    async def start(self, tenant: Tenant, redirect_uri: str, invitation: str) -> Started:
        """Starts a sign-in. The browser carries its state, so an abandoned one stores nothing."""
        if invitation:
            await self.sign_ins.invited(invitation)
        flow = _Flow(
            invitation=invitation,
            redirect_uri=redirect_uri,
            state=secrets.token_urlsafe(24),
            nonce=secrets.token_urlsafe(24),
            verifier=secrets.token_urlsafe(48),
            expire_time=self.clock() + OIDC_FLOW_LIFETIME,
        )
        sealed = self.flows.seal(flow.model_dump_json().encode(), tenant.tenant_id)
        url = await self.provider.authorization_url(flow)
        return Started(authorization_url=url, flow=urlsafe_b64encode(sealed).decode())

    async def finish(self, tenant: Tenant, sealed: str, state: str, code: str) -> SignIn:
        flow = self._open(tenant, sealed, state)
        user = await self.provider.redeem(flow, code)
        async with self.engine.begin() as db:
            if flow.invitation:
                member = await self._invited(db, flow.invitation, user)
            else:
                member = await _member(db, tenant.tenant_id, user)
            return await self.sign_ins.begin(db, member, "OIDC")

    async def _invited(self, db: AsyncConnection, invitation: str, user: OidcUser) -> Member:
        """The link says who they are, as it would for a password, so no email address is needed."""
        linked = {"oidc_subject": user.subject, **store.NO_INVITATION}
        use = update(staff).where(*self.sign_ins.invitation(invitation)).values(linked)
        if (row := (await db.execute(use.returning(staff))).one_or_none()) is None:
            raise no_invitation()
        others = staff.c.tenant_id == row.tenant_id, staff.c.id != row.id
        if await store.find_member(db, *others, staff.c.oidc_subject == user.subject):
            raise denied("OIDC_OTHER_MEMBER", "That account already signs in as another member.")
        return store.member_of(row._mapping)

    def _open(self, tenant: Tenant, sealed: str, state: str) -> _Flow:
        stale = unauthenticated("OIDC_FLOW_INVALID", "That sign-in is too old, or began elsewhere.")
        try:
            opened = self.flows.open(urlsafe_b64decode(sealed), tenant.tenant_id)
        except (BrokenSeal, ValueError):
            raise stale from None
        flow = _Flow.model_validate_json(opened)
        is_same = hmac.compare_digest(flow.state.encode(), state.encode())
        if not is_same or flow.expire_time <= self.clock():
            raise stale
        return flow


async def _member(db: AsyncConnection, tenant_id: UUID, user: OidcUser) -> Member:
    """Finds the member by subject. Email is used only the first time, as addresses get reused."""
    ours = staff.c.tenant_id == tenant_id, ~staff.c.deactivated
    if member := await store.find_member(db, *ours, staff.c.oidc_subject == user.subject):
        return member
    if user.verified_email is None:
        raise denied("OIDC_EMAIL_UNVERIFIED", "The provider has not verified that email address.")
    unlinked = staff.c.email == user.verified_email, staff.c.oidc_subject.is_(None)
    if member := await store.find_member(db, *ours, *unlinked):
        linked = {"oidc_subject": user.subject, **store.NO_INVITATION}
        return await store.change_member(db, member, **linked)
    raise denied("OIDC_NOT_STAFF", "That account is not one of the staff. Ask an admin.")
