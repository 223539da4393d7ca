"""The insurer's policy administration system."""

from dataclasses import dataclass
from typing import Any

from pydantic import Field
from pydantic_core import to_jsonable_python

from application_svc.case import Case, Role
from servicekit.outside import OutsideSystem
from servicekit.records import Record


class _Receipt(Record):
    submission_ref: str = Field(min_length=1, max_length=100)


@dataclass(frozen=True, slots=True)
class ContractSystem:
    system: OutsideSystem

    async def submit(self, case: Case) -> str:
        response = await self.system.post(
            "/applications",
            json=to_jsonable_python(_payload(case)),
            headers={"Idempotency-Key": str(case.application.application_id)},
        )
        return self.system.parse(_Receipt, response).submission_ref


def _payload(case: Case) -> dict[str, Any]:
    application, applicant, chosen = case.application, case.applicant, case.chosen
    assert applicant and application.parties, "checked before submission"
    assert chosen and chosen.quote and chosen.offer.evaluation.price, "checked before submission"
    evaluation, price = chosen.offer.evaluation, chosen.offer.evaluation.price

    others = application.parties.others
    roles = ["POLICYHOLDER"]
    if application.parties.applicant_insured:
        roles.append(Role.INSURED)
    if all(party.role is not Role.PAYER for party in others):
        roles.append(Role.PAYER)
    person = {"full_name": applicant.full_name, "date_of_birth": applicant.date_of_birth}

    return {
        "application_id": application.application_id,
        "market": case.market,
        "product": {"code": evaluation.product_code, "version": evaluation.product_version},
        "quote": {
            "quote_id": chosen.quote.quote_id,
            "premium": price.premium,
            "billing_period": price.billing_period,
        },
        "parties": [*({"role": role} | person for role in roles), *others],
        "needs": {"objective": case.needs.objective} | case.needs.facts,
        "answers": application.answers,
        "confirmed_at": application.confirm_time,
    }
