"""A session's price and outcome: all that a partner's page or an AI assistant is told of it."""

from gateway.schemas.models import Decoded


def price_of(view: Decoded) -> dict[str, object] | None:
    """That of the offer that was accepted, or else of the first."""
    offers = [offer for offer in view.recommendations if offer.eligible]
    if (offer := max(offers, key=lambda each: each.accepted, default=None)) is None:
        return None
    wanted = {"premium", "billing_period", "text", "estimate"}
    quote = offer.quote.model_dump(mode="json", include=wanted)
    return {"product_code": offer.product_code, "accepted": offer.accepted, **quote}


def outcome_of(view: Decoded) -> dict[str, object]:
    """After a sale, the status is the carrier's word once it has given one."""
    status, application = str(view.session.status), view.application
    decided = application and application.outcome
    if decided and status == "SUBMITTED":
        status = "ISSUED" if decided.status == "ISSUED" else "CARRIER_DECLINED"
    return {
        "status": status,
        "reference": application and application.submission_ref,
        "policy_number": decided and decided.policy_number,
    }
