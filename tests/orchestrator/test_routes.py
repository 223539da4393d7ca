"""The routes, with no database and no service."""

from typing import get_args

import pytest

from orchestrator.onboarding.nodes.handoff import HandoffFailed, on_error
from orchestrator.onboarding.routes import TAKERS, onward, stalled
from orchestrator.onboarding.state import DEFAULTS, Part

OPENED = DEFAULTS | {"session_id": "s", "last_input": "i", "case_revision": 1}
VERIFIED = OPENED | {"verified": True, "identity_result": "OTP_OK"}
LOOKING_UP = VERIFIED | {"lookups_to_join": ["vehicle", "driving_record"]}
PROFILED = VERIFIED | {"needs_complete": True}
OFFERED = PROFILED | {"offers_current": True, "eligible_count": 1}
ACCEPTED = OFFERED | {"accepted": True}
NAMED = ACCEPTED | {"parties_complete": True}
ANSWERED = NAMED | {"answers_complete": True}
CONFIRMED = ANSWERED | {"confirmed": True}

ROUTES = [
    (OPENED | {"case_revision": 0}, "open_records"),
    (OPENED, "ask_identity"),
    (OPENED | {"identity_result": "DETAILS_RECORDED"}, "match_partner"),
    (OPENED | {"identity_result": "MATCHED"}, "copy_evidence"),
    (OPENED | {"identity_result": "NOT_MATCHED"}, "send_code"),
    (OPENED | {"identity_result": "CODE_SENT"}, "ask_code"),
    (OPENED | {"identity_result": "CODE_LIMITED"}, "ask_code"),
    (OPENED | {"identity_result": "CODE_WRONG"}, "ask_code"),
    (OPENED | {"identity_result": "CODE_EXPIRED"}, "send_code"),
    (OPENED | {"identity_result": "CODE_UNDELIVERABLE"}, "ask_identity"),
    (OPENED | {"identity_result": "OTP_OK"}, "copy_evidence"),
    (OPENED | {"identity_result": "OTP_FAILED"}, "check_document"),
    (OPENED | {"identity_result": "DOC_NEEDED"}, "ask_identity"),
    (OPENED | {"identity_result": "DOC_OK"}, "copy_evidence"),
    (OPENED | {"identity_result": "DOC_FAILED"}, "hand_off"),
    (OPENED | {"identity_result": "AGENT_OK"}, "copy_evidence"),
    (VERIFIED | {"purchases_due": True}, "load_purchases"),
    (VERIFIED, "ask_needs"),
    (LOOKING_UP, "join_lookups"),
    (PROFILED, "recommend"),
    (PROFILED | {"conflicted": True}, "explain_conflict"),
    (OFFERED | {"eligible_count": 0, "parties_reopened": True}, "ask_parties"),
    (OFFERED | {"eligible_count": 0}, "explain_refusal"),
    (OFFERED, "ask_decision"),
    (ACCEPTED | {"repriced": True}, "announce_price"),
    (ACCEPTED, "ask_parties"),
    (NAMED, "ask_answers"),
    (ANSWERED, "ask_confirmation"),
    (ANSWERED | {"offers_current": False}, "recommend"),
    (ANSWERED | {"needs_complete": False}, "ask_needs"),
    (ANSWERED | {"verified": False, "identity_result": "DETAILS_RECORDED"}, "match_partner"),
    (CONFIRMED, "submit"),
    (CONFIRMED | {"awaiting_approval": True}, "ask_manager"),
    (CONFIRMED | {"awaiting_approval": True, "withdrawing": True}, "withdraw"),
    (CONFIRMED | {"withdrawing": True}, "withdraw"),
    (CONFIRMED | {"case_status": "SUBMITTED"}, "finish"),
    (OFFERED | {"case_status": "DECLINED"}, "finish"),
    (OPENED | {"case_status": "WITHDRAWN"}, "finish"),
    (OFFERED | {"pending": ["NEEDS", "PARTIES"]}, "take_needs"),
]


@pytest.mark.parametrize(("state", "node"), ROUTES)
def test_the_first_thing_not_done_comes_next(state, node):
    assert onward(state) == node


@pytest.mark.parametrize(("state", "_"), ROUTES)
def test_stop_is_honoured_in_every_state(state, _):
    assert onward(state | {"pending": ["STOP"]}) == "ask_stop"
    assert onward(state | {"pending": ["STOP"], "handoff_reason": "ERROR"}) == "ask_stop"


@pytest.mark.parametrize(("state", "node"), ROUTES)
def test_a_failed_node_hands_off_and_is_where_the_route_comes_back_to(state, node):
    failure = {"node": node, "kind": "TimeoutError"}
    if node == "hand_off":
        with pytest.raises(HandoffFailed):
            on_error(state, failure)
        return
    failed = state | on_error(state, failure)
    assert (onward(failed), failed["resume_node"]) == ("hand_off", node)
    resumed = failed | {"handoff_reason": None, "pending": failed["unfinished"]["pending"]}
    assert onward(resumed) == node


@pytest.mark.parametrize(
    ("state", "counter", "reason"),
    [
        (VERIFIED, "needs_rounds", "NEEDS_INCOMPLETE"),
        (ACCEPTED, "parties_rounds", "PARTIES_INCOMPLETE"),
        (NAMED, "answers_rounds", "ANSWERS_INCOMPLETE"),
        (ANSWERED, "confirm_rejections", "SUMMARY_REJECTED"),
    ],
)
def test_a_loop_guard_trips_on_the_third_round(state, counter, reason):
    assert onward(state | {counter: 2}) == onward(state)
    assert (onward(state | {counter: 3}), stalled(state | {counter: 3})) == ("hand_off", reason)


def test_the_lookups_that_are_due_run_together_and_after_all_else_in_the_input():
    due = LOOKING_UP | {"object_lookup_due": True, "person_lookup_due": True}
    assert onward(due) == ["look_up_object", "look_up_person"]
    assert onward(due | {"object_lookup_due": False}) == ["look_up_person"]
    assert onward(due | {"pending": ["STOP"]}) == "ask_stop"
    assert onward(due | {"withdrawing": True}) == "withdraw"
    assert onward(due | {"verified": False, "identity_result": None}) == "ask_identity"


def test_every_part_of_an_input_has_a_taker():
    assert set(TAKERS) == set(get_args(Part))
