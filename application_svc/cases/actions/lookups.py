"""Look-ups: asking an outside register about a case's vehicle or drivers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases
from application_svc.cases.model.case import Case
from application_svc.cases.model.parties import Applicant
from application_svc.cases.rules import lookups
from application_svc.cases.rules.preconditions import check_editable, verified
from servicekit.auth.tokens import Caller
from servicekit.errors import not_ready
from servicekit.types.facts import Facts


class LookupSource(Protocol):
    async def ask(self, applicant: Applicant, sent: Facts) -> Facts: ...


@dataclass(frozen=True, slots=True)
class Lookups:
    cases: Cases
    sources: Mapping[str, LookupSource]

    async def run(self, caller: Caller, request: requests.RunLookup) -> Case:
        lookup = request.lookup
        asked = await self.cases.get(caller, request.case_id)
        if lookups.is_answered(asked, lookup, self.cases.clock()):
            return asked
        check_editable(asked)
        if (source := self.sources.get(lookup.source)) is None:
            raise not_ready("SOURCE_NOT_CONFIGURED", "No system is set up for that look-up.")
        answer = await source.ask(verified(asked), asked.needs.among(lookup.sends))
        return await self.cases.edit(
            caller,
            request,
            "lookup.recorded",
            lambda case: lookups.record(case, asked, lookup, answer, self.cases.clock()),
        )
