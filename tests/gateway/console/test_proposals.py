"""What staff see of values that await the customer's yes."""

import re

from tests.gateway.console.desks import clerk, path_of
from tests.harness.customers import customer_at


async def test_a_proposal_is_shown_apart_from_what_is_stored_until_it_is_settled(stack):
    customer, agent = await customer_at(stack, "DECISION"), await clerk(stack)
    await customer.answer({"text": "the trip costs $3"})

    page = (await agent.get(path_of(customer))).text
    proposed = re.search(r'id="proposed".*?</dl>', page, re.DOTALL)[0]
    assert "<dt>Trip cost</dt><dd>$3.00</dd>" in proposed

    await customer.answer({"text": "no"})
    assert 'id="proposed"' not in (await agent.get(path_of(customer))).text
