"""An admin looks after an endpoint in the console."""

import re

from standardwebhooks import Webhook

from orchestrator.events.webhooks import model
from servicekit.auth.tokens import Role
from tests.events.tenants import allowing, new_tenant, receiving
from tests.gateway.console.desks import clerk, hidden


def ticked(page):
    boxes = re.findall(r'<input[^>]*type="checkbox"[^>]*>', page.text)
    return {re.search(r'name="(\w+)"', box)[1]: "checked" in box for box in boxes}


async def test_adding_resending_changing_and_deleting(stack, monkeypatch):
    monkeypatch.setattr(model, "_RETRY_SECONDS", ())
    tenant = await new_tenant(stack)
    admin = await clerk(stack, Role.ADMIN, tenant=tenant.tenant_id)
    blank = await admin.get("/console/webhooks/new")
    assert ticked(blank) == {each: each in model.DEFAULT_EVENT_TYPES for each in model.SUBSCRIBABLE}

    async with receiving() as receiver:
        form = {"url": f"{receiver.origin}/hooks", "HANDED_OFF": "true"}
        refused = await admin.post("/console/webhooks/new", form)
        assert (refused.status_code, "COVERLINE_WEBHOOK_ORIGINS" in refused.text) == (422, True)
        assert [name for name, is_ticked in ticked(refused).items() if is_ticked] == ["HANDED_OFF"]
        with allowing(stack, receiver.origin):
            added = await admin.post("/console/webhooks/new", form)
            [endpoint] = (await tenant("GET /webhook-endpoints"))["endpoints"]
            path, receiver.answers = f"/console/webhooks/{endpoint['endpoint_id']}", [500]
            await tenant.handed_off()
            await tenant.settled(endpoint)
            failures = await admin.get(path, status="FAILED")
            assert "HTTP 500" in failures.text

            rotated = await admin.post(f"{path}/rotate")
            await admin.post(f"{path}/resend", {"event_id": hidden(failures, "event_id")})
            assert [each["status"] for each in await tenant.settled(endpoint)] == ["DELIVERED"]
            await admin.post(f"{path}/settings", {"url": form["url"], "ERASED": "true"})

    for page, post in zip((added, rotated), receiver.posts, strict=True):
        Webhook(re.search(r"whsec_[^<]+", page.text)[0]).verify(post.body, post.headers)
    assert "Personal data erased" in (await admin.get("/console/webhooks")).text
    await admin.post(f"{path}/delete")
    assert await tenant("GET /webhook-endpoints") == {"endpoints": []}
