"""Reads and adds versions, always within one tenant."""

import hashlib
import io
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from uuid import UUID

from sqlalchemy import ColumnElement, Select, func, insert, or_, select, tuple_
from sqlalchemy.dialects.postgresql import distinct_on
from sqlalchemy.ext.asyncio import AsyncConnection

from catalog_svc.files.loader import LoadedDefinition
from catalog_svc.rules.definitions import Definition, VersionKind, restore
from catalog_svc.tables import requests, versions
from servicekit.db.compiled import add_if_new
from servicekit.errors import reused_request_id
from servicekit.types.record import Record
from servicekit.zip_files import zip_of

_MOST_BOUND = 256
# By digest, so it is right for any tenant and any database.
_bound: dict[str, Definition] = {}


class Version(Record):
    """A version's row, without its definition and files."""

    code: str
    version: int
    kind: VersionKind
    market: str
    name: dict[str, str]
    effective_date: date | None
    digest: str | None
    sample: bool
    publish_time: datetime
    publisher_id: UUID
    request_id: UUID | None

    @property
    def retires(self) -> bool:
        return self.digest is None

    def holds_by(self, day: date) -> bool:
        return self.effective_date is None or self.effective_date <= day


_c = versions.c
_ANY = select(*(_c[name] for name in Version.model_fields))
_LATEST = _ANY.ext(distinct_on(_c.code)).order_by(_c.code, _c.version.desc())


def digest_of(entry: LoadedDefinition) -> str:
    return hashlib.sha256(entry.text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Store:
    db: AsyncConnection
    tenant_id: UUID

    async def in_force(self, market: str, day: date) -> dict[str, Version]:
        """For each code, the latest version that has taken effect. It may be a retirement."""
        has_come = or_(_c.effective_date.is_(None), _c.effective_date <= day)
        return _by_code(await self._read(_LATEST.where(_c.market == market, has_come)))

    async def newest(self) -> dict[str, Version]:
        return _by_code(await self._read(_LATEST))

    async def find(self, code: str, number: int) -> Version | None:
        return await self._first(_ANY.where(_c.code == code, _c.version == number))

    async def with_files(self, code: str, number: int) -> Version | None:
        """A version that has files. With 0, the newest that is not a retirement."""
        query = _LATEST.where(_c.code == code, _c.files.is_not(None))
        return await self._first(query.where(_c.version == number) if number else query)

    async def before_retirement(self, retirement: Version) -> Version | None:
        """The last version whose day came before the product went off sale."""
        has_come = or_(_c.effective_date.is_(None), _c.effective_date <= retirement.effective_date)
        earlier = _c.code == retirement.code, _c.version < retirement.version
        return await self._first(_LATEST.where(*earlier, has_come, _c.digest.is_not(None)))

    async def scheduled(self, market: str, day: date) -> list[Version]:
        """The versions that have yet to take effect."""
        return await self._read(_ANY.where(_c.market == market, _c.effective_date > day))

    async def history(self, code: str, after: tuple[str, int] | None, limit: int) -> list[Version]:
        """By code, and the newest first."""
        query = _ANY.where(_c.code == code) if code else _ANY
        if after:
            query = query.where(tuple_(_c.code, -_c.version) > (after[0], -after[1]))
        return await self._read(query.order_by(_c.code, _c.version.desc()).limit(limit))

    async def text(self, version: Version) -> str:
        text: str = await self.db.scalar(select(_c.definition).where(*self._is(version)))
        return text

    async def definition(self, version: Version) -> Definition:
        key = str(version.digest)
        if key not in _bound:
            definition = restore(await self.text(version))
            if len(_bound) >= _MOST_BOUND:
                del _bound[next(iter(_bound))]
            _bound[key] = definition
        return _bound[key]

    async def files(self, version: Version) -> dict[str, bytes]:
        packed = await self.db.scalar(select(_c.files).where(*self._is(version)))
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    async def add(self, version: Version, entry: LoadedDefinition | None) -> None:
        held = {"definition": entry.text, "files": zip_of(entry.files.items())} if entry else {}
        await self.db.execute(
            insert(versions), {"tenant_id": self.tenant_id} | vars(version) | held
        )

    async def lock(self) -> None:
        """A tenant's writers take turns, each until its transaction ends. Readers never wait."""
        key = func.hashtext(f"catalog {self.tenant_id}")
        await self.db.execute(select(func.pg_advisory_xact_lock(key)))

    async def earlier_result(self, request_id: UUID, digest: bytes) -> list[Version] | None:
        """The versions that this request made. If it is new, records it and returns None."""
        key = {"tenant_id": self.tenant_id, "request_id": request_id}
        if await add_if_new(self.db, requests, key | {"digest": digest}):
            return None
        if await self.db.scalar(select(requests.c.digest).filter_by(**key)) != digest:
            raise reused_request_id()
        return await self._read(_ANY.where(_c.request_id == request_id).order_by(_c.code))

    async def _read(self, query: Select[tuple[object, ...]]) -> list[Version]:
        rows = await self.db.execute(query.where(_c.tenant_id == self.tenant_id))
        return [Version(**row) for row in rows.mappings()]

    async def _first(self, query: Select[tuple[object, ...]]) -> Version | None:
        return next(iter(await self._read(query)), None)

    def _is(self, version: Version) -> list[ColumnElement[bool]]:
        return [
            _c.tenant_id == self.tenant_id,
            _c.code == version.code,
            _c.version == version.version,
        ]


def _by_code(found: Iterable[Version]) -> dict[str, Version]:
    return {version.code: version for version in found}
