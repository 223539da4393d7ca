"""Who still has access, and how long sign-ins, tokens and invitations last. No I/O."""

import hashlib
from collections.abc import Iterable
from datetime import timedelta

from identity_svc.access.model import (
    KeyStatus,
    Member,
    MemberStatus,
    Profile,
    StoredSignIn,
    Tenant,
    TokenHolder,
)
from servicekit.auth.tokens import STAFF, Caller, Role
from servicekit.errors import ServiceError, invalid, not_ready, unauthenticated

SIGN_IN_LIFETIME = timedelta(hours=16)  # A double shift.
SIGN_IN_TOKEN_LIFETIME = timedelta(minutes=5)
CODE_WAIT = timedelta(minutes=10)  # For the second factor, after the first.
RECENT_SIGN_IN = timedelta(minutes=15)  # Within which a second factor can be added.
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


def role_of_key(asked: Role | None, *, for_partner: bool, for_carrier: bool) -> Role:
    """Another business's key has that business's role, whichever was asked for."""
    if for_partner and for_carrier:
        raise invalid("carrier", "A key is for a partner or for a carrier, and not both.")
    if for_partner or for_carrier:
        return Role.PARTNER if for_partner else Role.CARRIER
    if asked is None or asked not in STAFF:
        raise invalid("role", f"Must be one of {', '.join(STAFF)}, with no partner_id or carrier.")
    return asked


def is_revoked(token: Caller, holder: TokenHolder) -> bool:
    is_old = token.token_generation < holder.caller.token_generation
    return is_old or not may_act_as(holder, token.role)


def code_required() -> ServiceError:
    return unauthenticated("SECOND_FACTOR_REQUIRED", "Give the code from your authenticator app.")


def lacks_required_factor(member: Member, tenant: Tenant) -> ServiceError | None:
    if tenant.second_factor_required and not member.has_second_factor:
        return unauthenticated("SECOND_FACTOR_MISSING", "Add a second factor in the console first.")
    return None


def why_no_token(sign_in: StoredSignIn) -> ServiceError | None:
    if sign_in.awaits_code:
        return code_required()
    return lacks_required_factor(sign_in.member, sign_in.tenant)


def require_another_admin(leaving: Member, admins: Iterable[Member]) -> None:
    """Refuses to remove the last admin. One who is only invited does not count."""
    others = (admin for admin in admins if admin.member_id != leaving.member_id)
    is_admin = leaving.role is Role.ADMIN and leaving.status is not MemberStatus.DEACTIVATED
    if is_admin and not any(other.status is MemberStatus.ACTIVE for other in others):
        raise not_ready("LAST_ADMIN", "Make someone else an admin first, and have them sign in.")
