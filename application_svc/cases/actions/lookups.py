"""Look-ups: asking an outside register about what a case insures, or whom."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases
from application_svc.cases.model.case import Case
from application_svc.cases.model.product_snapshot import Lookup
from application_svc.cases.rules import lookups
from application_svc.cases.rules.preconditions import check_editable
from servicekit.auth.tokens import Caller
from servicekit.errors import not_ready
from servicekit.types.facts import Facts


class LookupSource(Protocol):
    async def ask(self, case: Case, lookup: Lookup) -> Facts:
        """A source that is told who the applicant is refuses a case that has no verified one."""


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
        answer = await source.ask(asked, lookup)
        return await self.cases.edit(
            caller,
            request,
            "lookup.recorded",
            lambda case: lookups.record(case, asked, lookup, answer, self.cases.clock()),
        )
