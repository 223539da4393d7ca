"""The insurer's policy administration system."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field
from pydantic_core import to_jsonable_python

from application_svc.model.case import Case
from application_svc.model.withdrawals import Withdrawal
from servicekit.outside import OutsideFailure, OutsideSystem
from servicekit.records import Record

_Reference = Annotated[str, Field(min_length=1, max_length=100)]


class _Submitted(Record):
    submission_ref: _Reference


class _Cancelled(Record):
    cancellation_ref: _Reference


class _Found(Record):
    reference: _Reference | None


class NotTaken(Exception):
    """The contract system is known not to have what it was sent, on this try or any before."""

    def __init__(self, failure: OutsideFailure) -> None:
        self.failure = failure


@dataclass(frozen=True, slots=True)
class ContractSystem:
    """`again` is whether an earlier try may have reached it."""

    system: OutsideSystem

    async def submit(self, case: Case, *, again: bool) -> str:
        key = case.application.application_id

        async def send() -> str:
            response = await self.system.post("/applications", **_keyed(key, _application(case)))
            return self.system.parse(_Submitted, response).submission_ref

        return await self._deliver(key, send, again=again)

    async def cancel(self, case: Case, withdrawal: Withdrawal, *, again: bool) -> str:
        key, payload = withdrawal.withdrawal_id, _cancellation(case, withdrawal)

        async def send() -> str:
            response = await self.system.post("/cancellations", **_keyed(key, payload))
            return self.system.parse(_Cancelled, response).cancellation_ref

        return await self._deliver(key, send, again=again)

    async def find(self, key: UUID) -> str | None:
        """The reference of whatever it holds under an idempotency key."""
        response = await self.system.post("/lookups", json={"idempotency_key": str(key)})
        return self.system.parse(_Found, response).reference

    async def _deliver(self, key: UUID, send: Callable[[], Awaitable[str]], *, again: bool) -> str:
        try:
            return await send()
        except OutsideFailure as failure:
            if failure.in_doubt or (again and failure.transient):
                raise
            # A refusal says nothing of an earlier try, and trying again would never settle it.
            if again and (reference := await self.find(key)):
                return reference
            raise NotTaken(failure) from None


def _keyed(key: UUID, payload: dict[str, Any]) -> dict[str, Any]:
    return {"json": to_jsonable_python(payload), "headers": {"Idempotency-Key": str(key)}}


def _application(case: Case) -> dict[str, Any]:
    application, sale, approval = case.application, case.sale, case.approval
    evaluation, applicant = sale.evaluation, sale.applicant
    holder = {"full_name": applicant.full_name, "date_of_birth": applicant.date_of_birth}
    return {
        "application_id": application.application_id,
        "market": case.market,
        "product": {
            "code": evaluation.product_code,
            "version": evaluation.product_version,
            "tier": evaluation.tier,
        },
        "quote": {
            "quote_id": sale.quote.quote_id,
            "premium": sale.price.premium,
            "billing_period": sale.price.billing_period,
        },
        "parties": [{"role": "POLICYHOLDER"} | holder, *sale.parties],
        "needs": {"objective": case.needs.objective} | sale.needs,
        "lookups": case.looked_up,
        "answers": application.answers,
        "approval_id": approval.approval_id if approval and evaluation.referred else None,
        "confirmed_at": application.confirm_time,
    }


def _cancellation(case: Case, withdrawal: Withdrawal) -> dict[str, Any]:
    return {
        "withdrawal_id": withdrawal.withdrawal_id,
        "application_id": case.application.application_id,
        "submission_ref": case.application.submission_ref,
        "refund": withdrawal.refund,
        "outcome": withdrawal.adjudication.outcome,
        "rule": withdrawal.adjudication.rule,
        "approval_id": withdrawal.approval_id,
        "requested_at": withdrawal.create_time,
        "confirmed_at": withdrawal.confirm_time,
    }
