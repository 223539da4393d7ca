"""The table's rows for lifecycle events and webhooks, and the objects that they name."""

from uuid import UUID

from tests.gateway.access.rows import ADMINS, STAFF, rpc
from tests.harness.stack import Stack
from tests.integrating.tenants import Tenant, failed_delivery

ENDPOINT = "/api/webhook-endpoints/{endpoint_id}"


async def webhook_objects(stack: Stack, tenant_id: UUID, rival_id: UUID) -> dict[str, str]:
    await Tenant(stack, rival_id).customer_at("IDENTITY_INFO")  # Or its stream would be silent.
    delivery = await failed_delivery(Tenant(stack, tenant_id))
    return {"endpoint_id": delivery["endpoint_id"], "event_id": delivery["event"]["event_id"]}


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
    rpc("WebhookService.DeleteWebhookEndpoint", ADMINS, f"DELETE {ENDPOINT}", request_id="once"),
]
# fmt: on
