"""What providers tell us, and what others might."""

import asyncio
import hmac
import json
from base64 import b64encode
from datetime import timedelta
from unittest.mock import patch
from uuid import uuid4

import pytest

from application_svc.outreach.settings import webhook_key
from tests.harness.refusals import refused
from tests.identity.staffing import new_workspace
from tests.outreach.delivery.calls import SEQUENCE, WHATSAPP, Run
from tests.outreach.delivery.recipients import Recipient, recipient

WAITING = ["DELIVERED", "QUEUED", "QUEUED"]


def mail_webhook(stack, message_id, kind="replied", *, key=None, age=timedelta(), **data):
    data = {"message_id": f"<{message_id}@coverline.example>", **data}
    body = json.dumps({"type": f"email.{kind}", "data": data}).encode()
    event_id, stamp = uuid4().hex, str(int((stack.clock() - age).timestamp()))
    key = key or webhook_key(stack.settings.application.mail_webhook_secret)
    digest = hmac.digest(key, f"{event_id}.{stamp}.".encode() + body, "sha256")
    signatures = f"v1,AAAA v1,{b64encode(digest).decode()}"
    headers = {"webhook-id": event_id, "webhook-timestamp": stamp, "webhook-signature": signatures}
    return {"url": "/api/webhooks/mail", "content": body, "headers": headers}


def whatsapp_webhook(stack, value, *, key=None):
    body = json.dumps({"entry": [{"changes": [{"field": "messages", "value": value}]}]}).encode()
    key = key or stack.settings.application.whatsapp_app_secret.get_secret_value().encode()
    headers = {"X-Hub-Signature-256": f"sha256={hmac.digest(key, body, 'sha256').hex()}"}
    return {"url": "/api/webhooks/whatsapp", "content": body, "headers": headers}


async def statuses(stack, *webhooks):
    responses = await asyncio.gather(*(stack.http.post(**webhook) for webhook in webhooks))
    return [response.status_code for response in responses]


async def test_a_forged_webhook_changes_nothing_and_a_repeated_one_counts_once(stack):
    them = await recipient(stack)
    message_id = (await them.send(SEQUENCE, until=WAITING))[0]["message_id"]
    real = mail_webhook(stack, message_id, text="Can I add my son?\0")
    forged = [
        mail_webhook(stack, message_id, key=b"a guess"),
        mail_webhook(stack, message_id, age=timedelta(minutes=6)),
        real | {"content": real["content"].replace(b"replied", b"complained")},
        real | {"headers": real["headers"] | {"webhook-id": "another"}},
        real | {"headers": {}},
        real | {"url": "/api/webhooks/whatsapp"},
        whatsapp_webhook(stack, {}, key=b"a guess"),
    ]
    assert set(await statuses(stack, *forged)) == {401}
    await them.reaches(*WAITING)

    assert await statuses(stack, real, real, real) == [204] * 3
    first, *_ = await them.reaches("DELIVERED", "STOPPED REPLIED", "STOPPED REPLIED")
    assert first["replies"] == ["Can I add my son?"]


async def test_news_that_is_not_for_us_is_taken_and_dropped(stack):
    status = {"id": "wamid.1", "status": "read", "timestamp": "1750000000"}
    theirs = [
        mail_webhook(stack, uuid4()),
        mail_webhook(stack, "someone-elses"),
        mail_webhook(stack, uuid4(), "opened"),
        whatsapp_webhook(stack, {"statuses": [status]}),
        whatsapp_webhook(stack, {"event": "APPROVED"}),
    ]
    assert await statuses(stack, *theirs) == [204, 204, 204, 200, 200]


@pytest.mark.parametrize(
    ("kind", "first", "rest", "next_time"),
    [
        ("bounce", "BOUNCED", "STOPPED BOUNCED", "STOPPED BOUNCED"),
        ("complaint", "DELIVERED", "STOPPED OPTED_OUT", "STOPPED OPTED_OUT"),
    ],
)
async def test_a_bounce_or_a_complaint_stops_a_sequence_and_the_next(
    stack, kind, first, rest, next_time
):
    them = await recipient(stack)
    await them.send(SEQUENCE, until=WAITING)
    await stack.sandbox.react(them.email, kind)
    await them.reaches(first, rest, rest)
    await them.send(until=[next_time])


async def test_stop_on_whatsapp_opts_out_of_mail_too(stack):
    them = await recipient(stack, "KR")
    await them.send(WHATSAPP, until=["DELIVERED"])
    said = {"id": f"wamid.{uuid4()}", "from": them.phone[1:], "timestamp": "1750000000"}
    stop = whatsapp_webhook(stack, {"messages": [said | {"text": {"body": "수신거부"}}]})
    assert await statuses(stack, stop, stop) == [200, 200]
    assert (await them.run("GetMessage"))["replies"] == ["수신거부"]
    await them.send(until=["STOPPED OPTED_OUT"])


async def test_a_whatsapp_reply_reaches_one_tenant_and_a_stop_all_that_wrote(stack):
    ours = await recipient(stack, "KR")
    theirs = Recipient(stack, Run(stack, (await new_workspace(stack)).tenant_id), ours.listing)
    await theirs.run.add_lead(party_id=await theirs.record(), market="KR")
    for them, words in ((ours, "Hello"), (theirs, "Hello"), (ours, "Hello again")):
        await them.send(WHATSAPP | {"whatsapp_text": words}, until=["DELIVERED"])
    wamid = f"wamid.{uuid4()}"
    read = {"id": wamid, "status": "read", "biz_opaque_callback_data": theirs.run.ids["message_id"]}
    await statuses(stack, whatsapp_webhook(stack, {"statuses": [read]}))

    for text, more in (("How much?", {"context": {"id": wamid}}), ("STOP", {})):
        said = {"id": f"wamid.{uuid4()}", "from": ours.phone[1:], "timestamp": "1750000000"}
        said |= {"text": {"body": text}} | more
        await statuses(stack, whatsapp_webhook(stack, {"messages": [said]}))

    for them, reply in ((ours, "STOP"), (theirs, "How much?")):
        assert (await them.run("GetMessage"))["replies"] == [reply]
    await asyncio.gather(*(them.send(until=["STOPPED OPTED_OUT"]) for them in (ours, theirs)))


async def mexican(stack):
    """Someone whose `wa_id` is not their number."""
    them = await recipient(stack, "KR")
    phone = f"+52551{them.phone[-7:]}"
    them = Recipient(stack, Run(stack), them.listing | {"email": f"mx{them.email}", "phone": phone})
    await them.run.add_lead(party_id=await them.record(), market="KR")
    return them


@pytest.mark.parametrize("hides_number", [False, True])
@pytest.mark.parametrize("kind", ["reply", "stop_marketing"])
async def test_a_stop_counts_under_any_of_whatsapps_ids_for_the_person(stack, kind, hides_number):
    them = await mexican(stack)
    await them.send(WHATSAPP, until=["DELIVERED"])
    await stack.sandbox.react(them.phone, kind, "STOP", hides_number=hides_number)
    await them.send(until=["STOPPED OPTED_OUT"])


@pytest.mark.parametrize("how", [{}, {"quotes": True, "hides_number": True}])
async def test_a_reply_is_matched_and_opens_the_window_though_no_status_came(stack, how):
    them = await mexican(stack)
    with patch("sandbox.webhooks.Webhooks.post_later"):
        await them.send(WHATSAPP, until=["SENT"])
    await stack.sandbox.react(them.phone, text="How much?", **how)
    assert (await them.run("GetMessage"))["replies"] == ["How much?"]

    await them.send(WHATSAPP | {"whatsapp_text": "Again: {link}"}, until=["DELIVERED"])
    assert [bool(each["template"]) for each in await them.chats()] == [True, False]


async def test_only_a_stop_to_marketing_by_that_person_is_an_opt_out(stack):
    them = await recipient(stack, "KR")
    await them.send(WHATSAPP, until=["DELIVERED"])
    said = {"wa_id": them.phone[1:], "category": "marketing_messages", "timestamp": 1750000000}
    others = [said | {"value": "resume"}, said | {"value": "stop", "wa_id": "15550100"}]
    assert await statuses(stack, whatsapp_webhook(stack, {"user_preferences": others})) == [200]
    await them.send(until=["DELIVERED"])


async def test_a_reply_stops_the_persons_other_leads_too(stack):
    them = await recipient(stack)
    listing = them.listing | {"full_name": "D. Lee", "email": f"other-{them.email}"}
    again = Recipient(stack, Run(stack), listing)
    await again.run.add_lead(party_id=await again.record())
    await asyncio.gather(them.send(until=["DELIVERED"]), again.send(SEQUENCE, until=WAITING))

    await stack.sandbox.react(them.email, text="Call me")
    stack.clock.advance(timedelta(days=3))

    await again.reaches("DELIVERED", "STOPPED REPLIED", "STOPPED REPLIED")


async def test_a_subscription_is_confirmed_only_with_the_verify_token(stack):
    async def answer(token):
        query = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "42"}
        return await stack.http.get("/api/webhooks/whatsapp", params=query)

    token = stack.settings.application.whatsapp_verify_token.get_secret_value()
    assert (await answer(token)).text == "42"
    assert (await answer("a guess")).status_code == 403


async def test_the_sandboxs_page_shows_a_mail_as_text_and_lets_a_person_reply(stack):
    them, sandbox = await recipient(stack), stack.sandbox.http
    await them.send(SEQUENCE | {"body": "<b>Hello</b> {link}"}, until=WAITING)
    assert f'&lt;b&gt;Hello&lt;/b&gt; <a href="{stack.url}/' in (await sandbox.get("/")).text

    await sandbox.post("/inbox/reactions/form", data={"to": them.email, "text": "Thanks"})
    await them.reaches("DELIVERED", "STOPPED REPLIED", "STOPPED REPLIED")


def whatsapp_status(them, status, code=None, *, wamid):
    about = {"id": wamid, "biz_opaque_callback_data": them.run.ids["message_id"]}
    errors = [{"code": code}] if code else []
    return whatsapp_webhook(
        them.stack, {"statuses": [about | {"status": status, "errors": errors}]}
    )


async def test_whatsapp_that_is_held_back_goes_a_day_later_and_an_unpaid_one_when_resent(stack):
    them = await recipient(stack, "KR")

    async def fail_with(code):
        wamid = (await them.chats())[-1]["provider_id"]
        for status in ("failed", code), ("sent", None):  # The order of webhooks is not promised.
            await statuses(stack, whatsapp_status(them, *status, wamid=wamid))

    with patch("sandbox.webhooks.Webhooks.post_later"):
        await them.send(WHATSAPP, until=["SENT"])
        await fail_with(131049)
        await them.reaches("QUEUED UNAVAILABLE")
        stack.clock.advance(timedelta(hours=24, minutes=1))
        await them.reaches("SENT")
        await fail_with(131042)
        [dead] = await them.reaches("DEAD REFUSED")

    assert dead["provider_code"] == "131042"
    await them.run("RequeueMessage")
    await them.reaches("DELIVERED")
    assert len(await them.chats()) == 3


async def test_a_message_to_another_number_of_the_same_app_is_no_reply(stack):
    them = await recipient(stack, "KR")
    await them.send(WHATSAPP, until=["DELIVERED"])

    for number in "the help desk's", stack.settings.application.whatsapp_phone_number_id:
        said = {"id": f"wamid.{uuid4()}", "from": them.phone[1:], "timestamp": "1750000000"}
        value = {"messages": [said | {"text": {"body": number}}]}
        await statuses(
            stack, whatsapp_webhook(stack, value | {"metadata": {"phone_number_id": number}})
        )

    assert (await them.run("GetMessage"))["replies"] == [number]


async def test_a_whatsapp_text_must_fit_its_template_with_its_links_filled_in(stack):
    them = await recipient(stack, "KR")
    with refused("INVALID_FIELD"):
        await them.run.propose(WHATSAPP | {"whatsapp_text": "{link} " * 6})

    with patch("application_svc.outreach.rules.compose.TEMPLATE_LENGTH", 60):
        await them.send(WHATSAPP, until=["DEAD TOO_LONG"])
    assert await them.chats() == []
