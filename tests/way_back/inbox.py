"""What a customer has been sent, once all that is on its way has arrived."""

import re
from datetime import timedelta
from uuid import UUID

from orchestrator.outreach.delivery import jobs as delivery
from orchestrator.sessions import notices
from tests.harness.periodic import hurry
from tests.harness.stack import QUEUE_NOTICES
from tests.privacy.people import eventually

_ON_ITS_WAY = """
    SELECT FROM orchestration.pgqueuer
    WHERE entrypoint IN ('SendSaleNotice', 'TellOfAnswer', 'TextLinks')
        AND execute_after < now() + interval '1 minute'
    UNION ALL SELECT FROM application.messages WHERE case_id = $1 AND due_at IS NOT NULL
"""


def send_notices(monkeypatch):
    """The shared stack sends none unless a test asks."""
    monkeypatch.setattr(notices, "queue_for_change", QUEUE_NOTICES)
    monkeypatch.setattr(notices, "_TIME_TO_RETURN", timedelta())
    monkeypatch.setattr(delivery, "_QUIET_SECONDS", 0)
    hurry(monkeypatch, "queue_due", 0.05)


async def all_sent(customer):
    async def is_quiet():
        return not await customer.stack.query(_ON_ITS_WAY, UUID(customer.session_id))

    await eventually(is_quiet)


async def texts(customer):
    """Those with a link, and so not the codes."""
    await all_sent(customer)
    sent = await customer.stack.sandbox.texts(customer.details["phone"])
    return [text for text in sent if "/s/" in text]


async def mails(customer):
    await all_sent(customer)
    return await customer.stack.sandbox.inbox(customer.details["email"])


def tokens_in(text):
    return re.findall(r"/s/([\w-]+)", text)


async def recover(customer, **changes):
    known = {name: customer.details[name] for name in ("phone", "date_of_birth")}
    body = {"market": "US"} | known | changes
    return await customer.stack.http.post("/api/link/recover", json=body)


async def opened_by(stack, token):
    """The session that a link opens, or the reason that it does not."""
    link = await stack.http.get("/api/link", headers={"Authorization": f"Bearer {token}"})
    return link.json()["session_id" if link.is_success else "reason"]


async def cancel(customer):
    asked = await customer.stack.http.post(
        f"{customer.path}/withdrawal", json={"claim_made": False}, headers=customer.headers
    )
    asked.raise_for_status()
    return await customer.answer(fields={"confirmed": True})


async def verified_by_an_agent(customer):
    """Their details are taken on trust, so the phone may be anybody's."""
    await customer.give_details()
    prompt = (await customer.answer(text="I want to talk to a person"))["prompt"]
    await customer.agent_does("inputs", prompt_id=prompt["id"], fields={"resolution": "VERIFIED"})
