"""Running sums of a table's rows by day, so that a report need not read the rows.

A trigger on the table appends a row to its tally for each change, negative for what the change
replaced. So no writer waits for another, and summing a tally's rows is exact at any moment.
Folding the changes into one sum for each key only keeps the rows few.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Index,
    MetaData,
    Table,
    Text,
    Uuid,
    any_,
    bindparam,
    delete,
    false,
    func,
    literal_column,
    select,
    text,
    true,
)
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.types import TypeEngine

from servicekit.db.compiled import Statement
from servicekit.db.engine import Engine

Types = Mapping[str, TypeEngine[Any]]

_MOST_FOLDED = 50_000


class Tally:
    """`servicekit.migrate.steps.create_tally` makes its table and triggers."""

    def __init__(self, name: str, metadata: MetaData, *, keys: Types, sums: Types) -> None:
        keys = {"tenant_id": Uuid(), "day": Date(), "market": Text(), **keys}
        self.table = table = Table(
            name,
            metadata,
            *(Column(each, kind, nullable=False) for each, kind in {**keys, **sums}.items()),
            Column("is_sum", Boolean, nullable=False, server_default=false()),
            Index(f"{name}_by_day", "tenant_id", "day"),
            Index(f"{name}_by_key", *keys, unique=True, postgresql_where=text("is_sum")),
            Index(f"{name}_unfolded", "tenant_id", postgresql_where=text("NOT is_sum")),
        )
        self._folding = _folding(table, list(keys), list(sums))

    async def fold(self, engine: Engine) -> bool:
        """Folds a batch of changes, skipping another fold's. Returns whether more may be left."""
        async with engine.autocommit() as db:
            return bool(await self._folding.value(db, most=_MOST_FOLDED) == _MOST_FOLDED)


def _folding(table: Table, keys: list[str], sums: list[str]) -> Statement:
    place = literal_column("ctid", Text)
    changes = select(place).select_from(table).where(~table.c.is_sum).limit(bindparam("most"))
    batch = func.array(changes.with_for_update(skip_locked=True).correlate(None).scalar_subquery())
    taken = delete(table).where(place == any_(batch)).returning(table).cte("taken")
    key = [taken.c[name] for name in keys]
    summed = select(*key, *(func.sum(taken.c[name]) for name in sums), true())
    # In one order, so that two folds cannot deadlock.
    adding = insert(table).from_select(
        [*keys, *sums, "is_sum"], summed.group_by(*key).order_by(*key)
    )
    added = adding.on_conflict_do_update(
        index_elements=keys,
        index_where=text("is_sum"),
        set_={name: table.c[name] + adding.excluded[name] for name in sums},
    )
    return Statement(select(func.count()).select_from(taken).add_cte(added.cte("added")))
