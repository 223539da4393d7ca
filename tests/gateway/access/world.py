"""A tenant with one of everything, and a credential for each caller."""

from dataclasses import dataclass, replace
from uuid import UUID

from catalog_svc import migrate as catalog
from servicekit.auth.tokens import Role
from tests.distribution.brands import encoded, image, set_brand
from tests.distribution.partners import new_partner
from tests.gateway.access.follow_up import follow_up_objects
from tests.gateway.access.leads import lead_objects
from tests.gateway.access.lifecycle import webhook_objects
from tests.gateway.access.privacy import privacy_objects
from tests.gateway.access.rows import STAFF
from tests.gateway.customers import new_customer
from tests.harness.stack import Stack
from tests.identity.staffing import PASSWORD, Workspace, ask, hire, invite, new_workspace


@dataclass(frozen=True, slots=True)
class Credential:
    token: str | None = None
    sign_in: str | None = None  # What the console's cookie holds.
    email: str | None = None
    host: str | None = None


@dataclass(frozen=True, slots=True)
class World:
    stack: Stack
    host: str
    callers: dict[str, Credential]
    objects: dict[str, str]  # The tenant's own, which a stranger must not find.
    secrets: dict[str, str]

    async def sign_in_again(self) -> None:
        for name, who in self.callers.items():
            if who.email:
                new = await ask(
                    self.stack, "CreateSignIn", at=who.host, email=who.email, password=PASSWORD
                )
                self.callers[name] = replace(who, token=new.token.access_token, sign_in=new.secret)


async def new_world(stack: Stack) -> World:
    ours, theirs = await new_workspace(stack), await new_workspace(stack, "Rival")
    await catalog.install(stack.role_urls["catalog"], ours.tenant_id)
    admin = stack.staff_token(tenant_id=ours.tenant_id)

    await set_brand(stack, admin, name="Acme", logo=encoded(image()))

    async def member(role: str, workspace: Workspace = ours) -> Credential:
        hired = await hire(stack, Role(role.upper()), tenant=workspace.tenant_id)
        return Credential(hired.token, hired.secret, hired.email, workspace.host)

    async def key_for(**whose: str) -> Credential:
        key = await ask(stack, "CreateApiKey", admin, name="Theirs", **whose)
        return Credential((await ask(stack, "CreateToken", api_key=key.secret)).access_token)

    shop, rival_shop = [await new_partner(stack, admin) for _ in range(2)]
    buyer = replace(await new_customer(stack, staff_token=shop.token), agent=admin)
    other, spare = [await new_customer(stack, staff_token=admin) for _ in range(2)]
    sale = await buyer.be_referred()
    await buyer.be_approved()

    def orchestrator(role: Role, tenant_id: UUID) -> Credential:
        return Credential(stack.orchestrator_token(UUID(buyer.session_id), role, tenant_id))

    callers = {role: await member(role) for role in sorted(STAFF)} | {
        "nobody": Credential(),
        "customer": Credential(buyer.token),
        "another customer": Credential(other.token),
        "partner": Credential(shop.token),
        "another partner": Credential(rival_shop.token),
        "carrier": await key_for(carrier="default"),
        "another carrier": await key_for(carrier="elsewhere"),
        "another tenant's admin": await member("admin", theirs),
        "orchestrator for an admin": orchestrator(Role.ADMIN, ours.tenant_id),
        "orchestrator for a customer": orchestrator(Role.CUSTOMER, ours.tenant_id),
        "orchestrator for another tenant's admin": orchestrator(Role.ADMIN, theirs.tenant_id),
        "orchestrator for another tenant's customer": orchestrator(Role.CUSTOMER, theirs.tenant_id),
    }
    party_id = sale["session"]["party_id"]
    [attempt, *_] = await stack.query(
        "SELECT id FROM identity.verification_attempts WHERE party_id = $1", UUID(party_id)
    )
    key, spare_key = [
        await ask(stack, "CreateApiKey", admin, name="Checkout", role="ROLE_VIEWER")
        for _ in range(2)
    ]
    colleague, newcomer = [await invite(stack, tenant=ours.tenant_id) for _ in range(2)]
    objects = {
        "session_id": buyer.session_id,
        "case_id": buyer.session_id,
        "spare_session": spare.session_id,
        "party_id": party_id,
        "partner_id": shop.partner_id,
        "application_id": sale["application"]["application_id"],
        "attempt_id": str(attempt["id"]),
        "recommendation_id": sale["recommendations"][0]["recommendation_id"],
        "approval_id": sale["approval_id"],
        "member_id": colleague.member.member_id,
        "key_id": spare_key.key_id,
        "code": "KR-WARRANTY",
    } | await follow_up_objects(stack, ours.tenant_id)
    objects |= await lead_objects(stack, ours.tenant_id)
    objects |= await privacy_objects(stack, ours.tenant_id)
    objects |= await webhook_objects(stack, ours.tenant_id, theirs.tenant_id)
    secrets = {
        "api_key": key.secret,
        "email": callers["viewer"].email,
        "password": PASSWORD,
        "invitation": newcomer.token,
        "link": buyer.token,
        "other_link": other.token,
        "tenant": str(ours.tenant_id),
        "sign_in": (await member("viewer")).sign_in,
    }
    return World(stack, ours.host, callers, objects, secrets)
