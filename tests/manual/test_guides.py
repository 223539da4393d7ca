"""The guides' commands, run as they are written against `coverline up`."""

import asyncio
import os
import subprocess

import pytest

from cli.stack.folder import DataFolder
from tests.harness.command import COVERLINE, coverline_up
from tests.harness.manual import examples
from tests.harness.tools import tool

pytestmark = pytest.mark.system


async def shell(folder, *blocks):
    path = f"{COVERLINE.parent}:{tool('jq').parent}:{os.environ['PATH']}"
    ran = await asyncio.to_thread(
        subprocess.run,
        ["bash", "-euo", "pipefail", "-c", "".join(blocks)],
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
        timeout=150,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


async def sell_through_the_api(folder):
    printed = await shell(folder, *examples("guides/sell-through-the-api.md", "sh"))
    assert '"status": "SUBMITTED"' in printed
    assert '"reference": "CL-' in printed


async def add_a_product(folder):
    product, conversation = examples("guides/add-a-product.md", "yaml")
    publish, play, compare, publish_again = examples("guides/add-a-product.md", "sh")
    file = folder / "ours/US-PET.yaml"
    file.parent.mkdir()
    file.write_text(product)
    (folder / "pet.yaml").write_text(conversation)
    await shell(folder, publish, play)

    file.write_text(product.replace("1.75", "1.9").replace("34.98", "37.98"))
    assert "37.98" in await shell(folder, compare)
    assert "scheduled" in await shell(folder, publish_again)


async def import_leads(folder):
    [leads] = examples("guides/follow-up-leads.md", "csv")
    (folder / "leads.csv").write_text(leads)
    printed = await shell(folder, *examples("guides/follow-up-leads.md", "sh"))
    assert "Rejected: 1." in printed
    assert "Opt-outs recorded: 1." in printed


async def test_the_guides_work_one_after_another(tmp_path):
    async with coverline_up(DataFolder(tmp_path / ".coverline")):
        for guide in (sell_through_the_api, add_a_product, import_leads):
            await guide(tmp_path)
