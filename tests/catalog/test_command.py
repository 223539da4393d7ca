"""`coverline catalog`, as an insurer's product manager would use it."""

import asyncio
import csv
from pathlib import Path
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from cli.main import app
from tests.application.cases import confirmed
from tests.catalog.enquiries import BICYCLE
from tests.catalog.insurers import DEARER_TRIPS, edited
from tests.identity.staffing import ask


def run(*arguments, **variables):
    return CliRunner().invoke(app, ["catalog", *map(str, arguments)], env=variables)


def write(files):
    for name, content in files.items():
        Path("ours", name).parent.mkdir(parents=True, exist_ok=True)
        Path("ours", name).write_bytes(content)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_check_needs_no_stack_and_names_the_file_and_line():
    write(edited("US-AUTO", ("25,29,1.15", "26,29,1.15")) | {"bike.yml": BICYCLE.read_bytes()})
    for path in "ours", "ours/US-AUTO.yaml":
        checked = run("check", path)
        assert checked.exit_code == 1
        assert checked.stderr.startswith("ours/tables/us-auto-age.csv:4: rating.age_factors")
    sound = run("check", "ours/bike.yml")
    assert (sound.exit_code, sound.output) == (0, "US-BICYCLE: sound, and 2 of 2 examples hold.\n")
    assert "Name a YAML file" in run("check", "ours/tables").stderr
    assert "No stack is running" in run("list").stderr


async def test_a_sample_is_exported_changed_rehearsed_published_and_retired(stack, insurer):
    admin = stack.staff_token(tenant_id=insurer.tenant_id)
    key = await ask(
        stack, "CreateApiKey", admin, request_id=str(uuid4()), name="CI", role="ROLE_MANAGER"
    )
    variables = {f"COVERLINE_{name.upper()}_ADDRESS": at for name, at in stack.grpc.items()}

    async def catalog(*arguments, code=0):
        result = await asyncio.to_thread(run, *arguments, COVERLINE_API_KEY=key.secret, **variables)
        assert result.exit_code == code, result.output
        return result.output

    await confirmed(stack, tenant_id=insurer.tenant_id)
    await catalog("export", "us-travel", "ours")
    assert await catalog("diff", "ours") == "US-TRAVEL: the same as version 1.\n"
    write(edited("US-TRAVEL", ("0: 6%", "0: 9%")))  # But not its examples.
    assert "+ 9%" in await catalog("diff", "ours")
    assert "1  Would pay more" in await catalog("rehearse", "ours")
    assert "Expects a premium" in await catalog("publish", "ours", code=1)

    write(edited("US-TRAVEL", *DEARER_TRIPS))
    assert "would overwrite ours/US-TRAVEL.yaml" in await catalog(
        "export", "US-TRAVEL", "ours", code=1
    )
    assert "  rating.rate.table.0\n    - 6%\n    + 7%\n" in await catalog("diff", "ours")

    assert "1  Would pay more" in await catalog("rehearse", "ours", "--csv", "changes.csv")
    [row] = csv.DictReader(
        await asyncio.to_thread(lambda: Path("changes.csv").read_text().splitlines())
    )
    assert (row["premium_before"], row["premium_after"]) == ("144.00", "168.00")

    assert "Must not be before" in await catalog("publish", "ours", "--from", "2020-01-01", code=1)
    await catalog("publish", "ours", "--from", "2099-01-01")
    review = await catalog("diff", "ours")
    assert "differs from version 1.\nVersion 2 is scheduled for 2099-01-01." in review
    assert (await catalog("publish", "ours")).splitlines() == [
        f"US-TRAVEL: version 3, from {insurer.today}.",
        "  Version 2, scheduled for 2099-01-01, is called off.",
    ]
    assert "Nothing to publish" in await catalog("publish", "ours")
    await catalog("retire", "US-TRAVEL")
    listed = (await catalog("list", "US-TRAVEL")).split()
    assert {"retired", "superseded", "(sample)"} <= set(listed)

    await catalog("export", "US-AUTO", "cars")
    await catalog("retire", "US-AUTO", "--from", "2099-01-01")
    assert "the same as version 1.\nIt goes off sale on 2099-01-01." in await catalog(
        "diff", "cars"
    )
    assert "off sale, scheduled for 2099-01-01, is called off" in await catalog("publish", "cars")

    write(edited("US-TRAVEL"))
    review = await catalog("diff", "ours")
    assert f"differs from version 3.\nOff sale since {insurer.today}." in review
    assert "- 7%\n    + 6%" in review
    assert "1  Would pay less" in await catalog("rehearse", "ours")
    assert "is put back on sale" in await catalog("publish", "ours")
