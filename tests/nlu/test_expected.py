from dataclasses import replace

import pytest

from orchestrator.nlu import Intent, parse
from tests.nlu.scenes import opening


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("why do you need all that, what's the price", Intent.PRICE_FIRST),
        ("보험료 먼저 알 수 있어요?", Intent.PRICE_FIRST),
        ("could you text me a link", Intent.LATER),
        ("이따 이어서 할게요", Intent.LATER),
        ("never mind, carry on", Intent.CARRY_ON),
        ("상담원 필요 없어요 계속해 주세요", Intent.CARRY_ON),
        ("send it again", Intent.RESUBMIT),
        ("그대로 다시 제출할게요", Intent.RESUBMIT),
    ],
)
def test_a_request_is_heard_only_where_it_is_expected(text, intent):
    scene = opening("US")
    assert parse(text, replace(scene, expected=frozenset({intent}))).intent is intent
    assert parse(text, replace(scene, expected=frozenset())).intent is not intent
