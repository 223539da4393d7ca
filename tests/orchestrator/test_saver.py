"""What is kept in LangGraph's tables."""

from uuid import UUID

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.pregel import _checkpoint

from orchestrator.engine.checkpoints import SealedSerializer
from orchestrator.engine.flow import WAIT
from orchestrator.onboarding import graph
from servicekit.sealing import Sealer
from tests.harness.chores import hurry
from tests.harness.customers import customer_at, go_on

TABLES = "checkpoints", "checkpoint_blobs", "checkpoint_writes"


async def test_langgraphs_own_saver_reads_a_checkpoint_for_each_node_until_the_end(stack):
    customer = await customer_at(stack, "DECISION")
    thread = {"configurable": {"thread_id": customer.session_id}}
    sealer = Sealer(stack.settings.orchestrator.seal_keys.get_secret_value(), "checkpoints")
    serde = SealedSerializer(sealer, customer.session_id)
    onboarding = graph.build(retry_seconds=1, timeout_seconds=30)

    url = stack.role_urls["orchestrator"]
    async with AsyncPostgresSaver.from_conn_string(url, serde=serde) as onboarding.checkpointer:
        latest, *earlier = [each async for each in onboarding.aget_state_history(thread)]
        await go_on(customer, None)
        [last] = [each async for each in onboarding.aget_state_history(thread)]

    assert (latest.values["waiting_for"], latest.next) == ("DECISION", (WAIT,))
    assert len(latest.interrupts) == 1
    assert [each.next for each in earlier[:5]] == [
        ("ask_decision",),
        ("recommend",),
        ("take_needs",),
        ("read_text",),
        (WAIT,),
    ]
    assert (last.values["stage"], last.next) == ("SUBMITTED", ())
    size = "SELECT coalesce(sum(pg_column_size(t)), 0) FROM checkpoint.{} t WHERE thread_id = $1"
    sizes = [await stack.query(size.format(table), customer.session_id) for table in TABLES]
    assert sum(row["coalesce"] for [row] in sizes) < 3_000


async def test_a_replica_whose_clock_is_behind_loses_no_step(stack, monkeypatch, caplog):
    hurry(monkeypatch, "adopt_abandoned", 0.05)
    customer = await customer_at(stack, "DECISION")
    on_time, late = _checkpoint.uuid6, [UUID(int=3), UUID(int=2), UUID(int=1)]
    monkeypatch.setattr(_checkpoint, "uuid6", lambda **how: late.pop() if late else on_time(**how))

    await customer.answer({"fields": {"decision": "ACCEPT"}})
    await customer.answer({"fields": {"only_me": True}})

    assert customer.view["session"]["waiting_for"] == "ANSWERS"
    assert "ClockBehind" in caplog.text
