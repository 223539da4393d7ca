"""How long each feature takes through each interface, as what is stored and what is sent grow.

Run it on Linux, on a quiet machine: .venv/bin/python -m benchmarks.features
At each size, that many sessions and leads are stored. A row says what else grows with the size.
"""

import argparse
import asyncio
import base64
import re
import resource
import shutil
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from benchmarks import stored
from benchmarks.importing import file_of
from benchmarks.rating import ZIP_CODES
from benchmarks.turns.customers import Customer
from benchmarks.turns.report import table
from benchmarks.turns.rig import Rig, forget_own_settings, running
from catalog_svc.files.drafts import SAMPLES
from cli.play.conversation import Conversation
from coverline.application.v1.outreach_pb2 import ListLeadsRequest
from coverline.application.v1.outreach_pb2_grpc import OutreachServiceStub
from coverline.identity.v1.identity_pb2 import SearchPartiesRequest
from coverline.identity.v1.identity_pb2_grpc import IdentityServiceStub
from coverline.orchestrator.v1.orchestrator_pb2 import ListSessionsRequest
from coverline.orchestrator.v1.orchestrator_pb2_grpc import SessionServiceStub
from servicekit.rpc.client import call, channel
from tests.harness.command import coverline

SIZES = (1_000, 10_000, 100_000)
MOST_RUNS, ENOUGH_SECONDS = 15, 1

# In these, {session} is a finished sale, {lead} has been followed up, and {run} did that.
READS = """
    /console  /console?q=family77  /console?q=김민지  /console?q=SAMPLE-11  /console?status=DECLINED
    /console/sessions/{session}  /console/sessions/{session}/summary  /console/attention
    /console/dashboard  /console/approvals  /console/leads/drafts  /console/audit  /console/catalog
    /console/leads  /console/leads?q=dana  /console/leads?consent=opted_out
    /console/leads?followed_up=yes  /console/leads?followed_up=no  /console/leads?source=API
    /console/leads?import_id={import_id}  /console/leads/{lead}  /console/leads/imports
    /console/runs  /console/reports  /console/messages  /console/people?q=family77
    /api/sessions  /api/sessions?status=ACTIVE  /api/sessions?handoff_reason=ERROR
    /api/sessions/{session}  /api/sessions/{session}/case  /api/sessions/{session}/sale-file
    /api/sessions/{session}/summary  /api/queue
    /api/parties?query=person7@example.com  /api/parties?query=김  /api/parties?query=p
    /api/leads  /api/leads?priority=HIGH  /api/leads/imports/{import_id}/rejections
    /api/approvals  /api/workflows  /api/workflows?status=FAILED  /api/workflows/{run}/report.pdf
    /api/audit-events  /api/audit-events?session_id={session}  /api/audit-events?action=case.x
    /api/lifecycle-events  /api/products  /api/sales  /api/sales/search?query=SAMPLE-11
""".split()  # noqa: SIM905
WHOLE_LISTS = {
    "/api/sales.csv": "3 rows in 10",
    "/api/audit-events.csv": "a row each",
    "/api/rating-facts": "a row each",
}

Work = Callable[[], Awaitable[object]]


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    work: Work
    grows: str = ""
    runs: int = MOST_RUNS  # One that can be done only once has no run to warm up.


@dataclass(frozen=True, slots=True)
class User:
    rig: Rig
    http: httpx.AsyncClient
    folder: Path

    async def get(self, path: str) -> httpx.Response:
        return (await self.http.get(path)).raise_for_status()

    async def post(self, path: str, body: object) -> Any:
        return (await self.http.post(path, json=body)).raise_for_status().json()

    async def tool(self, name: str, **arguments: object) -> None:
        asked = {"method": "tools/call", "params": {"name": name, "arguments": arguments}}
        if (await self.post("/mcp", {"jsonrpc": "2.0", "id": 1} | asked))["result"].get("isError"):
            raise RuntimeError(f"{name} failed.")

    async def command(self, *arguments: str | Path, on_stack: bool = True) -> None:
        stack = ["--data-dir", str(Path(self.rig.stack.sale_file_key).parent)] * on_stack
        if (done := await asyncio.to_thread(coverline, *arguments, *stack)).returncode:
            raise RuntimeError(done.stdout + done.stderr)

    async def until(self, path: str, is_done: Callable[[Any], bool]) -> None:
        while not is_done((await self.get(path)).json()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def sale(self) -> Conversation:
        await (customer := Customer(self.rig.clients)).buy()
        return customer.conversation


async def features(user: User, before: int, size: int) -> AsyncIterator[Feature]:
    """In order, since the first ones store what the later ones read."""
    (leads := user.folder / "leads.csv").write_bytes(file_of(before, size - before))
    importing = partial(user.command, "leads", "import", leads)
    yield Feature("`coverline leads import`", importing, "9 rows in 10", runs=1)
    import_id = (await user.get("/api/leads/imports")).json()["imports"][0]["import_id"]
    await stored.fill_to(user.rig, size)
    async for feature in following_up(user, import_id, size):
        yield feature

    await user.rig.db.execute("ANALYZE")
    sale = await user.sale()
    run = (await user.get("/api/workflows?status=COMPLETED")).json()["runs"][0]
    names = {"session": sale.session_id, "import_id": import_id}
    names |= {"run": run["run_id"], "lead": run["lead_id"]}
    for path in (*READS, *WHOLE_LISTS):
        reading = partial(user.get, path.format(**names))
        yield Feature(f"`GET {path}`", reading, WHOLE_LISTS.get(path, ""))
    async for feature in over_grpc(user):
        yield feature
    for feature in chain(pricing(user, sale), catalog(user, size)):
        yield feature
    async for feature in records(user, sale):
        yield feature


async def following_up(user: User, import_id: str, size: int) -> AsyncIterator[Feature]:
    path = f"/api/leads?import_id={import_id}&page_size={max(5, size // 200)}"
    lead_ids = [lead["lead_id"] for lead in (await user.get(path)).json()["leads"]]

    def is_empty(listed: Any) -> bool:
        return not listed["runs"]

    async def follow_up() -> None:
        await user.post("/api/workflows/batch", {"lead_ids": lead_ids})
        await user.until("/api/workflows?status=RUNNING&page_size=1", is_empty)

    yield Feature("`POST /api/workflows/batch`, until drafted", follow_up, "1 lead in 200", runs=1)
    draft = (await user.get("/api/approvals?statuses=PENDING")).json()["approvals"][0]
    decision = {"decision": "APPROVE", "content_hash": draft["content_hash"]}
    await user.post(f"/api/approvals/{draft['approval_id']}/decision", decision)
    await user.until("/api/workflows?status=COMPLETED", lambda listed: not is_empty(listed))


async def over_grpc(user: User) -> AsyncIterator[Feature]:
    at, token = user.rig.stack.grpc, user.rig.clients.staff_token
    async with (
        channel(at["orchestrator"]) as orchestrator,
        channel(at["identity"]) as identity,
        channel(at["application"]) as application,
    ):
        calls: dict[str, tuple[Any, Any]] = {
            "ListSessions": (SessionServiceStub(orchestrator), ListSessionsRequest(page_size=500)),
            "ListLeads": (OutreachServiceStub(application), ListLeadsRequest(page_size=500)),
            "SearchParties": (IdentityServiceStub(identity), SearchPartiesRequest(query="dana f")),
        }
        for name, (stub, request) in calls.items():
            yield Feature(f"gRPC `{name}`", partial(call, getattr(stub, name), request, token))


def pricing(user: User, sale: Conversation) -> Iterator[Feature]:
    leaving = datetime.now(UTC).date() + timedelta(days=30)
    facts = {
        "destinations": ["JP"],
        "departure_date": str(leaving),
        "return_date": str(leaving + timedelta(days=7)),
        "travellers": 1,
        "trip_cost": {"amount_minor": 240_000, "currency": "USD"},
        "applicant_age": 40,
    }
    asked = {"market": "US", "facts": facts}
    yield Feature("`POST /api/prices`", partial(user.post, "/api/prices", asked))
    tools: dict[str, dict[str, Any]] = {
        "list_products": {},
        "get_prices": asked,
        "quote_clause": {"product_code": "US-AUTO"},
        "create_checkout_link": {"market": "US", "needs": facts | {"objective": "TRAVEL"}},
        "get_checkout_status": {"session_id": sale.session_id},
    }
    for name, arguments in tools.items():
        yield Feature(f"MCP `{name}`", partial(user.tool, name, **arguments))


def catalog(user: User, size: int) -> Iterator[Feature]:
    """The samples, with renters cover priced by ZIP code. What is rehearsed is dearer travel."""
    draft = shutil.copytree(SAMPLES, user.folder / f"draft-{size}")
    travel, renters = draft / "US-TRAVEL.yaml", draft / "US-RENTERS.yaml"
    rows = (f"{code},1\n" for code in ZIP_CODES[: size * 4 // 10])
    (draft / "tables" / "zip.csv").write_text("".join(["ZIP,Factor\n", *rows]))
    step = "zip: {lookup: rental_address.postal_code, table: tables/zip.csv, otherwise: 1}"
    priced = renters.read_text().replace("\nrating:\n", f"\nrating:\n  {step}\n")
    renters.write_text(re.sub(r"(multiply: \[.*)area_factor", r"\1area_factor, zip", priced))
    files = [
        {
            "path": str(file.relative_to(draft)),
            "content": base64.b64encode(file.read_bytes()).decode(),
        }
        for file in draft.rglob("*.*")
    ]
    grows = "4 table rows in 10"
    checking = partial(user.command, "catalog", "check", draft, on_stack=False)
    yield Feature("`coverline catalog check`", checking, grows, runs=1)
    sending = partial(user.post, "/api/catalog/check", {"draft": {"files": files}})
    yield Feature("`POST /api/catalog/check`", sending, grows, runs=1)
    for name in "diff", "publish":
        work = partial(user.command, "catalog", name, draft)
        yield Feature(f"`coverline catalog {name}`", work, grows, runs=1)
    travel.write_text(travel.read_text().replace(" 0: 6%", " 0: 7%"))
    rehearsing = partial(user.command, "catalog", "rehearse", travel)
    yield Feature("`coverline catalog rehearse`", rehearsing, "a case each", runs=1)


async def records(user: User, sale: Conversation) -> AsyncIterator[Feature]:
    file, key = user.folder / "sale.json", user.rig.stack.sale_file_key
    file.write_bytes((await user.get(f"{sale.path}/sale-file")).content)
    verifying = partial(user.command, "verify", file, "--key", key, on_stack=False)
    yield Feature("`coverline verify`", verifying, runs=1)

    async def request(kind: str, email: str) -> None:
        made = await user.post(f"/api/people/{kind}", {"subject": {"email": email}})
        path = f"/api/privacy-requests/{made['privacy_request_id']}"
        await user.until(path, lambda found: found["status"] == "COMPLETED")

    email, other = sale.contact["email"], (await user.sale()).contact["email"]
    for kind, runs in ("export", MOST_RUNS), ("erase", 1):
        name = f"`POST /api/people/{kind}`, until done"
        yield Feature(name, partial(request, kind, email), runs=runs)
    commands: list[tuple[str | Path, ...]] = [
        ("people", "export", other, "--to", user.folder / f"{other}.zip"),
        ("people", "erase", other, "--yes"),
        ("keys", "status"),
        ("tenants", "list"),
    ]
    for command in commands:
        name = f"`coverline {command[0]} {command[1]}`"
        yield Feature(name, partial(user.command, *command), runs=1)


async def timed(rig: Rig, feature: Feature) -> str:
    """The median time, and the mean CPU of the services, PostgreSQL and any command."""

    def cpu() -> float:
        return rig.cpu_seconds().total() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    if feature.runs > 1:
        await feature.work()
    spent, times = cpu(), list[float]()
    while len(times) < feature.runs and sum(times) < ENOUGH_SECONDS:
        began = time.perf_counter()
        await feature.work()
        times.append(time.perf_counter() - began)
    return f"{1000 * statistics.median(times):,.0f} ({1000 * (cpu() - spent) / len(times):,.0f})"


async def main(sizes: list[int]) -> None:
    rows = defaultdict[tuple[str, str], list[str]](list)
    async with running() as rig, stored.admin(rig) as http:
        http.headers["Accept"] = "application/json, text/event-stream, */*"
        with TemporaryDirectory() as folder:
            for before, size in zip([0, *sizes], sizes, strict=False):
                async for feature in features(User(rig, http, Path(folder)), before, size):
                    rows[feature.name, feature.grows].append(found := await timed(rig, feature))
                    print(f"{size:,}: {feature.name} {found}", file=sys.stderr)
    heads = "Feature", "Its input", *(f"{size:,} stored: ms (CPU)" for size in sizes)
    print(table(heads, [(*feature, *times) for feature, times in rows.items()]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=SIZES)
    forget_own_settings()
    asyncio.run(main(parser.parse_args().sizes))
