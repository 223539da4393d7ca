"""CatalogService: what is on sale, and what it would cost."""

from collections.abc import Mapping
from dataclasses import dataclass

from catalog_svc import product_cache
from catalog_svc.handlers.product_message import clear_sample_questions, product_message
from catalog_svc.product_cache import ProductSet, ProductVersion
from catalog_svc.rules.answers import check_answers
from catalog_svc.rules.checkout import price_all
from catalog_svc.rules.definitions import without_sample_questions
from catalog_svc.rules.evaluation import CustomerFacts, Enquiry, evaluate
from catalog_svc.rules.ranking import Evaluation
from catalog_svc.rules.sections import Code
from catalog_svc.store import Store
from coverline.catalog.v1 import catalog_pb2 as pb
from servicekit.auth.policies import either, partners, staff_or_orchestrator
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import invalid
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.pagination import page_size, page_token, read_page_token
from servicekit.rpc.server import rpc
from servicekit.types.facts import Facts
from servicekit.types.markets import MARKETS, Market
from servicekit.types.record import Record

_sellers = either(staff_or_orchestrator, partners)


class _Cursor(Record):
    after: Code


class _Answers(Record):
    inputs: Facts
    answers: Facts


@dataclass(frozen=True, slots=True)
class CatalogHandlers:
    engine: Engine
    clock: Clock

    @rpc(_sellers)
    async def ListProducts(
        self, request: pb.ListProductsRequest, caller: Caller
    ) -> pb.ListProductsResponse:
        markets = [_market(request.market)] if request.market else MARKETS.values()
        size = page_size(request.page_size)
        cursor = read_page_token(_Cursor, request.page_token)
        on_sale: dict[str, ProductVersion] = {}
        retired: dict[str, ProductVersion] = {}
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            for market in markets:
                today = market.day_of(self.clock())
                on_sale |= (await product_cache.product_set(store, market.code, today)).products
                if request.show_retired:
                    retired |= await product_cache.retired(store, market.code, today)
        listed = on_sale | retired
        codes = sorted(code for code in listed if not cursor or code > cursor.after)
        products = [_product(listed[code], retired=code in retired) for code in codes[:size]]
        if not request.show_sample_questions:
            for product in products:
                clear_sample_questions(product)
        return pb.ListProductsResponse(
            products=products,
            next_page_token=page_token(_Cursor(after=codes[size - 1])) if codes[size:] else "",
        )

    @rpc(_sellers)
    async def GetProduct(self, request: pb.GetProductRequest, caller: Caller) -> pb.Product:
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            return _product(
                await product_cache.product(store, request.code, request.version, self.clock())
            )

    @rpc(staff_or_orchestrator)
    async def GetProductDefinition(
        self, request: pb.GetProductDefinitionRequest, caller: Caller
    ) -> pb.ProductDefinition:
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            found = await product_cache.product(store, request.code, request.version, self.clock())
            text = await store.text(found.version)
        if request.omit_sample_questions:
            text = without_sample_questions(text)
        return encode(pb.ProductDefinition, found.version, definition=text)

    @rpc(staff_or_orchestrator)
    async def EvaluateProducts(
        self, request: pb.EvaluateProductsRequest, caller: Caller
    ) -> pb.EvaluateProductsResponse:
        market, enquiry = _market(request.market), decode(Enquiry, request)
        on_sale = await self._product_set(caller, market, request.versions)
        verdict = evaluate(on_sale.terms, enquiry, market.day_of(self.clock()), on_sale.rulebook)
        evaluations = [_evaluation(each, on_sale) for each in verdict.evaluations]
        return encode(pb.EvaluateProductsResponse, verdict, evaluations=evaluations)

    @rpc(_sellers)
    async def PriceProducts(
        self, request: pb.PriceProductsRequest, caller: Caller
    ) -> pb.PriceProductsResponse:
        market, given = _market(request.market), decode(CustomerFacts, request)
        on_sale = await self._product_set(caller, market)
        priced = price_all(on_sale.terms, given, market.day_of(self.clock()), on_sale.rulebook)
        response = pb.PriceProductsResponse(
            products=[
                encode(
                    pb.PricedProduct,
                    each,
                    evaluations=[_evaluation(offer, on_sale) for offer in each.evaluations],
                )
                for each in priced
            ]
        )
        for product in response.products if partners(caller) else ():
            for evaluation in product.evaluations:
                _keep_rates_private(evaluation)
        return response

    @rpc(staff_or_orchestrator)
    async def CheckAnswers(
        self, request: pb.CheckAnswersRequest, caller: Caller
    ) -> pb.CheckAnswersResponse:
        asked = decode(_Answers, request)
        async with self.engine.autocommit() as db:
            store, code = Store(db, caller.tenant_id), request.product_code
            found = await product_cache.product(store, code, request.product_version, self.clock())
        faults = check_answers(found.terms, asked.inputs, asked.answers)
        return encode(pb.CheckAnswersResponse, faults)

    async def _product_set(
        self, caller: Caller, market: Market, kept: Mapping[str, int] = {}
    ) -> ProductSet:
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            return await product_cache.product_set(
                store, market.code, market.day_of(self.clock()), kept
            )


def _market(code: str) -> Market:
    if code not in MARKETS:
        raise invalid("market", f"Must be one of {', '.join(MARKETS)}.")
    return MARKETS[code]


def _evaluation(evaluation: Evaluation, on_sale: ProductSet) -> pb.Evaluation:
    number = on_sale.products[evaluation.product_code].version.version
    return encode(
        pb.Evaluation,
        evaluation,
        product_version=number,
        market_rules_version=on_sale.rules_version,
    )


def _keep_rates_private(evaluation: pb.Evaluation) -> None:
    """How a price is made, and what the seller earns, are the tenant's own."""
    evaluation.ClearField("rule_results")
    evaluation.ClearField("score")
    evaluation.ClearField("declined_inputs")
    if evaluation.HasField("price"):
        evaluation.price.ClearField("working")
        evaluation.price.ClearField("commission")
        evaluation.price.ClearField("inputs")  # Its derived facts can be rates.


def _product(found: ProductVersion, *, retired: bool = False) -> pb.Product:
    return product_message(found.terms, found.version.version, retired=retired)
