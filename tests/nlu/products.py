"""The sample products, as the orchestrator gets them from the catalog."""

from functools import cache
from types import SimpleNamespace

from catalog_svc.handlers.catalog import _product
from orchestrator.product_cache import Product, ProductSet
from servicekit.rpc.convert import decode
from tests.catalog.enquiries import samples


@cache
def on_sale(market: str) -> ProductSet:
    stocked = (
        SimpleNamespace(terms=terms, version=SimpleNamespace(version=1))
        for code, terms in samples().items()
        if code.startswith(market)
    )
    return ProductSet(tuple(decode(Product, _product(each)) for each in stocked))
