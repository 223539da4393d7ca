"""A tenant as its own systems see it, and a receiver of its webhooks on loopback."""

import asyncio
import json
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from uuid import UUID

from fastapi import FastAPI, Request, Response

from catalog_svc import migrate as catalog
from cli.play.conversation import Conversation, StackClients, checked
from cli.stack.ports import LOOPBACK, free_port
from orchestrator.events.webhooks.allowlist import parse_origins
from servicekit.http import server
from servicekit.settings import ServerSettings
from servicekit.types.markets import MARKETS
from tests.harness.customers import go_on
from tests.harness.stack import Stack
from tests.identity.staffing import new_workspace

PATIENCE = 120


@dataclass(frozen=True)
class Tenant:
    stack: Stack
    tenant_id: UUID

    @property
    def token(self):
        return self.stack.staff_token(tenant_id=self.tenant_id)

    async def http(self, route, key=None, **body):
        verb, path = route.split()
        headers = {"Authorization": f"Bearer {self.token}"}
        headers |= {"Idempotency-Key": key} if key else {}
        return await self.stack.http.request(
            verb, f"/api{path}", json=body or None, headers=headers
        )

    async def __call__(self, route, **body):
        response = await self.http(route, **body)
        assert response.is_success, response.text
        return response.json()

    async def customer_at(self, wait):
        stack = self.stack
        stage = StackClients(stack.http, stack.sandbox.http, self.token)
        customer = Conversation(stage, "US", MARKETS["US"].day_of(stack.clock()))
        await customer.start()
        await go_on(customer, wait)
        return customer

    async def handed_off(self):
        customer = await self.customer_at("IDENTITY_INFO")
        checked(await customer.answer({"action": "PERSON"}))
        return customer

    async def events(self, after=0):
        return (await self(f"GET /lifecycle-events?after_sequence={after}"))["events"]

    async def settled(self, endpoint):
        """An endpoint's deliveries, oldest first, once none is pending."""
        route = f"GET /webhook-endpoints/{endpoint['endpoint_id']}/deliveries"
        async with asyncio.timeout(PATIENCE):
            while (await self(f"{route}?status=PENDING"))["deliveries"]:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return (await self(route))["deliveries"][::-1]


async def new_tenant(stack, *, selling=False):
    tenant_id = (await new_workspace(stack)).tenant_id
    if selling:
        await catalog.install(stack.role_urls["catalog"], tenant_id)
    return Tenant(stack, tenant_id)


@contextmanager
def allowing(stack, origin):
    """As if the operator had listed it, for a while."""
    allowed, [parsed] = stack.settings.orchestrator.webhook_origins, parse_origins(origin)
    allowed.append(parsed)
    try:
        yield
    finally:
        allowed.remove(parsed)


async def failed_delivery(tenant, path="/hooks"):
    """To an address that is no longer allowed, so that nothing is ever sent."""
    origin = tenant.stack.sandbox_url
    with allowing(tenant.stack, origin):
        endpoint = await tenant("POST /webhook-endpoints", url=origin + path)
    await tenant.handed_off()
    [delivery] = await tenant.settled(endpoint)
    return delivery


@dataclass(frozen=True)
class Post:
    path: str
    headers: dict[str, str]
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Receiver:
    origin: str
    posts: list[Post] = field(default_factory=list)
    answers: list[int | None] = field(default_factory=list)  # Then 204. None is no answer at all.

    retry_after: str | None = None
    closing: asyncio.Event = field(default_factory=asyncio.Event)

    async def take(self, request: Request) -> Response:
        self.posts.append(Post(request.url.path, dict(request.headers), await request.body()))
        status = self.answers.pop(0) if self.answers else 204
        if status is None:
            await self.closing.wait()
        headers = {"Location": f"{self.origin}/elsewhere", "Set-Cookie": "of=one-tenant"}
        headers |= {"Retry-After": self.retry_after} if self.retry_after else {}
        return Response(status_code=status or 204, headers=headers)


@asynccontextmanager
async def receiving():
    port, app = free_port(), FastAPI(openapi_url=None, telemetry=server.NO_TELEMETRY)
    receiver = Receiver(f"http://{LOOPBACK}:{port}")
    app.add_route("/{path:path}", receiver.take, methods=["GET", "POST"])
    async with server.serving(ServerSettings(port=port), app):
        try:
            yield receiver
        finally:
            receiver.closing.set()
