"""What a mail that comes back is taken for. The samples are written here, after the RFCs."""

from uuid import uuid4

import pytest

from application_svc.outreach.adapters.incoming_mail import read_incoming
from application_svc.outreach.adapters.reply_addresses import ReplyAddresses
from servicekit.crypto.sealing import Hasher

ADDRESSES = ReplyAddresses("replies@insure.example", Hasher("11" * 32))
OURS = ADDRESSES.of(MESSAGE_ID := uuid4())
TO_US = f"To: Acme <{OURS}>\nFrom: dana@example.com\n"


def report(kind, fields, to=OURS):
    return (
        f"To: {to}\nContent-Type: multipart/report; report-type={kind}; boundary=b\n\n"
        f"--b\n\nSorry.\n--b\nContent-Type: message/{kind}\n\n{fields}\n\n"
        f"--b\nContent-Type: text/rfc822-headers\n\nReply-To: {OURS}\n\n--b--\n"
    )


def status(action, code):
    return (
        f"Reporting-MTA: dns; mx\n\nFinal-Recipient: rfc822; d@x\nAction: {action}\nStatus: {code}"
    )


SAMPLES = {
    "a reply": (f"{TO_US}\nCan I add my son?", ("REPLIED", "Can I add my son?")),
    "in capitals": (f"{TO_US.upper()}\nYes", ("REPLIED", "Yes")),
    "a blind copy": (f"Delivered-To: {OURS}\nTo: x@example.com\n\nYes", ("REPLIED", "Yes")),
    "only a subject": (
        f"{TO_US}Subject: =?utf-8?b?7IiY7Iug6rGw67aA?=\n\n",
        ("REPLIED", "수신거부"),
    ),
    "Korean Outlook": (
        f"{TO_US}Content-Type: text/plain; charset=ks_c_5601-1987\n"
        "Content-Transfer-Encoding: base64\n\nvPa9xbDFus4=",
        ("REPLIED", "수신거부"),
    ),
    "an unknown charset": (f"{TO_US}Content-Type: text/plain; charset=x\n\nHi", ("REPLIED", "Hi")),
    "HTML alone": (
        f"{TO_US}Content-Type: text/html\n\n<style>p{{}}</style><p>Tom &amp; I</p>"
        "<blockquote>Unsubscribe</blockquote>",
        ("REPLIED", "Tom & I"),
    ),
    "a bounce": (report("delivery-status", status("failed", "5.1.1")), ("BOUNCED", "5.1.1")),
    "one to the plain address": (
        report("delivery-status", status("failed", "5.1.1"), "replies@insure.example"),
        ("BOUNCED", "5.1.1"),
    ),
    "one in plain words": (
        f"To: {OURS}\nFrom: MAILER-DAEMON@mx\nSubject: failure notice\n\nNo mailbox (#5.1.1)",
        ("BOUNCED", "5.1.1"),
    ),
    "a complaint": (report("feedback-report", "Feedback-Type: abuse"), ("COMPLAINED", "")),
    "a delay": (report("delivery-status", status("delayed", "4.4.1")), None),
    "one in plain words too": (f"To: {OURS}\nFrom: Mailer-Daemon@mx\nSubject: Warning\n\n", None),
    "not spam": (report("feedback-report", "Feedback-Type: not-spam"), None),
    "a read receipt": (report("disposition-notification", "Disposition: displayed"), None),
    "out of office": (f"{TO_US}Auto-Submitted: auto-replied\n\nAway until May.", None),
    "about no mail": ("To: replies@insure.example\n\nSTOP", None),
    "a quoted address": (f"To: replies@insure.example\n\nSTOP {OURS}", None),
    "another key's address": (
        f"To: {ReplyAddresses(ADDRESSES.mailbox, Hasher('22' * 32)).of(MESSAGE_ID)}\n\nSTOP",
        None,
    ),
    "nothing": ("", None),
}


@pytest.mark.parametrize(("mail", "meaning"), SAMPLES.values(), ids=SAMPLES)
def test_what_a_mail_is(mail, meaning):
    event = read_incoming(mail.replace("\n", "\r\n").encode(), "1", ADDRESSES)

    assert (event and (event.kind, event.text or event.provider_code or "")) == meaning
    assert event is None or event.message_id == MESSAGE_ID
