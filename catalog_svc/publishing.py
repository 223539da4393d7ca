"""Adds to a tenant's catalog. Its caller holds the tenant's lock."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from uuid import UUID

from catalog_svc.files.drafts import CatalogDraft
from catalog_svc.files.loader import LoadedDefinition
from catalog_svc.product_cache import current
from catalog_svc.rules.definitions import identify
from catalog_svc.rules.terms import Terms
from catalog_svc.store import Store, Version, digest_of
from catalog_svc.tables import audit_events
from servicekit.audit.log import Audit
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.errors import Violation, conflict, invalid, invalid_fields, not_found, not_ready
from servicekit.types.markets import MARKETS

_SUBJECTS = {"PRODUCT": "product", "MARKET_RULES": "market_rules"}


async def fitted(store: Store, draft: CatalogDraft, now: datetime) -> CatalogDraft:
    """Checks a draft against what is on sale now, and what is scheduled to follow it."""
    held = [*(await current(store, now)).values(), *(await store.newest()).values()]
    published = [await store.definition(each) for each in held if not each.retires]
    return draft.beside(published, now.date())


def refuse_problems(draft: CatalogDraft) -> None:
    if draft.problems:
        raise invalid_fields(Violation("draft", str(problem)) for problem in draft.problems)


@dataclass(frozen=True, slots=True)
class Publisher:
    store: Store
    caller: Caller
    clock: Clock
    request_id: UUID | None = None

    async def publish(
        self, draft: CatalogDraft, day: date | None, bases: Mapping[str, int]
    ) -> list[Version]:
        draft = await fitted(self.store, draft, self.clock())
        refuse_problems(draft)
        newest = await self.store.newest()
        made = []
        for code, entry in draft.entries.items():
            last, market = newest.get(code), identify(entry.definition).market
            if code in bases and bases[code] != (last.version if last else 0):
                message = f"{code} has changed since these files were checked. Check them again."
                raise conflict("CATALOG_CHANGED", message)
            if last and last.market != market:
                raise invalid(
                    "draft", f"{code} is sold in {last.market}, and cannot change market."
                )
            effective = self._effective(market, day)
            if not (last and last.digest == digest_of(entry) and last.holds_by(effective)):
                made.append(await self._add(entry, last, effective, sample=False))
        return made

    async def retire(self, code: str, day: date | None) -> Version:
        last = (await self.store.newest()).get(code)
        if last is None or last.kind != "PRODUCT":
            raise not_found("product")
        effective = self._effective(last.market, day)
        if last.retires and last.holds_by(effective):
            raise not_ready("ALREADY_RETIRED", f"{code} is retired from {last.effective_date}.")
        version = last.but(
            version=last.version + 1,
            effective_date=effective,
            digest=None,
            sample=False,
            publish_time=self.clock(),
            publisher_id=self.caller.subject,
            request_id=self.request_id,
        )
        return await self._record(version, None, "retired")

    async def offer_samples(self, samples: CatalogDraft) -> None:
        """Adds or updates samples, unless the tenant has changed them or they would not fit."""
        newest = await self.store.newest()
        due = {
            code: entry
            for code, entry in samples.entries.items()
            if not (last := newest.get(code)) or (last.sample and last.digest != digest_of(entry))
        }
        if not due:
            return
        for code, entry in (
            await fitted(self.store, CatalogDraft(due, ()), self.clock())
        ).entries.items():
            last = newest.get(code)
            day = self._effective(last.market, None) if last else None
            await self._add(entry, last, day, sample=True)

    def _effective(self, market: str, day: date | None) -> date:
        today = MARKETS[market].day_of(self.clock())
        if day and day < today:
            raise invalid(
                "effective_date", f"Must not be before {today}, which is today in {market}."
            )
        return day or today

    async def _add(
        self, entry: LoadedDefinition, last: Version | None, day: date | None, *, sample: bool
    ) -> Version:
        definition = entry.definition
        version = Version(
            **identify(definition)._asdict(),
            version=last.version + 1 if last else 1,
            name=definition.product.name if isinstance(definition, Terms) else {},
            effective_date=day,
            digest=digest_of(entry),
            sample=sample,
            publish_time=self.clock(),
            publisher_id=self.caller.subject,
            request_id=self.request_id,
        )
        return await self._record(version, entry, "published")

    async def _record(self, version: Version, entry: LoadedDefinition | None, verb: str) -> Version:
        await self.store.add(version, entry)
        await Audit(audit_events, self.clock).record(
            self.store.db,
            self.caller,
            f"{_SUBJECTS[version.kind]}.{verb}",
            version.code,
            version=version.version,
            effective_date=str(version.effective_date) if version.effective_date else None,
        )
        return version
