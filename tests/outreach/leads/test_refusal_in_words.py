"""Consent to marketing can be withdrawn in the conversation in which it was given."""

import pytest

from cli.play.conversation import checked
from orchestrator.nlu.intents.marketing import beside_marketing_refusal
from tests.outreach.leads.test_from_sessions import idle, made, swept
from tests.outreach.runs.follow_ups import leaver


@pytest.mark.parametrize(
    "text",
    [
        "unsubscribe", "Don’t send me marketing emails", "please stop sending me offers",
        "I withdraw my marketing consent", "no marketing emails please",
        "Take me off your mailing list.", "I don't want the newsletter", "Unsubscribe me, yes",
        "마케팅 수신 동의 철회할게요", "광고 보내지 마세요", "광고 문자는 안 받을래요", "수신거부",
    ],
)  # fmt: skip
def test_words_that_refuse_marketing(text):
    assert beside_marketing_refusal(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "stop", "no more offers", "can I unsubscribe later?", "I don't want to unsubscribe",
        "opt out of baggage cover", "take me off the policy", "I work in marketing",
        "no, marketing manager", "don't send me another code", "청약 철회할게요",
        "마케팅 일을 해요", "광고 보고 왔어요", "수신 거부는 안 할게요", "수신 거부할 수 있나요?",
    ],
)  # fmt: skip
def test_words_that_do_not(text):
    assert beside_marketing_refusal(text) is None


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Japan and Peru, $2,400, and don't send me marketing", "Japan and Peru, $2,400"),
        ("stop, and unsubscribe me", "stop"),
        ("Unsubscribe. Is skiing covered?", "           . Is skiing covered?"),
        ("일본 가요 광고는 보내지 마세요", "일본 가요"),
    ],
)
def test_the_rest_of_the_message_keeps_its_place(text, rest):
    assert beside_marketing_refusal(text) == rest


async def test_a_customer_who_refuses_in_words_is_not_followed_up(stack):
    customer, other = await leaver(stack), await leaver(stack)

    checked(await customer.answer({"text": "don't send me marketing emails"}))

    assert "won't send you offers" in customer.view["messages"][-2]["text"]
    assert customer.view["prompt"]["waiting_for"] == "DECISION"
    checked(await customer.answer({"text": "No marketing please, and make it $3,000"}))
    assert customer.view["needs"]["trip_cost"]["amount_minor"] == 300_000
    for each in customer, other:
        await idle(stack, each, hours=2)
    await swept(stack, customer, other)
    assert [await made(stack, each) for each in (customer, other)] == [[], ["SESSION_IDLE"]]
