"""CatalogService: translates between its messages and the rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncEngine

from catalog_svc import store
from catalog_svc.rules.evaluation import Enquiry, evaluate
from catalog_svc.rules.fields import Field
from catalog_svc.rules.sections import Code
from coverline.catalog.v1 import catalog_pb2 as pb
from servicekit.auth import Caller, staff_or_orchestrator
from servicekit.clock import Clock
from servicekit.errors import invalid, not_found
from servicekit.markets import MARKETS, Market
from servicekit.paging import page_size, page_token, read_page_token
from servicekit.records import Record
from servicekit.server import rpc
from servicekit.wire import decode, encode


class _Cursor(Record):
    after: Code


@dataclass(frozen=True, slots=True)
class CatalogHandlers:
    engine: AsyncEngine
    clock: Clock

    @rpc(staff_or_orchestrator)
    async def ListProducts(
        self, request: pb.ListProductsRequest, caller: Caller
    ) -> pb.ListProductsResponse:
        market = _market(request.market).code if request.market else None
        size = page_size(request.page_size)
        cursor = read_page_token(_Cursor, request.page_token)
        async with self.engine.connect() as db:
            versions = await store.current_versions(
                db, caller.tenant_id, market, after=cursor.after if cursor else "", limit=size + 1
            )
        products = [_product(version) for version in versions[:size]]
        token = page_token(_Cursor(after=products[-1].code)) if len(versions) > size else ""
        return pb.ListProductsResponse(products=products, next_page_token=token)

    @rpc(staff_or_orchestrator)
    async def GetProduct(self, request: pb.GetProductRequest, caller: Caller) -> pb.Product:
        async with self.engine.connect() as db:
            version = await store.find_version(db, caller.tenant_id, request.code, request.version)
        if version is None:
            raise not_found("product version" if request.version else "product")
        return _product(version)

    @rpc(staff_or_orchestrator)
    async def GetProductDefinition(
        self, request: pb.GetProductDefinitionRequest, caller: Caller
    ) -> pb.ProductDefinition:
        async with self.engine.connect() as db:
            version = await store.find_version(db, caller.tenant_id, request.code, request.version)
        if version is None:
            raise not_found("product version" if request.version else "product")
        return pb.ProductDefinition(
            code=request.code, version=version.number, definition=version.definition
        )

    @rpc(staff_or_orchestrator)
    async def EvaluateProducts(
        self, request: pb.EvaluateProductsRequest, caller: Caller
    ) -> pb.EvaluateProductsResponse:
        market = _market(request.market)
        enquiry = decode(Enquiry, request)
        async with self.engine.connect() as db:
            versions = await store.current_versions(db, caller.tenant_id, market.code)
        verdict = evaluate([each.terms for each in versions], enquiry, market.day_of(self.clock()))
        numbers = {each.terms.product.code: each.number for each in versions}
        return pb.EvaluateProductsResponse(
            evaluations=[
                encode(pb.Evaluation, each, product_version=numbers[each.product_code])
                for each in verdict.evaluations
            ],
            inexact_facts=verdict.inexact_facts,
        )


def _market(code: str) -> Market:
    if code not in MARKETS:
        raise invalid("market", f"Must be one of {', '.join(MARKETS)}.")
    return MARKETS[code]


def _product(version: store.Version) -> pb.Product:
    product = version.terms.product
    return encode(
        pb.Product,
        product,
        version=version.number,
        needs=_fields(product.needs),
        questions=_fields(product.questions),
        clauses=[encode(pb.Clause, clause, id=name) for name, clause in product.clauses.items()],
        disclosures=[{"id": name, "text": text} for name, text in product.disclosures.items()],
    )


def _fields(fields: Mapping[str, Field]) -> list[pb.FieldDefinition]:
    return [
        encode(
            pb.FieldDefinition,
            field,
            name=name,
            choices=[encode(pb.Choice, each, value=code) for code, each in field.choices.items()],
            fields=_fields(field.fields),
        )
        for name, field in fields.items()
    ]
