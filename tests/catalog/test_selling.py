"""A product that no Python knows about is published from its file, and sold through the API."""

from cli.play.conversation import Conversation, Stage, checked
from tests.catalog.enquiries import BICYCLE
from tests.harness.customers import go_on


async def test_a_new_kind_is_sold_and_a_column_with_a_default_can_be_left_out(stack, insurer):
    await insurer.publish({BICYCLE.name: BICYCLE.read_bytes()})
    token = stack.staff_token(tenant_id=insurer.tenant_id)
    customer = Conversation(Stage(stack.http, stack.sandbox.http, token), "US", insurer.today)
    await customer.start()
    await go_on(customer, "NEEDS")
    bike = {"style": "ROAD", "value": "$1,000", "rider_born": "1990-01-01"}  # Not `locked`.
    needs = {"objective": "BICYCLE", "start_date": str(insurer.today), "bikes": [bike]}
    checked(await customer.answer({"fields": needs}))
    await go_on(customer, None)

    path = f"/api/sessions/{customer.session_id}/sale-file"
    file = (await stack.http.get(path, headers={"Authorization": f"Bearer {token}"})).json()
    assert (file["product"]["code"], file["premium"]["amount_minor"]) == ("US-BICYCLE", 3_500)
