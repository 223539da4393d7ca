"""A turn starts from the case that the last one left, while nothing else can have changed it."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation.model import Prompt
from orchestrator.sessions.model import Session
from orchestrator.sessions.recent_cases import RecentCase, RecentCases

NOW = datetime(2027, 1, 14, tzinfo=UTC)


def kept(stage="APPLICATION", status=pb.APPLICATION_STATUS_DRAFT):
    prompt = Prompt(id=uuid4(), waiting_for="PARTIES", text="")
    ids = dict.fromkeys(("session_id", "tenant_id", "party_id"), uuid4())
    times = {"create_time": NOW, "update_time": NOW}
    session = Session(**ids, **times, market="US", locale="en", stage=stage, question=prompt)
    cases = RecentCases()
    cases.keep(session, RecentCase(pb.Case(revision=5, application={"status": status}), NOW))
    return cases, prompt


def test_it_is_given_once_so_that_a_second_attempt_at_a_turn_fetches_it():
    cases, prompt = kept()
    assert cases.take(prompt, 5, NOW + timedelta(seconds=30)).case.revision == 5
    assert cases.take(prompt, 5, NOW) is None


def test_it_is_not_given_after_a_turn_on_another_replica():
    cases, prompt = kept()
    assert cases.take(prompt.but(id=uuid4()), 5, NOW) is None
    assert cases.take(prompt, 6, NOW) is None


def test_it_is_not_given_once_a_quote_may_long_have_expired():
    cases, prompt = kept()
    assert cases.take(prompt, 5, NOW + timedelta(minutes=2)) is None


def test_an_old_one_is_dropped_from_memory():
    cases, prompt = kept()
    cases.drop_old(NOW + timedelta(minutes=2))
    assert cases.take(prompt, 5, NOW) is None


@pytest.mark.parametrize(
    "state",
    [{"stage": "HANDOFF"}, {"stage": "REFERRED"}, {"status": pb.APPLICATION_STATUS_SUBMITTING}],
)
def test_one_that_others_can_change_is_not_kept(state):
    cases, prompt = kept(**state)
    assert cases.take(prompt, 5, NOW) is None
