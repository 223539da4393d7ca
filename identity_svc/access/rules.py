"""Who still has access, and how long sign-ins, tokens and invitations last. No I/O."""

import hashlib
from collections.abc import Iterable
from datetime import timedelta

from identity_svc.access.model import (
    KeyStatus,
    Member,
    MemberStatus,
    Profile,
    Tenant,
    TokenHolder,
)
from servicekit.auth.tokens import Caller, Role
from servicekit.errors import not_ready

SIGN_IN_LIFETIME = timedelta(hours=16)  # A double shift.
SIGN_IN_TOKEN_LIFETIME = timedelta(minutes=5)
INVITATION_LIFETIME = timedelta(days=7)
OIDC_FLOW_LIFETIME = timedelta(minutes=10)
# How long a repeat of the request that made a key, such as a second click, still shows its secret.
SECRET_REPEATABLE = timedelta(minutes=10)


def secret_digest(secret: str) -> bytes:
    """A key, a link or a sign-in's secret is too random to guess, so it needs no slow hash."""
    return hashlib.sha256(secret.encode()).digest()


def profile_of(actor: TokenHolder, tenant: Tenant) -> Profile:
    return Profile(actor_id=actor.caller.subject, tenant=tenant, **vars(actor))


def may_act_as(actor: TokenHolder, role: Role) -> bool:
    return actor.status in {MemberStatus.ACTIVE, KeyStatus.ACTIVE} and actor.role.includes(role)


def is_revoked(token: Caller, holder: TokenHolder) -> bool:
    is_old = token.token_generation < holder.caller.token_generation
    return is_old or not may_act_as(holder, token.role)


def require_another_admin(leaving: Member, admins: Iterable[Member]) -> None:
    """Refuses to remove the last admin. One who is only invited does not count."""
    others = (admin for admin in admins if admin.member_id != leaving.member_id)
    is_admin = leaving.role is Role.ADMIN and leaving.status is not MemberStatus.DEACTIVATED
    if is_admin and not any(other.status is MemberStatus.ACTIVE for other in others):
        raise not_ready("LAST_ADMIN", "Make someone else an admin first, and have them sign in.")
