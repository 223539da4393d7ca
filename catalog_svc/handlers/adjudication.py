"""AdjudicationService: what a customer is owed on withdrawing."""

from dataclasses import dataclass

from catalog_svc import product_cache
from catalog_svc.rules.withdrawal import WithdrawalRequest, adjudicate
from catalog_svc.store import Store
from coverline.catalog.v1 import adjudication_pb2 as pb
from servicekit.auth.policies import staff_or_orchestrator
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.db.engine import Engine
from servicekit.errors import invalid
from servicekit.rpc.convert import decode, encode
from servicekit.rpc.server import rpc


@dataclass(frozen=True, slots=True)
class AdjudicationHandlers:
    engine: Engine
    clock: Clock

    @rpc(staff_or_orchestrator)
    async def AdjudicateWithdrawal(
        self, request: pb.AdjudicateWithdrawalRequest, caller: Caller
    ) -> pb.Adjudication:
        asked = decode(WithdrawalRequest, request)
        if not request.product_version:
            raise invalid("product_version", "Is required.")
        if not request.HasField("market_rules_version"):
            raise invalid("market_rules_version", "Is required.")
        async with self.engine.autocommit() as db:
            store = Store(db, caller.tenant_id)
            code, number = request.product_code, request.product_version
            sold = await product_cache.product(store, code, number, self.clock())
            rules = await product_cache.rulebook(
                store, sold.version.market, request.market_rules_version
            )
        return encode(pb.Adjudication, adjudicate(sold.terms, rules, asked))
