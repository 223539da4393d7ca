"""What the catalog says about products, kept at hand. catalog.proto says what each field means."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal, NamedTuple
from uuid import UUID

from pydantic import Field

from coverline.catalog.v1 import catalog_pb2
from orchestrator.clients import Clients
from orchestrator.nlu import SlotType
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.rpc.convert import decode
from servicekit.types.conditions import Condition
from servicekit.types.facts import Fact, Facts, StoredFact, VagueDate
from servicekit.types.lookup_sources import signature
from servicekit.types.money import Money
from servicekit.types.record import Record

# How long a newly published version can go unnoticed. Prices never come from here.
_SHELF_LIFE = timedelta(seconds=30)

Text = Annotated[dict[str, str], Field(default_factory=dict)]
FieldType = Literal[
    "TEXT",
    "INTEGER",
    "BOOLEAN",
    "DATE",
    "MONEY",
    "CHOICE",
    "COUNTRIES",
    "RECORDS",
    "EMAIL",
    "PHONE",
    "CODE",
    "DECIMAL",
    "ADDRESS",
]


class Option(Record):
    value: str
    label: Text
    cues: tuple[str, ...]
    when: tuple[Condition, ...] = ()


class PlausibleRange(Record):
    least: int
    most: int
    currency: str | None = None


class FieldDefinition(Record):
    name: str
    type: FieldType
    sense: SlotType | None = None
    label: Text
    question: Text
    hint: Text
    example: Text
    help: Text
    why: Text
    cues: tuple[str, ...]
    required: bool
    default: StoredFact | None = None
    choices: tuple[Option, ...]
    minimum: int | None = None
    maximum: int | None = None
    not_before: str | None = None
    fields: tuple["FieldDefinition", ...]
    refusal: Text
    depends_on: tuple[str, ...]
    lists_insured: bool = False
    plausible: tuple[PlausibleRange, ...] = ()
    when: tuple[Condition, ...] = ()
    asked_on_demand: bool = False
    places: int | None = None
    decimal_minimum: Decimal | None = None
    decimal_maximum: Decimal | None = None
    unit: str | None = None
    optional_cover: bool = False

    def is_plausible(self, value: Fact, today: date) -> bool:
        match value:
            case list():
                return all(self.is_plausible(item, today) for item in value)
            case dict():
                return all(
                    c.is_plausible(value[c.name], today) for c in self.fields if c.name in value
                )
            case VagueDate(earliest, latest):
                return self.is_plausible(earliest, today) or self.is_plausible(latest, today)
            case date():
                return self.is_plausible((value - today).days, today)
            case Money():
                ranges = (each for each in self.plausible if each.currency == value.currency)
                return all(each.least <= value.amount <= each.most for each in ranges)
            case int() | Decimal():
                return all(each.least <= value <= each.most for each in self.plausible)
        return True

    @property
    def is_declaration(self) -> bool:
        return bool(self.refusal)

    @property
    def wording_version(self) -> str:
        """Changes with any of the words to which an answer is given."""
        words = json.dumps([self.label, self.question, self.hint], sort_keys=True)
        return hashlib.sha256(words.encode()).hexdigest()[:12]


class Objective(Record):
    code: str
    label: Text
    cues: tuple[str, ...]
    implied_by: tuple[str, ...]
    example: Text


class ClauseSubject(Record):
    label: Text
    phrases: tuple[str, ...] = ()
    sample_questions: str = ""


class Clause(Record):
    id: str
    title: Text
    text: Text
    cues: tuple[str, ...]
    covers: tuple[ClauseSubject, ...] = ()
    excludes: tuple[ClauseSubject, ...] = ()
    about: tuple[str, ...] = ()
    sample_questions: str = ""

    @property
    def phrases(self) -> tuple[str, ...]:
        subjects = *self.covers, *self.excludes
        return (*self.about, *(phrase for subject in subjects for phrase in subject.phrases))


class Answer(Record):
    id: str
    text: Text
    phrases: tuple[str, ...]


class Disclosure(Record):
    id: str
    text: Text


class Topic(Record):
    id: str
    label: Text
    introduction: Text
    needs: tuple[str, ...]
    cues: tuple[str, ...]


Subject = Literal["OBJECT", "PERSON"]


class Lookup(Record):
    id: str
    source: str
    subject: Subject
    after: str | None = None
    sends: tuple[str, ...]
    gives: tuple[FieldDefinition, ...]
    label: Text
    assumed: Facts = Field(default_factory=dict)

    @property
    def signature(self) -> str:
        return signature(self.id, self.source, self.sends, (each.name for each in self.gives))


class Product(Record):
    code: str
    version: int
    objective: Objective
    name: Text
    cover: tuple[dict[str, str], ...]
    needs: tuple[FieldDefinition, ...]
    questions: tuple[FieldDefinition, ...]
    clauses: tuple[Clause, ...]
    topics: tuple[Topic, ...] = ()
    lookups: tuple[Lookup, ...] = ()
    retired: bool = False
    billing_period: str | None = None
    disclosures: tuple[Disclosure, ...] = ()
    not_in_wording: tuple[str, ...] = ()
    answers: tuple[Answer, ...] = ()
    glossary: tuple[Answer, ...] = ()
    unanswered_questions: str = ""
    reads_age: bool = False
    checks_answers: bool = False


@dataclass(frozen=True)
class ProductSet:
    """The products on sale in one market."""

    products: tuple[Product, ...]
    retired: tuple[Product, ...] = ()  # Off sale, and kept to recognise a request for one.

    def including(self, others: Iterable[Product]) -> "ProductSet":
        """With more products. Where two define one field, the one on sale stands."""
        return ProductSet((*others, *self.products), self.retired)

    @cached_property
    def objectives(self) -> dict[str, Objective]:
        return {product.objective.code: product.objective for product in self.products}

    def serving(self, objective: str | None) -> list[Product]:
        """With no objective, all of them."""
        return [p for p in self.products if objective in {p.objective.code, None}]

    def needs(self, objective: str | None) -> dict[str, FieldDefinition]:
        """The facts that it takes to evaluate all of an objective's products."""
        return _merged(d for product in self.serving(objective) for d in product.needs)

    def topics(self, objective: str | None) -> dict[str, Topic]:
        """In the order in which to ask. Those of one ID are one, whichever products have them."""
        merged: dict[str, Topic] = {}
        for product in self.serving(objective) if objective else ():
            for topic in product.topics:
                first = merged.get(topic.id, topic)
                merged[topic.id] = first.but(needs=tuple(dict.fromkeys(first.needs + topic.needs)))
        return merged

    def lookups(self, objective: str | None) -> dict[str, Lookup]:
        """The catalog sees to it that those of one ID are the same."""
        products = self.serving(objective) if objective else ()
        return {lookup.id: lookup for product in products for lookup in product.lookups}

    def questions(self, objective: str | None) -> dict[str, FieldDefinition]:
        return _merged(d for product in self.serving(objective) for d in product.questions)


def _merged(definitions: Iterable[FieldDefinition]) -> dict[str, FieldDefinition]:
    """The last of each name, less any condition on which another product does not ask for it."""
    merged: dict[str, FieldDefinition] = {}
    for definition in definitions:
        other = merged.get(definition.name, definition)
        shared = tuple(each for each in definition.when if each in other.when)
        is_same = shared == definition.when
        merged[definition.name] = definition if is_same else definition.but(when=shared)
    return merged


class Published(NamedTuple):
    """A version as the catalog has it, less what only serves to read questions. For a sale file."""

    product: catalog_pb2.Product
    definition: str


@dataclass(slots=True)
class ProductCache:
    clients: Clients
    clock: Clock
    _shelves: dict[tuple[UUID, str], tuple[datetime, ProductSet]] = field(default_factory=dict)
    _fetching: set[tuple[UUID, str]] = field(default_factory=set)
    _versions: dict[tuple[UUID, str, int], Product] = field(default_factory=dict)
    _published: dict[tuple[UUID, str, int], Published] = field(default_factory=dict)

    async def product_set(self, caller: Caller, market: str) -> ProductSet:
        key, now = (caller.tenant_id, market), self.clock()
        is_stale = key in self._shelves and abs(now - self._shelves[key][0]) > _SHELF_LIFE
        # While one turn fetches a new shelf the others use the old, or all would fetch it at once.
        if key not in self._shelves or (is_stale and key not in self._fetching):
            self._fetching.add(key)
            try:
                self._shelves[key] = now, await self._fetch(caller, market)
            finally:
                self._fetching.discard(key)
        return self._shelves[key][1]

    async def refresh(self, caller: Caller, market: str) -> bool:
        """Asks the catalog now. True if what is on sale has changed."""
        before = await self.product_set(caller, market)
        product_set = await self._fetch(caller, market)
        if product_set != before:
            self._shelves[caller.tenant_id, market] = self.clock(), product_set
        return product_set != before

    async def version(self, caller: Caller, evaluation: catalog_pb2.Evaluation) -> Product:
        """The very version that was evaluated."""
        return await self.numbered(caller, evaluation.product_code, evaluation.product_version)

    async def numbered(self, caller: Caller, code: str, version: int) -> Product:
        key = caller.tenant_id, code, version
        if key not in self._versions:
            request = catalog_pb2.GetProductRequest(code=code, version=version)
            found = await self.clients.call(self.clients.catalog.GetProduct, request, caller)
            self._versions[key] = decode(Product, found)
        return self._versions[key]

    async def published(self, caller: Caller, code: str, version: int) -> Published:
        key = caller.tenant_id, code, version
        call, catalog = self.clients.call, self.clients.catalog
        if key not in self._published:
            request = catalog_pb2.GetProductRequest(code=code, version=version)
            product = await call(catalog.GetProduct, request, caller)
            product.ClearField("unanswered_questions")
            for clause in product.clauses:
                clause.CopyFrom(catalog_pb2.Clause(title=clause.title, text=clause.text))
            stored = catalog_pb2.GetProductDefinitionRequest(
                code=code, version=version, omit_sample_questions=True
            )
            found = await call(catalog.GetProductDefinition, stored, caller)
            self._published[key] = Published(product, found.definition)
        return self._published[key]

    async def _fetch(self, caller: Caller, market: str) -> ProductSet:
        listed = await self._list(caller, market)
        return ProductSet(
            tuple(product for product in listed if not product.retired),
            tuple(product for product in listed if product.retired),
        )

    async def _list(self, caller: Caller, market: str) -> list[Product]:
        products: list[Product] = []
        request = catalog_pb2.ListProductsRequest(
            market=market, show_retired=True, show_sample_questions=True
        )
        while True:
            page = await self.clients.call(self.clients.catalog.ListProducts, request, caller)
            products += (decode(Product, product) for product in page.products)
            if not page.next_page_token:
                return products
            request.page_token = page.next_page_token
