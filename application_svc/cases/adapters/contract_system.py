"""The contract system: the insurer's policy administration system, which issues policies."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from http import HTTPStatus
from typing import Annotated, Literal
from uuid import UUID

import httpx
from pydantic import AwareDatetime, BeforeValidator, ConfigDict, Field
from pydantic_core import to_jsonable_python

from application_svc.cases.adapters.contract_bodies import (
    Body,
    of_application,
    of_cancellation,
    terms_of,
)
from application_svc.cases.model.case import Case
from application_svc.cases.model.outcomes import LONGEST_REASON, Reason
from application_svc.cases.model.withdrawals import Withdrawal
from servicekit.http.client import OutsideFailure, OutsideSystem
from servicekit.types.money import Money
from servicekit.types.record import Record

_Reference = Annotated[str, Field(min_length=1, max_length=100)]


class _Submitted(Record):
    reference: _Reference = Field(validation_alias="submission_ref")


def _fitted(reason: object) -> str | None:
    """A reason that is badly written does not make a decline any less of one."""
    if not isinstance(reason, str):
        return None
    return "".join(each if each.isprintable() else " " for each in reason[:LONGEST_REASON])


class _Declined(Record):
    status: Literal["DECLINED"]
    reason: Annotated[Reason | None, BeforeValidator(_fitted)] = None


class _Cancelled(Record):
    reference: _Reference = Field(validation_alias="cancellation_ref")


class _Request(Record):
    """A body that the contract system stored."""

    model_config = ConfigDict(extra="allow")

    confirmed_at: AwareDatetime
    refund: Money | None = None


class _Found(Record):
    reference: _Reference | None
    request: _Request | None = None
    cancellation_key: UUID | None = None


@dataclass(frozen=True, slots=True)
class ContractEntry:
    """What the contract system holds under a key."""

    key: UUID
    reference: str
    # Whether it is what the case says. None if it was found by its key, with no body to compare.
    matches: bool | None
    confirm_time: datetime | None = None
    refund: Money | None = None


class NotTaken(Exception):
    """The contract system is known not to have stored this try, or any that the case knows of."""

    def __init__(self, failure: OutsideFailure) -> None:
        self.failure = failure


class Declined(Exception):
    """The carrier will not insure this."""

    def __init__(self, reason: str | None) -> None:
        self.reason = reason or None


@dataclass(frozen=True, slots=True)
class ContractSystem:
    """One carrier's, for one tenant. `again` means that an earlier try may have reached it."""

    system: OutsideSystem
    carrier: str
    tenant_id: UUID

    async def submit(self, case: Case, *, again: bool) -> ContractEntry:
        key, body = case.application.application_id, self._seller(case) | of_application(case)
        find = partial(self.find_application, case)
        try:
            return await self._deliver("/applications", key, body, _Submitted, find, again=again)
        except Declined:
            # It may have underwritten this try afresh, though it took the first.
            if again and (entry := await find()):
                return entry
            raise

    async def cancel(self, case: Case, withdrawal: Withdrawal, *, again: bool) -> ContractEntry:
        key, body = withdrawal.withdrawal_id, self._seller(case) | of_cancellation(case, withdrawal)
        find = partial(self.find_cancellation, case)
        return await self._deliver("/cancellations", key, body, _Cancelled, find, again=again)

    async def find_application(self, case: Case) -> ContractEntry | None:
        key, is_confirmed = case.application.application_id, case.application.confirm_time
        return _entry(key, await self._look_up(key), of_application(case) if is_confirmed else None)

    async def find_cancellation(self, case: Case) -> ContractEntry | None:
        """Looks under the key that the sale names, or else the case's latest and next keys."""
        own, sale = case.withdrawal, await self._look_up(case.application.application_id)
        body = of_cancellation(case, own) if own and own.adjudication else None
        guesses = [*([own.withdrawal_id] if own else []), case.next_withdrawal_id]
        for key in [sale.cancellation_key] if sale.cancellation_key else guesses:
            if entry := _entry(key, await self._look_up(key), body):
                return entry
        return None

    def _seller(self, case: Case) -> Body:
        return {"tenant_id": self.tenant_id, "carrier": self.carrier, "partner": case.partner}

    async def _look_up(self, key: UUID) -> _Found:
        response = await self.system.post("/lookups", json={"idempotency_key": str(key)})
        return self.system.parse(_Found, response)

    async def _deliver(
        self,
        path: str,
        key: UUID,
        body: Body,
        receipt: type[_Submitted | _Cancelled],
        find: Callable[[], Awaitable[ContractEntry | None]],
        *,
        again: bool,
    ) -> ContractEntry:
        try:
            response = await self._post(path, key, body, may_decline=receipt is _Submitted)
        except OutsideFailure as failure:
            if failure.in_doubt or (again and failure.transient):
                raise
            if failure.transient:
                raise NotTaken(failure) from None
            return await _after_refusal(failure, find, again=again)
        taken = ContractEntry(key, self.system.parse(receipt, response).reference, matches=True)
        if response.status_code == HTTPStatus.OK and not again:
            # It had the key already, and need not have compared the bodies.
            with suppress(OutsideFailure):
                if (entry := await find()) and entry.matches is not None:
                    return entry
        return taken

    async def _post(self, path: str, key: UUID, body: Body, *, may_decline: bool) -> httpx.Response:
        response = await self.system.post(
            path,
            json=to_jsonable_python(body),
            headers={"Idempotency-Key": str(key)},
            also={HTTPStatus.UNPROCESSABLE_ENTITY},
        )
        if may_decline:
            with suppress(ValueError):
                raise Declined(_Declined.model_validate_json(response.content).reason)
        if not response.is_success:
            raise OutsideFailure(self.system.name, "answered 422", transient=False, in_doubt=False)
        return response


async def _after_refusal(
    refusal: OutsideFailure, find: Callable[[], Awaitable[ContractEntry | None]], *, again: bool
) -> ContractEntry:
    """Looks the key up after a refusal, since an earlier or forgotten try may have been taken."""
    try:
        entry = await find()
    except OutsideFailure as failure:
        if again:
            raise
        raise NotTaken(failure if failure.transient else refusal) from None
    if entry is None:
        raise NotTaken(refusal)
    return entry


def _entry(key: UUID, found: _Found, ours: Body | None) -> ContractEntry | None:
    if found.reference is None:
        return None
    if (stored := found.request) is None:
        return ContractEntry(key, found.reference, matches=None)
    theirs = terms_of(stored.model_dump(mode="json", exclude_unset=True))
    matches = ours is not None and all(
        theirs.get(name) == value for name, value in terms_of(to_jsonable_python(ours)).items()
    )
    return ContractEntry(key, found.reference, matches, stored.confirmed_at, stored.refund)
