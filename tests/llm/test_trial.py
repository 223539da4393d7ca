"""`coverline read --route`."""

import asyncio
import json

from tests.harness.command import coverline
from tests.harness.model_servers import Answer, Status
from tests.llm.asking import reading

CASES = [
    {"id": 1, "kind": "destination", "text": "the land of sumo", "expect": "JP"},
    {"id": 2, "kind": "money", "text": "a couple of big ones", "expect": {"amount": "2000"}},
    {"id": 3, "kind": "yes_no", "text": "nope", "expect": False},
    {"id": 4, "kind": "count", "text": "three", "expect": 3},
]


async def test_a_model_is_scored_with_its_cost_and_latency(servers, tmp_path):
    file = tmp_path / "cases.jsonl"
    file.write_text("\n".join(json.dumps(case | {"locale": "en"}) for case in CASES))
    servers.next(
        "openai",
        Answer(reading(("destinations", "land of sumo", "JP"))),
        Answer(reading(("amount", "words never typed", "2000 USD"))),
        Answer(reading(agreement="YES")),
        Status(500),
    )
    openai = {name: value for name, value in servers.environ.items() if name.startswith("OPENAI")}

    run = await asyncio.to_thread(
        coverline, "read", file, "--route", "openai:gpt-4o-mini", **openai
    )

    assert [json.loads(line)["value"] for line in run.stdout.splitlines()] == [
        "JP",
        None,
        True,
        None,
    ]
    assert "25.0%   50.0%   25.0%" in run.stderr
    for line in ("3 ANSWERED, 1 UNAVAILABLE", "360 in, 90 out", "$0.000108", "ms at the median"):
        assert line in run.stderr
    unconfigured = coverline("read", file, "--route", "google:gemini")
    assert (unconfigured.returncode, unconfigured.stdout) == (2, "")
    assert "No variable configures google" in unconfigured.stderr
