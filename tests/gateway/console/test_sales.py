"""What staff can do once a session has ended, in a sale or not."""

from cli.play.conversation import checked
from tests.gateway.console.desks import clerk, handed_off, path_of
from tests.harness.customers import customer_at


async def test_a_sale_can_be_downloaded_and_its_withdrawal_is_left_to_the_customer(stack):
    customer, agent = await customer_at(stack, None), await clerk(stack)
    path, reference = path_of(customer), customer.view["application"]["submission_ref"]

    assert reference in (await agent.get(f"{path}/sale-file")).text
    assert (await agent.get(f"{path}/summary")).content.startswith(b"%PDF")

    assert (await agent.post(f"{path}/withdrawal", {"claim_made": "false"})).status_code == 303
    page = (await agent.get(path)).text
    assert "Waiting for the customer to confirm" in page
    assert 'name="fields.confirmed"' not in page
    assert "already under way" in (await agent.post(f"{path}/withdrawal")).text


async def test_a_session_that_ended_in_the_queue_can_still_be_answered(stack):
    customer, first, second = await handed_off(stack), await clerk(stack), await clerk(stack)
    path = path_of(customer)
    await first.post(f"{path}/claim")
    checked(await customer.answer({"action": "STOP"}))
    checked(await customer.answer({"fields": {"confirmed": True}}))
    await first.post(f"{path}/release", {"to_queue": "true"})

    page = (await second.get(path)).text
    assert "for a person" in page
    assert 'id="claim"' in page
    await second.post(f"{path}/messages", {"reply": "Sorry to have kept you."})
    await second.post(f"{path}/release")

    page = (await second.get(path)).text
    assert "Sorry to have kept you." in page
    assert 'id="claim"' not in page
