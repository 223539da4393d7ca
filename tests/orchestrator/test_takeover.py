"""One agent has a session, and while they do the assistant only drafts."""

import asyncio
from contextlib import aclosing
from datetime import timedelta

import pytest

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.runtime.threads import Thread
from orchestrator.sessions.assignment import CLAIM_TERM
from servicekit.auth.tokens import Role
from servicekit.errors import ServiceError
from servicekit.rpc import client
from tests.harness.customers import ANSWERS, TRIP, customer_at, go_on, said
from tests.harness.refusals import refused
from tests.orchestrator.agents import Agent


async def taken_over(stack, wait):
    customer = await customer_at(stack, wait)
    agent = Agent(stack, customer)
    await agent("ClaimSession")
    return customer, agent


def spoken_by(customer, role):
    return [message["text"] for message in customer.view["messages"] if message["role"] == role]


def events_for(customer, agent):
    request = pb.StreamEventsRequest(session_id=customer.session_id)
    return aclosing(
        client.stream(agent.sessions.StreamEvents, request, customer.token, deadline=30)
    )


async def whole_stream(customer, agent):
    """As text, up to a message that marks its end."""
    await agent("SendMessage", text="The end")
    seen = ""
    async with events_for(customer, agent) as events:
        while "The end" not in seen:
            seen += str(await anext(events))
    return seen


async def test_of_agents_who_race_for_a_session_one_gets_it_and_the_rest_can_only_note(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    agents = [Agent(stack, customer) for _ in range(4)]
    results = await asyncio.gather(*(a("ClaimSession") for a in agents), return_exceptions=True)

    outcomes = [r.reason if isinstance(r, ServiceError) else "OK" for r in results]
    assert sorted(outcomes) == ["CLAIMED"] * 3 + ["OK"]
    winner, loser = agents[outcomes.index("OK")], agents[outcomes.index("CLAIMED")]
    for act in (
        loser("SendMessage", text="Hello"),
        loser.answer({"action": "REPEAT"}),
        loser("ReleaseSession"),
        loser("ReissueLink"),
    ):
        with refused("CLAIMED"):
            await act
    await loser("CreateNote", text="I know this one")
    assert (await loser("GetSession"))["session"]["agent_id"] == winner.id

    with refused("NOT_ALLOWED"):
        await loser("ClaimSession", force=True)
    await Agent(stack, customer, Role.MANAGER)("ClaimSession", force=True)
    with refused("NOT_CLAIMED"):
        await winner("ClaimSession", renew=True)
    assert spoken_by(customer, "system") == ["A person has joined the conversation."]


async def test_an_agent_leads_a_sale_and_only_the_customer_confirms_it(stack):
    customer, agent = await taken_over(stack, "NEEDS")
    before = spoken_by(customer, "assistant")

    view = await agent.answer(TRIP)
    assert "Would you like this cover?" in view["draft"]["text"]
    assert (customer.view["prompt"]["text"], customer.view["prompt"]["fields"]) == ("", [])
    await agent("SendDraft", draft_id=view["draft"]["draft_id"])
    assert "$144.00" in "".join(spoken_by(customer, "agent"))
    assert customer.view["prompt"]["text"] == "Would you like this cover?"

    for wait in ("DECISION", "PARTIES", "ANSWERS"):
        await agent.answer(ANSWERS[wait])
    assert "Check your application" in "".join(spoken_by(customer, "system"))
    with refused("CUSTOMER_ONLY"):
        await agent.answer(ANSWERS["CONFIRM"])
    await go_on(customer, None)

    assert customer.view["application"]["submission_ref"] in said(customer)
    assert spoken_by(customer, "assistant") == before
    assert (await agent("ReleaseSession"))["session"]["mode"] == "AUTO"


async def test_drafts_notes_and_who_has_the_session_never_reach_the_customer(stack):
    customer, agent = await taken_over(stack, "DECISION")
    await agent("CreateNote", text="Sounds hurried")
    first = (await agent.answer(ANSWERS["DECISION"]))["draft"]
    await agent("DropDraft", draft_id=first["draft_id"])
    second = (await agent.answer(ANSWERS["PARTIES"]))["draft"]
    with refused("STALE_DRAFT"):
        await agent("SendDraft", draft_id=first["draft_id"])
    for _ in range(2):  # A double click.
        await agent("SendDraft", draft_id=second["draft_id"], text="Feeling well?", request_id="1")

    assert spoken_by(customer, "agent").count("Feeling well?") == 1
    assert customer.view["prompt"]["text"] == "Feeling well?"
    assert [field["name"] for field in customer.view["prompt"]["fields"]] == ["fit_to_travel"]
    everything = str(customer.view["messages"]) + await whole_stream(customer, agent)
    for hidden in ("Sounds hurried", first["text"][:30], agent.id, '"draft"'):
        assert hidden not in everything


async def test_an_offer_that_was_only_drafted_is_not_seen_accepted_or_lost(stack):
    customer, agent = await taken_over(stack, "NEEDS")
    await agent.answer(TRIP)
    assert customer.view["recommendations"] == []

    await customer.answer({"text": "yes"})
    view = await agent.answer({"text": "are you a bot?"})

    assert "application" not in view
    assert "$144.00" in str(view["draft"]["messages"])


async def test_what_a_customer_tells_the_agent_fills_the_form_and_chat_does_not(stack):
    customer, agent = await taken_over(stack, "NEEDS")
    await customer.answer({"text": "I'm going to Japan March 3-10"})
    draft = (await agent("GetSession"))["draft"]

    for chat in ("Thanks, Mina", "yes", "Is Peru any dearer?", "My sister recommended you"):
        await customer.answer({"text": chat})
        view = await agent("GetSession")
        assert (view["draft"], view["messages"][-1]["text"]) == (draft, chat)

    await customer.answer({"text": "It cost $2,400"})
    assert "$144.00" in str((await agent("GetSession"))["draft"]["messages"])
    cost = next(v for v in (await agent("GetDossier"))["values"] if v["name"] == "trip_cost")
    assert (cost["captured_by"], cost["words"]) == ("CUSTOMER", "$2,400")


async def test_an_answer_given_during_a_handoff_is_not_asked_for_again_after_it(stack):
    customer = await customer_at(stack, "NEEDS")
    await customer.answer({"text": "I'm going to Japan March 3-10"})
    await customer.answer({"action": "PERSON"})
    agent = Agent(stack, customer)
    await agent("ClaimSession")
    await agent("SendMessage", text="Roughly what did the whole trip cost?")

    await customer.answer({"text": "About $2,400 with flights"})

    view = await agent("GetSession")
    assert view["session"]["handoff_reason"] == "CUSTOMER_REQUEST"
    [understood] = view["draft"]["messages"]
    assert "$2,400.00" in understood["text"]
    await agent("ReleaseSession")
    assert customer.view["prompt"]["text"] == "Would you like this cover?"


async def test_a_yes_answers_whichever_of_the_agent_and_the_question_came_last(stack):
    customer, agent = await taken_over(stack, "DECISION")

    async def send_draft():
        await agent("SendDraft", draft_id=(await agent("GetSession"))["draft"]["draft_id"])

    async def wait_after(text):
        await customer.answer({"text": text})
        return customer.view["session"]["waiting_for"]

    assert await wait_after("yes") == "DECISION"
    assert await wait_after("Yes. Does it cover lost baggage?") == "DECISION"
    assert customer.view["recommendations"], "an offer that was seen stays while a draft waits"
    await send_draft()
    await agent("SendMessage", text="Are you still there?")
    assert await wait_after("yes") == "DECISION"

    await agent.answer({"action": "REPEAT"})
    await send_draft()
    assert await wait_after("yes") == "PARTIES"


async def test_a_customer_sees_what_an_agent_fills_in_but_not_the_buttons_pressed(stack):
    customer, agent = await taken_over(stack, "DECISION")
    for answer in (ANSWERS["DECISION"], {"action": "REPEAT"}, ANSWERS["PARTIES"]):
        await agent.answer(answer)
    assert spoken_by(customer, "agent") == []

    await agent.answer(ANSWERS["ANSWERS"])
    assert "fit to travel" in spoken_by(customer, "agent")[0]


async def test_a_refused_value_is_explained_in_the_language_of_whoever_sent_it(stack):
    customer = await customer_at(stack, "IDENTITY_INFO", "KR")
    agent, bad = Agent(stack, customer), {"fields": customer.details | {"email": "nowhere"}}
    reasons = {}
    for locale in ("", "ko", "en", "fr"):
        with pytest.raises(ServiceError) as refusal:
            await agent.answer(bad | {"error_locale": locale})
        reasons[locale] = dict(refusal.value.violations)

    assert reasons[""] == reasons["ko"]
    assert reasons["en"]["fields.email"].startswith("Enter an email address")
    assert not reasons["ko"]["fields.email"].startswith("Enter")
    assert list(reasons["fr"]) == ["error_locale"]


async def test_a_question_at_the_summary_is_drafted_an_answer_and_calls_the_agent(stack):
    customer, agent = await taken_over(stack, "CONFIRM")

    await customer.answer({"text": "Does it cover lost baggage?"})

    view = await agent("GetSession")
    assert "baggage" in view["draft"]["text"].lower()
    assert "agent_wanted_time" in view["session"]
    assert customer.view["prompt"]["fields"]


async def test_a_customer_keeps_their_place_in_the_queue_until_an_agent_writes(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    await customer.answer({"action": "PERSON"})
    agent, since = Agent(stack, customer), customer.view["session"]["agent_wanted_time"]

    await agent("ClaimSession")
    await agent("ReleaseSession", to_queue=True)
    assert customer.view["session"]["agent_wanted_time"] == since

    await agent("ClaimSession")
    await agent("SendMessage", text="Hello")
    assert customer.view["session"]["agent_wanted_time"] is None


async def test_a_late_repeat_of_a_claim_does_not_take_the_session_back(stack):
    agent = Agent(stack, await customer_at(stack, "IDENTITY_INFO"))
    await agent("ClaimSession", request_id="mine")
    await agent("ReleaseSession")

    assert (await agent("ClaimSession", request_id="mine"))["session"]["mode"] == "AUTO"


async def test_a_takeover_silences_a_turn_that_is_already_running(stack, monkeypatch):
    customer = await customer_at(stack, "NEEDS")
    agent, before = Agent(stack), spoken_by(customer, "assistant")
    run = Thread.run

    async def overtaken(*arguments):
        finished = await run(*arguments)
        await agent("ClaimSession", session_id=customer.session_id)
        return finished

    monkeypatch.setattr(Thread, "run", overtaken)
    await customer.answer(TRIP)

    assert spoken_by(customer, "assistant") == before
    view = await agent("GetSession", session_id=customer.session_id)
    assert "$144.00" in str(view["draft"]["messages"])
    assert "agent_wanted_time" in view["session"]


async def test_handing_back_says_so_and_restates_what_the_customer_has_not_seen(stack):
    customer, agent = await taken_over(stack, "NEEDS")
    await agent.answer(TRIP)

    for _ in range(2):
        view = await agent("ReleaseSession")

    assert "draft" not in view
    back, offer, question = spoken_by(customer, "assistant")[-3:]
    assert "automated assistant" in back
    assert "$144.00" in offer
    assert question == customer.view["prompt"]["text"] == "Would you like this cover?"


async def test_handing_back_ends_a_request_for_a_person_but_overturns_no_refusal(stack):
    asking, barred = await customer_at(stack, "NEEDS"), await customer_at(stack, "ANSWERS")
    await asking.answer({"action": "PERSON"})
    await barred.answer({"fields": {"fit_to_travel": False}})
    assert asking.view["session"]["resume_stage"] == "PROFILING"

    for customer in (asking, barred):
        agent = Agent(stack, customer)
        await agent("ClaimSession")
        await agent("ReleaseSession")

    assert asking.view["session"]["waiting_for"] == "NEEDS"
    assert barred.view["session"]["waiting_for"] == "AGENT"
    waiting = await agent.listed(inbox="WAITING", page_size=500)
    assert (asking.session_id in waiting, barred.session_id in waiting) == (False, True)


async def test_a_claim_lasts_while_its_agent_acts_and_then_returns_to_the_queue(stack):
    customer, agent = await taken_over(stack, "IDENTITY_INFO")
    other, nearly = Agent(stack, customer), CLAIM_TERM - timedelta(seconds=30)
    stack.clock.advance(nearly)
    await agent("SendMessage", text="One moment")
    stack.clock.advance(nearly)
    with refused("CLAIMED"):
        await other("ClaimSession")

    stack.clock.advance(timedelta(minutes=1))
    async with asyncio.timeout(20):
        while not await other.listed(inbox="WAITING", id_prefix=customer.session_id):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert await agent.listed(inbox="MINE") == []
    assert customer.view["session"]["mode"] == "ASSIST"
    assert (await other("ClaimSession"))["session"]["agent_id"] == other.id


async def test_a_reissued_link_shuts_out_the_old_one_and_its_open_stream(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    agent = Agent(stack)
    async with events_for(customer, agent) as events:
        await anext(events)
        links = [
            await agent("ReissueLink", session_id=customer.session_id, request_id="lost")
            for _ in range(2)
        ]
        await agent("ClaimSession", session_id=customer.session_id)
        assert "has joined" not in str([event async for event in events])

    assert links[0] == links[1]
    assert (await stack.http.get(customer.path, headers=customer.headers())).status_code == 401
    customer.token = links[0]["token"]
    await go_on(customer, "OTP_CODE")
