"""What an answer can draw on, and what it consists of."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation import case_view, render
from orchestrator.product_cache import Clause, Product, ProductSet
from servicekit.i18n.translator import Translator
from servicekit.types.facts import Fact
from servicekit.types.markets import Market


class Offer(NamedTuple):
    recommendation: pb.Recommendation
    product: Product  # The version that priced it.


@dataclass(frozen=True, slots=True)
class Situation:
    """Where the shopper stands when they ask."""

    t: Translator
    market: Market
    on_sale: ProductSet
    objective: str | None = None
    offers: tuple[Offer, ...] = ()  # The one that was accepted, or else all that are open.
    known: Mapping[str, Fact] = field(default_factory=dict)
    asked: tuple[str, ...] = ()  # The fields of the pending question.
    reference: str = ""  # Of the sale, once it is made.
    outcome: str = ""  # What the insurer has made of the sale, in words, once it has said.

    @property
    def products(self) -> list[Product]:
        """Those that a question can be about."""
        offered = {offer.product.code: offer.product for offer in self.offers}  # Tiers share one.
        return list(offered.values()) or self.on_sale.serving(self.objective)

    def say(self, key: str, /, **values: object) -> str:
        return self.t(f"answers.{key}", **values)


@dataclass(frozen=True, slots=True)
class Response:
    texts: tuple[str, ...]  # A message each.
    quoted: tuple[Clause, ...] = ()
    follow_ups: tuple[str, ...] = ()  # Questions to tap.
    is_unsure: bool = False  # It does not answer, and offers a person.
    is_for_a_person: bool = False  # It says that the question has been passed on.

    @classmethod
    def of(cls, *sentences: str, follow_ups: tuple[str, ...] = ()) -> "Response":
        """One message, of the sentences that are not empty."""
        return cls((" ".join(filter(None, sentences)),), follow_ups=follow_ups)


async def situation_of(
    t: Translator,
    market: Market,
    on_sale: ProductSet,
    case: pb.Case,
    product_of: Callable[[pb.Recommendation], Awaitable[Product]],
    asked: tuple[str, ...] = (),
) -> Situation:
    chosen = case_view.chosen(case)
    offered = [chosen] if chosen else case_view.eligible(case)
    return Situation(
        t,
        market,
        on_sale,
        objective=case.needs.objective or None,
        offers=tuple([Offer(each, await product_of(each)) for each in offered]),
        known=case_view.needs_facts(case),
        asked=asked,
        reference=case.application.submission_ref,
        outcome=render.outcome(t, case) if case.application.HasField("outcome") else "",
    )
