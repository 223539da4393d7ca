"""Clients that send too much, stop sending or stop reading hold little, and not for long."""

import asyncio
import socket
from contextlib import ExitStack, asynccontextmanager, suppress

import pytest
from fastapi import Response

from cli.stack.ports import LOOPBACK, free_port
from gateway.middleware import limits
from servicekit.http import connection, server
from servicekit.http.connection import MAX_HEADER_BYTES
from servicekit.settings import ServerSettings
from tests.gateway.customers import bearer
from tests.limits.test_overload import another_gateway

PATIENCE = 30
GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n"
LARGE = 16_000_000  # More than the kernel's buffers take.


class Client:
    """A bare socket, which reads only when it is asked to."""

    def __init__(self, own):
        self._socket, self._loop = own, asyncio.get_running_loop()

    async def send(self, data):
        with suppress(ConnectionError):
            await self._loop.sock_sendall(self._socket, data)

    async def read(self, most=12):
        """Nothing, once the server has hung up."""
        with suppress(ConnectionError):
            return await asyncio.wait_for(self._loop.sock_recv(self._socket, most), PATIENCE)
        return b""

    def close(self):
        self._socket.close()

    async def count_to_end(self):
        count = 0
        while piece := await self.read(1 << 20):
            count += len(piece)
        return count


@pytest.fixture
def connect():
    async def connected(port, data=b""):
        own = sockets.enter_context(socket.socket())
        own.setblocking(False)
        await asyncio.get_running_loop().sock_connect(own, (LOOPBACK, port))
        client = Client(own)
        await client.send(data)
        return client

    with ExitStack() as sockets:
        yield connected


@asynccontextmanager
async def answering(size=0):
    port = free_port()
    async with server.serving(ServerSettings(port=port, drain_seconds=1), Response(bytes(size))):
        yield port


@pytest.mark.parametrize(
    ("size", "is_served"), [(MAX_HEADER_BYTES - 100, True), (100_000, False), (32_000_000, False)]
)
async def test_headers_are_limited_in_size(connect, size, is_served):
    async with answering() as port:
        client = await connect(port, GET + b"X: " + b"a" * size + b"\r\n\r\n")
        assert (await client.read() == b"HTTP/1.1 200") == is_served


@pytest.mark.parametrize(
    "start",
    [
        pytest.param(GET + b"X: ", id="headers"),
        pytest.param(GET + b"\r\n" + GET + b"X: ", id="the headers of a second request"),
        pytest.param(GET + b"Content-Length: 99999999\r\n\r\n", id="a body that is not wanted"),
    ],
)
async def test_a_client_that_trickles_is_hung_up_on(connect, monkeypatch, start):
    monkeypatch.setattr(connection, "HEADER_SECONDS", 0.1)
    async with answering() as port:
        client = await connect(port, start)
        ended = asyncio.create_task(client.count_to_end())
        while not (await asyncio.wait([ended], timeout=0.02))[0]:
            await client.send(b"a")
        assert ended.result() < 200


async def test_a_silent_client_is_hung_up_on_but_not_one_between_requests(connect, monkeypatch):
    monkeypatch.setattr(connection, "HEADER_SECONDS", 0.3)
    async with answering() as port:
        kept = await connect(port, GET + b"\r\n")
        assert (await kept.read(1_000)).startswith(b"HTTP/1.1 200")
        assert await (await connect(port)).read() == b""
        await kept.send(GET + b"\r\n")
        assert await kept.read() == b"HTTP/1.1 200"


async def test_the_oldest_half_sent_headers_make_room_for_new_ones(connect, monkeypatch):
    monkeypatch.setattr(server, "_MOST_HALF_SENT_BYTES", MAX_HEADER_BYTES)
    monkeypatch.setattr(connection, "HEADER_SECONDS", 3_600)
    async with answering() as port:
        old, new = await connect(port, GET), await connect(port, GET)
        assert await old.read() == b""
        await new.send(b"\r\n")
        assert await new.read() == b"HTTP/1.1 200"


async def test_a_response_that_is_not_read_is_dropped(connect, monkeypatch):
    monkeypatch.setattr(connection, "UNREAD_SECONDS", 0.05)
    async with answering(LARGE) as port:
        client = await connect(port, GET + b"\r\n")
        await client.read()
        await asyncio.sleep(0.5)
        assert await client.count_to_end() < LARGE


async def test_the_oldest_unread_response_makes_room_for_a_new_one(connect, monkeypatch):
    monkeypatch.setattr(server, "_MOST_UNREAD_BYTES", 1_000)
    async with answering(LARGE) as port:
        old = await connect(port, GET + b"Connection: close\r\n\r\n")
        await old.read()
        new = await connect(port, GET + b"Connection: close\r\n\r\n")
        assert await new.count_to_end() > LARGE
        assert await old.count_to_end() < LARGE


@pytest.mark.parametrize("size", [60_000, 190_000])
async def test_stalled_posts_give_way_to_uploads(stack, connect, monkeypatch, size):
    monkeypatch.setattr(limits, "_MOST_HELD_BYTES", 600_000)
    monkeypatch.setattr(limits, "_MOST_ARRIVING_BYTES", 300_000)
    monkeypatch.setattr(limits, "_BODY_SECONDS", 3_600)
    post = b"POST /api/webhooks/mail HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999\r\n\r\n"
    async with another_gateway(stack, drain_seconds=1) as (front, _):
        stalled = []
        for _ in range(12):
            stalled.append(await connect(front.http.base_url.port, post + b" " * size))
            await front.http.get("/healthz")  # By its answer, the post has been read.
        assert await stalled[0].read() == b"HTTP/1.1 408"

        staff, padding = bearer(stack.staff_token()), b" " * 200_000
        leads = await front.http.post("/api/leads/import", content=padding, headers=staff)
        draft = await front.http.post(
            "/api/catalog/check",
            content=b"{}" + padding,
            headers=staff | {"Content-Type": "application/json"},
        )
        assert (leads.status_code, draft.status_code) == (422, 422), "each was read to its end"
        for client in stalled:
            client.close()
