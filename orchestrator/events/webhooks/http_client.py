"""Signs an event and posts it, once."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx
from standardwebhooks import Webhook

from orchestrator.events.model import LifecycleEvent
from orchestrator.events.webhooks.allowlist import Origin, why_not_allowed
from orchestrator.events.webhooks.model import Endpoint, Outcome
from servicekit.clock import Clock
from servicekit.http.client import ssl_context
from servicekit.telemetry.http_client import calling

_TIMEOUT_SECONDS = 15


@dataclass(frozen=True, slots=True)
class WebhookClient:
    http: httpx.AsyncClient
    allowed: Sequence[Origin]
    clock: Clock

    async def post(self, endpoint: Endpoint, event: LifecycleEvent) -> Outcome:
        if why_not_allowed(self.allowed, endpoint.target.url):
            return Outcome("NOT_ALLOWED")
        request = _signed(endpoint, event, self.clock())
        try:
            with calling("webhook", "POST"):
                # httpx's own timeouts start again with every byte received.
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    response = await self.http.send(request, stream=True, follow_redirects=False)
                    await response.aclose()  # Unread, since it can be of any size.
                response.raise_for_status()
        except httpx.HTTPStatusError as error:
            wait = retry_after(error.response.headers.get("Retry-After", ""), self.clock())
            return Outcome("REFUSED", error.response.status_code, wait)
        except httpx.RequestError:
            return Outcome("UNREACHABLE")
        except TimeoutError:
            return Outcome("TIMEOUT")
        return Outcome(None, response.status_code)


@asynccontextmanager
async def connected(allowed: Sequence[Origin], clock: Clock) -> AsyncIterator[WebhookClient]:
    async with httpx.AsyncClient(verify=ssl_context(), timeout=None) as http:
        yield WebhookClient(http, allowed, clock)


def retry_after(header: str, now: datetime) -> timedelta | None:
    """It is a number of seconds, or a date."""
    with suppress(ValueError, TypeError, OverflowError):
        if header.strip().isdecimal():
            return timedelta(seconds=min(int(header), 10**9))
        return max(parsedate_to_datetime(header) - now, timedelta())
    return None


def _signed(endpoint: Endpoint, event: LifecycleEvent, now: datetime) -> httpx.Request:
    """The signed request. The client would add cookies that any tenant's receiver has set."""
    target, data, event_id = endpoint.target, endpoint.told_of(event), str(event.event_id)
    kind = f"session.{event.type.lower()}"
    body = json.dumps({"type": kind, "timestamp": data["occur_time"], "data": data})
    signatures = (Webhook(secret).sign(event_id, now, body) for secret in target.secrets(now))
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Coverline",
        "webhook-id": event_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
    return httpx.Request("POST", target.url, headers=headers, content=body)
