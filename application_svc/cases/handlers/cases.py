"""ApplicationService."""

from dataclasses import dataclass
from functools import partial

from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases, Rule
from application_svc.cases.actions.lookups import Lookups
from application_svc.cases.actions.outcomes import Outcomes
from application_svc.cases.actions.reconciliation import Reconciliation
from application_svc.cases.actions.submission import Submissions
from application_svc.cases.handlers.replies import case_reply
from application_svc.cases.model.case import Case
from application_svc.cases.model.parties import Author
from application_svc.cases.rules import edits, offers
from coverline.application.v1 import application_pb2 as pb
from servicekit.auth.policies import (
    managers,
    managers_or_carriers,
    orchestrator_for,
    orchestrator_only,
    staff_or_orchestrator,
)
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class ApplicationHandlers:
    cases: Cases
    lookups: Lookups
    submissions: Submissions
    reconciliation: Reconciliation
    outcomes: Outcomes
    clock: Clock

    @rpc(staff_or_orchestrator)
    async def GetCase(self, request: pb.GetCaseRequest, caller: Caller) -> pb.Case:
        case_id = parse_id(request.case_id, "case")
        return self._reply(await self.cases.get_as_of(caller, case_id, request.revision))

    @rpc(orchestrator_only)
    async def OpenCase(self, request: requests.OpenCase, caller: Caller) -> pb.Case:
        return self._reply(await self.cases.open(caller, request))

    @rpc(orchestrator_only)
    async def RecordApplicant(self, request: requests.RecordApplicant, caller: Caller) -> pb.Case:
        rule = partial(edits.record_applicant, applicant=request.applicant)
        return await self._edit(caller, request, "applicant.recorded", rule)

    @rpc(orchestrator_only)
    async def RecordObjects(self, request: requests.RecordObjects, caller: Caller) -> pb.Case:
        rule = partial(edits.record_objects, purchases=request.objects)
        return await self._edit(caller, request, "objects.recorded", rule)

    @rpc(orchestrator_only)
    async def RecordNeeds(self, request: requests.RecordNeeds, caller: Caller) -> pb.Case:
        rule = partial(edits.record_needs, needs=request.needs, author=Author.of(caller))
        return await self._edit(caller, request, "needs.recorded", rule)

    @rpc(orchestrator_only)
    async def RunLookup(self, request: requests.RunLookup, caller: Caller) -> pb.Case:
        return self._reply(await self.lookups.run(caller, request))

    @rpc(orchestrator_only)
    async def RecordOffers(self, request: requests.RecordOffers, caller: Caller) -> pb.Case:
        def rule(case: Case) -> Case:
            return offers.record(case, request.revision, request.offers, self.clock())

        return await self._edit(caller, request, "offers.recorded", rule)

    @rpc(orchestrator_only)
    async def AcceptOffer(self, request: requests.AcceptOffer, caller: Caller) -> pb.Case:
        rule = partial(
            offers.accept, recommendation_id=request.recommendation_id, author=Author.of(caller)
        )
        return await self._edit(caller, request, "offer.accepted", rule)

    @rpc(orchestrator_only)
    async def DeclineOffers(self, request: requests.DeclineOffers, caller: Caller) -> pb.Case:
        return self._reply(await self.submissions.decline(caller, request))

    @rpc(orchestrator_only)
    async def RecordParties(self, request: requests.RecordParties, caller: Caller) -> pb.Case:
        rule = partial(edits.record_parties, parties=request.parties, author=Author.of(caller))
        return await self._edit(caller, request, "parties.recorded", rule)

    @rpc(orchestrator_only)
    async def RecordAnswers(self, request: requests.RecordAnswers, caller: Caller) -> pb.Case:
        rule = partial(
            edits.record_answers,
            given=request.answers,
            sources=request.sources,
            author=Author.of(caller),
        )
        return await self._edit(caller, request, "answers.recorded", rule)

    @rpc(orchestrator_only)
    async def ReopenStep(self, request: requests.ReopenStep, caller: Caller) -> pb.Case:
        return self._reply(await self.cases.reopen(caller, request))

    @rpc(orchestrator_only)
    async def ConfirmApplication(
        self, request: requests.ConfirmApplication, caller: Caller
    ) -> pb.Case:
        return self._reply(await self.submissions.confirm(caller, request))

    @rpc(orchestrator_only)
    async def SubmitApplication(
        self, request: requests.SubmitApplication, caller: Caller
    ) -> pb.Case:
        return self._reply(await self.submissions.submit(caller, request))

    @rpc(orchestrator_only)
    async def WithdrawCase(self, request: requests.WithdrawCase, caller: Caller) -> pb.Case:
        return self._reply(await self.submissions.withdraw(caller, request))

    @rpc(orchestrator_for(managers))
    async def SettleCase(self, request: requests.SettleCase, caller: Caller) -> pb.Case:
        return self._reply(await self.submissions.settle(caller, request))

    @rpc(orchestrator_only)
    async def ReconcileCase(self, request: pb.ReconcileCaseRequest, caller: Caller) -> pb.Case:
        case_id = parse_id(request.case_id, "case")
        return self._reply(await self.reconciliation.catch_up(caller, case_id))

    @rpc(orchestrator_for(managers_or_carriers))
    async def RecordOutcome(self, request: requests.RecordOutcome, caller: Caller) -> pb.Case:
        return self._reply(await self.outcomes.record(caller, request))

    async def _edit(
        self, caller: Caller, request: requests.CaseRequest, action: str, rule: Rule
    ) -> pb.Case:
        return self._reply(await self.cases.edit(caller, request, action, rule))

    def _reply(self, case: Case) -> pb.Case:
        return case_reply(case, self.clock)
