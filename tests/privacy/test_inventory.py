"""docs/personal-data.md says what becomes of every table, so a new one cannot be overlooked."""

import re
from pathlib import Path

from cli.keys.sealed_columns import SEALED
from tests.privacy.traces import EVERY_TABLE

PAGE = Path(__file__).parents[2] / "docs" / "personal-data.md"


def inventory():
    """Whether each table is said to hold anything sealed."""
    tables = {}
    for line in PAGE.read_text().partition("## Every table")[2].splitlines():
        if heading := re.fullmatch(r"### `(\w+)`", line):
            schema = heading[1]
        elif line.startswith("| `"):
            _, names, holds, *_ = line.split("|")
            for name in re.findall(r"`(\w+)`", names):
                tables[f"{schema}.{name}"] = "sealed" in holds.lower()
    return tables


async def test_every_table_is_in_the_inventory(stack):
    assert inventory().keys() == {row["name"] for row in await stack.query(EVERY_TABLE)}


def test_so_is_every_table_with_a_sealed_column():
    assert {table for table, is_sealed in inventory().items() if is_sealed} == {
        f"{column.table.schema or kept.schema}.{column.table.name}"
        for kept in SEALED.values()
        for column in kept.columns
    }
