"""What admins do to their tenant's staff."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar
from uuid import UUID

from sqlalchemy import update
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from identity_svc.access import requests, rules, store
from identity_svc.access.model import Invitation, Member, MemberStatus, Tenant
from identity_svc.tables import staff, tenants
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller, Role
from servicekit.clock import Clock
from servicekit.crypto.sealing import Hasher
from servicekit.db.engine import Engine
from servicekit.db.idempotency import IdempotencyStore
from servicekit.db.request_digests import WriteRequest
from servicekit.errors import Code, ServiceError, Violation, not_ready
from servicekit.types.ids import derive_id, parse_id
from servicekit.types.record import Record

Result = TypeVar("Result", bound=Record)


@dataclass(frozen=True, slots=True)
class Staff:
    engine: Engine
    idempotency: IdempotencyStore
    audit: Audit
    hasher: Hasher
    clock: Clock

    async def page(self, caller: Caller, after_email: str, limit: int) -> list[Member]:
        which = staff.c.tenant_id == caller.tenant_id, staff.c.email > after_email
        async with self.engine.autocommit() as db:
            return await store.members(db, *which, limit=limit)

    async def get(self, caller: Caller, member_id: UUID) -> Member:
        async with self.engine.autocommit() as db:
            return await store.get_member(db, caller.tenant_id, member_id)

    async def invite(self, caller: Caller, request: requests.InviteMember) -> Invitation:
        row = request.model_dump(exclude={"request_id"})
        row |= {"id": derive_id(request.request_id, "member"), "tenant_id": caller.tenant_id}

        async def write(db: AsyncConnection) -> Invitation:
            await store.begin_administering(db, caller, self.clock())
            adding = insert(staff).values(row).on_conflict_do_nothing().returning(staff)
            if (added := (await db.execute(adding)).one_or_none()) is None:
                why = "A member of staff already has this email address."
                raise ServiceError(
                    Code.ALREADY_EXISTS, "EMAIL_TAKEN", why, [Violation("email", why)]
                )
            await self.audit.record(db, caller, "staff.invited", added.id, role=request.role)
            return await self._invitation(db, caller, store.member_of(added._mapping), request)

        return await self.idempotency.once(caller, request, Invitation, write)

    async def change_role(self, caller: Caller, request: requests.ChangeMemberRole) -> Member:
        async def change(db: AsyncConnection, member: Member) -> Member:
            if request.role is member.role:
                return member
            await _require_another_admin(db, member)
            roles = {"role": request.role, "was": member.role}
            await self.audit.record(db, caller, "staff.role_changed", member.member_id, **roles)
            await end_invitations_from(member.member_id, db, caller, self.audit)
            return await store.change_member(db, member, role=request.role)

        return await self._change(caller, request, Member, change)

    async def deactivate(self, caller: Caller, request: requests.DeactivateMember) -> Member:
        async def change(db: AsyncConnection, member: Member) -> Member:
            if member.status is MemberStatus.DEACTIVATED:
                return member
            await _require_another_admin(db, member)
            member = await store.change_member(db, member, deactivated=True, **store.NO_INVITATION)
            await store.revoke_access(db, member)
            await self.audit.record(db, caller, "staff.deactivated", member.member_id)
            await end_invitations_from(member.member_id, db, caller, self.audit)
            return member

        return await self._change(caller, request, Member, change)

    async def reactivate(self, caller: Caller, request: requests.ReactivateMember) -> Member:
        async def change(db: AsyncConnection, member: Member) -> Member:
            if member.status is not MemberStatus.DEACTIVATED:
                return member
            await self.audit.record(db, caller, "staff.reactivated", member.member_id)
            return await store.change_member(db, member, deactivated=False)

        return await self._change(caller, request, Member, change)

    async def reset(self, caller: Caller, request: requests.ResetMember) -> Invitation:
        async def change(db: AsyncConnection, member: Member) -> Invitation:
            if member.member_id == caller.subject:
                raise not_ready("OWN_ACCOUNT", "Change your own password in your account instead.")
            if member.status is MemberStatus.DEACTIVATED:
                raise not_ready("MEMBER_DEACTIVATED", "Reactivate them first.")
            forgotten = {"password_hash": None, "oidc_subject": None, **store.NO_SECOND_FACTOR}
            member = await store.change_member(db, member, **forgotten)
            await store.revoke_access(db, member)
            await self.audit.record(db, caller, "staff.reset", member.member_id)
            await end_invitations_from(member.member_id, db, caller, self.audit)
            return await self._invitation(db, caller, member, request)

        return await self._change(caller, request, Invitation, change)

    async def tenant(self, caller: Caller) -> Tenant:
        async with self.engine.autocommit() as db:
            return await store.get_tenant(db, caller.tenant_id)

    async def set_policy(self, caller: Caller, request: requests.UpdateSignInPolicy) -> Tenant:
        is_required = request.second_factor_required

        async def write(db: AsyncConnection) -> Tenant:
            await store.begin_administering(db, caller, self.clock())
            tenant = await store.get_tenant(db, caller.tenant_id)
            if tenant.second_factor_required != is_required:
                this = update(tenants).filter_by(id=caller.tenant_id)
                await db.execute(this.values(second_factor_required=is_required))
                rule = "REQUIRED" if is_required else "OPTIONAL"
                await self.audit.record(
                    db, caller, "tenant.policy_changed", caller.tenant_id, second_factor=rule
                )
            return tenant.but(second_factor_required=is_required)

        return await self.idempotency.once(caller, request, Tenant, write)

    def link_token(self, request: WriteRequest) -> str:
        """An invitation's token. It is derived, so a repeated request gives the same link."""
        return self.hasher.digest("invitation", request.request_id).hex()

    async def _invitation(
        self, db: AsyncConnection, caller: Caller, member: Member, request: WriteRequest
    ) -> Invitation:
        digest = rules.secret_digest(self.link_token(request))
        expiry = self.clock() + rules.INVITATION_LIFETIME
        await store.change_member(
            db,
            member,
            invitation_digest=digest,
            invitation_expires_at=expiry,
            invitation_issuer_id=caller.subject,
        )
        return Invitation(member=member, expire_time=expiry)

    async def _change(
        self,
        caller: Caller,
        request: requests.MemberWrite,
        kind: type[Result],
        change: Callable[[AsyncConnection, Member], Awaitable[Result]],
    ) -> Result:
        member_id = parse_id(request.member_id, "member of staff")

        async def write(db: AsyncConnection) -> Result:
            await store.begin_administering(db, caller, self.clock())
            return await change(db, await store.get_member(db, caller.tenant_id, member_id))

        return await self.idempotency.once(caller, request, kind, write)


async def end_invitations_from(
    issuer_id: UUID, db: AsyncConnection, caller: Caller, audit: Audit
) -> None:
    """Ends the unused invitation and reset links of a member or a key that is losing its access.

    Whoever has never signed in is deactivated too, since single sign-on needs no link.
    """
    ending = (
        update(staff)
        .where(staff.c.tenant_id == caller.tenant_id, staff.c.invitation_issuer_id == issuer_id)
        .values(deactivated=staff.c.last_sign_in_time.is_(None), **store.NO_INVITATION)
        .returning(staff.c.id, staff.c.deactivated)
    )
    for member_id, is_deactivated in await db.execute(ending):
        await audit.record(db, caller, "staff.invitation_ended", member_id)
        if is_deactivated:
            await audit.record(db, caller, "staff.deactivated", member_id)


async def _require_another_admin(db: AsyncConnection, leaving: Member) -> None:
    admins = staff.c.tenant_id == leaving.tenant_id, staff.c.role == Role.ADMIN
    rules.require_another_admin(leaving, await store.members(db, *admins))
