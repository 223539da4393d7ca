"""Answers to the questions that any shopper asks, whatever the product.

Each gives what the records show, and then the insurer's own answer if the product has one.
"""

from collections.abc import Callable, Mapping, Sequence

from orchestrator.conversation import case_view, render
from orchestrator.conversation.answers import wording
from orchestrator.conversation.answers.model import Response, Situation
from orchestrator.nlu import Label, SlotType
from orchestrator.product_cache import Product
from servicekit.types.conditions import holds

Answerer = Callable[[Situation, Sequence[Product]], Response | None]


def _on_sale(situation: Situation, _: Sequence[Product]) -> Response:
    one_at_a_time = situation.say("one_at_a_time") if situation.objective else ""
    return Response.of(wording.on_sale(situation), one_at_a_time)


def _insurer(situation: Situation, products: Sequence[Product]) -> Response | None:
    disclosed = (d.text for p in products for d in p.disclosures if d.id == "insurer")
    text = _own(situation, products, "insurer") or _each_once(*map(situation.t.pick, disclosed))
    return Response.of(text) if text else None


def _payment(situation: Situation, products: Sequence[Product]) -> Response:
    periods = {product.billing_period for product in products}
    how_often = situation.say(f"billing.{periods.pop()}") if len(periods) == 1 else ""
    if situation.reference:  # The product's own answer is for those who have yet to apply.
        how = situation.say("payment_after_sale"), situation.outcome
        return Response.of(how_often, _prices(situation), *how)
    return Response.of(how_often, _prices(situation), _own_or_ours(situation, products, "payment"))


def _price(situation: Situation, _: Sequence[Product]) -> Response:
    if not situation.offers:
        return Response.of(situation.say("price_to_come"))
    return Response.of(_prices(situation), situation.say("price_basis"))


def _lower_price(situation: Situation, products: Sequence[Product]) -> Response:
    needs = (n for p in products for n in p.needs if holds(n.when, situation.known) is not False)
    scales = {situation.t.pick(n.label): None for n in needs if n.sense is SlotType.SCALE}
    if situation.reference or not situation.objective:
        return Response.of(situation.say("no_discount"))
    ours = situation.say("cheaper_by", labels=", ".join(scales)) if scales else ""
    own = _own(situation, products, "lower_price")
    then = situation.say("change_or_decline") if situation.offers else ""
    return Response.of(situation.say("no_discount"), ours, own, then)


def _other_cover(situation: Situation, products: Sequence[Product]) -> Response:
    said = Response.of(_own_or_ours(situation, products, "other_cover"), _prices(situation))
    if not situation.objective:
        return said
    ours = wording.overview(situation, products)
    return Response(said.texts + ours.texts, follow_ups=ours.follow_ups)


def _documents(situation: Situation, products: Sequence[Product]) -> Response:
    sold = situation.say("reference", reference=situation.reference) if situation.reference else ""
    return Response.of(sold, _own_or_ours(situation, products, "documents"), situation.outcome)


def _privacy(situation: Situation, products: Sequence[Product]) -> Response:
    return Response.of(_own_or_ours(situation, products, "privacy"))


def _process(situation: Situation, _: Sequence[Product]) -> Response:
    if situation.outcome:
        return Response.of(situation.outcome)
    if situation.reference:
        return Response.of(situation.say("submitted", reference=situation.reference))
    return Response.of(situation.say("process"))


def _think(situation: Situation, _: Sequence[Product]) -> Response:
    held = ""
    if situation.offers and not situation.reference:
        held = render.held_until(situation.t, situation.market, situation.offers[0].recommendation)
    return Response.of(situation.say("think"), held)


def _prices(situation: Situation) -> str:
    t = situation.t
    return " ".join(
        situation.say(
            "price",
            product=render.name(t, offer, product),
            price=render.price(t, offer, case_view.premium(offer)),
        )
        for offer, product in situation.offers
    )


def _own(situation: Situation, products: Sequence[Product], name: str) -> str:
    answers = (answer for product in products for answer in product.answers if answer.id == name)
    return _each_once(*(situation.t.pick(answer.text) for answer in answers))


def _own_or_ours(situation: Situation, products: Sequence[Product], name: str) -> str:
    return _own(situation, products, name) or situation.say(name)


def _each_once(*texts: str) -> str:
    return " ".join(dict.fromkeys(texts))


ANSWERERS: Mapping[Label, Answerer] = {
    Label.OVERVIEW: wording.overview,
    Label.WORDING: wording.in_full,
    Label.ON_SALE: _on_sale,
    Label.INSURER: _insurer,
    Label.PAYMENT: _payment,
    Label.PRICE: _price,
    Label.CHEAPER: _lower_price,
    Label.TOO_DEAR: _lower_price,
    Label.OTHER_COVER: _other_cover,
    Label.DOCUMENTS: _documents,
    Label.PRIVACY: _privacy,
    Label.PROCESS: _process,
    Label.THINK: _think,
    Label.LATER: _think,
}
