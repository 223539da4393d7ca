"""The rules of sending, with no service running."""

from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from itertools import permutations
from uuid import uuid4

import pytest
from pydantic import ValidationError

from application_svc.outreach import requests
from application_svc.outreach.adapters.mail import MailServer
from application_svc.outreach.model.drafts import DraftPart, MessageDraft
from application_svc.outreach.model.leads import NewLead
from application_svc.outreach.model.messages import EventKind, Letter, ProviderEvent
from application_svc.outreach.rules import compose, drafts, message_status, provider_events
from application_svc.outreach.rules.leads import new_lead
from application_svc.outreach.settings import OutreachSettings
from servicekit.errors import ServiceError
from tests.outreach.delivery.calls import SEQUENCE, prospect

NOW = datetime(2027, 3, 1, 15, tzinfo=UTC)
LEAD = new_lead(uuid4(), NewLead(**prospect()), NOW)
SERVER = MailServer("", 0, "none", None, None, None, "Coverline", "hello@coverline.example", 1)
LONG_LINK = f"https://insure.example/unsubscribe/{'t' * 120}"


def approved(draft=SEQUENCE, edited=None):
    ids = {"request_id": uuid4(), "run_id": uuid4(), "lead_id": LEAD.lead_id}
    [approval] = drafts.propose([], requests.ProposeDraft(**ids, draft=draft, remarks=()), NOW)
    verdict = requests.DecideDraft(**ids, approval_id=uuid4(), decision="APPROVE", validate_only=0)
    return drafts.decide(approval, verdict.but(draft=edited), uuid4(), NOW)


def on_the_wire(name="Dana Lee", subject="Hello"):
    to = requests.Deliver(
        request_id=uuid4(),
        message_id=uuid4(),
        address="dana@example.com",
        name=name,
        link=LONG_LINK,
        unsubscribe_link=LONG_LINK,
        other_party_ids=(),
    )
    return SERVER.compose(Letter(subject=subject, text="본문"), to, NOW).as_bytes()


@pytest.mark.parametrize(
    "words",
    [
        *(f"Dana{gap}Bcc: eve@example.com" for gap in ("\r\n", "\n", "\r", "\x85", "\u2028", "\v")),
        "=?utf-8?q?Dana=0D=0ABcc:_eve@example.com?=",
        "=\x01?utf-8?q?Dana=0ABcc:_eve@example.com?=",
        'Dana" <eve@example.com>, "',
        "김서연, <eve@example.com>\nBcc: eve@example.com",
        "Lee, " * 20 + "eve@example.com",
    ],
)
def test_nothing_in_a_name_or_a_subject_can_add_a_header_or_a_recipient(words):
    usual = message_from_bytes(on_the_wire(), policy=policy.default)
    mail = message_from_bytes(on_the_wire(words, words), policy=policy.default)
    assert mail.keys() == usual.keys()
    assert [each.addr_spec for each in mail["To"].addresses] == ["dana@example.com"]
    assert mail.get_content().strip() == "본문"


def test_a_long_unsubscribe_link_stays_whole_and_the_mail_is_seven_bit():
    wire = on_the_wire("김서연", "(광고) " + "여행자보험 견적 " * 10)
    assert f"\r\nList-Unsubscribe: <{LONG_LINK}>\r\n".encode() in wire
    assert wire.isascii()


@pytest.mark.parametrize("locale", ["ko", "en"])
def test_a_korean_message_starts_with_its_label_once_in_any_language(locale):
    sender, reader = compose.Sender("Acme", "1 Main St"), compose.Recipient("KR", locale, "L", "U")
    for subject in ("견적", "(광고) 견적"):
        assert compose.mail(DraftPart(subject=subject), sender, reader).subject == "(광고) 견적"
    assert compose.whatsapp(DraftPart(body="견적"), sender, reader).text.startswith("(광고) ")


@pytest.mark.parametrize(
    ("phone", "takes"), [("+12125550123", False), ("+14165550123", True), ("+821012345678", True)]
)
def test_only_us_numbers_take_no_marketing_template(phone, takes):
    assert compose.takes_marketing_templates(phone) is takes


def test_a_message_is_approved_only_in_the_very_words_that_were():
    approval = approved()
    first, second, _ = message_status.queue(approval, LEAD, NOW)
    assert message_status.is_approved(second, approval)
    assert not message_status.is_approved(first.but(body="Other words"), approval)
    assert not message_status.is_approved(first.but(lead_id=uuid4()), approval)
    tampered = approval.but(draft=approval.draft.but(body="Other words"))
    assert not message_status.is_approved(first.but(body="Other words"), tampered)


@pytest.mark.parametrize("body", ["Hi {name}, see {link}", "See {Link}", "See {{link}}"])
def test_an_edit_can_hold_no_placeholder_but_the_link(body):
    with pytest.raises(ServiceError) as refused:
        approved(edited=MessageDraft(subject="Hello", body=body))
    assert [violation.field for violation in refused.value.violations] == ["draft.body"]


def test_a_newer_sequence_replaces_what_is_left_of_the_old():
    first, *rest = message_status.queue(approved(), LEAD, NOW)
    thread = (
        message_status.accepted(first, NOW),
        *rest,
        *message_status.queue(approved(), LEAD, NOW),
    )
    reasons = [message.reason for message in message_status.settled(thread, NOW)]
    assert reasons == [None, "REPLACED", "REPLACED", None, None, None]


@pytest.mark.parametrize(
    "happenings", [("ACCEPTED", "DELIVERED", "BOUNCED"), ("DELIVERED", "REPLIED", "COMPLAINED")]
)
def test_news_has_the_same_result_in_any_order(happenings):
    first = message_status.begun(message_status.queue(approved(), LEAD, NOW)[0], uuid4(), NOW)
    results = set()
    for order in permutations(happenings):
        message = first
        for kind in order:
            message = provider_events.apply_event(
                message, ProviderEvent("", EventKind(kind)), NOW + timedelta(hours=1)
            )
        results.add(message)
    assert len(results) == 1


@pytest.mark.parametrize(
    ("text", "objects"),
    [
        ("STOP", True),
        (" Stop, please!", True),
        ("Please don’t email me again", True),
        ("Unsubscribe me", True),
        ("수신 거부합니다", True),
        ("그만 보내세요", True),
        ("Hi,\nplease unsubscribe me", True),
        ("Hello\r\n\r\nSTOP\r\nSent from my phone", True),
        ("On Monday, Acme wrote:\n> Your quote\n\nTake me off your mailing list.", True),
        ("I'd like to opt out of these emails", True),
        ("Stop sending me this", True),
        ("안녕하세요.\n더 이상 메일 보내지 마세요", True),
        ("Can I opt out of baggage cover?", False),
        ("Remove me as a driver, and take me off the policy", False),
        ("Don't send the policy by post", False),
        ("Please don't unsubscribe me", False),
        ("Please don't stop sending these", False),
        ("안녕하세요.\n수신거부 합니다.", True),
        ("Thanks for the quote, which looks fine to me. But can I opt out\nof theft cover?", False),
        ("Yes!\n-----Original Message-----\nSubject: Your quote\nUnsubscribe:", False),
        ("Yes!\nOn Monday, Acme wrote:\nYour quote\nUnsubscribe:", False),
        ("증권은 우편으로 보내지 마세요", False),
        ("When does the cover stop?", False),
        ("Sounds good.\n\n> Unsubscribe: https://insure.example", False),
        ("> 수신거부(Unsubscribe): https://insure.example\n감사합니다", False),
        ("", False),
    ],
)
def test_only_a_reply_that_asks_us_to_stop_is_an_opt_out(text, objects):
    assert provider_events.is_objection(ProviderEvent("", EventKind.REPLIED, text=text)) is objects


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"smtp_host": "mail", "mail_from": "a@b.example"}, "sender_postal_address"),
        ({"smtp_username": "u", "smtp_password": "p", "smtp_security": "none"}, "in the clear"),
        ({"whatsapp_url": "https://graph.example"}, "whatsapp_token"),
        ({"mail_webhook_secret": "whsec_"}, "16 bytes"),
    ],
)
def test_a_channel_that_is_half_set_up_stops_the_start(given, named):
    with pytest.raises(ValidationError, match=named):
        OutreachSettings(**given)
