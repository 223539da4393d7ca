"""Mentions: whom a case names besides its applicant, by keyed digest since names are sealed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from application_svc.cases.model.case import Case
from application_svc.tables import mentions
from servicekit.crypto.sealing import Hasher
from servicekit.db.types import among
from servicekit.types.contact_details import name_key
from servicekit.types.facts import Fact

Named = tuple[str, date]  # A name and a birth date.


@dataclass(frozen=True, slots=True)
class MentionStore:
    hasher: Hasher

    async def record(self, db: AsyncConnection, tenant_id: UUID, before: Case, case: Case) -> None:
        """Adds the newly named. Nobody is removed, since earlier versions still name them."""
        if new := self._digests(tenant_id, _named(case) - _named(before)):
            rows = [{"digest": digest, "case_id": case.case_id} for digest in new]
            await db.execute(insert(mentions).on_conflict_do_nothing(), rows)

    async def cases(
        self, db: AsyncConnection, tenant_id: UUID, people: Iterable[Named]
    ) -> set[UUID]:
        named = among(mentions.c.digest, self._digests(tenant_id, people))
        return set(await db.scalars(select(mentions.c.case_id).where(named)))

    def _digests(self, tenant_id: UUID, people: Iterable[Named]) -> set[bytes]:
        return {self.hasher.digest("mention", tenant_id, name_key(n), born) for n, born in people}


def _named(case: Case) -> set[Named]:
    others = case.application.parties.others if case.application.parties else ()
    named = {(p.full_name, p.date_of_birth) for p in others if p.full_name and p.date_of_birth}
    return named.union(
        _in_records([*case.needs.facts.values(), *case.application.answers.values()])
    )


def _in_records(facts: Iterable[Fact]) -> Iterator[Named]:
    for fact in facts:
        match fact:
            case {"full_name": str(name), "date_of_birth": date() as born}:
                yield name, born
            case list():
                yield from _in_records(fact)
