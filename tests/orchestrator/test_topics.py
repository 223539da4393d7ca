"""Which topics a customer can go back to, and when a look-up is due."""

from coverline.application.v1.application_pb2 import Case
from coverline.catalog.v1 import catalog_pb2
from orchestrator.graphs.onboarding import topics
from orchestrator.product_cache import Product, ProductSet
from servicekit.rpc.convert import decode, encode

LET = {"fact": "is_let", "comparison": "one_of", "limits": [True]}
CABIN = encode(
    catalog_pb2.Product,
    code="US-CABIN",
    objective={"code": "CABIN"},
    needs=[{"name": "is_let", "type": "BOOLEAN"}, {"name": "rent", "type": "MONEY", "when": [LET]}],
    topics=[{"id": "use", "needs": ["is_let"]}, {"id": "letting", "needs": ["rent"]}],
    lookups=[
        {"id": "early", "source": "A", "subject": "OBJECT", "after": "letting"},
        {"id": "last", "source": "B", "subject": "OBJECT"},
    ],
)
PRODUCTS = ProductSet((decode(Product, CABIN),))


def case(*missing, **facts):
    needs = {"facts": facts, "missing_fields": missing, "complete": not missing}
    return encode(Case, needs=needs | {"objective": "CABIN"})


def ids(found):
    return [each.id for each in found]


def test_a_topic_with_nothing_to_ask_cannot_be_gone_back_to():
    assert ids(topics.saved(case(is_let=True), PRODUCTS)) == ["use", "letting"]
    assert ids(topics.saved(case(is_let=False), PRODUCTS)) == ["use"]


def test_a_look_up_waits_for_its_topic_or_else_for_every_need():
    assert topics.lookups_due(case("rent", is_let=True), PRODUCTS) == []
    assert ids(topics.lookups_due(case(is_let=False), PRODUCTS)) == ["early", "last"]
