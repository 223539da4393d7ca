"""Reads what the application service sends back."""

from datetime import date

from coverline.application.v1 import application_pb2 as pb
from coverline.common.v1 import common_pb2
from orchestrator.nlu import Person, Role
from servicekit.rpc.convert import decode, facts
from servicekit.types.facts import Facts
from servicekit.types.money import Money


def current(case: pb.Case) -> list[pb.Recommendation]:
    return [r for r in case.recommendations if r.status != pb.RECOMMENDATION_STATUS_EXPIRED]


def eligible(case: pb.Case) -> list[pb.Recommendation]:
    return [r for r in current(case) if r.HasField("quote")]


def chosen(case: pb.Case) -> pb.Recommendation | None:
    """The latest recommendation of the accepted product and tier, even if it has expired."""
    accepted = case.application.product_code, case.application.tier
    return next(
        (
            r
            for r in case.recommendations
            if (r.offer.evaluation.product_code, r.offer.evaluation.tier) == accepted
        ),
        None,
    )


def needs_facts(case: pb.Case) -> Facts:
    """The needs as they would be insured, which is with whatever the accepted tier changes."""
    offer = chosen(case)
    return facts(case.needs.facts) | (facts(offer.offer.evaluation.changed_facts) if offer else {})


def tiered(case: pb.Case, product_code: str) -> set[str]:
    """The needs in which a product's tiers differ."""
    evaluations = (r.offer.evaluation for r in case.recommendations)
    return {name for e in evaluations if e.product_code == product_code for name in e.changed_facts}


def accepted(case: pb.Case) -> pb.Recommendation:
    """For the steps that come after an offer is accepted."""
    if (recommendation := chosen(case)) is None:
        raise LookupError("No offer has been accepted.")
    return recommendation


def money(amount: common_pb2.Money) -> Money:
    return Money(amount.amount_minor, amount.currency)


def premium(recommendation: pb.Recommendation) -> Money:
    return money(recommendation.offer.evaluation.price.premium)


def has_lost_terms(case: pb.Case) -> bool:
    """Whether it is a sale that was found in the contract system after a restore, and no more."""
    return bool(case.application.submission_ref) and chosen(case) is None


def is_declined_by_carrier(case: pb.Case) -> bool:
    return case.application.outcome.status == pb.OUTCOME_STATUS_DECLINED


def refund(case: pb.Case) -> Money | None:
    return money(case.withdrawal.refund) if case.withdrawal.HasField("refund") else None


def previous_premium(recommendation: pb.Recommendation) -> Money | None:
    """The price that this one replaces, if it was different."""
    previous = money(recommendation.quote.previous_premium)
    return previous if previous.currency and previous != premium(recommendation) else None


def people(case: pb.Case) -> list[Person]:
    return [decode(Person, party) for party in case.application.parties.others]


def applicant(case: pb.Case) -> Person:
    if not case.HasField("applicant"):
        return Person(role=Role.INSURED)
    known = case.applicant
    born = date.fromisoformat(known.date_of_birth)
    return Person(role=Role.INSURED, full_name=known.full_name, date_of_birth=born)
