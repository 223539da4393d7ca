"""A tenant's staff, calling the catalog."""

from dataclasses import dataclass
from typing import TYPE_CHECKING
from uuid import UUID, uuid4

from google.protobuf.message_factory import GetMessageClass

from catalog_svc.migrate import read_samples
from coverline.catalog.v1 import adjudication_pb2, catalog_pb2, publishing_pb2
from servicekit.auth.tokens import Role
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode, to_dict
from servicekit.types.markets import MARKETS

if TYPE_CHECKING:
    from tests.harness.stack import Stack

_METHODS = {
    method.name: method
    for proto in (adjudication_pb2, catalog_pb2, publishing_pb2)
    for service in proto.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


def edited(code, *changes):
    """A sample's files, with each (old, new) replaced wherever it stands."""
    files = dict(read_samples().entries[code].files)
    for old, new in changes:
        assert any(old.encode() in content for content in files.values()), old
        files = {name: text.replace(old.encode(), new.encode()) for name, text in files.items()}
    return files


# The minimum premium aside, the young pay 7% and not 6%.
DEARER_TRIPS = (
    ("  0: 6%", "  0: 7%"),
    ("premium: 144.00", "premium: 168.00"),
    ("premium: 60.05", "premium: 70.05"),
    ("premium: 60.04", "premium: 70.05"),
    ("premium: 3000.00", "premium: 3500.00"),
)


def draft_of(files):
    return {"files": [{"path": path, "content": content} for path, content in files.items()]}


@dataclass(frozen=True)
class Insurer:
    stack: "Stack"
    tenant_id: UUID

    @property
    def today(self):
        return MARKETS["US"].day_of(self.stack.clock())

    async def __call__(self, rpc, role=Role.MANAGER, /, **fields):
        method = _METHODS[rpc]
        request, response = GetMessageClass(method.input_type), GetMessageClass(method.output_type)
        stub = self.stack.channels["catalog"].unary_unary(
            f"/{method.containing_service.full_name}/{rpc}",
            request.SerializeToString,
            response.FromString,
        )
        if "request_id" in method.input_type.fields_by_name:
            fields.setdefault("request_id", uuid4())
        token = self.stack.staff_token(role, self.tenant_id)
        return to_dict(await call(stub, encode(request, **fields), token, deadline=60))

    async def publish(self, files, role=Role.MANAGER, **fields):
        return (await self("PublishDraft", role, draft=draft_of(files), **fields))["versions"]

    async def history(self, code):
        listed = await self("ListVersions", code=code)
        return [(each["version"], each["status"]) for each in listed["versions"]]
