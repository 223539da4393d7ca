"""The table's rows for lifecycle events and webhooks, and the objects that they name."""

from uuid import UUID

from tests.events.tenants import Tenant, failed_delivery
from tests.gateway.access.rows import ADMINS, STAFF, page, rpc
from tests.harness.stack import Stack

ENDPOINT = "/api/webhook-endpoints/{endpoint_id}"
PAGE = "/console/webhooks/{endpoint_id:uuid}"


async def webhook_objects(stack: Stack, tenant_id: UUID, rival_id: UUID) -> dict[str, str]:
    await Tenant(stack, rival_id).customer_at("IDENTITY_INFO")  # Or its stream would be silent.
    spare, delivery = [await failed_delivery(Tenant(stack, tenant_id)) for _ in range(2)]
    return {
        "endpoint_id": delivery["endpoint_id"],
        "event_id": delivery["event"]["event_id"],
        "spare_endpoint": spare["endpoint_id"],
    }


# fmt: off
LIFECYCLE = [
    rpc("LifecycleService.ListLifecycleEvents", STAFF, "GET /api/lifecycle-events"),
    rpc("LifecycleService.StreamLifecycleEvents", STAFF, "GET /api/lifecycle-events/stream"),

    rpc("WebhookService.CreateWebhookEndpoint", ADMINS, "POST /api/webhook-endpoints", url="none"),
    rpc("WebhookService.ListWebhookEndpoints", ADMINS, "GET /api/webhook-endpoints"),
    rpc("WebhookService.GetWebhookEndpoint", ADMINS, f"GET {ENDPOINT}"),
    rpc("WebhookService.UpdateWebhookEndpoint", ADMINS, f"PATCH {ENDPOINT}"),
    rpc("WebhookService.RotateWebhookSecret", ADMINS, f"POST {ENDPOINT}/rotate"),
    rpc("WebhookService.ListWebhookDeliveries", ADMINS, f"GET {ENDPOINT}/deliveries"),
    rpc("WebhookService.ResendWebhookDelivery", ADMINS,
        f"POST {ENDPOINT}/deliveries/{{event_id}}/resend"),
    rpc("WebhookService.DeleteWebhookEndpoint", ADMINS, f"DELETE {ENDPOINT}",
        endpoint_id="{spare_endpoint}", request_id="once"),

    page("GET /console/webhooks", ADMINS),
    page("GET /console/webhooks/new", ADMINS),
    page("POST /console/webhooks/new", ADMINS, url="none"),
    page(f"GET {PAGE}", ADMINS),
    page(f"GET {PAGE}/settings", ADMINS),
    page(f"POST {PAGE}/settings", ADMINS, url="none"),
    page(f"POST {PAGE}/rotate", ADMINS),
    page(f"POST {PAGE}/resend", ADMINS, event_id="{event_id}"),
    page(f"GET {PAGE}/delete", ADMINS),
    page(f"POST {PAGE}/delete", ADMINS),
]
# fmt: on
