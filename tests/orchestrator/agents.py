"""A member of staff at the desk, over gRPC."""

from uuid import uuid4

from coverline.orchestrator.v1 import desk_pb2, orchestrator_pb2, runs_pb2
from coverline.orchestrator.v1.desk_pb2_grpc import DeskServiceStub
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from coverline.orchestrator.v1.runs_pb2_grpc import RunServiceStub
from servicekit.auth.tokens import Caller, Role
from servicekit.rpc import client
from servicekit.rpc.convert import encode, to_dict


class Agent:
    def __init__(self, stack, customer=None, role=Role.AGENT, tenant_id=None):
        caller = Caller(tenant_id or stack.tenant_id, role, uuid4())
        self.id, self.token = str(caller.subject), stack.sign(caller)
        self.customer = customer
        self.desk = DeskServiceStub(stack.channels["orchestrator"])
        self.runs = RunServiceStub(stack.channels["orchestrator"])
        self.sessions = SessionServiceStub(stack.channels["orchestrator"])

    async def __call__(self, rpc, **fields):
        """Calls an RPC, about the customer's session if it takes one."""
        services = (self.sessions, orchestrator_pb2), (self.desk, desk_pb2), (self.runs, runs_pb2)
        stub, messages = next(service for service in services if hasattr(service[0], rpc))
        kind = getattr(messages, f"{rpc}Request")
        if "session_id" in kind.DESCRIPTOR.fields_by_name:
            fields.setdefault("session_id", self.customer and self.customer.session_id)
        reply = await client.call(getattr(stub, rpc), encode(kind, **fields), self.token)
        if self.customer:
            await self.customer.refresh()
        return to_dict(reply)

    async def answer(self, answer):
        prompt = (await self("GetSession"))["prompt"]
        return await self("SubmitInput", prompt_id=prompt["id"], **answer)

    async def listed(self, **filters):
        page = await self("ListSessions", **filters)
        return [session["session_id"] for session in page["sessions"]]
