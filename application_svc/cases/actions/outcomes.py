"""Recording what a carrier reports of an application that it has taken."""

from dataclasses import dataclass
from functools import partial

from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases
from application_svc.cases.model.case import Case
from application_svc.cases.rules import outcomes
from application_svc.sale_file.actions import Archive
from servicekit.auth.tokens import Caller
from servicekit.errors import not_found


@dataclass(frozen=True, slots=True)
class Outcomes:
    cases: Cases
    archive: Archive

    async def record(self, caller: Caller, request: requests.RecordOutcome) -> Case:
        async with self.cases.engine.autocommit() as db:
            case = await self.cases.store.read_by_application(db, caller, request.application_id)
        if caller.carrier and not outcomes.was_sent_to(case, caller.carrier):
            raise not_found("application")
        rule = partial(outcomes.record, reported=request, now=self.cases.clock())
        action = f"application.{request.status.lower()}"
        return await self.archive.conclude(caller, case.case_id, action, rule)
