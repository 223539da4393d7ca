"""Which product versions a tenant has on sale, has scheduled, and once sold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from catalog_svc.rules.market import MarketRules, Rulebook, rulebook_of
from catalog_svc.rules.terms import Terms
from catalog_svc.store import Store, Version
from servicekit.errors import invalid, not_found
from servicekit.types.markets import MARKETS

Status = Literal["SCHEDULED", "CURRENT", "SUPERSEDED", "RETIRED"]


@dataclass(frozen=True, slots=True)
class ProductVersion:
    version: Version
    terms: Terms


@dataclass(frozen=True, slots=True)
class ProductSet:
    """The products on sale in one market on one day, and the market's rules."""

    products: Mapping[str, ProductVersion]
    rulebook: Rulebook
    rules_version: int

    @property
    def terms(self) -> list[Terms]:
        return [each.terms for each in self.products.values()]


async def product_set(
    store: Store, market: str, day: date, kept: Mapping[str, int] = {}
) -> ProductSet:
    """`kept` names versions to use in place of the day's, even of a product since retired."""
    products, rules, rules_version = {}, _no_rules(market), 0
    for code, version in (await store.in_force(market, day)).items():
        if not version.retires:
            definition = await store.definition(version)
            if isinstance(definition, Terms):
                products[code] = ProductVersion(version, definition)
            else:
                rules, rules_version = definition, version.version
    for code, number in kept.items():
        products[code] = await _product_version(
            store, await store.find(code, number), "product version"
        )
        if products[code].version.market != market:
            raise invalid(f"versions.{code}", "Is not a product of this market.")
    return ProductSet(products, rules, rules_version)


async def retired(store: Store, market: str, day: date) -> dict[str, ProductVersion]:
    """The products that are off sale, each as it was last sold."""
    return {
        code: await _product_version(store, last, "product")
        for code, version in (await store.in_force(market, day)).items()
        if version.retires and (last := await store.before_retirement(version))
    }


async def rulebook(store: Store, market: str, number: int) -> Rulebook:
    """Version 0 is the market before it had any rules."""
    if not number:
        return _no_rules(market)
    version = await store.find(market, number)
    if version and isinstance(definition := await store.definition(version), Rulebook):
        return definition
    raise not_found("version of the market's rules")


async def product(store: Store, code: str, number: int, now: datetime) -> ProductVersion:
    """A product's version by number, or with 0 the one on sale."""
    if number:
        return await _product_version(store, await store.find(code, number), "product version")
    return await _product_version(store, (await current(store, now)).get(code), "product")


async def current(store: Store, now: datetime) -> dict[str, Version]:
    """What is in force in every market, each on its own day."""
    return {
        code: version
        for market in MARKETS.values()
        for code, version in (await store.in_force(market.code, market.day_of(now))).items()
    }


async def baseline(store: Store, code: str, in_force: Version | None) -> Version | None:
    """What a draft is compared with: the version in force, or last sold, or else the newest."""
    sold = await store.before_retirement(in_force) if in_force and in_force.retires else in_force
    return sold or await store.with_files(code, 0)


async def scheduled(store: Store, now: datetime) -> list[Version]:
    return [
        version
        for market in MARKETS.values()
        for version in await store.scheduled(market.code, market.day_of(now))
    ]


async def statuses(store: Store, versions: Iterable[Version], now: datetime) -> list[Status]:
    in_force, to_come = await current(store, now), await scheduled(store, now)

    def status(version: Version) -> Status:
        if version == in_force.get(version.code):
            return "RETIRED" if version.retires else "CURRENT"
        # One that a later version takes over from before its own day will never hold.
        day = version.effective_date or date.min
        rivals = [each for each in (*to_come, *in_force.values()) if each.code == version.code]
        is_passed = any(each.version > version.version and each.holds_by(day) for each in rivals)
        return "SCHEDULED" if version in to_come and not is_passed else "SUPERSEDED"

    return [status(version) for version in versions]


def _no_rules(market: str) -> Rulebook:
    return rulebook_of(MarketRules(market_rules=market))


async def _product_version(store: Store, version: Version | None, what: str) -> ProductVersion:
    if version and not version.retires:
        definition = await store.definition(version)
        if isinstance(definition, Terms):
            return ProductVersion(version, definition)
    raise not_found(what)
