"""How many things wait for someone, for the navigation. A member is told only of their own work."""

import asyncio
from collections.abc import Awaitable, Callable

from coverline.application.v1 import application_pb2, approvals_pb2, outreach_outbox_pb2
from coverline.orchestrator.v1 import desk_pb2, webhooks_pb2
from gateway.console.outages import unless_down
from gateway.console.request_context import StaffContext
from servicekit.auth.tokens import Role

_PATIENCE_SECONDS = 3

_Count = Callable[[StaffContext], Awaitable[int]]


async def counts(ctx: StaffContext) -> dict[str, int]:
    """By the name of each list. One whose service does not answer is left out."""
    theirs = {name: count for name, (role, count) in _LISTS.items() if ctx.member.at_least(role)}
    found = await asyncio.gather(*(unless_down(count(ctx)) for count in theirs.values()))
    return {name: count for name, count in zip(theirs, found, strict=True) if count is not None}


async def _customers(ctx: StaffContext) -> int:
    request = desk_pb2.GetQueueRequest()
    return (await ctx.call(ctx.clients.desk.GetQueue, request, _PATIENCE_SECONDS)).waiting


async def _approvals(ctx: StaffContext) -> int:
    pending = [application_pb2.APPROVAL_STATUS_PENDING]
    request = approvals_pb2.ListApprovalsRequest(statuses=pending, page_size=1)
    page = await ctx.call(ctx.clients.approvals.ListApprovals, request, _PATIENCE_SECONDS)
    return page.total_size


async def _dead_letters(ctx: StaffContext) -> int:
    dead = outreach_outbox_pb2.MESSAGE_STATUS_DEAD
    request = outreach_outbox_pb2.ListMessagesRequest(status=dead, page_size=1)
    return (await ctx.call(ctx.clients.outbox.ListMessages, request, _PATIENCE_SECONDS)).total_size


async def _failing_webhooks(ctx: StaffContext) -> int:
    request = webhooks_pb2.ListWebhookEndpointsRequest()
    listed = await ctx.call(ctx.clients.webhooks.ListWebhookEndpoints, request, _PATIENCE_SECONDS)
    return sum(endpoint.failing for endpoint in listed.endpoints)


# Each with the least role that can do something about it.
_LISTS: dict[str, tuple[Role, _Count]] = {
    "inbox": (Role.AGENT, _customers),
    "approvals": (Role.MANAGER, _approvals),
    "messages": (Role.MANAGER, _dead_letters),
    "webhooks": (Role.ADMIN, _failing_webhooks),
}
