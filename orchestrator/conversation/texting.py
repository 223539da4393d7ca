"""What the identity service is told with each request to text a code, to decide whether it may."""

from orchestrator.product_cache import ProductCache
from servicekit.auth.tokens import Caller
from servicekit.crypto.sealing import Hasher
from servicekit.rpc.admission import PublicCaller
from servicekit.types.markets import MARKETS


async def markets_of(products: ProductCache, caller: Caller) -> list[str]:
    """The markets in which the caller's tenant sells, or has sold."""
    product_sets = {market: await products.product_set(caller, market) for market in MARKETS}
    return [
        market
        for market, product_set in product_sets.items()
        if product_set.products or product_set.retired
    ]


def address_digest(hasher: Hasher, visitor: PublicCaller) -> str | None:
    """None for staff and programs, whose one address stands for many customers."""
    return None if visitor.caller else hasher.digest("texting-address", visitor.address).hex()
