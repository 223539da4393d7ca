"""Six digits are hidden if they may be a code. Any other is kept, and tells inputs apart."""

from unittest.mock import patch
from uuid import UUID

import pytest

from cli.play.conversation import checked
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from identity_svc.parties.code_finder import CodeFinder
from orchestrator.sessions.fingerprints import fingerprint
from servicekit.crypto.sealing import Hasher
from servicekit.errors import overloaded
from servicekit.types.ids import keyed_id
from tests.harness.customers import customer_at
from tests.orchestrator.agents import Agent


async def send(customer, prompt_id, text):
    headers = customer.headers("customer") | {"Idempotency-Key": "once"}
    body = {"prompt_id": prompt_id, "text": text}
    return await customer.clients.api.post(f"{customer.path}/inputs", json=body, headers=headers)


async def test_a_key_that_is_reused_with_another_amount_is_refused(stack):
    customer = await customer_at(stack, "NEEDS")
    prompt_id = customer.view["prompt"]["id"]
    for _ in range(2):
        checked(await send(customer, prompt_id, "it cost 150000"))
    other = await send(customer, prompt_id, "it cost 250000")
    assert (other.status_code, other.json()["reason"]) == (409, "REQUEST_ID_REUSED")


async def test_a_code_leaves_no_trace_in_its_digest_and_its_repeat_still_replays(stack):
    customer = await customer_at(stack, "OTP_CODE")
    prompt_id, code = customer.view["prompt"]["id"], await customer.code()
    first = checked(await send(customer, prompt_id, f"it is {code}"))
    assert checked(await send(customer, prompt_id, f"it is {code}")) == first
    assert checked(await send(customer, prompt_id, "it is 000001")) == first


async def test_a_repeat_of_what_0_1_0_stored_replays(stack):
    customer = await customer_at(stack, "NEEDS")
    prompt_id = customer.view["prompt"]["id"]
    first = checked(await send(customer, prompt_id, "it cost 150000"))
    as_it_was = pb.SubmitInputRequest(
        request_id="once",
        session_id=customer.session_id,
        prompt_id=prompt_id,
        text="it cost ••••••",
    )
    hasher = Hasher(stack.settings.orchestrator.hmac_key.get_secret_value())
    assert await stack.query(
        "UPDATE orchestration.inputs SET digest = $1 WHERE id = $2 RETURNING id",
        hasher.digest("input", "SubmitInputRequest", as_it_was.SerializeToString()),
        keyed_id("once", UUID(customer.session_id), "CUSTOMER"),
    )
    assert checked(await send(customer, prompt_id, "it cost 150000")) == first


@pytest.mark.parametrize(
    ("fields", "secret"),
    [
        ({"id_document_number": "A1B2C3"}, "A1B2C3"),
        ({"note": "read out 482913"}, "482913"),
        ({"people": [{"full_name": "Sam 123-45-6789"}]}, "6789"),
    ],
)
def test_no_fingerprint_of_a_form_holds_a_secret(fields, secret):
    assert secret.encode() not in fingerprint(pb.SubmitInputRequest(fields=fields), hid_code=True)


async def waiting_with_a_code(stack):
    customer = await customer_at(stack, "OTP_CODE")
    code = await customer.code()
    checked(await customer.answer({"action": "PERSON"}))
    return customer, code, f"{(int(code) + 1) % 10**6:06}"


async def test_of_the_numbers_that_staff_write_only_a_real_code_is_hidden(stack):
    customer, code, other = await waiting_with_a_code(stack)
    agent, text = Agent(stack, customer), f"Claim {other}, read out {code}, SSN 123-45-6789"
    await agent("SendMessage", text=text)
    await agent("CreateNote", text=text)
    await agent.answer({"text": text})
    await agent.answer({"fields": {"resolution": "VERIFIED", "note": text}})
    await agent("CreateNote", text=text)

    written = [m["text"] for m in (await agent("GetSession"))["messages"] if "Claim" in m["text"]]
    assert written == [f"Claim {other}, read out ••••••, SSN •••••••••••"] * 5


async def test_staff_cannot_find_a_code_by_writing_many_numbers(stack):
    customer, *_ = await waiting_with_a_code(stack)
    guesses = "; ".join(str(100_000 + each) for each in range(101))
    note = await Agent(stack, customer)("CreateNote", text=guesses)
    assert note["text"] == "; ".join(["••••••"] * 101)


async def test_if_identity_cannot_say_every_number_that_may_be_a_code_is_hidden(stack):
    customer, code, other = await waiting_with_a_code(stack)
    with patch.object(CodeFinder, "find", side_effect=overloaded()):
        note = await Agent(stack, customer)("CreateNote", text=f"{code} or {other}")
    assert note["text"] == "•••••• or ••••••"
