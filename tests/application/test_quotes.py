"""What carries over when a case is priced again."""

from datetime import date, timedelta

import pytest

from servicekit.types.facts import VagueDate
from tests.application.cases import opened

EARLY_MARCH = VagueDate(date(2027, 3, 1), date(2027, 3, 4))


@pytest.mark.parametrize(("day", "is_held"), [(3, True), (5, False)])
async def test_narrowing_a_date_keeps_the_version_and_its_deadline(stack, day, is_held):
    rpc = await opened(stack)
    await rpc.need(departure_date=EARLY_MARCH)
    first = (await rpc.price()).recommendations[0].quote
    stack.clock.advance(timedelta(hours=23))
    await rpc.need(departure_date=date(2027, 3, day))
    assert rpc.case.progress.held_versions == ({"US-TRAVEL": 1} if is_held else {})
    second = (await rpc.price()).recommendations[0].quote
    assert (second.expire_time == first.expire_time) is is_held
    stack.clock.advance(timedelta(hours=1))
    assert bool((await rpc("GetCase")).progress.held_versions) is not is_held


@pytest.mark.parametrize(("wording_version", "missing"), [("old", []), ("new", ["fit"])])
async def test_a_yes_holds_only_for_the_words_that_it_answered(stack, wording_version, missing):
    rpc = await opened(stack)
    await rpc.need()
    evaluation = (await rpc.price()).recommendations[0].offer.evaluation

    async def offer(version):
        fit = {"name": "fit", "required": True, "declaration": True, "wording_version": version}
        offers = [{"evaluation": evaluation, "requirements": [fit]}]
        return await rpc("RecordOffers", revision=rpc.case.revision, offers=offers)

    await rpc(
        "AcceptOffer", recommendation_id=(await offer("old")).recommendations[0].recommendation_id
    )
    source = {"origin": "FORM", "captured_by": "CUSTOMER"}
    await rpc("RecordAnswers", answers={"fit": True}, sources={"fit": source})
    assert (await offer(wording_version)).progress.missing_answers == missing
