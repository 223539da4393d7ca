"""A long transcript is read a page at a time, and every client can still have all of it."""

import re

import httpx
import pytest

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from gateway.clients import Clients
from servicekit.auth.tokens import Role
from servicekit.errors import overloaded
from servicekit.rpc.client import call
from tests.gateway.console.desks import clerk
from tests.gateway.customers import TRIP, bearer, new_customer

LONG = 40  # Messages of 16 kB, which fill three pages.


def long_text(number):
    return f"Line {number}. " + "\N{GRINNING FACE}" * 3_990


@pytest.fixture(scope="module")
async def talker(shared_stack):
    customer = await new_customer(shared_stack)
    await customer.agent_does("claim")
    for number in range(LONG):
        await customer.hear_from_agent(long_text(number))
        if number % 10 == 0:
            await customer.agent_does("notes", text="A private note")
    return customer


def lines_in(text):
    return [int(number) for number in re.findall(r"Line (\d+)\.", text)]


def numbered(messages):
    return [(each["sequence"], each["text"], each["author_id"] or "") for each in messages]


@pytest.mark.parametrize("is_staff", [False, True])
async def test_the_view_and_the_list_hold_every_message_once(stack, talker, is_staff):
    token = talker.agent if is_staff else talker.token
    sessions = SessionServiceStub(stack.channels["orchestrator"])
    whole = await call(
        sessions.GetSession, pb.GetSessionRequest(session_id=talker.session_id), token
    )
    expected = [(each.sequence, each.text, each.author_id) for each in whole.messages]
    assert lines_in(str([text for _, text, _ in expected])) == list(range(LONG))
    assert any(each.private for each in whole.messages) == is_staff

    view = (await stack.http.get(talker.path, headers=bearer(token))).json()
    assert (numbered(view["messages"]), view["has_earlier_messages"]) == (expected, False)

    listed, has_more = [], True
    while has_more:
        after = {"after_sequence": listed[-1]["sequence"] if listed else 0}
        page = await stack.http.get(f"{talker.path}/messages", params=after, headers=bearer(token))
        assert len(page.content) < 300_000
        listed, has_more = listed + page.json()["messages"], page.json()["has_more"]
    assert numbered(listed) == expected


async def test_what_is_said_while_a_view_is_sent_is_left_for_the_next(stack, talker, monkeypatch):
    before, fetch = await talker.agents_view(), Clients.transcript

    async def interrupted(*asked):
        await talker.agent_does("notes", text="Meanwhile")
        return await fetch(*asked)

    monkeypatch.setattr(Clients, "transcript", interrupted)
    assert await talker.agents_view() == before


async def test_a_view_that_cannot_be_finished_is_not_passed_off_as_whole(talker, monkeypatch):
    async def shed(*_):
        raise overloaded()

    monkeypatch.setattr(Clients, "transcript", shed)
    with pytest.raises(httpx.RemoteProtocolError):
        await talker.view()


@pytest.mark.parametrize(("limit", "count"), [(0, 0), (3, 3), (500, 16)])
async def test_a_limit_gives_the_latest_messages(stack, talker, limit, count):
    asked = {"message_limit": limit}
    view = (await stack.http.get(talker.path, params=asked, headers=talker.headers)).json()
    assert [each["text"] for each in view["messages"]] == [
        long_text(number) for number in range(LONG - count, LONG)
    ]
    assert view["has_earlier_messages"]


async def test_a_limit_is_checked_first_and_does_not_make_a_repeat_another_request(stack):
    customer, key = await new_customer(stack), {"Idempotency-Key": "once"}
    before = await customer.view()
    same = {"prompt_id": before["prompt"]["id"], "action": "REPEAT"}
    for limit in (-1, 501):
        assert (await customer.post(key, **same, message_limit=limit)).status_code == 422
    assert await customer.view() == before

    short = (await customer.post(key, **same, message_limit=1)).json()
    whole = (await customer.post(key, **same)).json()
    assert short == whole | {"messages": whole["messages"][-1:], "has_earlier_messages": True}


async def test_offers_that_were_shown_stay_in_a_short_view_while_a_draft_waits(stack):
    customer = await new_customer(stack)
    await customer.verify()
    await customer.answer(text=TRIP)
    await customer.agent_does("claim")
    whole = await customer.answer(action="REPEAT")
    assert whole["prompt"]["held"]
    assert whole["recommendations"]

    asked = {"message_limit": 0}
    short = (await stack.http.get(customer.path, params=asked, headers=customer.headers)).json()
    assert short["recommendations"] == whole["recommendations"]


@pytest.mark.parametrize("is_staff", [False, True])
async def test_a_page_shows_the_end_and_leads_to_the_whole(stack, talker, is_staff):
    if is_staff:
        http, start = await clerk(stack, Role.VIEWER), f"/console/sessions/{talker.session_id}"
        page = await http.get(start)
    else:
        http, page = stack.http, await stack.http.get(talker.link, follow_redirects=True)
    assert lines_in(page.text) == list(range(LONG - 16, LONG))

    [path] = re.findall(r'href="([^"]+/transcript)"', page.text)
    read, queries = "", [""]
    while queries:
        text = (await http.get(path + queries[0])).text
        read, queries = read + text, re.findall(r'rel="next" href="([^"]+)"', text)
    assert lines_in(read) == list(range(LONG))
    assert ("A private note" in read) == is_staff
