"""Reads what the application service sends back."""

from coverline.application.v1 import application_pb2 as pb
from orchestrator.onboarding.dialogue import Person
from orchestrator.reading import Role
from servicekit.money import Money
from servicekit.wire import decode


def current(case: pb.Case) -> list[pb.Recommendation]:
    return [r for r in case.recommendations if r.status != pb.RECOMMENDATION_STATUS_EXPIRED]


def eligible(case: pb.Case) -> list[pb.Recommendation]:
    return [r for r in current(case) if r.HasField("quote")]


def chosen(case: pb.Case) -> pb.Recommendation | None:
    """The latest recommendation of the accepted product, even if it has expired."""
    accepted = case.application.product_code
    return next(
        (r for r in case.recommendations if r.offer.evaluation.product_code == accepted), None
    )


def accepted(case: pb.Case) -> pb.Recommendation:
    """For the steps that come after an offer is accepted."""
    if (recommendation := chosen(case)) is None:
        raise LookupError("No offer has been accepted.")
    return recommendation


def premium(recommendation: pb.Recommendation) -> Money:
    amount = recommendation.offer.evaluation.price.premium
    return Money(amount.amount_minor, amount.currency)


def previous_premium(recommendation: pb.Recommendation) -> Money | None:
    """The price that this one replaces, if it was different."""
    amount = recommendation.quote.previous_premium
    previous = Money(amount.amount_minor, amount.currency)
    return previous if previous.currency and previous != premium(recommendation) else None


def people(case: pb.Case) -> list[Person]:
    return [decode(Person, party) for party in case.application.parties.others]


def applicant(case: pb.Case) -> Person:
    known = case.applicant
    return Person(role=Role.INSURED, full_name=known.full_name, date_of_birth=known.date_of_birth)
