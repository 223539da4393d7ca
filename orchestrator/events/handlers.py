"""LifecycleService."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

from coverline.orchestrator.v1 import lifecycle_pb2 as pb
from orchestrator.events.feed import Feed
from servicekit.auth.policies import staff
from servicekit.auth.tokens import Caller
from servicekit.rpc import pagination
from servicekit.rpc.convert import encode
from servicekit.rpc.server import rpc


@dataclass(frozen=True, slots=True)
class LifecycleHandlers:
    feed: Feed

    @rpc(staff)
    async def ListLifecycleEvents(
        self, request: pb.ListLifecycleEventsRequest, caller: Caller
    ) -> pb.ListLifecycleEventsResponse:
        size = pagination.page_size(request.page_size)
        page = await self.feed.page(caller.tenant_id, request.after_sequence, size)
        return encode(pb.ListLifecycleEventsResponse, **page._asdict())

    @rpc(staff)
    async def StreamLifecycleEvents(
        self, request: pb.StreamLifecycleEventsRequest, caller: Caller
    ) -> AsyncGenerator[pb.LifecycleEvent, None]:
        async with aclosing(self.feed.follow(caller, request.after_sequence)) as events:
            async for event in events:
                yield encode(pb.LifecycleEvent, event)
