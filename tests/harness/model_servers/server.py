"""One server on loopback that plays every provider, as a test has scripted it."""

import asyncio
import inspect
import json
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from cli.stack.ports import LOOPBACK, free_port
from orchestrator.llm.providers import Provider
from servicekit.http.server import serving
from servicekit.settings import ServerSettings
from tests.harness.model_servers.behaviours import (
    Answer,
    Behaviour,
    Body,
    Drip,
    Hang,
    Received,
    Refuse,
    Status,
    Text,
    Truncate,
)
from tests.harness.model_servers.formats import FORMATS


class ModelServers:
    """A provider that has been told nothing answers 503."""

    def __init__(self, url: str) -> None:
        self.environ = {
            "OPENAI_API_KEY": "openai-key",
            "OPENAI_BASE_URL": f"{url}/openai/v1",
            "ANTHROPIC_API_KEY": "anthropic-key",
            "ANTHROPIC_BASE_URL": f"{url}/anthropic",
            "GOOGLE_API_KEY": "google-key",
            "GOOGLE_GEMINI_BASE_URL": f"{url}/google",
            "AWS_ACCESS_KEY_ID": "bedrock-key",
            "AWS_SECRET_ACCESS_KEY": "bedrock-secret",
            "AWS_REGION": "us-east-1",
            "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": f"{url}/bedrock",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        self.requests: list[Received] = []
        self._standing: dict[Provider, Behaviour] = {}
        self._queued: defaultdict[Provider, deque[Behaviour]] = defaultdict(deque)

    def always(self, provider: Provider, behaviour: Behaviour) -> None:
        self._standing[provider] = behaviour

    def next(self, provider: Provider, *behaviours: Behaviour) -> None:
        """One for each of the next calls, ahead of the standing behaviour."""
        self._queued[provider].extend(behaviours)

    def reset(self) -> None:
        self.requests.clear()
        self._standing.clear()
        self._queued.clear()

    async def handle(self, provider: Provider, request: Request) -> Response:
        body = await request.json()
        model = request.path_params.get("model") or body["model"]
        asked = FORMATS[provider].read(body)
        received = Received(provider, model, *asked, dict(request.headers), body)
        self.requests.append(received)
        queued = self._queued[provider]
        behaviour = queued.popleft() if queued else self._standing.get(provider, Status(503))
        return await _perform(behaviour, received, request)


@asynccontextmanager
async def model_servers() -> AsyncIterator[ModelServers]:
    port = free_port()
    servers = ModelServers(f"http://{LOOPBACK}:{port}")
    routes = [
        Route(f"/{provider}{wire.path}", partial(servers.handle, provider), methods=["POST"])
        for provider, wire in FORMATS.items()
    ]
    app, settings = Starlette(routes=routes), ServerSettings(host=LOOPBACK, port=port)
    async with serving(settings, app):
        yield servers


async def _perform(behaviour: Behaviour, received: Received, request: Request) -> Response:
    wire = FORMATS[received.provider]
    match behaviour:
        case Answer(output, delay_seconds):
            await asyncio.sleep(delay_seconds)
            made = output(received) if callable(output) else output
            text = json.dumps(await made if inspect.isawaitable(made) else made, ensure_ascii=False)
            return _respond(Body(wire.reply(received, text, "finished")))
        case Text(text):
            return _respond(Body(wire.reply(received, text, "finished")))
        case Truncate(text):
            return _respond(Body(wire.reply(received, text, "truncated")))
        case Refuse():
            return _respond(Body(wire.reply(received, "I cannot help with that.", "refused")))
        case Status(code):
            return _respond(wire.error(code, f"Could not process: {received.user}"))
        case Body():
            return _respond(behaviour)
        case Drip():
            return StreamingResponse(_spaces(), media_type="application/json")
        case Hang():
            await request.receive()  # The body has been read, so this is the disconnection.
            return Response()


def _respond(body: Body) -> Response:
    content = body.content if isinstance(body.content, bytes) else json.dumps(body.content)
    return Response(content, body.status, body.headers, "application/json")


async def _spaces() -> AsyncIterator[bytes]:
    while True:
        yield b" "
        await asyncio.sleep(0.02)
