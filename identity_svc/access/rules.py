"""Staff, keys and sign-ins, and how long each thing lasts. No I/O."""

import hashlib
from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum
from uuid import UUID

from servicekit.auth.scopes import Scope
from servicekit.auth.tokens import Caller, Role
from servicekit.errors import not_ready
from servicekit.types.ids import derive_id
from servicekit.types.record import Record

DEFAULT_TENANT_ID = derive_id("tenant", "default")

SIGN_IN_LIFETIME = timedelta(hours=16)  # A double shift.
SIGN_IN_TOKEN_LIFETIME = timedelta(minutes=5)
INVITATION_LIFETIME = timedelta(days=7)
OIDC_FLOW_LIFETIME = timedelta(minutes=10)
# How long a repeat of the request that made a key, such as a second click, still shows its secret.
SECRET_REPEATABLE = timedelta(minutes=10)


class MemberStatus(StrEnum):
    INVITED = "INVITED"
    ACTIVE = "ACTIVE"
    DEACTIVATED = "DEACTIVATED"


class KeyStatus(StrEnum):
    ACTIVE = "ACTIVE"
    EXPIRED = "EXPIRED"
    REVOKED = "REVOKED"


class Tenant(Record):
    tenant_id: UUID
    name: str
    host: str | None = None


class Member(Record):
    member_id: UUID
    tenant_id: UUID
    email: str
    name: str
    role: Role
    status: MemberStatus
    locale: str
    has_password: bool
    last_sign_in_time: datetime | None
    token_generation: int = 0

    @property
    def caller(self) -> Caller:
        return Caller(
            self.tenant_id, self.role, self.member_id, token_generation=self.token_generation
        )


class Invitation(Record):
    member: Member
    expire_time: datetime


class ApiKey(Record):
    key_id: UUID
    tenant_id: UUID
    name: str
    role: Role
    scopes: tuple[Scope, ...]
    status: KeyStatus
    hint: str
    create_time: datetime
    expire_time: datetime | None
    last_use_time: datetime | None

    @property
    def caller(self) -> Caller:
        return Caller(self.tenant_id, self.role, self.key_id, scopes=frozenset(self.scopes))


Actor = Member | ApiKey


class Profile(Record):
    actor_id: UUID
    name: str
    role: Role
    tenant: Tenant
    email: str | None = None
    scopes: tuple[Scope, ...] = ()
    locale: str | None = None
    has_password: bool = False


class Token(Record):
    access_token: str
    expire_time: datetime


class SignIn(Record):
    secret: str
    expire_time: datetime
    token: Token
    profile: Profile


def secret_digest(secret: str) -> bytes:
    """A key, a link or a sign-in's secret is too random to guess, so it needs no slow hash."""
    return hashlib.sha256(secret.encode()).digest()


def profile_of(actor: Actor, tenant: Tenant) -> Profile:
    return Profile(actor_id=actor.caller.subject, tenant=tenant, **vars(actor))


def may_act_as(actor: Actor, role: Role) -> bool:
    return actor.status in {MemberStatus.ACTIVE, KeyStatus.ACTIVE} and actor.role.includes(role)


def is_revoked(token: Caller, holder: Actor) -> bool:
    is_old = token.token_generation < holder.caller.token_generation
    return is_old or not may_act_as(holder, token.role)


def require_another_admin(leaving: Member, admins: Iterable[Member]) -> None:
    """One who is only invited does not count: they may never come."""
    others = (admin for admin in admins if admin.member_id != leaving.member_id)
    is_admin = leaving.role is Role.ADMIN and leaving.status is not MemberStatus.DEACTIVATED
    if is_admin and not any(other.status is MemberStatus.ACTIVE for other in others):
        raise not_ready("LAST_ADMIN", "Make someone else an admin first, and have them sign in.")
