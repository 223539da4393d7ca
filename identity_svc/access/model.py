"""Tenants, members of staff, partners, API keys, tokens and sign-ins."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from servicekit.auth.scopes import Scope
from servicekit.auth.tokens import Caller, Role
from servicekit.types.ids import derive_id
from servicekit.types.record import Record

DEFAULT_TENANT_ID = derive_id("tenant", "default")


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
    second_factor_required: bool = False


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
    has_second_factor: bool = False

    @property
    def caller(self) -> Caller:
        return Caller(
            self.tenant_id, self.role, self.member_id, token_generation=self.token_generation
        )


class Invitation(Record):
    member: Member
    expire_time: datetime


class Partner(Record):
    partner_id: UUID
    name: str
    origins: tuple[str, ...]
    create_time: datetime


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
    creator_id: UUID | None = None
    partner_id: UUID | None = None
    carrier: str | None = None

    @property
    def caller(self) -> Caller:
        return Caller(
            self.tenant_id,
            self.role,
            self.key_id,
            scopes=frozenset(self.scopes),
            partner_id=self.partner_id,
            carrier=self.carrier,
        )


TokenHolder = Member | ApiKey


class Profile(Record):
    actor_id: UUID
    name: str
    role: Role
    tenant: Tenant
    email: str | None = None
    scopes: tuple[Scope, ...] = ()
    locale: str | None = None
    has_password: bool = False
    has_second_factor: bool = False


class Token(Record):
    access_token: str
    expire_time: datetime


class StoredSignIn(Record):
    secret: str
    expire_time: datetime
    awaits_code: bool
    member: Member
    tenant: Tenant


class SignIn(Record):
    secret: str
    expire_time: datetime
    token: Token | None  # None until it has met any second factor.
    profile: Profile
