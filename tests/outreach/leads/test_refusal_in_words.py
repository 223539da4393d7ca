"""Consent to marketing can be withdrawn in the conversation in which it was given."""

import pytest

from cli.play.conversation import checked
from orchestrator.graphs.onboarding.marketing_refusal import refuses_marketing
from tests.outreach.leads.test_from_sessions import idle, made, swept
from tests.outreach.runs.follow_ups import leaver


@pytest.mark.parametrize(
    "text",
    [
        "unsubscribe", "Don’t send me marketing emails", "please stop sending me offers",
        "I withdraw my marketing consent", "no marketing emails please",
        "Take me off your mailing list.", "I ticked that by mistake, I don't want the newsletter",
        "마케팅 수신 동의 철회할게요", "광고 보내지 마세요", "광고 문자는 안 받을래요", "수신거부",
    ],
)  # fmt: skip
def test_words_that_refuse_marketing(text):
    assert refuses_marketing(text)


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
    assert not refuses_marketing(text)


async def test_a_customer_who_refuses_in_words_is_not_followed_up(stack):
    customer, other = await leaver(stack), await leaver(stack)

    checked(await customer.answer({"text": "don't send me marketing emails"}))

    assert "won't send you offers" in customer.view["messages"][-2]["text"]
    assert customer.view["prompt"]["waiting_for"] == "DECISION"
    for each in customer, other:
        await idle(stack, each, hours=2)
    await swept(stack, customer, other)
    assert [await made(stack, each) for each in (customer, other)] == [[], ["SESSION_IDLE"]]
