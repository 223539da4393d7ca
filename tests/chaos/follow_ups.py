"""Leads that are followed up beside the conversations, so that mail and WhatsApp see faults too."""

import asyncio
import itertools
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

from cli.play.conversation import Json
from identity_svc.marketing.model import Channel
from identity_svc.marketing.rules import quiet_until
from servicekit.clock import system_clock
from tests.chaos.client import Client
from tests.harness.sandbox import SandboxClient

_SERIALS = itertools.count(1_000_000)
_GIVE_UP_SECONDS = 180
_POLL_SECONDS = 0.7


@dataclass(slots=True)
class FollowUp:
    addresses: dict[str, str]  # By channel.
    lead_id: str = ""
    run_id: str = ""
    is_finished: bool = False
    # These two are filled in once the run is over.
    messages: list[Json] = field(default_factory=list)
    copies: dict[str, int] = field(default_factory=dict)  # That arrived, by channel.


def new_lead() -> tuple[FollowUp, Json]:
    """In a market where it is day. For some hours it is in neither, and mail alone is sent."""
    serial, now = next(_SERIALS), system_clock()
    email, phone = f"lead{serial}@example.com", f"+82106{serial}"
    soon = now, now + timedelta(minutes=30)
    awake = [
        market
        for market in ("KR", "US")
        if not any(quiet_until(market, Channel.WHATSAPP, phone, time) for time in soon)
    ]
    lead = {
        "full_name": "Dana Lee",
        "email": email,
        "phone": phone,
        "market": awake[0] if awake else "US",
        "marketing_consent": True,
        "whatsapp_consent": bool(awake),
    }
    return FollowUp({"EMAIL": email} | ({"WHATSAPP": phone} if awake else {})), lead


async def follow_up(client: Client, record: FollowUp, lead: Json) -> None:
    """Approves every draft, and waits until each first message has left the queue."""
    token = client.fleet.staff_token

    async def post(path: str, **body: object) -> Json:
        return await client.made(path, token, **body)

    with suppress(TimeoutError):
        async with asyncio.timeout(_GIVE_UP_SECONDS):
            record.lead_id = (await post("/api/leads", **lead))["lead_id"]
            run = await post("/api/workflows", lead_id=record.lead_id)
            record.run_id = run["run_id"]
            path = f"/api/workflows/{record.run_id}"
            while (run := await client.get(path, token))["status"] != "COMPLETED":
                if run["status"] == "AWAITING_APPROVAL":
                    await post(f"/api/approvals/{run['approval_id']}/decision", decision="APPROVE")
                elif run["status"] == "FAILED":
                    await post(f"{path}/retry")
                await asyncio.sleep(_POLL_SECONDS)
            while any(m["status"] == "QUEUED" for m in await _first_messages(client, record)):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
            record.is_finished = True


async def count_arrivals(client: Client, sandbox: SandboxClient, record: FollowUp) -> None:
    if record.is_finished:
        record.messages = await _first_messages(client, record)
    for channel, address in record.addresses.items():
        record.copies[channel] = len(await sandbox.inbox(address))


async def _first_messages(client: Client, record: FollowUp) -> list[Json]:
    listed = await client.get(f"/api/messages?lead_id={record.lead_id}", client.fleet.staff_token)
    first = min((message["step"] for message in listed["messages"]), default=0)
    return [message for message in listed["messages"] if message["step"] == first]
