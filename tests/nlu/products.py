"""The sample products as the orchestrator gets them, with names short enough for one-line cases."""

from functools import cache

from catalog_svc.handlers.product_message import product_message
from orchestrator.graphs.onboarding.free_text.parse_context import objectives_of
from orchestrator.nlu import Objective
from orchestrator.product_cache import FieldDefinition, Product, ProductSet
from servicekit.rpc.convert import decode
from tests.catalog.enquiries import samples

SHORT = {
    "destinations": "places",
    "departure_date": "out",
    "return_date": "back",
    "travellers": "party",
    "trip_cost": "cost",
    "fit_to_travel": "fit",
    "device_category": "kind",
    "device_model": "model",
    "purchase_date": "bought",
    "purchase_price": "price",
    "years_licensed": "years",
    "other_drivers": "drivers",
    "full_name": "name",
    "date_of_birth": "born",
    "vehicle_year": "year",
    "vehicle_make": "make",
    "vehicle_model": "car",
    "ownership": "owned",
    "annual_miles": "driven",
    "date": "day",
    "months_uninsured": "lapse",
    "liability_limit": "limits",
    "damage_cover": "damage",
    "start_date": "starts",
    "AT_FAULT_ACCIDENT": "FAULT",
    "NOT_AT_FAULT_ACCIDENT": "BLAMELESS",
    "OTHER_VIOLATION": "OTHER",
    "LIABILITY_ONLY": "LIABILITY",
}


@cache
def on_sale(market: str) -> ProductSet:
    products = (terms for code, terms in samples().items() if code.startswith(market))
    return ProductSet(tuple(decode(Product, product_message(each, 1)) for each in products))


@cache
def abbreviated(market: str) -> ProductSet:
    return ProductSet(
        tuple(
            product.but(
                objective=product.objective.but(implied_by=short(product.objective.implied_by)),
                needs=tuple(map(shortened, product.needs)),
                questions=tuple(map(shortened, product.questions)),
                topics=tuple(topic.but(needs=short(topic.needs)) for topic in product.topics),
            )
            for product in on_sale(market).products
        )
    )


@cache
def objective(market: str, code: str) -> Objective:
    return next(each for each in objectives_of(abbreviated(market)) if each.code == code)


def short(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(SHORT.get(name, name) for name in names)


def shortened(field: FieldDefinition) -> FieldDefinition:
    return field.but(
        name=SHORT.get(field.name, field.name),
        not_before=SHORT.get(field.not_before, field.not_before),
        choices=tuple(c.but(value=SHORT.get(c.value, c.value)) for c in field.choices),
        fields=tuple(map(shortened, field.fields)),
    )
