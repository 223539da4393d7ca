"""A real gRPC server whose one useful RPC says which replica answered."""

from contextlib import AbstractAsyncContextManager

import grpc

from coverline.identity.v1 import access_pb2 as pb
from coverline.identity.v1.access_pb2_grpc import AccessServiceStub
from servicekit.crypto.keys import new_key
from servicekit.rpc import client, server
from servicekit.settings import GrpcSettings


class _Handlers:
    def __init__(self, name: str) -> None:
        self._name = name

    @server.public_rpc
    async def ResolveTenant(self, request, visitor) -> pb.Tenant:
        return pb.Tenant(name=self._name)

    CreateToken = ResolveTenant


def replica(**settings: object) -> AbstractAsyncContextManager[None]:
    """It goes by its host."""
    own = GrpcSettings(gateway_key_digest=new_key(), **settings)
    services = {pb: _Handlers(own.host)}
    return server.serving(own, None, services, check_token=None, engine=None)


async def who_answers(channel: grpc.aio.Channel) -> str:
    ask = AccessServiceStub(channel).ResolveTenant
    return (await client.call(ask, pb.ResolveTenantRequest(), None, deadline=60)).name
