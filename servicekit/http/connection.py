"""One HTTP connection: uvicorn's, with limits on a client that stops sending or reading.

uvicorn's h11 protocol limits the size of a request's headers. It has no limit on the time that
they take, nor on a response that is never read, and an application can see neither.
"""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from servicekit.rpc.capacity import SlowClients

MAX_HEADER_BYTES = 64 * 1024  # Room for a query that lists 500 IDs.
HEADER_SECONDS = 30
UNREAD_SECONDS = 60

_PIECE_BYTES = 16 * 1024
# What a request that waits to write is taken to hold, beside its unsent bytes.
_WRITER_BYTES = 256_000


class Connection(H11Protocol):
    def __init__(self, senders: SlowClients, readers: SlowClients, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._senders, self._readers = senders, readers
        self._header_timer: asyncio.TimerHandle | None = None
        self._unread_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(high=1, low=0)  # So that any unsent bytes pause it.
        self._wait_for_headers()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting_for_headers()
        self._stop_waiting_for_reader()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # In pieces, since h11 measures only headers that are incomplete.
        for start in range(0, len(data), _PIECE_BYTES):
            super().data_received(data[start : start + _PIECE_BYTES])
            if self.transport.is_closing():
                return
        if self.cycle and not self.cycle.response_complete:
            self._stop_waiting_for_headers()
        else:  # Part of the next headers, or more of a body that has been refused.
            self._wait_for_headers()
            self._senders.add(self._cut_off, MAX_HEADER_BYTES)

    def pause_writing(self) -> None:
        super().pause_writing()
        unsent = self.transport.get_write_buffer_size()
        self._wait_for_reader(unsent)
        self._readers.add(self._cut_off, unsent + _WRITER_BYTES)

    def resume_writing(self) -> None:
        self._stop_waiting_for_reader()
        super().resume_writing()

    def _wait_for_headers(self) -> None:
        if self._header_timer is None:
            self._header_timer = self.loop.call_later(HEADER_SECONDS, self.transport.close)

    def _stop_waiting_for_headers(self) -> None:
        if self._header_timer:
            self._header_timer.cancel()
            self._header_timer = None
            self._senders.discard(self._cut_off)

    def _wait_for_reader(self, unsent: int) -> None:
        self._unread_timer = self.loop.call_later(UNREAD_SECONDS, self._check_reader, unsent)

    def _check_reader(self, unsent_before: int) -> None:
        if (unsent := self.transport.get_write_buffer_size()) < unsent_before:
            self._wait_for_reader(unsent)
        else:
            self._cut_off()

    def _stop_waiting_for_reader(self) -> None:
        if self._unread_timer:
            self._unread_timer.cancel()
            self._readers.discard(self._cut_off)

    def _cut_off(self) -> None:
        self.transport.abort()  # `close` would wait for the unsent bytes to be read.
