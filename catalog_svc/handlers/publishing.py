"""PublishingService: checking, rehearsing, publishing and retiring."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from google.protobuf.message import Message

from catalog_svc import product_cache
from catalog_svc.carriers import with_known_carriers
from catalog_svc.files.differences import differences
from catalog_svc.files.drafts import CatalogDraft, check_limits, read_draft
from catalog_svc.files.loader import LoadedDefinition
from catalog_svc.publishing import Publisher, fitted, refuse_problems
from catalog_svc.rules.advice import warnings
from catalog_svc.rules.definitions import content_of, identify
from catalog_svc.rules.rehearsal import Replayer, differs
from catalog_svc.rules.sections import Code
from catalog_svc.rules.terms import Terms
from catalog_svc.store import Store, Version, digest_of
from coverline.catalog.v1 import publishing_pb2 as pb
from servicekit.auth.policies import managers, staff
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import invalid, not_found
from servicekit.rpc.convert import decode, encode, to_dict
from servicekit.rpc.pagination import page_size, page_token, read_page_token
from servicekit.rpc.server import rpc
from servicekit.types.carriers import CarrierAccess
from servicekit.types.ids import keyed_id
from servicekit.types.record import Record

_MOST_CASES = 1000


class _Cursor(Record):
    code: Code
    version: int


class _Write(Record):
    request_id: str = ""
    effective_date: date | None = None


@dataclass(frozen=True, slots=True)
class PublishingHandlers:
    engine: Engine
    clock: Clock
    carriers: Mapping[str, CarrierAccess]

    @rpc(staff)
    async def CheckDraft(
        self, request: pb.CheckDraftRequest, caller: Caller
    ) -> pb.CheckDraftResponse:
        draft = await _draft(request.draft, skip_examples=request.skip_examples)
        draft = with_known_carriers(draft, self.carriers, caller.tenant_id)
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            draft, newest = await fitted(store, draft, self.clock()), await store.newest()
            in_force = await product_cache.current(store, self.clock())
            waiting = await self._described(
                store, await product_cache.scheduled(store, self.clock())
            )
            scheduled = [each for each in waiting if each.status == pb.VERSION_STATUS_SCHEDULED]
            revisions = [
                await _revision(
                    store,
                    entry,
                    newest.get(code),
                    in_force.get(code),
                    [version for version in scheduled if version.code == code],
                )
                for code, entry in draft.entries.items()
            ]
        problems = [problem._asdict() for problem in draft.problems]
        return encode(pb.CheckDraftResponse, problems=problems, revisions=revisions)

    @rpc(staff)
    async def RehearseDraft(
        self, request: pb.RehearseDraftRequest, caller: Caller
    ) -> pb.RehearseDraftResponse:
        if len(request.cases) > _MOST_CASES:
            raise invalid("cases", f"Must be at most {_MOST_CASES:,} in one call.")
        draft = await _draft(request.draft, skip_examples=True)
        refuse_problems(draft)
        pairs = []
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            in_force = await product_cache.current(store, self.clock())
            for code, entry in draft.entries.items():
                compared = await product_cache.baseline(store, code, in_force.get(code))
                before = await store.definition(compared) if compared else None
                if isinstance(entry.definition, Terms):
                    pairs.append((before if isinstance(before, Terms) else None, entry.definition))
        return await asyncio.to_thread(_rehearse, pairs, request.cases)

    @rpc(managers)
    async def PublishDraft(
        self, request: pb.PublishDraftRequest, caller: Caller
    ) -> pb.PublishDraftResponse:
        draft = with_known_carriers(await _draft(request.draft), self.carriers, caller.tenant_id)

        async def publish(publisher: Publisher, day: date | None) -> list[Version]:
            return await publisher.publish(draft, day, request.base_versions)

        return pb.PublishDraftResponse(versions=await self._once(request, caller, publish))

    @rpc(managers)
    async def RetireProduct(self, request: pb.RetireProductRequest, caller: Caller) -> pb.Version:
        async def retire(publisher: Publisher, day: date | None) -> list[Version]:
            return [await publisher.retire(request.code, day)]

        [version] = await self._once(request, caller, retire)
        return version

    @rpc(staff)
    async def ListVersions(
        self, request: pb.ListVersionsRequest, caller: Caller
    ) -> pb.ListVersionsResponse:
        size, cursor = page_size(request.page_size), read_page_token(_Cursor, request.page_token)
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            after = (cursor.code, cursor.version) if cursor else None
            found = await store.history(request.code, after, size + 1)
            versions = await self._described(store, found[:size])
        token = page_token(decode(_Cursor, versions[-1])) if len(found) > size else ""
        return pb.ListVersionsResponse(versions=versions, next_page_token=token)

    @rpc(staff)
    async def ExportVersion(self, request: pb.ExportVersionRequest, caller: Caller) -> pb.Draft:
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            version = await store.with_files(request.code, request.version)
            if version is None:
                raise not_found("version" if request.version else "product")
            files = await store.files(version)
        return pb.Draft(files=[pb.DraftFile(path=name, content=files[name]) for name in files])

    async def _once(
        self,
        request: Message,
        caller: Caller,
        write: Callable[[Publisher, date | None], Awaitable[list[Version]]],
    ) -> list[pb.Version]:
        asked = decode(_Write, request)
        request_id = keyed_id(asked.request_id, caller.tenant_id)
        sent = request.DESCRIPTOR.name.encode() + request.SerializeToString(deterministic=True)
        async with self.engine.begin() as db:
            store = Store(db, caller.tenant_id)
            await store.lock()
            made = await store.earlier_result(request_id, hashlib.sha256(sent).digest())
            if made is None:
                publisher = Publisher(store, caller, self.clock, request_id)
                made = await write(publisher, asked.effective_date)
            return await self._described(store, made)

    async def _described(self, store: Store, versions: Sequence[Version]) -> list[pb.Version]:
        statuses = await product_cache.statuses(store, versions, self.clock())
        return [
            encode(pb.Version, version, status=status, retires=version.retires)
            for version, status in zip(versions, statuses, strict=True)
        ]


async def _draft(sent: pb.Draft, *, skip_examples: bool = False) -> CatalogDraft:
    files = tuple((file.path, file.content) for file in sent.files)
    try:
        check_limits(files)
    except ValueError as error:
        raise invalid("draft", str(error)) from None
    # Examples can take a while, and quotes must go on being served.
    return await asyncio.to_thread(_read, files, skip_examples=skip_examples)


@lru_cache(maxsize=4)  # A rehearsal sends the same files with every batch of cases.
def _read(files: tuple[tuple[str, bytes], ...], *, skip_examples: bool) -> CatalogDraft:
    return read_draft(dict(files), skip_examples=skip_examples)


async def _revision(
    store: Store,
    entry: LoadedDefinition,
    last: Version | None,
    in_force: Version | None,
    scheduled: Sequence[pb.Version],
) -> pb.Revision:
    compared = await product_cache.baseline(store, identify(entry.definition).code, in_force)
    before = content_of(await store.text(compared)) if compared else None
    product = entry.definition.product if isinstance(entry.definition, Terms) else None
    advice = warnings(entry.definition) if isinstance(entry.definition, Terms) else []
    return encode(
        pb.Revision,
        **identify(entry.definition)._asdict(),
        path=entry.path,
        scheduled=scheduled,
        base_version=last.version if last else 0,
        compared_version=compared.version if compared else 0,
        off_sale_date=in_force.effective_date if in_force and in_force.retires else None,
        changed=not last or last != in_force or last.digest != digest_of(entry),
        differences=list(differences(before, entry.document.content)) if before else [],
        warnings=[each._asdict() for each in entry.document.error(*advice).problems],
        example_count=len(product.examples.cases) if product else 0,
        objective=product.objective.code if product else None,
    )


def _rehearse(
    pairs: Sequence[tuple[Terms | None, Terms]], cases: Sequence[pb.RatingCase]
) -> pb.RehearseDraftResponse:
    replayers: Mapping[tuple[str, str], list[tuple[str, Replayer | None, Replayer]]] = {
        (terms.product.market, terms.product.objective.code): [] for _, terms in pairs
    }
    for old, new in pairs:
        both = new.product.code, Replayer(old) if old else None, Replayer(new, old)
        replayers[new.product.market, new.product.objective.code].append(both)
    concerned = [case for case in cases if (case.market, case.objective) in replayers]
    changes = []
    for case in concerned:
        inputs = to_dict(case)["inputs"]
        for code, was, will in replayers[case.market, case.objective]:
            before, after = was.replay(inputs) if was else None, will.replay(inputs)
            if differs(before, after):
                changes.append(
                    {
                        "case_id": case.case_id,
                        "product_code": code,
                        "before": before,
                        "after": after,
                    }
                )
    return encode(pb.RehearseDraftResponse, rehearsed_count=len(concerned), changes=changes)
