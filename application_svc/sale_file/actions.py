"""The archive: signs sale files, and reads them, case histories and rating facts."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases, Rule
from application_svc.cases.model.case import Case, History
from application_svc.cases.store import rating_facts
from application_svc.ledger import store as ledger
from application_svc.sale_file import document, signing
from application_svc.sale_file.store import SaleFileStore, audit_actions
from servicekit.auth.tokens import Caller
from servicekit.errors import not_found


@dataclass(frozen=True, slots=True)
class Archive:
    cases: Cases
    files: SaleFileStore
    signing_key: Ed25519PrivateKey

    async def conclude(self, caller: Caller, case_id: UUID, action: str, rule: Rule) -> Case:
        """Records a sale or what became of it, and signs its file in the same transaction."""
        async with self.cases.engine.begin() as db:
            before = await self.cases.store.lock(db, caller, case_id)
            case = await self.cases.save(db, caller, action, before, rule(before))
            if case != before and case.chosen:  # A restore can have lost the terms.
                await self.sign(db, caller, case)
            return case

    async def history(self, caller: Caller, case_id: UUID) -> History:
        store = self.cases.store
        async with self.cases.engine.begin() as db:
            return await store.history(db, await store.lock(db, caller, case_id))

    async def sale_file(
        self, caller: Caller, case_id: UUID, version: int = 0
    ) -> document.SignedFile:
        async with self.cases.engine.autocommit() as db:
            if file := await self.files.find(db, caller, case_id, version):
                return file
        raise not_found("sale file")

    async def count_ratings(self, caller: Caller, only: requests.StreamRatingFacts) -> int:
        async with self.cases.engine.autocommit() as db:
            return await rating_facts.count(db, caller, only)

    async def rating_batches(
        self, caller: Caller, only: requests.StreamRatingFacts
    ) -> AsyncIterator[Sequence[rating_facts.Rating]]:
        """Each batch is a query of its own, so that a slow reader holds no connection."""
        after = None
        while True:
            async with self.cases.engine.autocommit() as db:
                batch = await rating_facts.batch(db, caller, only, after)
            if not batch:
                return
            yield batch
            after = batch[-1].case_id

    async def sign(self, db: AsyncConnection, caller: Caller, case: Case) -> None:
        evidence = await self.cases.store.evidence(db, case)
        assert evidence, "checked before submission"
        file = document.assemble(
            caller.tenant_id,
            await self.cases.store.history(db, case),
            evidence,
            await audit_actions(db, case.case_id),
            await self.files.find(db, caller, case.case_id),
            self.cases.clock(),
        )
        await self.files.add(db, caller.tenant_id, signing.sign(file, self.signing_key))
        await ledger.book(db, file)
