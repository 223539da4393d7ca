"""Models in a follow-up: they add prose, see no personal value, and can be done without."""

from dataclasses import replace

import pytest

from orchestrator.llm.client import LlmClient
from tests.harness.model_servers import Answer
from tests.llm.asking import route
from tests.outreach.runs.follow_ups import FollowUp, leaver


@pytest.fixture(autouse=True)
def _models_on_every_replica(monkeypatch):
    """Any replica can take a job, so those with no provider borrow the one's that has them."""
    chains = []
    plan, ask = LlmClient.plan, LlmClient.ask

    async def remembering(consultant, *arguments):
        chains.extend([consultant.chain] if consultant.chain.providers.configured else [])
        return await plan(consultant, *arguments)

    async def borrowing(consultant, *arguments):
        return await ask(replace(consultant, chain=chains[-1]), *arguments)

    monkeypatch.setattr(LlmClient, "plan", remembering)
    monkeypatch.setattr(LlmClient, "ask", borrowing)


async def test_a_model_writes_from_the_note_and_is_dropped_when_it_invents(modelled, servers):
    for task, provider in {"research": "google", "email": "openai", "report": "anthropic"}.items():
        await route(modelled, task, provider)
    supposed = {"insight": "May be comparing.", "competitors": ["A card issuer."], "risks": []}
    servers.always("google", Answer(supposed))
    servers.always("openai", Answer({"text": "Japan is lovely, and only $99 to cover."}))
    servers.always("anthropic", Answer({"text": "A traveller who paused at the price."}))
    customer = await leaver(modelled)
    follow_up = await FollowUp(modelled).of(customer)

    await follow_up.start()
    assert "$99" not in (await follow_up.draft())["body"]
    servers.always("openai", Answer({"text": "We hope that your plans are coming along."}))
    await follow_up.decide("REQUEST_CHANGES", note="Be warmer with Dana")
    body = (await follow_up.draft())["body"]
    await follow_up.decide("APPROVE")

    assert "coming along" in body
    assert "$144.00" in body
    report = await follow_up.records("GetReport")
    assert report["summary"].startswith("A traveller who paused")
    assert report["research"]["insight"] == {"text": "May be comparing.", "verified": False}
    sent = " ".join(request.user for request in servers.requests)
    assert "Be warmer" in sent
    assert not [value for value in ("Dana", *customer.contact.values()) if value in sent]
