"""Calls that put people on a tenant's lists, and ask after them."""

import io
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID, uuid4

from openpyxl import Workbook

from coverline.identity.v1 import contacts_pb2 as pb
from coverline.identity.v1.contacts_pb2_grpc import ContactServiceStub
from servicekit.auth.tokens import Role
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode, to_dict
from tests.harness.stack import Stack

ANA = {"full_name": "Ana Ruiz", "email": "ana@example.com", "market": "US"}


@dataclass
class People:
    stack: Stack
    tenant_id: UUID

    @property
    def token(self):
        return self.stack.orchestrator_token(role=Role.AGENT, tenant_id=self.tenant_id)

    @cached_property
    def headers(self):
        return {"Authorization": f"Bearer {self.stack.staff_token(Role.AGENT, self.tenant_id)}"}

    async def ask(self, method, **fields):
        stub = ContactServiceStub(self.stack.channels["identity"])
        request = encode(getattr(pb, f"{method}Request"), **fields)
        return to_dict(await call(getattr(stub, method), request, self.token))

    async def record(self, *listings, is_current=False):
        answer = await self.ask(
            "RecordContacts", request_id=uuid4(), listings=listings, is_current=is_current
        )
        return answer["contacts"]

    async def authorize(self, contact, channel="EMAIL", **options):
        party_id = contact["party_id"]
        return await self.ask("AuthorizeContact", party_id=party_id, channel=channel, **options)

    async def add(self, **lead):
        return await self.stack.http.post("/api/leads", json=ANA | lead, headers=self.headers)

    async def upload(self, content, headers=None, **options):
        headers = self.headers | (headers or {})
        post = self.stack.http.post
        return await post("/api/leads/import", content=content, params=options, headers=headers)

    async def leads(self):
        page = await self.stack.http.get("/api/leads?page_size=500", headers=self.headers)
        return page.json()["leads"]


def workbook(**sheets):
    """Each sheet is its rows. One whose name starts with an underscore is hidden."""
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name.startswith("_") else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
