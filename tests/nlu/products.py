"""The sample products, as the orchestrator gets them from the catalog."""

from functools import cache

from catalog_svc.handlers.catalog import product_message
from orchestrator.product_cache import Product, ProductSet
from servicekit.rpc.convert import decode
from tests.catalog.enquiries import samples


@cache
def on_sale(market: str) -> ProductSet:
    products = (terms.product for code, terms in samples().items() if code.startswith(market))
    return ProductSet(tuple(decode(Product, product_message(each, 1)) for each in products))
