"""The insurer's back office, which issues or declines what its contract system has taken."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import httpx
from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from sandbox import contract
from sandbox.contract import Cancellation, Submission
from sandbox.record_store import RecordStore
from sandbox.start_page import template
from sandbox.webhooks import Webhooks
from servicekit.types.record import Record

Status = Literal["ISSUED", "DECLINED"]

_SHOWN = 50
_NOT_ITS = {401, 403, 404}  # A key that is revoked, or is of another tenant or carrier.


class Decision(Record):
    submission_ref: str
    status: Status


class CarrierKey(Record):
    api_key: str


@dataclass(frozen=True, slots=True)
class _BackOffice:
    decided: RecordStore[Decision]
    given: RecordStore[CarrierKey]
    hooks: Webhooks
    api_key: str | None  # The stack's own, which is of its first tenant.

    def status_of(self, sale: Submission) -> Status | None:
        ours = (each for each in self.decided if each.submission_ref == sale.submission_ref)
        return next((each.status for each in ours), None)

    async def report(self, sale: Submission, status: Status, site: str) -> int:
        """Makes the outcome call with whichever key reaches the sale, and returns its status."""
        reference, answer = sale.submission_ref, int(httpx.codes.NOT_FOUND)
        page = f"{site}policies/{reference}"
        details = {"reason": contract.DECLINE_REASON}
        if status == "ISSUED":
            number = _policy_number(sale)
            details = {"policy_number": number, "document_url": page, "payment_url": f"{page}/pay"}
        path = f"/api/applications/{sale.idempotency_key}/outcome"
        for key in filter(None, [*(each.api_key for each in reversed(self.given)), self.api_key]):
            if (answer := await self.call(key, path, {"status": status} | details)) not in _NOT_ITS:
                break
        if answer == httpx.codes.OK and self.status_of(sale) is None:
            self.decided.add(Decision(submission_ref=reference, status=status))
        return answer

    async def call(self, api_key: str, path: str | None = None, body: object = None) -> int:
        """Signs in with a key and posts, if there is a path. Returns the last status."""
        if (gateway := self.hooks.gateway) is None:
            return httpx.codes.NOT_IMPLEMENTED
        try:
            response = await gateway.post("/api/tokens", json={"api_key": api_key})
            if response.is_success and path:
                token = {"Authorization": f"Bearer {response.json()['access_token']}"}
                response = await gateway.post(path, json=body, headers=token, timeout=30)
        except httpx.RequestError:
            return httpx.codes.SERVICE_UNAVAILABLE
        return response.status_code


def routes(
    folder: Path | None, hooks: Webhooks, api_key: str | None, issue_after_seconds: float | None
) -> APIRouter:
    """With `issue_after_seconds`, it issues by itself whatever nobody has decided by then."""
    received, cancelled = RecordStore(Submission, folder), RecordStore(Cancellation, folder)
    office = _BackOffice(
        RecordStore(Decision, folder), RecordStore(CarrierKey, folder), hooks, api_key
    )
    router = APIRouter()

    def issue_later(sale: Submission, site: str) -> None:
        async def issue() -> bool:
            await asyncio.sleep(issue_after_seconds or 0)
            return bool(office.status_of(sale)) or await office.report(sale, "ISSUED", site) < 500

        if issue_after_seconds is not None:
            hooks.post_later(issue)

    def sale_of(reference: str) -> Submission:
        if sale := next((each for each in received if each.submission_ref == reference), None):
            return sale
        raise HTTPException(404, "There is no application with that reference.")

    def draw(status: int = 200, **context: object) -> HTMLResponse:
        page = template("policies.html").render(
            status_of=office.status_of, policy_number=_policy_number, **context
        )
        return HTMLResponse(page, status, headers={"Cache-Control": "no-store"})

    def draw_list(problem: str = "", status: int = 200) -> HTMLResponse:
        return draw(
            status,
            part="list",
            sales=list(received)[: -_SHOWN - 1 : -1],
            cancelled={str(each.payload["submission_ref"]) for each in cancelled},
            keys=len(list(office.given)),
            problem=problem,
        )

    @router.get("/policies", include_in_schema=False)
    async def list_page() -> HTMLResponse:
        return draw_list()

    @router.post("/policies/keys", tags=["contract"], status_code=303)
    async def take_key(api_key: Annotated[str, Form()]) -> Response:
        """Gives the insurer a carrier's key, with which to report on that tenant's sales."""
        if (answer := await office.call(api_key.strip())) != httpx.codes.OK:
            return draw_list(f"Coverline answered that key with {answer}, so it was not kept.", 422)
        office.given.add(CarrierKey(api_key=api_key.strip()))
        return RedirectResponse("/policies", 303)

    @router.get("/policies/{reference}", include_in_schema=False)
    async def document_page(reference: str) -> HTMLResponse:
        return draw(part="document", sale=sale_of(reference))

    @router.get("/policies/{reference}/pay", include_in_schema=False)
    async def payment_page(reference: str) -> HTMLResponse:
        return draw(part="payment", sale=sale_of(reference))

    @router.post("/policies/{reference}", tags=["contract"], status_code=303)
    async def decide(
        reference: str, status: Annotated[Status, Form()], request: Request
    ) -> Response:
        """Issues or declines an application, and reports that to Coverline."""
        answer = await office.report(sale_of(reference), status, str(request.base_url))
        if answer in _NOT_ITS:
            return draw_list(
                "The insurer has no key for this sale's tenant. Give it one below.", 502
            )
        if answer != httpx.codes.OK:
            return draw_list(f"Coverline answered the outcome call with {answer}.", 502)
        return RedirectResponse("/policies", 303)

    router.include_router(contract.routes(received, cancelled, issue_later))
    return router


def _policy_number(sale: Submission) -> str:
    return sale.submission_ref.replace("CL-", "POL-")
