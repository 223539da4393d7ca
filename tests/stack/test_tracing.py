"""One request makes one trace, through every process that it touches."""

import secrets

from tests.harness.customers import TRIP, customer_at


async def test_a_callers_trace_reaches_the_audit_rows_of_each_service(stack):
    customer = await customer_at(stack, "OTP_CODE")
    trace_id = secrets.token_hex(16)
    headers = customer.headers() | {"traceparent": f"00-{trace_id}-{secrets.token_hex(8)}-01"}
    for answer in ({"text": await customer.code()}, TRIP):
        body = {"prompt_id": customer.view["prompt"]["id"], **answer}
        customer.view = (
            await stack.http.post(f"{customer.path}/inputs", json=body, headers=headers)
        ).json()

    for schema, action in [
        ("orchestration", "turn.finished"),
        ("identity", "party.attempted"),
        ("application", "offers.recorded"),
    ]:
        query = f"SELECT action FROM {schema}.audit_events WHERE trace_id = $1"
        assert {"action": action} in await stack.query(query, trace_id)
