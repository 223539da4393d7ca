"""What someone has bought or been sent, as the outbox and the console both heed it."""

import asyncio
from datetime import timedelta
from types import SimpleNamespace
from uuid import uuid4

from servicekit.auth.tokens import Role
from tests.gateway.console.desks import clerk, hidden
from tests.gateway.customers import bearer
from tests.harness.customers import go_on
from tests.outreach.delivery.calls import MAIL, SEQUENCE, Run
from tests.outreach.delivery.recipients import Recipient, recipient
from tests.outreach.leads.people import People
from tests.outreach.runs.follow_ups import FollowUp, leaver
from tests.privacy.people import eventually
from tests.way_back.inbox import all_sent, send_notices

OTHER_WORDS = MAIL | {"subject": "One more thing"}


async def hindrance(them, **draft):
    path = f"/api/leads/{them.run.ids['lead_id']}/hindrance"
    found = await them.stack.http.get(path, params=draft, headers=bearer(them.stack.staff_token()))
    return found.raise_for_status().json()["reason"]


async def at_the_gate(stack):
    """Someone who left a quote, their run, and the page of its draft."""
    customer = await leaver(stack)
    follow_up = await FollowUp(stack).of(customer)
    await follow_up.start()
    follow_up.records.ids["approval_id"] = follow_up.run["approval_id"]
    them = Recipient(stack, follow_up.records, customer.details)
    return customer, them, f"/console/approvals/{follow_up.run['approval_id']}"


async def test_the_same_words_go_once_and_others_still_can(stack):
    them = await recipient(stack)
    await them.send(until=["DELIVERED"])
    them.run.ids["run_id"] = str(uuid4())

    again = await them.run.propose(MAIL)
    assert await hindrance(them, approval_id=again["approval_id"]) == "ALREADY_SENT"
    assert await hindrance(them) is None
    await them.send(until=["STOPPED ALREADY_SENT"])
    await them.send(OTHER_WORDS, until=["DELIVERED"])


async def test_someone_who_was_imported_and_left_a_quote_gets_one_sequence(stack):
    customer = await leaver(stack)
    quoted = Recipient(stack, (await FollowUp(stack).of(customer)).records, customer.details)
    listing = customer.contact | {"market": "US", "marketing_consent": True}
    listed = Recipient(stack, Run(stack), listing)
    await listed.run.add_lead(party_id=await listed.record(), source="IMPORT")
    await quoted.approve(SEQUENCE)
    await listed.approve(SEQUENCE | {"subject": "Hello"})

    await asyncio.gather(quoted.queue(), listed.queue())

    async def firsts():
        return sorted([(await each.messages())[0]["status"] for each in (quoted, listed)])

    async with asyncio.timeout(30):
        while {"QUEUED", "SENDING", "SENT"} & set(await firsts()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert await firsts() == ["DELIVERED", "STOPPED"]
    assert len(await quoted.mails()) == 1
    assert {await hindrance(each) for each in (quoted, listed)} == {None, "OTHER_SEQUENCE"}


async def test_a_colleague_on_the_same_phone_gets_a_sequence_of_their_own(stack):
    first = await recipient(stack)
    listing = first.listing | {"full_name": "Sam Ruiz", "email": f"sam{first.email}"}
    second = Recipient(stack, Run(stack), listing)
    await second.run.add_lead(party_id=await second.record())

    for them in first, second:
        await them.send(SEQUENCE, until=["DELIVERED", "QUEUED", "QUEUED"])


async def test_an_address_that_bounced_is_not_written_to_however_much_later(stack):
    them = await recipient(stack)
    await them.send(until=["DELIVERED"])
    await stack.sandbox.react(them.email, "bounce")
    stack.clock.advance(timedelta(days=90))

    assert await hindrance(them) == "BOUNCED"
    await them.send(OTHER_WORDS, until=["STOPPED BOUNCED"])


async def test_a_waiting_draft_closes_and_says_why_when_they_buy_or_opt_out(stack, monkeypatch):
    send_notices(monkeypatch)
    manager = await clerk(stack, Role.MANAGER)
    (buyer, bought, _), (objector, objected, _), (_, undecided, path) = [
        await at_the_gate(stack) for _ in range(3)
    ]

    await go_on(buyer, None)
    party_id = objector.view["session"]["party_id"]
    await People(stack, stack.tenant_id).ask("OptOut", party_id=party_id)

    async def rejection(them):
        [draft] = (await them.run("GetFollowUp"))["approvals"]
        return draft["status"] == "REJECTED" and draft["note"]

    assert "They have bought" in await eventually(lambda: rejection(bought))
    assert "They have opted out" in await eventually(lambda: rejection(objected))
    assert not await rejection(undecided)
    assert 'id="hindrance"' not in (await manager.get(path)).text
    await all_sent(SimpleNamespace(stack=stack, session_id=buyer.session_id))


async def test_a_draft_for_someone_who_has_bought_already_says_so(stack):
    buyer, _, path = await at_the_gate(stack)

    await go_on(buyer, None)  # No job follows a sale here, as if the draft had come later.

    assert "They have bought" in (await (await clerk(stack, Role.MANAGER)).get(path)).text


async def test_an_edit_without_the_link_is_questioned_and_its_dead_letter_shows_on_the_run(stack):
    manager, (_, them, path) = await clerk(stack, Role.MANAGER), await at_the_gate(stack)
    edit = {
        "content_hash": hidden(await manager.get(path), "content_hash"),
        "edited": "true",
        "draft.subject": "Ring us",
        "draft.body": "Ring us to finish.",
        "drop.0": "true",
        "drop.1": "true",
    }

    asked = await manager.post(path, edit)
    assert (asked.status_code, "taken the link out" in asked.text) == (422, True)
    assert "Ring us to finish." in asked.text
    await stack.sandbox.fail("mail", "refusal")
    assert (await manager.post(path, edit | {"without_link": "true"})).status_code == 303

    [dead] = await them.reaches("DEAD REFUSED")
    page = (await manager.get(f"/console/runs/{dead['run_id']}")).text
    assert "is a dead letter" in page
    assert f"/console/messages/{dead['message_id']}" in page
    row = (await manager.get("/console/runs")).text.partition(dead["run_id"])[2]
    assert "Not sent" in row.partition("</tr>")[0]


async def test_a_dead_letter_that_is_given_up_takes_its_sequence_with_it(stack):
    them, manager = await recipient(stack), await clerk(stack, Role.MANAGER)
    await stack.sandbox.fail("mail", "refusal")
    dead, *_ = await them.send(SEQUENCE, until=["DEAD REFUSED", "QUEUED", "QUEUED"])
    path = f"/console/messages/{dead['message_id']}"
    assert f'action="{path}/dismiss"' in (await manager.get(path)).text

    for _ in range(2):
        assert (await manager.post(f"{path}/dismiss", {})).status_code == 303

    await them.reaches(*["STOPPED DISMISSED"] * 3)
    assert (await manager.post(path, {})).status_code == 409
