"""The console's pages for webhooks, for its tour."""

from tests.events.tenants import Tenant, failed_delivery


async def console_pages(stack, markup):
    """Addresses by route, with `markup` wherever a person could have written it."""
    tenant = Tenant(stack, stack.tenant_id)
    endpoint_id = (await failed_delivery(tenant, f"/{markup}"))["endpoint_id"]
    # Every test shares this tenant, and few of its sessions expire.
    await tenant(f"PATCH /webhook-endpoints/{endpoint_id}", event_types=["EXPIRED"])
    return {path: [path] for path in ("/console/webhooks", "/console/webhooks/new")} | {
        f"/console/webhooks/{{endpoint_id:uuid}}{part}": [f"/console/webhooks/{endpoint_id}{part}"]
        for part in ("", "/settings", "/delete")
    }
