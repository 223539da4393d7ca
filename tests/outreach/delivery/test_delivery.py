"""From an approval to the sandbox's inbox, through the orchestrator's own sweep and jobs."""

import asyncio
import re
from datetime import timedelta
from unittest.mock import patch
from uuid import uuid4

import pytest

from application_svc import bootstrap as application
from application_svc.outreach.actions.delivery import Delivery
from application_svc.outreach.rules.message_status import ATTEMPT_LEASE
from cli.play.conversation import checked
from cli.stack.ports import LOOPBACK, free_port
from coverline.application.v1.outreach_outbox_pb2 import DeliverRequest
from coverline.application.v1.outreach_outbox_pb2_grpc import OutboxServiceStub
from sandbox.webhooks import Webhooks
from servicekit.auth.tokens import Role
from servicekit.rpc import client
from tests.harness.customers import customer_at, go_on
from tests.outreach.delivery.calls import SEQUENCE, WHATSAPP, Run
from tests.outreach.delivery.recipients import Recipient, recipient, set_hour
from tests.outreach.runs.follow_ups import FollowUp, leaver


@pytest.fixture
def no_webhooks():
    with patch.object(Webhooks, "post_later"):
        yield


async def resend(them, role=Role.MANAGER):
    headers = {"Authorization": f"Bearer {them.stack.staff_token(role)}"}
    path = f"/api/messages/{them.run.ids['message_id']}/resend"
    return (await them.stack.http.post(path, headers=headers)).status_code


async def test_a_mail_is_as_it_was_previewed_and_one_click_stops_its_follow_ups(stack):
    them = await recipient(stack)
    await them.send(SEQUENCE, until=["DELIVERED", "QUEUED", "QUEUED"])
    await them.queue()

    [mail], preview = await them.mails(), await them.run("PreviewDraft")
    headers, shown = mail["headers"], preview["letters"][0]
    assert re.sub(r"http\S+", "…", mail["text"]) == re.sub(r"\[.*\]", "…", shown["text"])
    assert (mail["subject"], headers["From"]) == (shown["subject"], preview["sender"])
    assert stack.settings.application.sender_postal_address in mail["text"]
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert them.email not in str(await them.run("GetMessage"))

    stack.clock.advance(timedelta(days=3))
    await them.reaches("DELIVERED", "DELIVERED", "QUEUED")
    one_click = {"List-Unsubscribe": "One-Click"}
    (
        await stack.http.post(headers["List-Unsubscribe"].strip("<>"), data=one_click)
    ).raise_for_status()
    await them.reaches("DELIVERED", "DELIVERED", "STOPPED OPTED_OUT")  # Days before it is due.
    assert [mail["subject"] for mail in await them.mails()] == ["Your quote", "Still there?"]


async def test_a_colleagues_opt_out_in_a_file_stops_whatsapp_to_their_number_but_not_mail(stack):
    them = await recipient(stack, "KR")
    await them.send(SEQUENCE, until=["DELIVERED", "QUEUED", "QUEUED"])
    by_mail = dict(them.run.ids)
    set_hour(stack, "KR", 22)
    them.run = Run(stack)
    await them.run.add_lead(party_id=await them.record(), market="KR")
    await them.send(WHATSAPP, until=["QUEUED QUIET_HOURS"])

    await them.record(full_name="Sam Oh", email=f"{uuid4().hex}@example.com", opted_out=True)

    await them.reaches("STOPPED OPTED_OUT")
    them.run.ids.update(by_mail)
    await them.reaches("DELIVERED", "QUEUED", "QUEUED")


async def test_a_consent_withdrawn_after_approval_sends_none(stack):
    them = await recipient(stack)
    await them.approve(SEQUENCE)
    await them.record(marketing_consent=False)
    await them.queue()
    await them.reaches(*["STOPPED NO_CONSENT"] * 3)
    assert await them.mails() == []
    assert await resend(them) == 409


@pytest.mark.parametrize("in_a_session", [False, True])
async def test_a_withdrawn_consent_stops_follow_ups_days_before_they_are_due(stack, in_a_session):
    them = await recipient(stack)
    await them.send(SEQUENCE, until=["DELIVERED", "QUEUED", "QUEUED"])

    if in_a_session:
        customer = await customer_at(stack, "IDENTITY_INFO")
        details = {"full_name": "Dana Lee", "email": them.email, "phone": them.phone}
        consents = {"consent_processing": True, "consent_marketing": False}
        await customer.answer({"fields": details | consents | {"date_of_birth": "1990-05-04"}})
    else:
        await them.record(marketing_consent=False)

    await them.reaches("DELIVERED", "STOPPED NO_CONSENT", "STOPPED NO_CONSENT")


async def test_a_line_break_in_a_name_or_a_subject_adds_no_header(stack):
    them = await recipient(stack, name="Dana\r\nBcc: eve@example.com")
    draft = {"channel": "EMAIL", "subject": "Hi\nBcc: eve@example.com", "body": "Hello"}
    await them.send(draft, until=["DELIVERED"])
    [mail] = await them.mails()
    assert "Bcc" not in mail["headers"]
    assert await stack.sandbox.inbox("eve@example.com") == []


async def test_a_korean_mail_waits_out_the_night_and_is_labelled(stack):
    them = await recipient(stack, "KR", "김서연")
    set_hour(stack, "KR", 23)
    [waiting] = await them.send(until=["QUEUED QUIET_HOURS"])
    assert (waiting["attempts"], await them.mails()) == (0, [])

    set_hour(stack, "KR", 8)
    await them.reaches("DELIVERED")
    [mail] = await them.mails()
    assert mail["subject"] == "(광고) Your quote"
    assert "수신거부" in mail["text"]
    assert mail["headers"]["To"] == f"김서연 <{them.email}>"


async def test_retries_run_out_and_a_manager_resends_the_dead_letter(stack):
    them, rests = await recipient(stack), stack.settings.application.delivery_retry_seconds
    await stack.sandbox.fail("mail", count=len(rests) + 1)
    await them.send(SEQUENCE, until=["QUEUED UNAVAILABLE", "QUEUED", "QUEUED"])
    while (message := await them.run("GetMessage"))["status"] != "DEAD":
        if message["status"] == "QUEUED":
            stack.clock.set(message["due_time"])
            await them.run("Deliver", **by_hand(them))
    assert (message["attempts"], message["provider_code"]) == (len(rests) + 1, "451")
    assert await them.mails() == []

    assert await resend(them, Role.AGENT) == 403
    assert sorted(await asyncio.gather(resend(them), resend(them))) == [200, 409]
    await them.reaches("DELIVERED", "QUEUED", "QUEUED")
    assert len(await them.mails()) == 1


async def test_a_refusal_is_not_retried(stack):
    them = await recipient(stack)
    await stack.sandbox.fail("mail", "refusal")
    [message] = await them.send(until=["DEAD REFUSED"])
    assert (message["attempts"], message["provider_code"]) == (1, "550")


async def test_a_lost_reply_is_settled_by_the_webhook(stack):
    them = await recipient(stack)
    await stack.sandbox.fail("mail", "lost_reply")
    first, second, _ = await them.send(SEQUENCE, until=["DELIVERED", "QUEUED", "QUEUED"])
    assert second["due_time"] == first["send_time"] + timedelta(days=3)
    assert len(await them.mails()) == 1


@pytest.mark.usefixtures("no_webhooks")
async def test_dying_after_the_provider_accepts_leaves_doubt_and_no_second_copy(stack):
    them, died = await recipient(stack), asyncio.Event()

    async def die(*_):
        died.set()
        raise SystemError

    with patch.object(Delivery, "_record", die):
        await them.send(until=["SENDING"])
        await died.wait()
    stack.clock.advance(ATTEMPT_LEASE)
    await them.reaches("DEAD IN_DOUBT")
    assert len(await them.mails()) == 1

    assert await resend(them) == 200
    await them.reaches("SENT")
    first, second = await them.mails()
    assert first["headers"]["Message-ID"] == second["headers"]["Message-ID"]


async def test_replicas_that_race_on_one_message_send_it_once(stack):
    them = await recipient(stack)
    settings = stack.settings.application.model_copy(update={"port": free_port()})
    async with (
        application.running(settings, stack.clock),
        client.channel(f"{LOOPBACK}:{settings.port}") as other,
    ):
        await them.approve()
        await them.queue()
        about = by_hand(them) | {"message_id": them.run.ids["message_id"]}
        await asyncio.gather(
            *(
                client.call(
                    OutboxServiceStub(replica).Deliver,
                    DeliverRequest(request_id=str(uuid4()), **about),
                    stack.orchestrator_token(),
                )
                for replica in [stack.channels["application"], other] * 4
            )
        )
    [message] = await them.reaches("DELIVERED")
    assert (message["attempts"], len(await them.mails())) == (1, 1)


@pytest.mark.parametrize("in_a_new_session", [False, True])
async def test_a_submission_stops_the_sequence(stack, in_a_new_session):
    customer = await leaver(stack, "NEEDS")
    them = Recipient(stack, (await FollowUp(stack).of(customer)).records, customer.details)
    await them.send(SEQUENCE, until=["DELIVERED", "QUEUED", "QUEUED"])
    assert f"{stack.url}/s/cl_" in (await them.mails())[0]["text"]

    if in_a_new_session:
        customer = await customer_at(stack, "IDENTITY_INFO")
        same_email = {"email": them.email, "consent_processing": True}
        checked(await customer.answer({"fields": customer.details | same_email}))
    await go_on(customer, None)
    stack.clock.advance(timedelta(days=3))
    await them.reaches("DELIVERED", "STOPPED SUBMITTED", "STOPPED SUBMITTED")


async def test_whatsapp_takes_a_template_unless_they_wrote_in_the_last_day(stack):
    them = await recipient(stack, "KR")
    await them.send(WHATSAPP, until=["DELIVERED"])
    await stack.sandbox.react(them.phone, text="얼마예요?")
    assert (await them.run("GetMessage"))["replies"] == ["얼마예요?"]
    await them.send(WHATSAPP | {"whatsapp_text": "Yes. Your quote:\n{link}"}, until=["DELIVERED"])
    await them.approve(WHATSAPP | {"whatsapp_text": "Still there? {link}"})
    stack.clock.advance(timedelta(hours=24))  # The approval outlasts the window.
    await them.queue()
    await them.reaches("DELIVERED")

    chats = await them.chats()
    assert [chat["template"] for chat in chats] == ["follow_up_kr/ko", "", "follow_up_kr/ko"]
    assert chats[1]["text"].startswith("(광고) ")
    assert chats[0]["text"] in chats[1]["text"]


async def test_whatsapp_needs_its_own_consent_and_sends_no_template_to_a_us_number(stack):
    blocked, unasked = await recipient(stack), await recipient(stack)
    await unasked.record(whatsapp_consent=False)
    await asyncio.gather(
        blocked.send(WHATSAPP, until=["DEAD TEMPLATE_BLOCKED"]),
        unasked.send(WHATSAPP, until=["STOPPED NO_CONSENT"]),
    )
    assert await blocked.chats() == await unasked.chats() == []


def by_hand(them):
    """What the orchestrator would give Deliver, for a test that does not wait for its sweep."""
    return {"address": them.email, "link": them.stack.url, "unsubscribe_link": them.stack.url}
