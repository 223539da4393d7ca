"""What a lead's page and its draft's say when nothing would be sent."""

from coverline.orchestrator.v1.delivery_pb2 import CheckLeadRequest
from gateway.console.request_context import StaffContext
from servicekit.errors import ServiceError
from servicekit.rpc.convert import enum_name


async def hindrance_to(ctx: StaffContext, lead_id: str, approval_id: str = "") -> str | None:
    """A sentence, or None if nothing is in the way or it cannot be found out just now."""
    request = CheckLeadRequest(lead_id=lead_id, approval_id=approval_id)
    try:
        found = await ctx.call(ctx.clients.delivery.CheckLead, request)
    except ServiceError as error:
        if not error.transient:
            raise
        return None
    return ctx.words(f"messages.hindrances.{enum_name(found, 'reason')}") if found.reason else None
