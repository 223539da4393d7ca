"""Mail through a real Postfix, and what comes back through a real Dovecot, with no relay."""

from dataclasses import replace
from email import message_from_bytes, policy
from email.message import EmailMessage

import pytest
from pydantic import SecretStr

from application_svc.outreach.requests import MailboxPosition
from application_svc.outreach.settings import mail_server, mailbox
from tests.gateway.customers import bearer
from tests.harness.database import private_cluster
from tests.harness.mail_servers import PASSWORD, mail_servers
from tests.harness.refusals import refused
from tests.harness.stack import running_stack
from tests.outreach.delivery.calls import MAIL, SEQUENCE, Run
from tests.outreach.delivery.recipients import Recipient, recipient
from tests.privacy.people import eventually

pytestmark = pytest.mark.system

START = MailboxPosition(validity=0, uid=0)


@pytest.fixture(scope="module")
async def servers():
    async with mail_servers() as servers:
        yield servers


@pytest.fixture(scope="module")
async def shared_stack(servers, tmp_path_factory):
    settings = {
        "smtp_host": "localhost",
        "smtp_port": servers.smtp_port,
        "smtp_security": "starttls",
        "imap_host": "localhost",
        "imap_port": servers.imap_port,
        "imap_poll_seconds": 0.1,
        "imap_username": "replies",
        "imap_password": PASSWORD,
        "smtp_ca_file": servers.ca_file,
        "imap_ca_file": servers.ca_file,
        "reply_address": "replies@insure.example",
        "mail_from": "hello@insure.example",
    }
    with private_cluster() as url:
        sandbox = tmp_path_factory.mktemp("sandbox")
        async with running_stack(url, sandbox, for_application=settings) as stack:
            yield stack


async def mail_to(them):
    theirs = replace(mailbox(them.stack.settings.application), username="customers")

    async def look():
        fetched = await theirs.after(START)
        mails = (message_from_bytes(each.content, policy=policy.default) for each in fetched)
        return [mail for mail in mails if them.email in mail["To"]]

    [mail] = await eventually(look)
    return mail


async def reply(them, to, text, **headers):
    mail = EmailMessage()
    headers |= {"From": them.email, "To": to["Reply-To"], "In-Reply-To": to["Message-ID"]}
    for name, value in headers.items():
        mail[name] = value
    mail.set_content(text)
    async with mail_server(them.stack.settings.application).client() as smtp:
        await smtp.send_message(mail)


async def test_a_reply_stops_a_sequence_and_an_out_of_office_note_does_not(stack):
    them = await recipient(stack)
    await them.send(SEQUENCE, until=["SENT", "QUEUED", "QUEUED"])
    mail = await mail_to(them)
    assert them.run.ids["message_id"] not in mail["Message-ID"]

    await reply(them, mail, "I am away.", **{"Auto-Submitted": "auto-replied"})
    await reply(them, mail, "아들도 추가할 수 있나요?")

    first, *_ = await them.reaches("DELIVERED", "STOPPED REPLIED", "STOPPED REPLIED")
    assert first["replies"] == ["아들도 추가할 수 있나요?"]

    await stack.query("UPDATE application.mailboxes SET validity = 1")  # As if it were renumbered.
    await reply(them, mail, "Please unsubscribe me.")

    async def is_opted_out():
        path = f"/api/leads/{them.run.ids['lead_id']}/hindrance"
        found = await stack.http.get(path, headers=bearer(stack.staff_token()))
        return found.json()["reason"] == "OPTED_OUT"

    await eventually(is_opted_out)
    assert len((await them.run("GetMessage"))["replies"]) == 2


async def test_a_bounce_stops_a_sequence_and_the_next(stack):
    listing = (await recipient(stack)).listing | {"email": "gone@example.com", "phone": None}
    them = Recipient(stack, Run(stack), listing)
    await them.run.add_lead(party_id=await them.record())

    first, *_ = await them.send(SEQUENCE, until=["BOUNCED", "STOPPED BOUNCED", "STOPPED BOUNCED"])

    assert first["provider_code"] == "5.1.1"
    await them.send(MAIL | {"subject": "Hello again"}, until=["STOPPED BOUNCED"])


async def test_the_mailbox_is_opened_only_with_its_password_and_a_trusted_certificate(
    stack, servers
):
    box = mailbox(stack.settings.application)
    by_starttls = replace(box, security="starttls", port=servers.starttls_port)
    await by_starttls.check()

    for untrusted in box, by_starttls:
        with refused("MAILBOX_UNAVAILABLE"):
            await replace(untrusted, ca_file=None).check()
    for wrong in {"folder": "Elsewhere"}, {"password": SecretStr("a guess")}:
        with refused("MAILBOX_REFUSED"):
            await replace(box, **wrong).check()
