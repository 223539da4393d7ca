"""What time does to a session, and to everything else that is past its use."""

from datetime import timedelta
from uuid import UUID

from cli.play.conversation import checked
from servicekit.auth.tokens import Role
from tests.gateway.console.desks import clerk
from tests.gateway.customers import IMEI, new_customer
from tests.harness.customers import go_on
from tests.harness.replica import replica
from tests.outreach.leads.people import People
from tests.outreach.runs.follow_ups import FollowUp
from tests.privacy.people import Office, Someone, eventually
from tests.privacy.traces import places_of

CONVERSATION = {"orchestration.events", "orchestration.inputs"}


async def until(visit, field):
    async def look():
        return (await visit.as_staff())["session"][field]

    await eventually(look)


async def count(stack, table, where="true", *values):
    return (await stack.query(f"SELECT count(*) FROM {table} WHERE {where}", *values))[0]["count"]


async def test_an_idle_conversation_goes_after_30_days_and_its_records_after_a_year(stack):
    idle = await Someone(stack, full_name="Ida Slumberwick").visit("ANSWERS")
    active = await Someone(stack).visit("NEEDS")
    referred = await new_customer(stack)
    await referred.be_referred()
    checked(await idle.answer({"text": "somnolent porcupine"}))
    assert await places_of(stack, "porcupine") >= CONVERSATION
    stack.clock.advance(timedelta(days=29))
    await go_on(active, "DECISION")
    stack.clock.advance(timedelta(days=2))

    await until(idle, "purge_time")

    assert await places_of(stack, "porcupine") == set()
    assert await count(stack, "checkpoint.checkpoints", "thread_id = $1", idle.session_id) == 0
    assert await count(stack, "checkpoint.checkpoint_blobs", "thread_id = $1", idle.session_id) == 0
    view = await idle.as_staff()
    assert (view["session"]["status"], view["prompt"]) == ("EXPIRED", None)
    assert [message["role"] for message in view["messages"]] == ["system"]
    assert view["needs"]["destinations"] == ["JP"]

    async def has_only_its_expiry():
        log = "SELECT type FROM orchestration.lifecycle_events WHERE session_id = $1"
        return await stack.query(log, UUID(idle.session_id)) == [{"type": "EXPIRED"}]

    await eventually(has_only_its_expiry)
    assert (await active.as_staff())["session"]["purge_time"] is None
    assert (await referred.agents_view())["session"]["purge_time"] is None
    for language, words in (("en", "has been deleted"), ("ko", "삭제된 상담")):
        page = await stack.http.get(f"/s/{idle.token}", headers={"Accept-Language": language})
        assert words in page.text
    for action in ("link", "claim"):
        refused = await Office(stack).post(f"/sessions/{idle.session_id}/{action}")
        assert refused.json()["reason"] == "SESSION_DELETED"
    page = await (await clerk(stack, Role.AGENT)).get(f"/console/sessions/{idle.session_id}")
    assert "messages in this conversation were deleted" in page.text
    assert f"{idle.session_id}/notes" not in page.text

    stack.clock.advance(timedelta(days=335))

    async def is_forgotten():
        return not await places_of(stack, "slumberwick")

    await eventually(is_forgotten)
    assert (await idle.as_staff())["session"]["status"] == "EXPIRED"


async def test_two_replicas_purge_each_session_once(stack):
    idle = [UUID((await new_customer(stack)).session_id) for _ in range(4)]
    purged = "action = 'session.purged' AND session_id = ANY($1)"

    async def is_done():
        waiting = await count(stack, "orchestration.pgqueuer", "entrypoint = 'PurgeSession'")
        return not waiting and await count(stack, "orchestration.audit_events", purged, idle) >= 4

    async with replica(stack):
        stack.clock.advance(timedelta(days=31))
        await eventually(is_done)

    assert await count(stack, "orchestration.audit_events", purged, idle) == 4


async def test_a_sale_can_be_cancelled_after_its_conversation_has_gone(stack):
    sold = await Someone(stack).visit("NEEDS")
    phone = {"device_category": "PHONE", "device_model": "Pixel 9", "purchase_price": "799"}
    checked(await sold.answer({"fields": phone | {"purchase_date": "yesterday"}}))
    await go_on(sold, "ANSWERS")
    checked(await sold.answer({"fields": {"imei": IMEI, "undamaged": True}}))
    await go_on(sold, None)
    before = await sold.as_staff("/sale-file")
    stack.clock.advance(timedelta(days=31))
    await until(sold, "purge_time")
    assert await sold.as_staff("/sale-file") == before
    assert (await sold.as_staff("/dossier"))["brief"]

    sold.token = checked(await Office(stack).post(f"/sessions/{sold.session_id}/link"))["token"]
    await sold.refresh()
    checked(await sold.answer({"text": "I want to cancel my policy"}))
    for fields in ({"claim_made": False}, {"confirmed": True}):
        checked(await sold.answer({"fields": fields}))

    await sold.refresh()
    assert sold.view["session"]["status"] == "CANCELLED"
    stack.clock.advance(timedelta(days=400))

    async def is_put_off():
        due = "id = $1 AND expire_time > $2"
        return await count(stack, "orchestration.sessions", due, sold.session_id, stack.clock())

    await eventually(is_put_off)
    view = await sold.as_staff()
    assert (len(view["messages"]), view["session"]["erased"]) == (1, False)
    assert (await sold.as_staff("/sale-file"))["version"] == 2


async def test_what_is_past_its_use_is_pruned(stack):
    passport = {"id_document_type": "PASSPORT", "id_document_number": "P1234567"}
    visit = await Someone(stack).visit("DECISION", consent_marketing=True, **passport)
    follow_up = await FollowUp(stack).of(visit)
    await follow_up.start()
    await follow_up.decide("REJECT")
    await clerk(stack, Role.AGENT)
    await People(stack, stack.tenant_id).upload(b"name,email\nAna,\n")
    await Office(stack).export(party_ids=[visit.party_id])
    await stack.http.post("/api/sessions", json={"market": "US"})
    for table in ("webhook_events", "whatsapp_windows"):
        await stack.query(f"INSERT INTO application.{table} VALUES ('x', now())")
    since = stack.clock() + timedelta(days=1)
    spent = [
        ("identity.documents", "party_id = $1", UUID(visit.party_id)),
        ("checkpoint.checkpoints", "thread_id = $1", follow_up.run["run_id"]),
        ("orchestration.privacy_requests", "export_sealed IS NOT NULL"),
        *(
            (f"{schema}.requests", "created_at < $1", since)
            for schema in ("identity", "application")
        ),
        ("identity.otp_challenges", "expires_at < $1", since),
        ("identity.sign_ins", "expires_at < $1", since + timedelta(days=29)),
        *(
            (f"{schema}.rate_limits", "resets_at < $1", since)
            for schema in ("identity", "orchestration")
        ),
        *((f"application.{table}",) for table in ("webhook_events", "whatsapp_windows")),
        *((f"orchestration.{table}",) for table in ("lead_imports", "lead_import_rejections")),
        ("orchestration.pgqueuer_log", "created < now() - interval '1 millisecond'"),
    ]

    async def left():
        return {each[0] for each in spent if await count(stack, *each)}

    assert len(await left()) == len(spent)
    stack.clock.advance(timedelta(days=31))

    async def is_pruned():
        return not await left()

    await eventually(is_pruned)
