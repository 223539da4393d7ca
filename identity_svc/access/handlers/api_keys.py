"""`ApiKeyService`."""

from dataclasses import dataclass

from coverline.identity.v1 import api_keys_pb2 as pb
from identity_svc.access import requests
from identity_svc.access.api_keys import ApiKeys, Cursor
from identity_svc.access.model import ApiKey
from identity_svc.access.requests import read
from servicekit.auth.policies import admins
from servicekit.auth.tokens import Caller
from servicekit.rpc.convert import encode
from servicekit.rpc.pagination import next_page_token, page_size, read_page_token
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class ApiKeyHandlers:
    keys: ApiKeys

    @rpc(admins)
    async def ListApiKeys(
        self, request: pb.ListApiKeysRequest, caller: Caller
    ) -> pb.ListApiKeysResponse:
        size, after = page_size(request.page_size), read_page_token(Cursor, request.page_token)
        creator_id = parse_id(request.creator_id, "creator") if request.creator_id else None
        found = await self.keys.page(caller, creator_id, after, size + 1)
        token = next_page_token(Cursor, found, size)
        return encode(pb.ListApiKeysResponse, api_keys=found[:size], next_page_token=token)

    @rpc(admins)
    async def GetApiKey(self, request: pb.GetApiKeyRequest, caller: Caller) -> ApiKey:
        return await self.keys.get(caller, parse_id(request.key_id, "API key"))

    @rpc(admins)
    async def CreateApiKey(self, request: pb.CreateApiKeyRequest, caller: Caller) -> pb.ApiKey:
        key, secret = await self.keys.create(caller, read(requests.CreateApiKey, request, caller))
        return encode(pb.ApiKey, key, secret=secret)

    @rpc(admins)
    async def RevokeApiKey(self, request: pb.RevokeApiKeyRequest, caller: Caller) -> ApiKey:
        revocation = read(requests.RevokeApiKey, request, caller)
        return await self.keys.revoke(caller, revocation)
