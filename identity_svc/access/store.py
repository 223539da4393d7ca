"""Reads and writes tenants, staff, partners and keys. Another tenant's are not found."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Row, bindparam, delete, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access.model import (
    DEFAULT_TENANT_ID,
    ApiKey,
    KeyStatus,
    Member,
    MemberStatus,
    Partner,
    Tenant,
    TokenHolder,
)
from identity_svc.access.rules import is_revoked
from identity_svc.tables import api_keys, partners, sign_ins, staff, tenants
from servicekit.auth.tokens import Caller
from servicekit.db.compiled import Statement
from servicekit.errors import not_found, unauthenticated

Condition = ColumnElement[bool]

NO_INVITATION = {
    "invitation_digest": None,
    "invitation_expires_at": None,
    "invitation_issuer_id": None,
}
NO_SECOND_FACTOR: dict[str, object] = {
    "totp_key_sealed": None,
    "totp_step": None,
    "recovery_codes": [],
}

# These run whenever a token is checked.
_MEMBER = Statement(select(staff).where(staff.c.id == bindparam("id")))
_KEY = Statement(select(api_keys).where(api_keys.c.id == bindparam("id")))
_SIGN_IN = Statement(select(sign_ins.c.member_id).where(sign_ins.c.digest == bindparam("digest")))


async def tenant_for(db: AsyncConnection, host: str) -> Tenant:
    query = (
        select(tenants)
        .where(or_(tenants.c.host == host.lower().rstrip("."), tenants.c.id == DEFAULT_TENANT_ID))
        .order_by(tenants.c.id == DEFAULT_TENANT_ID)
        .limit(1)
    )
    return tenant_of((await db.execute(query)).one())


async def get_tenant(db: AsyncConnection, tenant_id: UUID) -> Tenant:
    return tenant_of((await db.execute(select(tenants).where(tenants.c.id == tenant_id))).one())


def tenant_of(row: Row[Any]) -> Tenant:
    return Tenant(tenant_id=row.id, **row._mapping)


async def begin_administering(db: AsyncConnection, caller: Caller, now: datetime) -> None:
    """Locks the tenant's staff and keys, and checks that the caller is still an admin.

    The lock keeps two admins from removing each other.
    """
    tenant = select(tenants.c.id).where(tenants.c.id == caller.tenant_id)
    if not await db.scalar(tenant.with_for_update(key_share=True)):
        raise not_found("tenant")
    await require_access(db, caller, now)


async def require_access(db: AsyncConnection, caller: Caller, now: datetime) -> None:
    """Refuses a caller whose token has been revoked."""
    holder = await find_actor(db, caller, now)
    if (holder and is_revoked(caller, holder)) or await _has_signed_out(db, caller):
        raise unauthenticated("TOKEN_REVOKED", "The token has been revoked. Get a new one.")


async def _has_signed_out(db: AsyncConnection, caller: Caller) -> bool:
    if caller.sign_in is None:
        return False
    return await _SIGN_IN.first(db, digest=bytes.fromhex(caller.sign_in)) is None


async def find_actor(db: AsyncConnection, caller: Caller, now: datetime) -> TokenHolder | None:
    if member := await _MEMBER.first(db, id=caller.subject):
        return member_of(dict(member))
    key = await _KEY.first(db, id=caller.subject)
    return key_of(dict(key), now) if key else None


async def members(db: AsyncConnection, *which: Condition, limit: int | None = None) -> list[Member]:
    query = select(staff).where(*which).order_by(staff.c.email).limit(limit)
    return [member_of(row._mapping) for row in await db.execute(query)]


async def find_member(db: AsyncConnection, *which: Condition) -> Member | None:
    return next(iter(await members(db, *which)), None)


async def get_member(db: AsyncConnection, tenant_id: UUID, member_id: UUID) -> Member:
    member = await find_member(db, staff.c.tenant_id == tenant_id, staff.c.id == member_id)
    if member is None:
        raise not_found("member of staff")
    return member


async def credentials(
    db: AsyncConnection, tenant_id: UUID, email: str
) -> tuple[Member | None, str | None]:
    """The member who may sign in with this email address, and their password's hash."""
    query = select(staff).where(staff.c.tenant_id == tenant_id, staff.c.email == email)
    row = (await db.execute(query.where(~staff.c.deactivated))).one_or_none()
    return (member_of(row._mapping), row.password_hash) if row else (None, None)


async def lock_if_password_matches(
    db: AsyncConnection, member: Member, password_hash: str | None
) -> bool:
    """Locks a member's row, if they are still active and this is still their password."""
    same = staff.c.id == member.member_id, staff.c.password_hash == password_hash
    held = select(staff.c.id).where(*same, ~staff.c.deactivated).with_for_update(key_share=True)
    return await db.scalar(held) is not None


async def lock_member(db: AsyncConnection, member: Member) -> None:
    """Locks a member's row, and refuses if their access was revoked after it was read."""
    same = staff.c.id == member.member_id, staff.c.token_generation == member.token_generation
    if not await db.scalar(select(staff.c.id).where(*same).with_for_update(key_share=True)):
        raise unauthenticated("SIGNED_OUT", "This account has just been changed. Sign in again.")


async def change_member(db: AsyncConnection, member: Member, **columns: object) -> Member:
    change = update(staff).where(staff.c.id == member.member_id).values(columns)
    return member_of((await db.execute(change.returning(staff))).one()._mapping)


async def revoke_access(db: AsyncConnection, member: Member, *which_sign_ins: Condition) -> None:
    """Revokes all of a member's tokens, and ends their sign-ins."""
    await change_member(db, member, token_generation=staff.c.token_generation + 1)
    await end_sign_ins(db, member, *which_sign_ins)


async def end_sign_ins(db: AsyncConnection, member: Member, *which: Condition) -> None:
    await db.execute(delete(sign_ins).where(sign_ins.c.member_id == member.member_id, *which))


def member_of(row: Mapping[Any, Any]) -> Member:
    if row["deactivated"]:
        status = MemberStatus.DEACTIVATED
    elif row["password_hash"] or row["oidc_subject"]:
        status = MemberStatus.ACTIVE
    else:
        status = MemberStatus.INVITED
    return Member(
        member_id=row["id"],
        status=status,
        has_password=row["password_hash"] is not None,
        has_second_factor=row["totp_key_sealed"] is not None,
        **row,
    )


async def get_partner(db: AsyncConnection, tenant_id: UUID, partner_id: UUID) -> Partner:
    found = await db.execute(select(partners).filter_by(tenant_id=tenant_id, id=partner_id))
    if (row := found.first()) is None:
        raise not_found("partner")
    return partner_of(row)


def partner_of(row: Row[Any]) -> Partner:
    return Partner(partner_id=row.id, **row._mapping)


async def keys(
    db: AsyncConnection, now: datetime, *which: Condition, limit: int | None = None
) -> list[ApiKey]:
    newest_first = api_keys.c.create_time.desc(), api_keys.c.id.desc()
    query = select(api_keys).where(*which).order_by(*newest_first).limit(limit)
    return [key_of(row._mapping, now) for row in await db.execute(query)]


async def find_key(db: AsyncConnection, now: datetime, *which: Condition) -> ApiKey | None:
    return next(iter(await keys(db, now, *which)), None)


async def get_key(db: AsyncConnection, now: datetime, tenant_id: UUID, key_id: UUID) -> ApiKey:
    key = await find_key(db, now, api_keys.c.tenant_id == tenant_id, api_keys.c.id == key_id)
    if key is None:
        raise not_found("API key")
    return key


async def change_key(db: AsyncConnection, key: ApiKey, **columns: object) -> None:
    await db.execute(update(api_keys).where(api_keys.c.id == key.key_id).values(columns))


def key_of(row: Mapping[Any, Any], now: datetime) -> ApiKey:
    if row["revoked"]:
        status = KeyStatus.REVOKED
    elif row["expire_time"] and row["expire_time"] <= now:
        status = KeyStatus.EXPIRED
    else:
        status = KeyStatus.ACTIVE
    return ApiKey(key_id=row["id"], status=status, **row)
