"""The code that a scripted customer types."""

from datetime import date

import httpx

from cli.play.conversation import Conversation, StackClients


async def test_six_digits_in_a_later_receipt_are_not_taken_for_it():
    """One link in two thousand has them. Only a restore asks for a code after the receipt."""
    texts = [
        "573652 is your Coverline code.",
        "Reference CL-234567AB. For your summary: https://example.com/s/cl_UU482913vh-905114-6E",
    ]
    inbox = httpx.Response(200, json={"messages": [{"text": text} for text in texts]})
    transport = httpx.MockTransport(lambda _: inbox)
    async with httpx.AsyncClient(base_url="http://sandbox", transport=transport) as http:
        customer = Conversation(StackClients(http, http, ""), "US", date(2027, 1, 1))
        assert await customer.code() == "573652"
