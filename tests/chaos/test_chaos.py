"""A short fault run, and that each check fails on evidence of what it is there to catch."""

from copy import deepcopy
from dataclasses import replace
from functools import partial

import pytest

from cli.services import Service
from sandbox.faults import Kind
from tests.chaos import report
from tests.chaos.checks import outlives_silence, partner_credited, sent_once, violations
from tests.chaos.evidence import NodeError, Row
from tests.chaos.faults import Aim
from tests.chaos.fleet import running_fleet
from tests.chaos.follow_ups import FollowUp
from tests.chaos.journeys import HANDED_OVER, PHONE, PRICE_FIRST, TAKEOVER, TRIP
from tests.chaos.run import Load, rehearsed
from tests.chaos.silences import Probe, Silence
from tests.chaos.visit import RETRYING

JOURNEYS = TRIP, PHONE, TAKEOVER, PRICE_FIRST, HANDED_OVER
LOAD = Load(conversations=11, at_once=4, journeys=JOURNEYS, repeats=0.2, drop_every=7)
AIMS = [
    Aim("sms/Messages", Service.IDENTITY),
    Aim("contract/applications", Service.APPLICATION),
    Aim("CheckCode", Service.ORCHESTRATOR),
    Aim("SubmitApplication", Service.ORCHESTRATOR),
]
UPSETS = {
    "sms": [Kind.RATE_LIMIT, Kind.TIMEOUT],
    "partner": [Kind.ERROR],
    "contract": [Kind.LOST_REPLY],
}


@pytest.fixture(scope="module")
async def outcome(tmp_path_factory):
    quick = {"lease_seconds": 2, "retry_seconds": 0.05, "outside_timeout_seconds": 1}
    quick["housekeeping_seconds"] = 0.5
    async with (
        running_fleet(tmp_path_factory.mktemp("logs"), **quick) as fleet,
        rehearsed(fleet, LOAD) as run,
    ):
        saboteur = run.saboteur()
        decks = [saboteur.deck(AIMS, kills=0, freezes=1, restarts=1)]
        decks += [[partial(saboteur.upset, s, k) for k in kinds] for s, kinds in UPSETS.items()]
        return await run.drive(*map(saboteur.deal, decks)), saboteur


@pytest.fixture
def evidence(outcome):
    """Of one sale that went through the faults, for a test to doctor."""
    whole, _ = outcome
    sale = next(v for v in whole.visits if v.journey is TRIP and not v.is_left_with_staff)
    sale = replace(deepcopy(sale), journey=TRIP, retries_by_hand=0, waits=[1.0])
    sale.view["messages"] = [m for m in sale.view["messages"] if m["text"] not in RETRYING]
    evidence = deepcopy(replace(whole, visits=[], references=[]))
    evidence.visits, evidence.references = [sale], whole.references
    evidence.writes[sale.session_id] = [*whole.writes[whole.references[0].session_id]]
    return evidence


def test_the_guarantees_hold_through_every_kind_of_fault(outcome):
    evidence, saboteur = outcome
    found = violations(evidence)
    assert not found, "\n".join(map(" ".join, found))
    assert set(saboteur.kills) == set(Service) - {Service.SANDBOX}
    assert sorted(saboteur.hit) == sorted(AIMS)
    assert [saboteur.done[kind] for kind in ("freezes", "crashes", "outside")] == [1, 1, 4]
    dropping = evidence.visits[0].stream
    assert dropping.connections >= len(dropping.frames) > 0
    assert "| Kills | 9: " in report.table(evidence, saboteur, found, seconds=1)


def lose_an_input(evidence, sale):
    rows = evidence.turns[sale.session_id]
    rows.remove(next(row for row in rows if row.action == "input.accepted"))


def refuse_a_repeat(_, sale):
    sale.requests[1].statuses.append(409)


def write_twice(evidence, sale):
    evidence.writes[sale.session_id].append(Row("needs.recorded", sale.session_id))


def accept_both_rivals(_, sale):
    sale.trail[2] = sale.trail[2]._replace(accepted=TRIP.steps[2])


def misprice(_, sale):
    sale.trail[-1].state["offers"][0][2]["amount_minor"] += 1


def ask_twice(_, sale):
    sale.trail[3] = sale.trail[3]._replace(said=["assistant: Who is insured?"] * 2)


def fail_for_no_outage(evidence, sale):
    evidence.errors[sale.session_id].append(NodeError("submit", "REQUEST_ID_REUSED"))


def lose_the_submission(evidence, _):
    evidence.submissions.clear()


def hide_the_application(_, sale):
    sale.view["application"] = None


def credit_a_partner(evidence, _):
    for submission in evidence.submissions:
        submission["payload"]["partner"] = {"name": "Another"}


def lose_a_receipt(evidence, sale):
    told = evidence.notices[sale.session_id].messages
    told.remove(next(m for m in told if (m["notice"], m["channel"]) == ("SUBMITTED", "EMAIL")))


def text_twice(evidence, sale):
    told = evidence.notices[sale.session_id]
    told.copies["SMS"] = 1 + sum(message["channel"] == "SMS" for message in told.messages)


def leave_a_receipt_queued(evidence, sale):
    _unsend_receipt(evidence, sale, status="QUEUED", due_time="2020-01-01T00:00:00Z")


def give_up_a_receipt_for_no_fault(evidence, sale):
    _unsend_receipt(evidence, sale, status="DEAD", reason="NOT_CONFIGURED")


def _unsend_receipt(evidence, sale, **how):
    told = evidence.notices[sale.session_id]
    [mail] = (message for message in told.messages if message["channel"] == "EMAIL")
    mail.update(how, send_time=None)
    told.copies["EMAIL"] = 0


def repeat_a_frame(_, sale):
    sale.stream.frames.insert(5, sale.stream.frames[5])


def lose_a_frame(_, sale):
    del sale.stream.frames[5]


def swap_two_frames(_, sale):
    sale.stream.frames[4:6] = reversed(sale.stream.frames[4:6])


def wait_too_long(_, sale):
    sale.waits.append(30.5)


def never_finish(_, sale):
    sale.is_finished = False


@pytest.mark.parametrize(
    ("doctor", "check"),
    [
        *((each, "applied_once") for each in (lose_an_input, refuse_a_repeat, write_twice)),
        *((each, "serial") for each in (accept_both_rivals, misprice, ask_twice)),
        (fail_for_no_outage, "serial"),
        *((each, "submitted_once") for each in (lose_the_submission, hide_the_application)),
        (credit_a_partner, "partner_credited"),
        *((each, "told_once") for each in (lose_a_receipt, text_twice, leave_a_receipt_queued)),
        (give_up_a_receipt_for_no_fault, "told_once"),
        *((each, "streamed_once") for each in (repeat_a_frame, lose_a_frame, swap_two_frames)),
        *((each, "never_stuck") for each in (wait_too_long, never_finish)),
    ],
)
def test_a_check_fails_when_its_promise_is_broken(evidence, doctor, check):
    [sale] = evidence.visits

    def failed():
        return {v.check for v in violations(evidence) if v.subject == sale.session_id}

    assert failed() == set()
    doctor(evidence, sale)
    assert failed() == {check}


def test_an_error_outside_any_conversation_is_a_violation(evidence):
    evidence.server_errors.append("GET /api/messages")
    evidence.follow_ups.append(FollowUp({}, run_id="run", is_finished=True))
    evidence.errors["run"].append(NodeError("draft", "INTERNAL"))
    assert [violation.check for violation in violations(evidence)] == ["sent_once", "serial"]


@pytest.mark.parametrize(
    ("status", "reason", "allowed"),
    [("DELIVERED", None, {1}), ("DEAD", "IN_DOUBT", {0, 1}), ("DEAD", "UNAVAILABLE", {0})],
)
def test_a_message_may_arrive_only_as_often_as_its_status_says(status, reason, allowed):
    message = {"channel": "EMAIL", "status": status, "reason": reason}
    lead = FollowUp({"EMAIL": "lead@example.com"}, is_finished=True, messages=[message])
    assert {
        n for n in range(3) if not any(sent_once(replace(lead, copies={"EMAIL": n})))
    } == allowed


@pytest.mark.parametrize(
    ("part", "lost"), [("session", "metadata"), ("application", "submission_ref")]
)
def test_a_partner_must_see_its_order_and_its_sale(evidence, part, lost):
    [sale] = deepcopy([visit for visit in evidence.references if visit.journey is HANDED_OVER])
    assert not any(partner_credited(evidence, sale))
    sale.partners_view[part][lost] = None
    assert any(partner_credited(evidence, sale))


REFUSED = Probe("GET /", 503, seconds=8)


@pytest.mark.parametrize(
    "harm",
    [
        {"probes": [REFUSED, REFUSED._replace(status=500)]},
        {"probes": [REFUSED, REFUSED._replace(status=None)]},
        {"probes": [REFUSED._replace(seconds=26)]},
        {"probes": [REFUSED._replace(status=200)]},
        {"recovery_seconds": 31},
        {"recovery_seconds": None},
        {"abandoned": 1},
    ],
)
def test_a_silence_must_bring_timely_refusals_and_then_recovery(harm):
    silence = Silence(45, [REFUSED], recovery_seconds=2)
    assert not any(outlives_silence(silence))
    assert any(outlives_silence(replace(silence, **harm)))
