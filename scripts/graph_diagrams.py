"""Draws the graphs that langgraph.json names, into the marked places of docs/graphs.md."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from runpy import run_path
from typing import Any

from orchestrator.runtime.edges import REROUTE

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/graphs.md"
_PLACE = re.compile(r"(```mermaid\n%% (\w+)\n).*?(```)", re.DOTALL)


def graphs() -> dict[str, Any]:
    named = json.loads((ROOT / "langgraph.json").read_text())["graphs"]
    places = {name: place.split(":") for name, place in named.items()}
    return {name: run_path(str(ROOT / file))[build]() for name, (file, build) in places.items()}


def drawn(page: str) -> str:
    built = graphs()
    return _PLACE.sub(lambda place: place[1] + "".join(_lines(built[place[2]])) + place[3], page)


def _lines(graph: Any) -> Iterator[str]:
    """Without `reroute`, which joins nearly every node to every other."""
    yield "flowchart TD\n"
    onward: dict[tuple[str, str], list[str]] = {}
    for edge in graph.get_graph().edges:
        if REROUTE not in {edge.source, edge.target}:
            arrow = "-.->" if edge.conditional else "-->"
            onward.setdefault((_shown(edge.source), arrow), []).append(_shown(edge.target))
    for (source, arrow), targets in onward.items():
        yield f"  {source} {arrow} {' & '.join(targets)}\n"


def _shown(node: str) -> str:
    return f"{node.strip('_').upper()}([{node.strip('_')}])" if node.startswith("__") else node


if __name__ == "__main__":
    PAGE.write_text(drawn(PAGE.read_text()))
