"""One page of the queue, filtered by the request's query."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from coverline.application.v1.ledger_pb2 import FindSalesRequest
from coverline.application.v1.ledger_pb2_grpc import LedgerServiceStub
from coverline.identity.v1.identity_pb2 import SearchPartiesRequest
from coverline.orchestrator.v1 import desk_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from gateway.console.outages import unless_down
from gateway.console.request_context import StaffContext
from gateway.schemas.models import Decoded, decoded
from servicekit.rpc.convert import encode
from servicekit.types.markets import MARKETS

PAGE_SIZE = 25
MAX_SEARCH_LENGTH = 200

_MOST_PARTIES = 500
# As the queue shows it ("Unverified #1a2b"), or pasted whole, or in the address of its page.
_SESSION_ID = re.compile(r"(?P<mark>.*[#/])?(?P<id>[0-9a-f]{4}[0-9a-f-]{0,32})(\?.*)?")


def values_of(enum: Any) -> list[str]:
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    return [value.name.removeprefix(prefix) for value in enum.values[1:]]


FILTERS = {
    "inbox": values_of(pb.Inbox.DESCRIPTOR),
    "status": values_of(pb.SessionStatus.DESCRIPTOR),
    "stage": values_of(pb.Stage.DESCRIPTOR),
    "handoff_reason": values_of(pb.HandoffReason.DESCRIPTOR),
    "market": list(MARKETS),
}


@dataclass(frozen=True, slots=True)
class Queue:
    sessions: list[Decoded]
    next_page_token: str
    counts: desk_pb2.Queue
    chosen: Mapping[str, str]
    search: str
    is_cut_short: bool  # Whether more customers match the search than could be looked for.


async def queue_of(ctx: StaffContext) -> Queue:
    query = ctx.request.query_params
    chosen = {name: query[name] for name, known in FILTERS.items() if query.get(name) in known}
    search = query.get("q", "").replace("\0", "").strip()[:MAX_SEARCH_LENGTH]
    count = ctx.call(ctx.clients.desk.GetQueue, desk_pb2.GetQueueRequest())
    counts, (found, is_cut_short) = await asyncio.gather(count, _find(ctx, chosen, search))
    sessions = [decoded(session) for session in found.sessions]
    return Queue(sessions, found.next_page_token, counts, chosen, search, is_cut_short)


async def _find(
    ctx: StaffContext, chosen: Mapping[str, str], search: str
) -> tuple[pb.ListSessionsResponse, bool]:
    page_token = ctx.request.query_params.get("page_token")
    request = encode(pb.ListSessionsRequest, page_size=PAGE_SIZE, page_token=page_token, **chosen)
    is_cut_short = False
    if search:
        request.session_ids.extend(await _sales_known_as(ctx, search))
    as_id = _SESSION_ID.fullmatch(search.lower())
    # "Abba" and "4821" could start an ID, but a name and a phone number are likelier.
    if search and not (as_id and as_id["mark"]):
        parties = await ctx.call(
            ctx.clients.identity.SearchParties,
            SearchPartiesRequest(query=search, page_size=_MOST_PARTIES),
        )
        request.party_ids.extend(party.party_id for party in parties.parties)
        is_cut_short = parties.truncated
    if search and not (request.party_ids or request.session_ids):
        if as_id is None:
            return pb.ListSessionsResponse(), False
        request.id_prefix = as_id["id"]
    return await ctx.call(ctx.clients.sessions.ListSessions, request), is_cut_short


async def _sales_known_as(ctx: StaffContext, search: str) -> Sequence[str]:
    """Empty while the application service is down, which is when agents most need the queue."""
    find = ctx.clients.stub(LedgerServiceStub).FindSales
    found = await unless_down(ctx.call(find, FindSalesRequest(query=search), 2))
    return () if found is None else found.case_ids
