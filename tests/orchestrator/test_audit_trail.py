"""The audit trail says what happened to a takeover, and who did it."""

from datetime import timedelta
from uuid import UUID

from servicekit.auth.tokens import SYSTEM, Role
from tests.gateway.console.desks import clerk, path_of
from tests.harness.customers import customer_at
from tests.orchestrator.agents import Agent
from tests.privacy.people import eventually


async def takeovers(stack, customer):
    rows = await stack.query(
        """SELECT action, actor_id::text, detail->>'taken_from' AS holder
           FROM orchestration.audit_events
           WHERE session_id = $1 AND action ~ 'claim|released|requeued' ORDER BY id""",
        UUID(customer.session_id),
    )
    return [tuple(row.values()) for row in rows]


async def test_replies_are_one_takeover_and_a_manager_is_told_from_whom(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    agent, manager = await clerk(stack, name="Sam Ito"), await clerk(stack, Role.MANAGER)
    for reply in "Hello", "One moment", "Thank you":
        await agent.post(f"{path_of(customer)}/messages", {"reply": reply})
    await manager.post(f"{path_of(customer)}/claim", {"force": "true"})

    first, second = await takeovers(stack, customer)
    assert (first[0], first[2]) == ("session.claimed", None)
    assert (second[0], second[2]) == ("session.claimed", first[1])
    page = await manager.get("/console/audit", session_id=customer.session_id)
    assert "Session taken over: taken from Sam Ito" in page.text


async def test_a_return_to_the_queue_is_not_a_hand_back_and_a_repeat_is_neither(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    agent, manager = Agent(stack, customer), Agent(stack, customer, Role.MANAGER)
    await agent("ClaimSession")
    for _ in range(2):
        await agent("ReleaseSession", to_queue=True)
    await agent("ClaimSession")
    for _ in range(2):
        await manager("ReleaseSession")

    assert await takeovers(stack, customer) == [
        ("session.claimed", agent.id, None),
        ("session.requeued", agent.id, None),
        ("session.claimed", agent.id, None),
        ("session.released", manager.id, agent.id),
    ]


async def test_a_lapse_is_not_the_agents_act(stack):
    customer = await customer_at(stack, "IDENTITY_INFO")
    agent = Agent(stack, customer)
    await agent("ClaimSession")
    stack.clock.advance(timedelta(minutes=11))

    async def later():
        return (await takeovers(stack, customer))[1:]

    assert await eventually(later) == [("claim.lapsed", str(SYSTEM), agent.id)]
