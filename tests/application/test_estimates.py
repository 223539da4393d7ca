"""A case is priced before it has an applicant, and sold only on a price that was given after."""

import json
from datetime import date

import pytest

from tests.application.cases import CaseClient
from tests.harness.refusals import refused


async def estimated(stack, age):
    rpc = CaseClient(stack)
    await rpc("OpenCase", market="US")
    await rpc.need(applicant_age=age, travellers=2)
    await rpc.need(applicant_age=age)
    await rpc.price()
    await rpc("AcceptOffer", recommendation_id=rpc.case.recommendations[0].recommendation_id)
    await rpc("RecordParties", parties={"applicant_insured": True})
    return rpc


@pytest.mark.parametrize("born", [date(1993, 1, 14), date(1955, 6, 15)])
async def test_an_estimate_is_never_sold_even_if_the_age_was_right(stack, born):
    rpc = await estimated(stack, 34)
    assert rpc.case.progress.insured_birth_dates == ["1993-01-14"]
    estimate = rpc.case.recommendations[0].offer.evaluation.price.premium
    with refused("NOT_VERIFIED"):
        await rpc.confirm()

    await rpc.verify("Dana Lee", born)
    assert rpc.case.progress.held_versions == {"US-TRAVEL": 1}
    with refused("QUOTE_EXPIRED"):
        await rpc.confirm()
    [offer] = (await rpc.price()).recommendations
    assert (rpc.case.application.product_code, offer.quote.previous_premium) == (
        "US-TRAVEL",
        estimate,
    )
    assert (offer.offer.evaluation.price.premium == estimate) is (born.year == 1993)


async def test_the_age_that_was_given_is_no_part_of_the_sale(stack):
    rpc = await estimated(stack, 34)
    await rpc.verify("Dana Lee")
    await rpc.need(applicant_age=34)
    await rpc.price()
    await rpc.confirm()
    application = (await rpc("SubmitApplication")).application
    [sent] = await stack.sandbox.submissions(application.application_id)
    assert "applicant_age" not in json.dumps(sent) + (await rpc("GetSaleFile")).document


async def test_verification_completes_needs_that_lacked_only_the_age(stack):
    rpc = CaseClient(stack)
    await rpc("OpenCase", market="US")
    await rpc("RecordNeeds", needs={"objective": "TRAVEL", "missing_fields": ["applicant_age"]})
    assert (rpc.case.needs.complete, rpc.case.progress.insured_birth_dates) == (False, [])
    await rpc.verify("Dana Lee")
    assert (rpc.case.needs.complete, rpc.case.needs.missing_fields) == (True, [])


@pytest.mark.parametrize("age", [-1, 5000, "34", [34]])
async def test_an_age_that_nobody_has_is_refused(stack, age):
    rpc = CaseClient(stack)
    await rpc("OpenCase", market="US")
    with refused("INVALID_FIELD"):
        await rpc.need(applicant_age=age)
