"""A lead from a file or the API has no session to be deleted with."""

from datetime import timedelta
from uuid import UUID

from tests.outreach.delivery.recipients import recipient
from tests.privacy.people import eventually
from tests.privacy.traces import places_of


async def test_a_lead_goes_a_year_after_it_was_last_listed_or_drafted_for(stack):
    idle = await recipient(stack, name="Quillon Dormant", source="IMPORT")
    await idle.send(until=["DELIVERED"])
    relisted, drafted = await recipient(stack), await recipient(stack)
    ids = [UUID(each.run.ids["lead_id"]) for each in (idle, relisted, drafted)]
    stack.clock.advance(timedelta(days=200))
    await relisted.run.add_lead(party_id=await relisted.record())
    await drafted.run.propose()

    stack.clock.advance(timedelta(days=170))

    async def has_gone():
        return not await stack.query("SELECT FROM application.leads WHERE id = $1", ids[0])

    await eventually(has_gone)
    assert await places_of(stack, "Quillon", idle.email) == set()
    left = await stack.query("SELECT id FROM application.leads WHERE id = ANY($1)", ids)
    assert {row["id"] for row in left} == set(ids[1:])


async def test_someone_whom_a_failed_import_left_with_no_lead_goes_after_the_same_year(stack):
    stack.clock.advance(timedelta(days=36_500))  # Past all that earlier tests' sweeps have seen.
    relisted, email = await recipient(stack), "marisol.stranded@example.com"
    stranded = await relisted.record(full_name="Marisol Stranded", email=email, phone=None)
    stack.clock.advance(timedelta(days=200))
    recent = await relisted.record(full_name="Ivo Recent", email="ivo@example.com", phone=None)
    await relisted.run.add_lead(party_id=(with_lead := await relisted.record()))

    stack.clock.advance(timedelta(days=170))

    async def left():
        ids = [UUID(each) for each in (stranded, recent, with_lead)]
        rows = await stack.query("SELECT id FROM identity.parties WHERE id = ANY($1)", ids)
        return {str(row["id"]) for row in rows}

    async def has_gone():
        return stranded not in await left()

    await eventually(has_gone)
    assert await left() == {recent, with_lead}
    assert await places_of(stack, "Marisol", email) == set()
