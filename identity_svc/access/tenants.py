"""What an operator does to tenants from the command line: add, list, and reset a password."""

import secrets
from typing import Annotated
from uuid import UUID, uuid4

from pydantic import AfterValidator, Field
from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc import tables
from identity_svc.access import store
from identity_svc.access.model import Tenant
from identity_svc.access.origins import clean_host
from identity_svc.access.passwords import hash_new
from identity_svc.access.requests import Email, Label, Name
from identity_svc.access.staff import end_invitations_from
from servicekit.audit.log import Audit
from servicekit.auth.tokens import OPERATOR, Caller, Role
from servicekit.clock import system_clock
from servicekit.errors import conflict, not_found
from servicekit.i18n.translator import LocaleCode
from servicekit.types.ids import derive_id
from servicekit.types.record import Record

_AUDIT = Audit(tables.audit_events, system_clock)


class NewTenant(Record):
    tenant_id: UUID = Field(default_factory=uuid4)
    name: Label
    host: Annotated[str, AfterValidator(clean_host)]
    admin_email: Email
    admin_name: Name = "Admin"
    locale: LocaleCode = "en"


async def add_tenant(db: AsyncConnection, new: NewTenant) -> str:
    """Returns the first admin's password."""
    tenant = {"id": new.tenant_id, "name": new.name, "host": new.host}
    if not (await db.execute(insert(tables.tenants).on_conflict_do_nothing(), tenant)).rowcount:
        raise conflict("HOST_TAKEN", f"A tenant already has the host name {new.host}.")
    password = _new_password()
    admin = {
        "id": derive_id(new.tenant_id, "first admin"),
        "tenant_id": new.tenant_id,
        "email": new.admin_email,
        "name": new.admin_name,
        "role": Role.ADMIN,
        "locale": new.locale,
        "password_hash": await hash_new(password),
    }
    await db.execute(insert(tables.staff), admin)
    await _AUDIT.record(db, _operator(new.tenant_id), "tenant.created", new.tenant_id)
    return password


async def list_tenants(db: AsyncConnection) -> list[Tenant]:
    query = select(tables.tenants).order_by(tables.tenants.c.host.nulls_first())
    return [store.tenant_of(row) for row in await db.execute(query)]


async def tenant_at(db: AsyncConnection, host: str | None) -> Tenant:
    """The tenant with exactly that host name or, with none, the default one."""
    tenant = await store.tenant_for(db, host or "")
    if host and tenant.host != host:
        raise not_found("tenant")
    return tenant


async def reset_password(db: AsyncConnection, host: str | None, email: str) -> str:
    """For when no admin can sign in. Returns the new one."""
    tenant = await tenant_at(db, host)
    member, _ = await store.credentials(db, tenant.tenant_id, email)
    if member is None:
        raise not_found("active member of staff")
    password = _new_password()
    password_hash = await hash_new(password)
    forgotten = store.NO_INVITATION | store.NO_SECOND_FACTOR
    await store.change_member(db, member, password_hash=password_hash, **forgotten)
    await store.revoke_access(db, member)
    operator = _operator(tenant.tenant_id)
    await _AUDIT.record(db, operator, "staff.reset", member.member_id)
    await end_invitations_from(member.member_id, db, operator, _AUDIT)
    return password


def _new_password() -> str:
    return secrets.token_hex(10)


def _operator(tenant_id: UUID) -> Caller:
    return Caller(tenant_id, Role.ADMIN, OPERATOR)
