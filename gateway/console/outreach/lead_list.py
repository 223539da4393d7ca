"""The list of leads: narrowing it, and following up many at once."""

from collections import Counter
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from typing import NamedTuple
from urllib.parse import urlencode

from fastapi import Response

from coverline.application.v1 import outreach_pb2 as pb
from coverline.identity.v1.contacts_pb2 import Contact
from coverline.identity.v1.identity_pb2 import SearchPartiesRequest
from coverline.orchestrator.v1.leads_pb2 import ListImportsRequest
from coverline.orchestrator.v1.runs_pb2 import SkippedLead, StartRunsRequest
from gateway.console.outreach.lead_names import contacts_of, lead_names
from gateway.console.request_context import SignedIn, StaffContext
from servicekit.rpc.convert import encode, enum_name
from servicekit.rpc.pagination import MAX_PAGE_SIZE

_PAGE_SIZE = 50
_MOST_SIFTED = 2_000  # For one page of the list, when few leads have the consent asked for.
_MOST_STARTED = 2_000  # By one press of the button.
_MOST_NAMED = 100
_PRIORITIES = ("HIGH", "MEDIUM", "LOW")
_SOURCES = ("SESSION_IDLE", "SESSION_DECLINED", "API", "IMPORT")
_CONSENTS = ("given", "none", "opted_out")
_FOLLOWED_UP = {"no": False, "yes": True}
_FILTERS = ("q", "priority", "source", "import_id", "consent", "followed_up")


class _Page(NamedTuple):
    leads: list[pb.Lead]
    contacts: Mapping[str, Contact]
    next_page_token: str = ""
    total: int = 0  # Before any were left out for their consent.
    is_truncated: bool = False  # Too many people matched the search.
    sifted: int = 0  # How many leads were read for it.


async def leads_page(ctx: SignedIn) -> Response:
    asked = ctx.request.query_params
    words, leads, contacts, sifted = ctx.words, list[pb.Lead](), dict[str, Contact](), 0
    async with aclosing(_pages(ctx, asked, _PAGE_SIZE, asked.get("page_token", ""))) as pages:
        async for page in pages:
            leads += page.leads
            contacts |= page.contacts
            sifted += page.sifted
            if len(leads) >= _PAGE_SIZE or sifted >= _MOST_SIFTED:
                break
    files = await ctx.call(ctx.clients.leads.ListImports, ListImportsRequest(page_size=_PAGE_SIZE))
    filters = {name: asked[name] for name in _FILTERS if asked.get(name)}
    is_whole = not (page.next_page_token or asked.get("page_token"))
    return ctx.render(
        "leads/leads.html",
        filters=filters,
        listed=page._replace(leads=leads, contacts=contacts),
        total=len(leads) if is_whole else None if asked.get("consent") in _CONSENTS else page.total,
        files=files.imports,
        priorities={name: words(f"outreach.priorities.{name}") for name in _PRIORITIES},
        sources={name: words(f"outreach.sources.{name}") for name in _SOURCES},
        consents={name: words(f"leads.consent.{name}") for name in _CONSENTS},
        followed={name: words(f"leads.followed_up.{name}") for name in _FOLLOWED_UP},
    )


async def follow_up(ctx: SignedIn) -> Response:
    ctx.require("AGENT")
    lead_ids = [name.removeprefix("lead.") for name in ctx.posted if name.startswith("lead.")]
    has_more = False
    if ctx.posted.get("which") == "all":
        lead_ids, has_more = await _all_matching(ctx)
    elif not lead_ids:
        filters = {name: ctx.posted[name] for name in _FILTERS if name in ctx.posted}
        return ctx.redirect(f"/console/leads?{urlencode(filters)}", "leads.batch.none_selected")
    started, skipped = 0, list[SkippedLead]()
    for start in range(0, len(lead_ids), MAX_PAGE_SIZE):
        request = StartRunsRequest(
            request_id=ctx.request_id, lead_ids=lead_ids[start : start + MAX_PAGE_SIZE]
        )
        done = await ctx.call(ctx.clients.runs.StartRuns, request, deadline=120)
        started, skipped = started + len(done.started), [*skipped, *done.skipped]
    named = skipped[:_MOST_NAMED]
    return ctx.render(
        "leads/followed_up.html",
        started=started,
        reasons=Counter(enum_name(each, "reason") for each in skipped),
        skipped=named,
        names=await lead_names(ctx, (each.lead_id for each in named)),
        has_more=has_more,
    )


async def _all_matching(ctx: StaffContext) -> tuple[list[str], bool]:
    """Their IDs, and whether there are more."""
    lead_ids: list[str] = []
    async with aclosing(_pages(ctx, ctx.posted, MAX_PAGE_SIZE)) as pages:
        async for page in pages:
            lead_ids += (lead.lead_id for lead in page.leads)
            if len(lead_ids) >= _MOST_STARTED:
                break
    return lead_ids, bool(page.next_page_token)


async def _pages(
    ctx: StaffContext, asked: Mapping[str, str], size: int, page_token: str = ""
) -> AsyncGenerator[_Page, None]:
    """At least one. Consent is known only to identity, so each page is sifted for it here."""
    request = encode(
        pb.ListLeadsRequest,
        priority=asked["priority"] if asked.get("priority") in _PRIORITIES else None,
        source=asked["source"] if asked.get("source") in _SOURCES else None,
        import_id=asked.get("import_id"),
        followed_up=_FOLLOWED_UP.get(asked.get("followed_up", "")),
        page_size=size,
        page_token=page_token,
    )
    is_truncated, consent = False, asked.get("consent")
    if query := asked.get("q", "").strip():
        search = SearchPartiesRequest(query=query[:200], page_size=MAX_PAGE_SIZE)
        found = await ctx.call(ctx.clients.identity.SearchParties, search)
        request.party_ids.extend(party.party_id for party in found.parties)
        is_truncated = found.truncated
        if not found.parties:
            yield _Page([], {})
            return
    while True:
        page = await ctx.call(ctx.clients.outreach.ListLeads, request)
        contacts = await contacts_of(ctx, page.leads)
        leads = [
            lead
            for lead in page.leads
            if consent not in _CONSENTS or _consent_of(contacts[lead.lead_id]) == consent
        ]
        yield _Page(
            leads, contacts, page.next_page_token, page.total_size, is_truncated, len(page.leads)
        )
        if not page.next_page_token:
            return
        request.page_token = page.next_page_token
        if not leads:  # Each call has a cost, so a rare consent is sought in longer pages.
            request.page_size = min(2 * request.page_size, MAX_PAGE_SIZE)


def _consent_of(contact: Contact) -> str:
    return "opted_out" if contact.opted_out else "given" if contact.marketing_consent else "none"
