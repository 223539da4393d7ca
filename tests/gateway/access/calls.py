"""Makes one row's call as one caller, by gRPC or HTTP, and says what came of it."""

import hmac
import re
from collections import defaultdict
from contextlib import aclosing
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from google.protobuf.message_factory import GetMessageClass
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest
from grpc_reflection.v1alpha.reflection_pb2_grpc import ServerReflectionStub

import coverline
from gateway.schemas.models import request_of
from servicekit.errors import Code, ServiceError
from servicekit.rpc.client import call, stream
from servicekit.rpc.convert import encode
from tests.gateway.access.rows import Row
from tests.gateway.access.world import World
from tests.harness.stack import Stack

LET_IN, REFUSED, NOT_FOUND = "let in", "refused", "not found"

# A caller who is told that the request is wrong, or comes at the wrong time, was let in.
_BY_CODE = {
    Code.INVALID_ARGUMENT: LET_IN,
    Code.FAILED_PRECONDITION: LET_IN,
    Code.ABORTED: LET_IN,
    Code.ALREADY_EXISTS: LET_IN,
    Code.UNAUTHENTICATED: REFUSED,
    Code.PERMISSION_DENIED: REFUSED,
    Code.NOT_FOUND: NOT_FOUND,
}
_BY_STATUS = dict.fromkeys((200, 201, 202, 204, 303, 409, 422), LET_IN)
_BY_STATUS |= {401: REFUSED, 403: REFUSED, 404: NOT_FOUND}


class Result(NamedTuple):
    outcome: str
    text: str


@cache
def every_rpc() -> dict[str, Any]:
    root = Path(coverline.__file__).parent
    modules = [".".join(file.relative_to(root).parts)[:-6] for file in root.rglob("*.proto")]
    return {
        f"{service.name}.{method.name}": method
        for module in modules
        for service in import_module(f"coverline.{module}_pb2").DESCRIPTOR.services_by_name.values()
        for method in service.methods
    }


async def served_rpcs(stack: Stack) -> dict[str, list[str]]:
    """Which services serve each RPC, as their reflection tells."""
    served = defaultdict(list)
    for service, channel in stack.channels.items():
        asked = [ServerReflectionRequest(list_services="")]
        [listed] = [
            each async for each in ServerReflectionStub(channel).ServerReflectionInfo(asked)
        ]
        names = {each.name for each in listed.list_services_response.service}
        for name, method in every_rpc().items():
            if method.containing_service.full_name in names:
                served[name].append(service)
    return dict(served)


def fields_of(row: Row, world: World) -> dict[str, Any]:
    takes = every_rpc()[row.rpc].input_type.fields_by_name if row.rpc else {}
    named = {name: value for name, value in world.objects.items() if name in takes}
    given = named | _filled(row.given, world.objects | world.secrets)
    return {name: value for name, value in given.items() if value is not None}


def _filled(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(inner, names) for key, inner in value.items()}
    return value.format_map(names) if isinstance(value, str) else value


@cache
def _shape(message: Any) -> Any:
    return request_of(message, message.fields_by_name)


async def by_grpc(world: World, row: Row, service: str, caller: str) -> Result:
    method, fields = every_rpc()[row.rpc], fields_of(row, world)
    kind, answer = GetMessageClass(method.input_type), GetMessageClass(method.output_type)
    if "request_id" in method.input_type.fields_by_name:
        fields.setdefault("request_id", str(uuid4()))
    request = encode(kind, _shape(method.input_type)(**fields))
    channel, token = world.stack.channels[service], world.callers[caller].token
    stub = (channel.unary_stream if method.server_streaming else channel.unary_unary)(
        f"/{method.containing_service.full_name}/{method.name}",
        kind.SerializeToString,
        answer.FromString,
    )
    try:
        if method.server_streaming:
            async with aclosing(stream(stub, request, token, deadline=60)) as items:
                return Result(LET_IN, str(await anext(items, "")))
        metadata = {"x-forwarded-host": world.host}
        return Result(LET_IN, str(await call(stub, request, token, deadline=60, metadata=metadata)))
    except ServiceError as refusal:
        if refusal.reason == row.answers:
            return Result(LET_IN, refusal.message)
        return Result(_BY_CODE.get(refusal.code, refusal.code.name), refusal.message)


def path_of(route: str, row: Row, world: World) -> str:
    fields = world.objects | fields_of(row, world)
    return re.sub(r"{(\w+)(:\w+)?}", lambda found: fields[found[1]], route.split()[1])


async def by_http(world: World, row: Row, route: str, caller: str) -> Result:
    who, verb = world.callers[caller], route.split()[0]
    in_path = {*re.findall(r"{(\w+)", route), *(["case_id"] if "{session_id" in route else [])}
    fields = {name: value for name, value in fields_of(row, world).items() if name not in in_path}
    headers = {"Host": world.host}
    if row.rpc:
        if "request_id" in row.given:
            headers["Idempotency-Key"] = fields.pop("request_id")
        sent = {"params" if verb == "GET" else "json": fields}
        headers |= {"Authorization": f"Bearer {who.token}"} if who.token else {}
    elif route == "POST /mcp":
        sent = {"json": {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}}
        headers |= {"Authorization": f"Bearer {who.token}"} if who.token else {}
    else:
        # Whatever the caller has goes in the cookie that the page reads.
        cookie = "coverline_staff" if " /console" in route else "coverline_session"
        secret = who.sign_in or who.token or ""
        headers |= {"Cookie": f"{cookie}={secret}"} if secret else {}
        csrf = hmac.new(secret.encode(), b"csrf", "sha256").hexdigest()
        envelope = {"csrf": csrf, "request_id": str(uuid4())}
        files = {"files": fields.pop("files")} if "files" in fields else None
        sent = {"params": fields} if verb == "GET" else {"data": envelope | fields, "files": files}
    http, path = world.stack.http, path_of(route, row, world)
    if path.startswith("/embed/"):  # There, what the caller has goes in the path.
        path = path.replace(world.secrets["link"], who.token or "none")
        headers.pop("Cookie", None)
    async with http.stream(verb, path, headers=headers, **sent) as response:
        http.cookies.clear()
        if "/sign-in?next=" in response.headers.get("Location", ""):
            return Result(REFUSED, "")
        is_endless = "event-stream" in response.headers.get("Content-Type", "")
        text = "" if is_endless else (await response.aread()).decode(errors="replace")
    if f'"reason":"{row.answers}"' in text:
        return Result(LET_IN, text)
    return Result(_BY_STATUS.get(response.status_code, str(response.status_code)), text)
