"""The `/mcp` route. The SDK takes a second to import, so the first call loads it."""

import asyncio
from importlib import import_module

from fastapi import APIRouter, Request, Response

from coverline.identity.v1.revocations_pb2 import CheckTokenRequest
from coverline.identity.v1.revocations_pb2_grpc import RevocationServiceStub
from gateway.api.headers import Token
from gateway.clients import ClientsDep
from servicekit.rpc.client import call

router = APIRouter(include_in_schema=False)


@router.post("/mcp")
async def mcp(request: Request, token: Token, clients: ClientsDep) -> Response:
    # Each tool's RPC checks it too. But a client learns that it needs a new token only from a 401.
    await call(clients.stub(RevocationServiceStub).CheckToken, CheckTokenRequest(), token)
    request.state.token = token
    server = await asyncio.to_thread(import_module, "gateway.assistants.server")
    exchange: Response = server.Exchange()
    return exchange
