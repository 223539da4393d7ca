"""Sessions that a restore has taken back to before a sale, or a cancellation, that was made."""

from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from cli.keys.key_set import Keys
from cli.play.conversation import StackClients, checked
from sandbox import contract
from tests.gateway.customers import car_needs
from tests.harness.customers import customer_at, go_on, said
from tests.harness.database import new_database
from tests.harness.stack import running_stack
from tests.upgrades.release import postgres

pytestmark = pytest.mark.system

YES = {"fields": {"confirmed": True}}
CANCEL, NO_CLAIM = {"text": "I want to cancel my policy"}, {"fields": {"claim_made": False}}
STOP, PERSON = {"action": "STOP"}, {"action": "PERSON"}
# Where each was at the backup. All then bought, and those who had bought then cancelled.
WAITS = {
    "confirms": "CONFIRM",
    "changes": "CONFIRM",
    "stops": "NEEDS",
    "is ended": "CONFIRM",
    "declines": "DECISION",
    "is rejected": "NEEDS",
    "cancels": None,
    "keeps": None,
    "asks to cancel": None,
}


async def answers(customer, *given):
    for answer in given:
        checked(await customer.answer(answer))


@pytest.fixture(scope="module")
async def restored(cluster_url, tmp_path_factory):
    """Starts a stack on the backup, with a contract system that remembers what followed it."""
    keys, folder = Keys(), tmp_path_factory.mktemp("restore")
    live = await new_database(cluster_url)
    async with running_stack(live, folder, keys) as stack:
        customers = {name: await customer_at(stack, wait) for name, wait in WAITS.items()}
        referred = customers["is rejected"]
        await answers(referred, {"fields": car_needs(stack, months_uninsured=9)})
        await referred.choose("CHOSEN")
        await answers(referred, {"fields": {"details_true": True}}, YES)
        for name in "cancels", "keeps":
            await answers(customers[name], CANCEL, NO_CLAIM)
        await postgres("pg_dump", "--format=custom", f"--file={folder / 'dump'}", live)

        await referred.decide("APPROVE")
        await answers(customers["asks to cancel"], CANCEL, NO_CLAIM)
        for name, customer in customers.items():
            await (go_on(customer, None) if WAITS[name] else answers(customer, YES))

    @asynccontextmanager
    async def running():
        url = await new_database(cluster_url)
        options = "--no-owner", "--no-privileges", f"--dbname={url}"
        await postgres("pg_restore", *options, folder / "dump")
        async with running_stack(url, folder, keys) as stack:
            stage = StackClients(stack.http, stack.sandbox.http, stack.staff_token())
            back = {name: replace(each, clients=stage) for name, each in customers.items()}
            for customer in back.values():
                await customer.refresh()
            yield stack, back, {name: each.view for name, each in customers.items()}

    return running


async def sale_file(customer):
    path = f"{customer.path}/sale-file"
    response = await customer.clients.api.get(path, headers=customer.headers("agent"))
    return None if response.status_code == 404 else checked(response)


@pytest.mark.parametrize("gives_bodies", [True, False])
async def test_what_is_shown_and_filed_is_what_the_insurer_holds(
    restored, gives_bodies, monkeypatch
):
    async with restored() as (stack, back, before):
        if not gives_bodies:
            found = contract.Found
            monkeypatch.setattr(contract, "Found", lambda **all: found(reference=all["reference"]))

        await answers(back["confirms"], YES)
        await answers(back["changes"], {"text": "the trip cost $3,000"}, YES)
        await answers(back["stops"], STOP)
        await stack.sandbox.fail("contract", count=100)
        await answers(back["stops"], YES)
        assert back["stops"].view["session"]["handoff_reason"] == "ERROR"
        await stack.sandbox.clear_faults()
        await answers(back["stops"], {"action": "RETRY"})
        await answers(back["is ended"], PERSON)
        checked(await back["is ended"].answer({"fields": {"resolution": "END"}}, by="agent"))
        await answers(back["declines"], {"fields": {"decision": "DECLINE"}})
        await back["is rejected"].decide("REJECT")
        await answers(back["cancels"], YES)
        await answers(back["keeps"], {"fields": {"confirmed": False}})
        await answers(back["asks to cancel"], CANCEL, NO_CLAIM)

        for name, customer in back.items():
            view, was, file = customer.view, before[name], await sale_file(customer)
            assert view["application"] == was["application"], name
            assert view["session"]["status"] == was["session"]["status"], name
            [held] = await stack.sandbox.submissions(view["application"]["application_id"])
            if was["withdrawal"]:
                is_known = gives_bodies or name != "asks to cancel"
                refund = was["withdrawal"]["refund"] if is_known else None
                assert view["withdrawal"]["refund"] == refund, name
                assert was["withdrawal"]["cancellation_ref"] in said(customer), name
                assert file["application"]["status"] == "CANCELLED", name
                pdf = await stack.http.get(f"{customer.path}/summary", headers=customer.headers())
                assert pdf.content.startswith(b"%PDF"), name
            elif gives_bodies and name == "confirms":
                assert file["application"]["confirm_time"] == held["payload"]["confirmed_at"]
            else:
                assert (file, view["recommendations"]) == (None, []), name
                assert "already has an application" in said(customer), name
                assert view["session"]["agent_wanted_time"], name

        await answers(back["changes"], CANCEL, NO_CLAIM)
        assert "only the insurer has its details" in said(back["changes"])
