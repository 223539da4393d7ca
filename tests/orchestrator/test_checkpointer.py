"""What is kept in LangGraph's tables, and how our saver compares with its own."""

import json
from uuid import UUID

from langgraph.checkpoint.conformance import checkpointer_test, validate
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.pregel import _checkpoint

from orchestrator.graphs.onboarding import graph
from orchestrator.runtime import checkpointer, threads
from orchestrator.runtime.checkpointer import FencedSaver, SealedSerializer
from servicekit.crypto.keys import new_key
from servicekit.crypto.sealing import Sealer
from tests.harness.customers import customer_at, go_on
from tests.harness.periodic import hurry

TABLES = "checkpoints", "checkpoint_blobs", "checkpoint_writes"
ANY_LEASE = "CREATE FUNCTION hold_lease(text, bigint) RETURNS void LANGUAGE sql AS ''"


async def conformance(url, parallel_channels):
    """The suite makes up threads that have no lease, so the fence is tested apart from it."""
    serde = SealedSerializer(Sealer(f"1:{new_key()}", "checkpoints"), "any thread")

    @checkpointer_test(name="FencedSaver")
    async def saver():
        yield FencedSaver(pool, serde, 1, parallel_channels)

    async with checkpointer.connected(url) as pool:
        await AsyncPostgresSaver(pool).setup()
        async with pool.connection() as db:
            await db.execute(ANY_LEASE)
        return (await validate(saver)).results


class EveryChannel:
    def __contains__(self, _):
        return True


async def test_the_saver_conforms_when_it_keeps_every_pending_write(empty_database):
    results = await conformance(empty_database, EveryChannel())
    assert [failure for result in results.values() for failure in result.failures] == []
    assert sum(result.tests_passed for result in results.values()) == 66
    absent = {name for name, result in results.items() if not result.detected}
    assert absent == {"copy_thread", "delete_for_runs"}  # AsyncPostgresSaver has neither.


async def test_skipping_a_lone_nodes_pending_writes_fails_only_the_checks_of_those(empty_database):
    results = await conformance(empty_database, ())
    failed = [each.partition(":")[0] for result in results.values() for each in result.failures]
    assert len(failed) == 12
    assert all("writes" in name for name in failed)


async def test_history_has_a_checkpoint_for_each_node_until_the_end(stack):
    customer = await customer_at(stack, "DECISION")
    thread = {"configurable": {"thread_id": customer.session_id}}
    sealer = Sealer(stack.settings.orchestrator.seal_keys.get_secret_value(), "checkpoints")
    serde = SealedSerializer(sealer, customer.session_id)
    onboarding = graph.with_defaults()

    url = stack.role_urls["orchestrator"]
    async with AsyncPostgresSaver.from_conn_string(url, serde=serde) as onboarding.checkpointer:
        latest, *earlier = [each async for each in onboarding.aget_state_history(thread)]
        await go_on(customer, None)
        [last] = [each async for each in onboarding.aget_state_history(thread)]

    assert [each.value for each in latest.interrupts] == [{"waiting_for": "DECISION"}]
    assert [node for each in [latest, *earlier[:5]] for node in each.next] == [
        *("await_input", "ask_decision", "recommend"),
        *("take_needs", "read_text", "await_input"),
    ]
    assert "reroute" not in {node for each in earlier for node in each.next}
    assert (last.values["stage"], last.next) == ("SUBMITTED", ())
    size = "SELECT coalesce(sum(pg_column_size(t)), 0) FROM checkpoint.{} t WHERE thread_id = $1"
    sizes = [await stack.query(size.format(table), customer.session_id) for table in TABLES]
    assert sum(row["coalesce"] for [row] in sizes) < 8_000


async def test_an_answer_is_taken_and_the_next_question_asked_in_one_step(stack):
    customer = await customer_at(stack, "PARTIES")
    count = "SELECT count(*) FROM checkpoint.checkpoints WHERE thread_id = $1"
    [before] = await stack.query(count, customer.session_id)
    await go_on(customer, "ANSWERS")
    [after] = await stack.query(count, customer.session_id)
    assert after["count"] - before["count"] == 2  # After `await_input`, and after `take_parties`.


async def test_only_ids_and_enums_are_saved_in_the_clear(stack):
    customer = await customer_at(stack, "CONFIRM")
    saved = "SELECT checkpoint -> 'channel_values' AS clear FROM checkpoint.checkpoints"
    rows = await stack.query(f"{saved} WHERE thread_id = $1", customer.session_id)
    clear = {name for row in rows for name, v in json.loads(row["clear"]).items() if v is not None}
    numbers = {"case_revision", "shown_revision"}
    assert clear == {"locale", "stage", "waiting_for", "price_first", *numbers}


async def test_a_long_conversation_keeps_a_bounded_history(stack, monkeypatch):
    monkeypatch.setattr(threads, "HISTORY_STEPS", 8)
    customer = await customer_at(stack, "NEEDS")
    count = "SELECT count(*) FROM checkpoint.checkpoints WHERE thread_id = $1"
    kept = []
    for _ in range(8):
        await customer.answer({"action": "REPEAT"})
        kept += [row["count"] for row in await stack.query(count, customer.session_id)]

    assert 1 < max(kept) <= 8
    await go_on(customer, None)
    assert customer.view["session"]["status"] == "SUBMITTED"


async def test_a_replica_whose_clock_is_behind_loses_no_step(stack, monkeypatch, caplog):
    hurry(monkeypatch, "adopt_abandoned", 0.05)
    customer = await customer_at(stack, "DECISION")
    on_time, late = _checkpoint.uuid6, [UUID(int=3), UUID(int=2), UUID(int=1)]
    monkeypatch.setattr(_checkpoint, "uuid6", lambda **how: late.pop() if late else on_time(**how))

    await customer.answer({"fields": {"decision": "ACCEPT"}})
    await customer.answer({"fields": {"only_me": True}})

    assert customer.view["session"]["waiting_for"] == "ANSWERS"
    assert "ClockBehind" in caplog.text
