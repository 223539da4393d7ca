"""A short outage and a restore, and that their checks fail on evidence of harm."""

from copy import deepcopy
from dataclasses import replace

import pytest

from servicekit.i18n.translator import translator_for
from tests.chaos.checks import violations
from tests.chaos.fleet import running_fleet
from tests.chaos.journeys import PHONE
from tests.chaos.run import Load, rehearsed
from tests.chaos.visit import RETRYING

pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
async def outcome(tmp_path_factory):
    quick = {"retry_seconds": 0.05, "housekeeping_seconds": 0.5}
    async with (
        running_fleet(tmp_path_factory.mktemp("logs"), **quick) as fleet,
        rehearsed(fleet, Load(conversations=1, at_once=1, journeys=(PHONE,))) as run,
    ):
        await run.outlast(seconds=4, customers=4)
        evidence = await run.drive()
        evidence.restored = await run.restore(customers=8)
        return evidence


def test_the_guarantees_hold_through_an_outage_and_a_restore(outcome):
    found = violations(outcome)
    assert not found, "\n".join(map(" ".join, found))
    assert (len(outcome.in_outage), len(outcome.restored.visits)) == (4, 8)


def miss_the_outage(_, sale):
    sale.view["messages"] = [m for m in sale.view["messages"] if m["text"] not in RETRYING]


def stay_in_error(_, sale):
    sale.view["session"]["status"] = "HANDOFF"


def let_an_agent_continue(evidence, sale):
    staffs = evidence.turns[evidence.references[0].session_id]
    start = next(row for row in staffs if row.action == "session.started")
    evidence.turns[sale.session_id].append(start._replace(action="input.accepted"))


def submit_again(evidence, sale):
    held = evidence.submissions
    held += [each for each in held if each["submission_ref"] == _reference(sale)]


def sell_twice(evidence, sale):
    submit_again(evidence.restored, sale)


def forget_the_sale(_, sale):
    sale.view["application"] = None


def stay_open(_, sale):
    sale.view["session"]["status"] = "ACTIVE"


def deny_the_sale(_, sale):
    sale.view["messages"][-1]["text"] = translator_for("en")("conversation.ending.WITHDRAWN")


def show_another_premium(_, sale):
    sale.view["recommendations"] = [{"accepted": True, "quote": {"premium": {"amount_minor": 1}}}]


def hide_a_cancellation(evidence, sale):
    payload = {"application_id": sale.view["application"]["application_id"]}
    evidence.restored.cancellations.append({"cancellation_ref": "CX-1", "payload": payload})


def _reference(sale):
    return sale.view["application"]["submission_ref"]


@pytest.mark.parametrize(
    ("doctor", "check"),
    [
        *(
            (each, "mends_itself")
            for each in (miss_the_outage, stay_in_error, let_an_agent_continue)
        ),
        (submit_again, "submitted_once"),
        *((each, "true_after_restore") for each in (sell_twice, forget_the_sale, deny_the_sale)),
        *((each, "true_after_restore") for each in (show_another_premium, hide_a_cancellation)),
        (stay_open, "true_after_restore"),
    ],
)
def test_a_check_fails_when_an_outage_or_a_restore_does_harm(outcome, doctor, check):
    evidence = deepcopy(outcome, {id(visit.journey): visit.journey for visit in outcome.references})
    is_restored = check == "true_after_restore"
    sale = evidence.restored.visits[0][1] if is_restored else evidence.in_outage[0]

    def failed():
        return {v.check for v in violations(evidence) if v.subject == sale.session_id}

    assert failed() == set()
    doctor(evidence, sale)
    assert check in failed()


def test_a_restore_that_takes_nothing_back_is_no_proof(outcome):
    visits = [(before, replace(after, steps_lost=0)) for before, after in outcome.restored.visits]
    evidence = replace(outcome, restored=outcome.restored._replace(visits=visits))
    assert [violation.check for violation in violations(evidence)] == ["true_after_restore"]
