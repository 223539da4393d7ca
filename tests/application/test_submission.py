"""Disclosures, tiers, and telling the contract system once."""

import asyncio
from datetime import UTC, date, datetime, timedelta
from uuid import uuid4

import pytest

from application_svc.cases.model.case import ApplicationStatus
from application_svc.cases.rules import edits, submission
from coverline.application.v1 import application_pb2 as pb
from servicekit.clock import system_clock
from tests.application.cases import confirmed, opened, usd
from tests.harness.refusals import refused

EXPLANATION = {
    "id": "own_box",
    "version": "v1",
    "text": {"en": "Read this.", "ko": "읽어 주세요."},
    "field": "understood",
    "label": {"en": "I understand.", "ko": "이해했습니다."},
}


async def stored(rpc):
    return await rpc.stack.sandbox.submissions(rpc.case.application.application_id)


async def in_doubt(stack, kind):
    rpc = await confirmed(stack)
    await stack.sandbox.fail("contract", kind)
    with refused("CONTRACT_UNAVAILABLE"):
        await rpc("SubmitApplication")
    return rpc


@pytest.mark.parametrize("lacking", ["shown_disclosures", "acknowledged_fields"])
async def test_a_disclosure_must_be_shown_and_acknowledged(stack, lacking):
    rpc = await (await opened(stack)).complete(disclosures=[EXPLANATION])
    await rpc.confirm(**{lacking: []})
    with refused("DISCLOSURE_NOT_ACKNOWLEDGED") as refusal:
        await rpc("SubmitApplication")
    assert "own_box" in refusal.value.message
    assert await stored(rpc) == []

    await rpc.confirm(locale="ko")
    shown = (await rpc("SubmitApplication")).application.disclosures[-1]
    assert (shown.wording, shown.field_wording) == ("읽어 주세요.", "이해했습니다.")


@pytest.mark.parametrize(("market", "year"), [("US", 2009), ("KR", 2008)])
async def test_a_minor_cannot_apply_until_their_birthday(stack, market, year):
    stack.clock.set(datetime(2027, 1, 14, 14, tzinfo=UTC))
    rpc = await opened(stack, market)
    await rpc.verify("Dana Lee", born=date(year, 1, 15))
    await rpc.complete(eligible=True)
    with refused("UNDER_AGE"):
        await rpc.confirm()
    with refused("UNDER_AGE"):
        await rpc("SubmitApplication")

    stack.clock.advance(timedelta(hours=20))
    await rpc.confirm()
    assert (await rpc("SubmitApplication")).application.submission_ref


async def test_nobody_is_insured_twice(stack):
    rpc = await (await opened(stack)).complete()
    dana = {"role": "INSURED", "full_name": "dana LEE", "date_of_birth": date(1992, 6, 15)}
    sam = dana | {"full_name": "Sam Lee"}
    for others in [dana], [sam, sam]:
        with refused("INVALID_FIELD"):
            await rpc("RecordParties", parties={"applicant_insured": True, "others": others})

    await rpc("RecordParties", parties={"applicant_insured": True, "others": [sam]})
    assert rpc.case.progress.parties_complete
    await rpc.verify("Sam Lee")
    assert not rpc.case.progress.parties_complete


async def test_the_evidence_must_be_of_the_version_accepted(stack):
    rpc = await (await opened(stack)).complete()
    evidence = {"product": {"code": "US-TRAVEL", "version": 99}, "product_definition": "{}"}
    with refused("INVALID_FIELD") as refusal:
        await rpc.confirm(evidence=evidence)
    assert refusal.value.violations[0].field == "evidence.product"


async def test_a_tier_stays_accepted_only_while_it_means_the_same_cover(stack):
    rpc = await (await opened(stack)).complete()

    def tiers(cost):
        return {"tier": "CHOSEN"}, {"tier": "PLUS", "changed_facts": {"trip_cost": usd(cost)}}

    plus = (await rpc.price(*tiers(300_000))).recommendations[1]
    await rpc("AcceptOffer", recommendation_id=plus.recommendation_id)
    assert (await rpc.price(*tiers(300_000))).application.tier == "PLUS"
    case = await rpc.price(*tiers(400_000))
    assert (case.application.product_code, case.application.tier) == ("", "")

    await rpc("AcceptOffer", recommendation_id=case.recommendations[1].recommendation_id)
    await rpc.confirm()
    await rpc("SubmitApplication")
    [submission] = await stored(rpc)
    assert submission["payload"]["product"]["tier"] == "PLUS"
    assert submission["payload"]["needs"]["trip_cost"]["amount_minor"] == 400_000


async def test_submissions_at_the_same_moment_make_one_with_one_file(stack):
    rpc = await confirmed(stack)
    cases = await asyncio.gather(*(rpc("SubmitApplication") for _ in range(5)))
    [submission] = await stored(rpc)
    assert {case.application.submission_ref for case in cases} == {submission["submission_ref"]}
    assert (await rpc("GetSaleFile")).version == 1
    with refused("CASE_CLOSED"):
        await rpc("WithdrawCase")


async def test_a_submission_in_doubt_is_frozen_until_it_is_settled_however_late(stack):
    rpc = await in_doubt(stack, "lost_reply")
    await stack.sandbox.fail("contract", "error", 2)  # A later 503 says nothing of the first try.
    with refused("CONTRACT_UNAVAILABLE"):
        await rpc("SubmitApplication")
    with refused("SUBMISSION_IN_DOUBT"):
        await rpc("WithdrawCase")
    with refused("SUBMISSION_IN_DOUBT"):
        await rpc("ReopenStep", step="NEEDS")
    stack.clock.advance(timedelta(days=3))
    application = (await rpc("SubmitApplication")).application
    [submission] = await stored(rpc)
    assert submission["submission_ref"] == application.submission_ref


async def test_a_refusal_after_a_lost_reply_finds_the_sale(stack):
    rpc = await in_doubt(stack, "lost_reply")
    await stack.sandbox.fail("contract", "refusal")
    application = (await rpc("SubmitApplication")).application
    [submission] = await stored(rpc)
    assert submission["submission_ref"] == application.submission_ref


async def test_a_refusal_after_a_timeout_frees_the_case(stack):
    rpc = await in_doubt(stack, "timeout")
    await stack.sandbox.fail("contract", "refusal")
    with refused("CONTRACT_REFUSED"):
        await rpc("SubmitApplication")
    assert (await rpc("GetCase")).application.status == pb.APPLICATION_STATUS_CONFIRMED


async def test_stopping_while_in_doubt_asks_the_contract_system(stack):
    never_arrived, arrived = await in_doubt(stack, "timeout"), await in_doubt(stack, "lost_reply")
    assert (await never_arrived("WithdrawCase")).status == pb.CASE_STATUS_WITHDRAWN
    with refused("CASE_CLOSED"):
        await arrived("WithdrawCase")
    assert (await arrived("GetCase")).status == pb.CASE_STATUS_SUBMITTED
    assert (await arrived("GetSaleFile")).version == 1
    assert await arrived.trail("application.submitted") == [("application.submitted", "SYSTEM")]
    assert await never_arrived.trail("application.not%") == [("application.not_taken", "SYSTEM")]


def test_a_late_reply_signs_only_what_was_sent():
    sent = edits.open_case(uuid4(), "US").with_application(status=ApplicationStatus.SUBMITTING)
    freed = submission.abandon(sent).but(revision=2)
    assert submission.finish(freed, sent, "CL-1", system_clock()).application.submission_ref
    for changed in freed.with_application(answers={"fit": True}), edits.withdraw(freed):
        with refused("TAKEN_LATE"):
            submission.finish(changed, sent, "CL-1", system_clock())
