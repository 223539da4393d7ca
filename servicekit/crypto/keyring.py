"""The keyring: a record of which keys a schema's data needs, and which each replica holds.

A replica with a wrong key would fail on old rows and write new ones that no other could read, so
it does not start. Only digests of keys are stored.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID, uuid4

from sqlalchemy import ARRAY, Column, LargeBinary, MetaData, Table, Text, Uuid, delete, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from servicekit.crypto.sealing import Hasher, SealKeys
from servicekit.db.engine import Engine
from servicekit.db.types import Timestamp
from servicekit.errors import Misconfigured
from servicekit.settings import SealingSettings

log = logging.getLogger(__name__)

_HMAC = "(hmac)"  # Not a possible ID of a seal key.
_LEASE = timedelta(seconds=30)  # How long a silent replica still counts as running.


def keyring_tables(metadata: MetaData) -> "Keyring":
    in_use = Table(
        "keys_in_use",
        metadata,
        Column("name", Text, primary_key=True),
        Column("digest", LargeBinary, nullable=False),
    )
    holders = Table(
        "key_holders",
        metadata,
        Column("id", Uuid, primary_key=True),
        Column("seals_with", Text, nullable=False),
        Column("digests", ARRAY(LargeBinary), nullable=False),
        Column("expires_at", Timestamp, nullable=False),
    )
    return Keyring(in_use, holders)


@dataclass(frozen=True, slots=True)
class Keyring:
    in_use: Table
    holders: Table

    @asynccontextmanager
    async def holding(self, engine: Engine, settings: SealingSettings) -> AsyncIterator[UUID]:
        """Yields this replica's ID, or raises Misconfigured if its keys do not fit."""
        keys, replica = SealKeys(settings.seal_keys.get_secret_value()), uuid4()
        async with engine.begin() as db:
            await self.admit(db, settings)
            await db.execute(delete(self.holders).where(self.holders.c.expires_at < func.now()))
            await self._report(db, replica, keys)
        reporting = asyncio.create_task(self._keep_reporting(engine, replica, keys))
        try:
            yield replica
        finally:
            reporting.cancel()
            await asyncio.wait([reporting])
            with suppress(Exception):  # At worst the row expires.
                async with engine.begin() as db:
                    await db.execute(delete(self.holders).where(self.holders.c.id == replica))

    async def admit(self, db: AsyncConnection, settings: SealingSettings) -> None:
        """Records a starting replica's keys, or raises Misconfigured if they do not fit."""
        hmac_digest = Hasher(settings.hmac_key.get_secret_value()).digest("fingerprint")
        await self._use(db, _HMAC, hmac_digest)
        if (await self._digests(db))[_HMAC] != hmac_digest:
            raise Misconfigured(
                "COVERLINE_HMAC_KEY is not the key that this database was started with. "
                "Opt-outs and links cannot be matched without it, so restore it."
            )
        await self.adopt(db, SealKeys(settings.seal_keys.get_secret_value()))

    async def adopt(self, db: AsyncConnection, keys: SealKeys) -> None:
        """Records that the current key is about to seal, or raises Misconfigured if it must not."""
        ours = keys.fingerprints()
        await self._use(db, keys.current, ours[keys.current])
        for name, digest in (await self._digests(db)).items():
            if name not in ours and name != _HMAC:
                raise Misconfigured(
                    f"COVERLINE_SEAL_KEYS lacks key {name}, which data is sealed with. Put it "
                    "back. `coverline keys rotate` says when a key can be dropped."
                )
            if ours.get(name, digest) != digest:
                raise Misconfigured(
                    f"Key {name} in COVERLINE_SEAL_KEYS is not the key {name} that the data is "
                    "sealed with. Restore it, and give a new key an ID of its own."
                )
        running = select(self.holders.c.digests).where(self.holders.c.expires_at > func.now())
        if any(ours[keys.current] not in theirs for theirs in await db.scalars(running)):
            raise Misconfigured(
                f"A running replica lacks key {keys.current}, and could not read what is sealed "
                "with it. Give every replica the key at the end of COVERLINE_SEAL_KEYS before it "
                f"is put first. One that was killed counts for {_LEASE.seconds} seconds."
            )

    async def needed(self, db: AsyncConnection) -> set[str]:
        """The seal keys that a replica cannot start without."""
        return (await self._digests(db)).keys() - {_HMAC}

    async def sealing(self, db: AsyncConnection) -> set[str]:
        """The keys that running replicas seal with."""
        holder = self.holders.c
        running = select(holder.seals_with).where(holder.expires_at > func.now())
        return set(await db.scalars(running))

    async def release(self, db: AsyncConnection, names: set[str]) -> None:
        await db.execute(delete(self.in_use).where(self.in_use.c.name.in_(names)))

    async def _digests(self, db: AsyncConnection) -> dict[str, bytes]:
        return {row.name: row.digest for row in await db.execute(select(self.in_use))}

    async def _use(self, db: AsyncConnection, name: str, digest: bytes) -> None:
        row = {"name": name, "digest": digest}
        await db.execute(insert(self.in_use).on_conflict_do_nothing(), row)

    async def _report(self, db: AsyncConnection, replica: UUID, keys: SealKeys) -> None:
        lease = {"expires_at": func.now() + _LEASE}
        digests = list(keys.fingerprints().values())
        row = insert(self.holders).values(
            id=replica, seals_with=keys.current, digests=digests, **lease
        )
        await db.execute(row.on_conflict_do_update(index_elements=["id"], set_=lease))

    async def _keep_reporting(self, engine: Engine, replica: UUID, keys: SealKeys) -> None:
        digest = keys.fingerprints()[keys.current]
        while True:
            await asyncio.sleep(_LEASE.seconds / 3)
            try:
                async with engine.begin() as db:
                    # A replica that was frozen through a rotation makes its key needed again.
                    await self._use(db, keys.current, digest)
                    await self._report(db, replica, keys)
            except Exception as error:
                log.warning("cannot report keys", exc_info=error)
