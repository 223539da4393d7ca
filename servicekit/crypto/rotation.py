"""Key rotation: reseals a schema's values with the current key while its service runs.

Each value names its own key, so there is no position to keep: a run that was interrupted is
resumed by another.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Column, ColumnElement, bindparam, func, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.crypto.keyring import Keyring
from servicekit.crypto.sealing import BrokenSeal, SealKeys
from servicekit.db.engine import Engine
from servicekit.errors import Misconfigured

_BATCH = 100
_RETRY_SECONDS = 0.2

# Called with a column and the number of its values that were just resealed.
Progress = Callable[[Column[bytes], int], None]


@dataclass(slots=True)
class KeyRotation:
    engine: Engine
    keyring: Keyring
    columns: Sequence[Column[bytes]]
    keys: SealKeys
    # The primary keys of values that open with no key. They are left as they are.
    broken: dict[Column[bytes], set[tuple[Any, ...]]] = field(default_factory=dict)

    async def begin(self) -> None:
        """Raises Misconfigured unless the keys fit, and every replica seals with the first."""
        async with self.engine.begin() as db:
            await self._require_agreement(db)
            await self.keyring.adopt(db, self.keys)

    async def left(self) -> dict[Column[bytes], int]:
        """How many values are not under the current key."""
        return {column: await self._left(column) for column in self.columns}

    async def run(self, progress: Progress) -> set[str]:
        """Reseals every value, and returns the keys that are no longer needed."""
        unfinished = self.columns
        while unfinished:
            for column in unfinished:
                await self._pass(column, progress)
            async with self.engine.autocommit() as db:
                await self._require_agreement(db)
            # A pass steps over locked rows. And a replica with the old key first may have come and
            # gone, so even the columns that were done are counted again.
            left = await self.left()
            if unfinished := [each for each in left if left[each] > len(self.broken[each])]:
                await asyncio.sleep(_RETRY_SECONDS)
        spare = self.keys.fingerprints().keys() - {self.keys.current}
        async with self.engine.begin() as db:
            await self._require_agreement(db)
            await self.keyring.release(db, spare)
        return spare

    async def _require_agreement(self, db: AsyncConnection) -> None:
        if others := await self.keyring.sealing(db) - {self.keys.current}:
            raise Misconfigured(
                f"A running replica seals with key {min(others)}, not {self.keys.current}. Restart "
                "every replica with the same key first in COVERLINE_SEAL_KEYS, then run this again."
            )

    async def _left(self, column: Column[bytes]) -> int:
        async with self.engine.autocommit() as db:
            return await db.scalar(select(func.count()).where(self._is_stale(column))) or 0

    async def _pass(self, column: Column[bytes], progress: Progress) -> None:
        key = list(column.table.primary_key)
        # It never waits for a lock, and so can never be in a deadlock with a service.
        batch = first = (
            select(column, *key)
            .where(self._is_stale(column))
            .order_by(*key)
            .limit(_BATCH)
            .with_for_update(key_share=True, skip_locked=True)
        )
        self.broken[column] = set()
        while True:
            async with self.engine.begin() as db:
                if not (rows := (await db.execute(batch)).all()):
                    return
                done = await self._reseal(db, column, rows)
            progress(column, done)
            batch = first.where(tuple_(*key) > tuple(rows[-1][1:]))

    async def _reseal(
        self, db: AsyncConnection, column: Column[bytes], rows: Sequence[Sequence[Any]]
    ) -> int:
        key = {f"key_{part.name}": part for part in column.table.primary_key}
        changes = []
        for sealed, *row in rows:
            try:
                resealed = self.keys.reseal(sealed)
            except BrokenSeal:
                self.broken[column].add(tuple(row))
            else:
                changes.append(dict(zip(key, row, strict=True)) | {column.name: resealed})
        if changes:
            this = (part == bindparam(name) for name, part in key.items())
            await db.execute(update(column.table).where(*this), changes)
        return len(changes)

    def _is_stale(self, column: Column[bytes]) -> ColumnElement[bool]:
        prefix = self.keys.prefix
        return func.substring(column, 1, len(prefix), type_=column.type) != prefix
