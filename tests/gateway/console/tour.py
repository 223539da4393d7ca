"""Every page of the console, with markup wherever someone could have typed it."""

import json
from datetime import UTC, datetime
from itertools import chain
from uuid import UUID

from cli.play.conversation import checked
from servicekit.auth.tokens import Role
from tests.application import test_console as approvals
from tests.distribution.partners import new_partner
from tests.events import pages as webhooks
from tests.gateway.console.desks import clerk, path_of, write
from tests.harness.customers import customer_at, go_on
from tests.identity.staffing import ask, hire, invite
from tests.outreach.delivery import pages as outreach
from tests.outreach.leads import pages as leads
from tests.outreach.runs import pages as followup
from tests.privacy import pages as privacy

MARKUP = "\"></textarea><blink id='injected'>"

NOT_PAGES = {
    "/console/changes",
    "/console/sessions/{session_id:uuid}/sale-file",
    "/console/sessions/{session_id:uuid}/summary",
    "/console/catalog/{code}/{version}.zip",
    "/console/attention",
    "/console/leads/imports/{import_id:uuid}/rejected.csv",
    "/console/dashboard/sales.csv",
    "/console/audit/export",
    "/console/reports/{run_id:uuid}/pdf",
    "/console/people/requests/{privacy_request_id:uuid}/export",
    "/console/sign-in/code",  # Only between a password and its code.
    "/console/sign-in/oidc",
    "/console/sign-in/oidc/callback",
}


async def tour(stack) -> dict[str, list[str]]:
    """The addresses to visit, by the route that serves them."""
    parts = [
        await area.console_pages(stack, MARKUP)
        for area in (outreach, followup, leads, privacy, webhooks)
    ]
    parts.append(await _selling_and_staff(stack))
    return {
        route: [address for part in parts for address in part.get(route, ())]
        for route in chain(*parts)
    }


async def _selling_and_staff(stack):
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))  # When that car can be quoted.
    referred = await approvals.referred(stack)
    stack.clock.reset()

    colleague = await hire(stack, name=MARKUP)
    invitation = await invite(stack, name=MARKUP)
    key = await ask(stack, "CreateApiKey", stack.staff_token(), name=MARKUP, role="ROLE_AGENT")
    partner_id = (await new_partner(stack, stack.staff_token(), MARKUP)).partner_id

    sold = await _customer(stack)
    await go_on(sold, None)
    drafted = await _customer(stack)
    agent = await clerk(stack, Role.AGENT, name=MARKUP)
    await agent.post(f"{path_of(drafted)}/notes", {"note": MARKUP})
    await agent.post(f"{path_of(drafted)}/messages", {"reply": MARKUP})
    await drafted.refresh()
    phone = {"device_category": "PHONE", "device_model": MARKUP}
    checked(await drafted.answer({"fields": phone}))
    await write(drafted, MARKUP)
    refused = await _customer(stack)
    checked(await refused.answer({"text": f"Japan March 3-10, it cost $90,000 {MARKUP}"}))
    await record_model_call(stack, sold)

    session, member = "/console/sessions/{session_id:uuid}", "/console/staff/{member_id}"
    plain = [
        "/console/sessions/new",
        "/console/dashboard",
        "/console/models",
        "/console/approvals",
        "/console/catalog",
        "/console/catalog/draft",
        "/console/account",
        "/console/account/password",
        "/console/sign-in/second-factor",
        "/console/staff",
        "/console/staff/new",
        "/console/api-keys",
        "/console/brand",
        "/console/partners",
        "/console/partners/new",
        "/console/audit",
        "/console/sign-in",
    ]
    return {path: [path] for path in plain} | {
        "/console": [f"/console?q={MARKUP}&market=US"],
        "/console/partners/{partner_id:uuid}": [f"/console/partners/{partner_id}"],
        "/console/api-keys/new": [
            f"/console/api-keys/new{whose}"
            for whose in ("", "?carrier=", f"?partner_id={partner_id}")
        ],
        "/console/queue": ["/console/queue"],
        session: [path_of(sold), path_of(drafted), path_of(refused), path_of(referred)],
        f"{session}/transcript": [f"{path_of(drafted)}/transcript"],
        f"{session}/link": [f"{path_of(sold)}/link"],
        f"{session}/withdrawal": [f"{path_of(sold)}/withdrawal"],
        "/console/models/{task}": ["/console/models/read"],
        "/console/approvals/{approval_id:uuid}": [await approvals.path_of(stack, referred)],
        "/console/catalog/{code}": ["/console/catalog/US-AUTO"],
        member: [f"/console/staff/{colleague.member_id}"],
        f"{member}/deactivate": [f"/console/staff/{colleague.member_id}/deactivate"],
        f"{member}/reset": [f"/console/staff/{colleague.member_id}/reset"],
        "/console/api-keys/{key_id}/revoke": [f"/console/api-keys/{key.key_id}/revoke"],
        "/console/invitations/{token}": [f"/console/invitations/{invitation.token}"],
    }


async def record_model_call(stack, customer, tenant=None):
    """One that fell back, and cost a fifth of a cent."""
    attempts = [
        {"provider": "openai", "model": "slow", "outcome": "TIMEOUT", "latency_ms": 8_000},
        {"provider": "google", "model": "quick", "outcome": "ANSWERED", "cost_usd": "0.002"},
    ]
    await stack.query(
        "INSERT INTO orchestration.model_calls VALUES"
        " (gen_random_uuid(), $1, $2, 'read', 0, $3, true, 900, 40, 0.002, NULL, $4)",
        *(
            tenant or stack.tenant_id,
            UUID(customer.session_id),
            json.dumps(attempts),
            stack.clock(),
        ),
    )


async def _customer(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    details = customer.details | {"full_name": f"Dana {MARKUP}", "consent_processing": True}
    checked(await customer.answer({"fields": details}))
    await go_on(customer, "NEEDS")
    return customer
