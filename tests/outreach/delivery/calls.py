"""A lead and its run, driven through the application service as the graph would drive them."""

from dataclasses import dataclass, field
from uuid import uuid4

from google.protobuf.message_factory import GetMessageClass

from coverline.application.v1 import outreach_outbox_pb2, outreach_pb2
from coverline.application.v1.outreach_outbox_pb2_grpc import OutboxServiceStub
from coverline.application.v1.outreach_pb2_grpc import OutreachServiceStub
from servicekit.auth.tokens import Role
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode, to_dict

SCORE = {
    "score": 72,
    "priority": "HIGH",
    "qualification": "QUALIFIED",
    "next_action": "offer_quote",
    "working": [{"factor": "email", "points": 72}],
}
RESEARCH = {
    "summary": {"text": "Asked about travel cover.", "verified": True},
    "competitors": [{"text": "May have cover through a card.", "verified": False}],
}
MAIL = {"channel": "EMAIL", "subject": "Your quote", "body": "Carry on here:\n{link}"}
SEQUENCE = MAIL | {
    "follow_ups": [
        {"after_days": 3, "subject": "Still there?", "body": "{link}"},
        {"after_days": 4, "subject": "Last call", "body": "{link}"},
    ]
}
WHATSAPP = {"channel": "WHATSAPP", "whatsapp_text": "Your quote:\n{link}"}

_METHODS = {
    method.name: (stub, GetMessageClass(method.input_type))
    for module, stub in (
        (outreach_pb2, OutreachServiceStub),
        (outreach_outbox_pb2, OutboxServiceStub),
    )
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


@dataclass
class Run:
    """It fills in each request's IDs, and keeps those of the latest lead and approval."""

    stack: object
    tenant_id: object = None
    ids: dict = field(default_factory=lambda: {"run_id": str(uuid4())})

    async def __call__(self, name, role=Role.MANAGER, **fields):
        stub, kind = _METHODS[name]
        usual = self.ids | {"request_id": uuid4()}
        usual = {key: usual[key] for key in usual.keys() & kind.DESCRIPTOR.fields_by_name.keys()}
        token = self.stack.orchestrator_token(role=role, tenant_id=self.tenant_id)
        method = getattr(stub(self.stack.channels["application"]), name)
        return to_dict(await call(method, encode(kind, **usual | fields), token))

    async def add_lead(self, **lead):
        [recorded] = (await self("RecordLeads", leads=[prospect(**lead)]))["leads"]
        self.ids["lead_id"] = recorded["lead_id"]
        return self

    async def propose(self, draft=MAIL, **fields):
        approval = await self("ProposeDraft", draft=draft, **fields)
        self.ids["approval_id"] = approval["approval_id"]
        return approval

    async def decide(self, decision="APPROVE", **fields):
        return await self("DecideDraft", decision=decision, **fields)


def prospect(**fields):
    return {"party_id": uuid4(), "market": "US", "source": "API", "score": SCORE} | fields
