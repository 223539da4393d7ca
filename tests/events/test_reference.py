"""The generated reference says of each method what the access table has proved."""

import re
from pathlib import Path

from tests.gateway.access.rows import ORCHESTRATOR
from tests.gateway.access.table import TABLE

FOLDER = Path(__file__).parents[2] / "docs/grpc"


def documented():
    for page in FOLDER.glob("*.md"):
        for line in page.read_text().splitlines():
            if line.startswith("## "):
                service = line.removeprefix("## ")
            elif row := re.match(r"\| \*\*(\w+)\*\*[^|]+\| ([^|]+) \|", line):
                yield f"{service}.{row[1]}", row[2].lower()


def worded(let_in):
    if "nobody" in let_in:
        return "needs no token"
    staff = [role for role in ("viewer", "agent", "manager", "admin") if role in let_in]
    others = [each for each in ("customer", "partner", "carrier") if each in let_in]
    others += ["orchestrator"] * bool(let_in & ORCHESTRATOR)
    return ", ".join(staff[:1] + others)


def test_it_names_the_callers_who_are_let_in():
    assert dict(documented()) == {row.rpc: worded(row.let_in) for row in TABLE if row.rpc}


def test_every_link_to_a_type_leads_to_its_heading():
    pages = {page.name: page.read_text() for page in FOLDER.glob("*.md")}
    links = set(re.findall(r"\[(\w+)\]\((\w+\.md)#", "".join(pages.values())))
    assert ("LifecycleEvent", "orchestrator.md") in links
    assert [name for name, page in links if pages[page].count(f"## {name}\n") != 1] == []
