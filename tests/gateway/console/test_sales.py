"""What staff can do once a session has ended in a sale."""

from tests.gateway.console.desks import clerk, path_of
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
