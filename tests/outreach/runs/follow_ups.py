"""A customer who left, and a run that follows them up."""

import asyncio

from servicekit.auth.tokens import Role
from tests.harness.customers import customer_at, go_on
from tests.orchestrator.agents import Agent
from tests.outreach.delivery.calls import Run


async def leaver(stack, wait="DECISION", **consents):
    customer = await customer_at(stack, "IDENTITY_INFO")
    agreed = {"consent_processing": True, "consent_marketing": True} | consents
    await customer.answer({"fields": customer.details | agreed})
    await go_on(customer, wait)
    return customer


class FollowUp:
    def __init__(self, stack):
        self.stack, self.manager, self.records = stack, Agent(stack, role=Role.MANAGER), Run(stack)

    async def of(self, customer, source="SESSION_IDLE"):
        party_id = customer.view["session"]["party_id"]
        await self.records.add_lead(
            party_id=party_id, session_id=customer.session_id, source=source
        )
        return self

    async def start(self, **request):
        self.run = await self.manager("StartRun", lead_id=self.records.ids["lead_id"], **request)
        self.records.ids["run_id"] = self.run["run_id"]
        return await self.at_rest()

    async def at_rest(self, *restless):
        async with asyncio.timeout(30):
            while True:
                self.run = await self.manager("GetRun", run_id=self.run["run_id"])
                if self.run["status"] not in {"RUNNING", *restless}:
                    return self.run["status"]
                await asyncio.sleep(0.05)

    async def decide(self, decision, **more):
        approval_id = self.run["approval_id"]
        await self.manager("DecideApproval", approval_id=approval_id, decision=decision, **more)
        return await self.at_rest()

    async def recorded(self):
        return await self.records("GetFollowUp")

    async def draft(self):
        return (await self.recorded())["approvals"][-1]["draft"]

    def nodes(self):
        return [attempt["node"] for attempt in self.run["attempts"] if "error" not in attempt]
