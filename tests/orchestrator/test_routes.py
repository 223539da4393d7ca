"""The routes, with no database and no service."""

from copy import deepcopy
from typing import get_args

import pytest

from orchestrator.conversation.state import CommandKind
from orchestrator.graphs.onboarding.nodes.handoff import after_failures
from orchestrator.graphs.onboarding.routes import TAKERS, onward, stalled
from orchestrator.graphs.onboarding.state import INITIAL
from orchestrator.runtime.nodes import applied


class State(dict):
    """`state | {"case.accepted": True}` changes one field of a group."""

    def __or__(self, changes):
        state = State(deepcopy(dict(self)))
        for path, value in changes.items():
            channel, _, field = path.partition(".")
            state[channel] = state[channel] | {field: value} if field else value
        return state


OPENED = State(INITIAL) | {"turn.input_id": "i", "case_revision": 1}
VERIFIED = OPENED | {"identity.verified": True, "identity.result": "OTP_OK"}
LOOKING_UP = VERIFIED | {"lookups.to_join": ["vehicle", "driving_record"]}
PROFILED = VERIFIED | {"case.needs_complete": True}
OFFERED = PROFILED | {"case.offers_current": True, "case.has_quote": True}
ACCEPTED = OFFERED | {"case.accepted": True}
NAMED = ACCEPTED | {"case.parties_complete": True}
ANSWERED = NAMED | {"case.answers_complete": True}
CONFIRMED = ANSWERED | {"case.confirmed": True}

ROUTES = [
    (OPENED | {"case_revision": 0}, "open_records"),
    (OPENED, "ask_identity"),
    (OPENED | {"identity.result": "DETAILS_RECORDED"}, "match_partner"),
    (OPENED | {"identity.result": "MATCHED"}, "copy_evidence"),
    (OPENED | {"identity.result": "NOT_MATCHED"}, "send_code"),
    (OPENED | {"identity.result": "CODE_SENT"}, "ask_code"),
    (OPENED | {"identity.result": "CODE_LIMITED"}, "ask_code"),
    (OPENED | {"identity.result": "CODE_WRONG"}, "ask_code"),
    (OPENED | {"identity.result": "CODE_EXPIRED"}, "send_code"),
    (OPENED | {"identity.result": "CODE_UNDELIVERABLE"}, "ask_identity"),
    (OPENED | {"identity.result": "OTP_OK"}, "copy_evidence"),
    (OPENED | {"identity.result": "OTP_FAILED"}, "check_document"),
    (OPENED | {"identity.result": "DOC_NEEDED"}, "ask_identity"),
    (OPENED | {"identity.result": "DOC_OK"}, "copy_evidence"),
    (OPENED | {"identity.result": "DOC_FAILED"}, "hand_off"),
    (OPENED | {"identity.result": "AGENT_OK"}, "copy_evidence"),
    (VERIFIED | {"identity.purchases_due": True}, "load_purchases"),
    (VERIFIED, "ask_needs"),
    (LOOKING_UP, "join_lookups"),
    (PROFILED, "recommend"),
    (PROFILED | {"notes.conflicted": True}, "explain_conflict"),
    (OFFERED | {"case.has_quote": False, "case.parties_reopened": True}, "ask_parties"),
    (OFFERED | {"case.has_quote": False}, "explain_refusal"),
    (OFFERED, "ask_decision"),
    (ACCEPTED | {"notes.repriced": True}, "announce_price"),
    (ACCEPTED, "ask_parties"),
    (NAMED, "ask_answers"),
    (ANSWERED, "ask_confirmation"),
    (ANSWERED | {"case.offers_current": False}, "recommend"),
    (ANSWERED | {"case.needs_complete": False}, "ask_needs"),
    (
        ANSWERED | {"identity.verified": False, "identity.result": "DETAILS_RECORDED"},
        "match_partner",
    ),
    (CONFIRMED, "submit"),
    (CONFIRMED | {"case.awaiting_approval": True}, "ask_manager"),
    (CONFIRMED | {"case.awaiting_approval": True, "notes.withdrawing": True}, "withdraw"),
    (CONFIRMED | {"notes.withdrawing": True}, "withdraw"),
    (CONFIRMED | {"case.status": "SUBMITTED"}, "finish"),
    (OFFERED | {"case.status": "DECLINED"}, "finish"),
    (OPENED | {"case.status": "WITHDRAWN"}, "finish"),
    (OFFERED | {"turn.pending": ["NEEDS", "PARTIES"]}, "take_needs"),
]


@pytest.mark.parametrize(("state", "node"), ROUTES)
def test_the_first_thing_not_done_comes_next(state, node):
    assert onward(state) == node


@pytest.mark.parametrize(("state", "_"), ROUTES)
def test_stop_is_honoured_in_every_state(state, _):
    assert onward(state | {"turn.pending": ["STOP"]}) == "ask_stop"
    assert onward(state | {"turn.pending": ["STOP"], "handoff_reason": "ERROR"}) == "ask_stop"


@pytest.mark.parametrize("state", [state for state, _ in ROUTES])
def test_it_waits_exactly_when_a_question_has_been_asked(state):
    assert onward(state) != "await_input"
    assert onward(state | {"turn.question": b"{}"}) == "await_input"


@pytest.mark.parametrize(("state", "node"), ROUTES)
def test_a_failed_node_hands_off_and_is_where_the_route_comes_back_to(state, node):
    failure = {"node": node, "kind": "TimeoutError", "is_passing": True}
    failed = State(applied(state, after_failures(state, [failure])))
    assert (onward(failed), failed["failure"]["node"]) == ("hand_off", node)
    resumed = failed | {"handoff_reason": None, "turn.pending": failed["failure"]["pending"]}
    assert onward(resumed) == node


@pytest.mark.parametrize(
    ("state", "counter", "reason"),
    [
        (VERIFIED, "rounds.needs", "NEEDS_INCOMPLETE"),
        (ACCEPTED, "rounds.parties", "PARTIES_INCOMPLETE"),
        (NAMED, "rounds.answers", "ANSWERS_INCOMPLETE"),
        (ANSWERED, "rounds.summary", "SUMMARY_REJECTED"),
    ],
)
def test_a_loop_guard_trips_on_the_third_round(state, counter, reason):
    assert onward(state | {counter: 2}) == onward(state)
    assert (onward(state | {counter: 3}), stalled(state | {counter: 3})) == ("hand_off", reason)


def test_the_lookups_that_are_due_run_together_and_after_all_else_in_the_input():
    due = LOOKING_UP | {"lookups.object_due": True, "lookups.person_due": True}
    assert onward(due) == ["look_up_object", "look_up_person"]
    assert onward(due | {"lookups.object_due": False}) == ["look_up_person"]
    assert onward(due | {"turn.pending": ["STOP"]}) == "ask_stop"
    assert onward(due | {"notes.withdrawing": True}) == "withdraw"
    assert onward(due | {"identity.verified": False, "identity.result": None}) == "ask_identity"


def test_every_part_of_an_input_has_a_taker():
    assert set(TAKERS) == set(get_args(CommandKind))
