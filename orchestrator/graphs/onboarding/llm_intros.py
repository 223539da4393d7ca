"""What a model is told, for the few words that it may put before offers and a summary."""

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1.orchestrator_pb2 import Recommendation
from orchestrator.conversation import case_view, render
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text import llm_fallback
from orchestrator.llm.routes import Task
from orchestrator.product_cache import Product


async def before_offers(turn: Turn, case: Case, cards: list[Recommendation]) -> None:
    if Task.EXPLAIN not in turn.run.plan:
        return
    needs = _needs(turn, await turn.product(case_view.eligible(case)[0]), case)
    offers = [{"name": c.name, "reasons": list(c.reasons), "cover": list(c.cover)} for c in cards]
    quotable = [*needs.values(), *(line for c in cards for line in (c.name, *c.reasons, *c.cover))]
    await llm_fallback.introduce(turn, Task.EXPLAIN, {"needs": needs, "offers": offers}, quotable)


async def before_summary(turn: Turn, product: Product, case: Case) -> None:
    if Task.SUMMARY not in turn.run.plan:
        return
    name, needs = turn.t.pick(product.name), _needs(turn, product, case)
    quotable = [name, *needs.values()]
    await llm_fallback.introduce(turn, Task.SUMMARY, {"product": name, **needs}, quotable)


def _needs(turn: Turn, product: Product, case: Case) -> dict[str, str]:
    """Free text is left out, and so are amounts and dates: one could be passed off as another."""
    form = turn.form(d for d in product.needs if d.type in {"CHOICE", "COUNTRIES"})
    return dict(render.rows(turn.t, form.values(), case_view.needs_facts(case)))
