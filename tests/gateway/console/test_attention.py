"""The navigation counts what needs someone."""

from playwright.async_api import expect

from gateway.console.request_context import COOKIE
from servicekit.auth.tokens import Role
from tests.application.cases import REFERRED, confirmed
from tests.events.tenants import failed_delivery, new_tenant
from tests.gateway.access.follow_up import follow_up_objects
from tests.gateway.console.desks import clerk
from tests.harness.axe import violations
from tests.harness.browser import DESKTOP
from tests.identity.staffing import hire


async def test_each_member_is_told_of_what_they_can_deal_with(stack):
    tenant = await new_tenant(stack, selling=True)
    await confirmed(stack, tenant_id=tenant.tenant_id, **REFERRED)
    delivery = await failed_delivery(tenant)  # Of a session that waits for a person.
    await follow_up_objects(stack, tenant.tenant_id)
    await stack.query(
        "UPDATE application.messages SET status = 'DEAD' WHERE tenant_id = $1", tenant.tenant_id
    )

    async def told(role):
        member = await clerk(stack, role, tenant=tenant.tenant_id)
        return (await member.get("/console/attention")).json()

    assert (await told(Role.VIEWER), await told(Role.AGENT)) == ({}, {"inbox": 1})
    assert await told(Role.MANAGER) == {"inbox": 1, "approvals": 1, "messages": 1}
    assert (await told(Role.ADMIN))["webhooks"] == 1
    await tenant(f"DELETE /webhook-endpoints/{delivery['endpoint_id']}")
    assert (await told(Role.ADMIN))["webhooks"] == 0


async def test_a_count_comes_and_goes_while_the_page_is_open(stack, new_page):
    tenant = await new_tenant(stack, selling=True)
    manager, page = (
        await hire(stack, Role.MANAGER, tenant=tenant.tenant_id),
        await new_page(viewport=DESKTOP),
    )
    await page.context.add_cookies([{"name": COOKIE, "value": manager.secret, "url": stack.url}])
    await page.clock.install()
    async with page.expect_response("**/attention"):
        await page.goto("/console/catalog")
    count = page.locator("#sections a[href='/console/approvals'] .attention")
    await expect(count).to_be_hidden()

    rpc = await confirmed(stack, tenant_id=tenant.tenant_id, **REFERRED)
    await page.clock.fast_forward("00:05")
    await expect(page.get_by_role("link", name="Approvals 1 waiting")).to_be_visible()
    assert await violations(page) == []
    await page.set_viewport_size({"width": 390, "height": 300})
    await page.set_viewport_size(DESKTOP)
    await rpc.decide("REJECT")
    await page.clock.fast_forward("00:05")
    await expect(count).to_be_hidden()
