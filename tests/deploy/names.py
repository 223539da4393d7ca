"""A DNS server on loopback, in place of a cluster's."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, closing

import dns.message
import dns.rdatatype
import dns.rrset

Lookup = Callable[[str], Iterable[str]]


class _Answering(asyncio.DatagramProtocol):
    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup

    def connection_made(self, transport) -> None:
        self._transport = transport

    def datagram_received(self, data: bytes, sender) -> None:
        query = dns.message.from_wire(data)
        [question], response = query.question, dns.message.make_response(query)
        found = list(self._lookup(question.name.to_text(omit_final_dot=True)))
        if found and question.rdtype == dns.rdatatype.A:
            response.answer.append(dns.rrset.from_text(question.name, 0, "IN", "A", *found))
        self._transport.sendto(response.to_wire(), sender)


@asynccontextmanager
async def name_server(lookup: Lookup) -> AsyncIterator[str]:
    """Yields what goes before `host:port` to have gRPC ask this server."""
    transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(
        lambda: _Answering(lookup), local_addr=("127.0.0.1", 0)
    )
    with closing(transport):
        yield f"dns://127.0.0.1:{transport.get_extra_info('sockname')[1]}/"
