"""The covers that a customer can add to an offer, or take off it."""

from coverline.application.v1.application_pb2 import Case
from orchestrator.conversation import case_view, follow_ups
from orchestrator.conversation.model import Reply
from orchestrator.graphs.onboarding.context import Turn
from servicekit.types.conditions import holds


async def suggest(turn: Turn, case: Case) -> str:
    """Offers a tap for each. Returns a sentence that names those not taken, or nothing."""
    t, known = turn.t, case_view.needs_facts(case)
    products = [await turn.product(offer) for offer in case_view.eligible(case)]
    covers = follow_ups.by_name(
        need
        for product in products
        for need in product.needs
        if need.optional_cover and holds(need.when, known)
        if need.name in known or not need.asked_on_demand
    )
    for name, cover in covers.items():
        is_taken = bool(known.get(name))
        label = t(f"asking.covers.{'remove' if is_taken else 'add'}", cover=t.pick(cover.label))
        turn.suggest(label, reply=Reply(parts=("NEEDS",), needs={name: not is_taken}))
    others = [t.pick(cover.label) for name, cover in covers.items() if not known.get(name)]
    return t("asking.covers.available", covers=t.join(others)) if others else ""
