"""What a sale file holds. docs/sale-file.md is its manual."""

from collections.abc import Sequence
from datetime import datetime
from importlib.metadata import version
from typing import Literal
from uuid import UUID

from pydantic_core import to_json

from application_svc.approvals.model import CaseApproval
from application_svc.cases.model.case import Application, Case, History
from application_svc.cases.model.needs import InsurableObject, LookupResult, NeedsAssessment
from application_svc.cases.model.offers import Evaluation, Price, Recommendation
from application_svc.cases.model.parties import Applicant, SellingPartner
from application_svc.cases.model.product_snapshot import Evidence, ModelUse, Product
from application_svc.cases.model.withdrawals import Withdrawal
from application_svc.cases.rules import approval_content
from servicekit.i18n.labelled_values import Line
from servicekit.types.money import Money
from servicekit.types.record import Record

_RELEASE = version("coverline")


class Action(Record):
    """One of the case's audit rows."""

    time: datetime
    action: str
    role: str
    actor_id: UUID
    detail: dict[str, str | int | None]


class SaleFile(Record):
    format: Literal["coverline.sale-file/1"] = "coverline.sale-file/1"
    version: int
    sign_time: datetime
    previous_signature: str | None
    release: str
    tenant_id: UUID
    case_id: UUID
    market: str
    partner: SellingPartner | None = None
    premium: Money
    application: Application
    applicant: Applicant
    particulars: tuple[Line, ...]
    objects: tuple[InsurableObject, ...]
    needs_versions: tuple[NeedsAssessment, ...]
    lookups: tuple[LookupResult, ...]
    accepted: Recommendation
    other_recommendations: tuple[Recommendation, ...]
    approvals: tuple[CaseApproval, ...]
    withdrawals: tuple[Withdrawal, ...]
    model_uses: tuple[ModelUse, ...]
    actions: tuple[Action, ...]
    product: Product
    product_definition: str

    @property
    def evaluation(self) -> Evaluation:
        return self.accepted.evaluation

    @property
    def price(self) -> Price:
        assert self.evaluation.price, "every file is of a sale"
        return self.evaluation.price

    @property
    def case(self) -> Case:
        """The case as far as the sale rests on it."""
        return Case(
            case_id=self.case_id,
            market=self.market,
            applicant=self.applicant,
            needs=self.needs_versions[-1],
            lookups=self.lookups,
            recommendations=(self.accepted,),
            application=self.application,
        )

    @property
    def cancellation(self) -> Withdrawal | None:
        return next((each for each in self.withdrawals if each.cancellation_ref), None)


class SignedFile(Record):
    case_id: UUID
    version: int
    sign_time: datetime
    signature: str
    document: str

    def opened(self) -> SaleFile:
        return SaleFile.model_validate_json(self.document)


def laid_out(document: object) -> str:
    """The text of the file that is downloaded."""
    return to_json(document, indent=2).decode() + "\n"


def assemble(
    tenant_id: UUID,
    history: History,
    evidence: Evidence,
    actions: Sequence[Action],
    previous: SignedFile | None,
    now: datetime,
) -> SaleFile:
    case = history.case
    assert case.chosen, "checked at confirmation"
    return SaleFile(
        version=previous.version + 1 if previous else 1,
        sign_time=now,
        previous_signature=previous.signature if previous else None,
        release=_RELEASE,
        tenant_id=tenant_id,
        case_id=case.case_id,
        market=case.market,
        partner=case.partner,
        premium=case.sale.price.premium,
        application=case.application,
        applicant=case.sale.applicant,
        particulars=approval_content.particulars(case, evidence.product),
        objects=tuple(o for o in case.objects if o.object_id == case.needs.object_id),
        needs_versions=tuple(needs.without_age() for needs in history.needs_versions),
        lookups=case.lookups,
        accepted=case.chosen,
        other_recommendations=tuple(r for r in history.recommendations if r != case.chosen),
        approvals=history.approvals,
        withdrawals=history.withdrawals,
        model_uses=evidence.model_uses,
        actions=tuple(actions),
        product=evidence.product,
        product_definition=evidence.product_definition,
    )
