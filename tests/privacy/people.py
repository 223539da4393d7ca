"""Someone who comes more than once, and the staff who export and erase."""

import asyncio
import io
import secrets
from zipfile import ZipFile

from cli.play.conversation import Conversation, StackClients, checked
from servicekit.auth.tokens import Role
from servicekit.types.markets import MARKETS
from tests.harness.customers import go_on


class Visit(Conversation):
    """One session of theirs."""

    party_id = property(lambda self: self.view["session"]["party_id"])
    details = property(lambda self: self.given)
    contact = property(lambda self: {n: self.given[n] for n in ("full_name", "email", "phone")})

    async def as_staff(self, part=""):
        return checked(await self.clients.api.get(self.path + part, headers=self.headers("agent")))

    async def as_customer(self):
        return await self.clients.api.get(self.path, headers=self.headers())


class Someone:
    def __init__(self, stack, **details):
        serial = secrets.randbelow(8_000_000) + 2_000_000
        self.stack = stack
        self.details = {
            "full_name": "Dana Lee",
            "email": f"someone{serial}@example.com",
            "phone": f"+1415{serial}",
            "date_of_birth": "1985-04-12",
        } | details

    def but(self, **details):
        return Someone(self.stack, **self.details | details)

    async def visit(self, wait, **more):
        """With no wait, they buy."""
        stack = self.stack
        stage = StackClients(stack.http, stack.sandbox.http, stack.staff_token())
        visit = Visit(stage, "US", MARKETS["US"].day_of(stack.clock()))
        visit.given = self.details
        await visit.start()
        checked(await visit.answer({"fields": self.details | {"consent_processing": True} | more}))
        await go_on(visit, wait)
        return visit


class Office:
    def __init__(self, stack, role=Role.ADMIN, tenant_id=None):
        self.http = stack.http
        self.headers = {"Authorization": f"Bearer {stack.staff_token(role, tenant_id)}"}

    async def get(self, path):
        return await self.http.get(f"/api{path}", headers=self.headers)

    async def post(self, path, key=None, **body):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        return await self.http.post(f"/api{path}", json=body, headers=headers)

    async def export(self, **subject):
        return await self.completed(await self.post("/people/export", subject=subject))

    async def erase(self, opt_out=False, **subject):
        return await self.completed(
            await self.post("/people/erase", subject=subject, opt_out=opt_out)
        )

    async def completed(self, asked):
        path = f"/privacy-requests/{checked(asked)['privacy_request_id']}"

        async def receipt():
            request = checked(await self.get(path))
            return request["status"] == "COMPLETED" and request

        return await eventually(receipt)

    async def download(self, export):
        return await self.get(f"/privacy-requests/{export['privacy_request_id']}/export")

    async def files(self, export):
        with ZipFile(io.BytesIO((await self.download(export)).content)) as archive:
            return {name: archive.read(name).decode() for name in archive.namelist()}


async def eventually(look):
    async with asyncio.timeout(60):
        while not (found := await look()):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return found
