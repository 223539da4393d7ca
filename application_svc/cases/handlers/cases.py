"""ApplicationService."""

from dataclasses import dataclass
from functools import partial

from application_svc.cases import requests
from application_svc.cases.actions.cases import Cases, Rule
from application_svc.cases.actions.lookups import Lookups
from application_svc.cases.actions.submission import Submissions
from application_svc.cases.handlers.replies import case_reply
from application_svc.cases.model.case import Case
from application_svc.cases.model.parties import Author
from application_svc.cases.rules import edits, offers
from coverline.application.v1 import application_pb2 as pb
from servicekit.auth.policies import (
    managers,
    orchestrator_for,
    orchestrator_only,
    staff_or_orchestrator,
)
from servicekit.auth.tokens import Caller
from servicekit.clock import Clock
from servicekit.rpc.convert import decode
from servicekit.rpc.server import rpc
from servicekit.types.ids import parse_id


@dataclass(frozen=True, slots=True)
class ApplicationHandlers:
    cases: Cases
    lookups: Lookups
    submissions: Submissions
    clock: Clock

    @rpc(staff_or_orchestrator)
    async def GetCase(self, request: pb.GetCaseRequest, caller: Caller) -> pb.Case:
        case_id = parse_id(request.case_id, "case")
        return self._reply(await self.cases.get_as_of(caller, case_id, request.revision))

    @rpc(orchestrator_only)
    async def OpenCase(self, request: pb.OpenCaseRequest, caller: Caller) -> pb.Case:
        return self._reply(await self.cases.open(caller, decode(requests.OpenCase, request)))

    @rpc(orchestrator_only)
    async def RecordApplicant(self, request: pb.RecordApplicantRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordApplicant, request)
        rule = partial(edits.record_applicant, applicant=r.applicant)
        return await self._edit(caller, r, "applicant.recorded", rule)

    @rpc(orchestrator_only)
    async def RecordObjects(self, request: pb.RecordObjectsRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordObjects, request)
        rule = partial(edits.record_objects, purchases=r.objects)
        return await self._edit(caller, r, "objects.recorded", rule)

    @rpc(orchestrator_only)
    async def RecordNeeds(self, request: pb.RecordNeedsRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordNeeds, request)
        rule = partial(edits.record_needs, needs=r.needs, author=Author.of(caller))
        return await self._edit(caller, r, "needs.recorded", rule)

    @rpc(orchestrator_only)
    async def RunLookup(self, request: pb.RunLookupRequest, caller: Caller) -> pb.Case:
        return self._reply(await self.lookups.run(caller, decode(requests.RunLookup, request)))

    @rpc(orchestrator_only)
    async def RecordOffers(self, request: pb.RecordOffersRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordOffers, request)
        return await self._edit(
            caller,
            r,
            "offers.recorded",
            lambda case: offers.record(case, r.revision, r.offers, self.clock()),
        )

    @rpc(orchestrator_only)
    async def AcceptOffer(self, request: pb.AcceptOfferRequest, caller: Caller) -> pb.Case:
        r = decode(requests.AcceptOffer, request)
        rule = partial(
            offers.accept, recommendation_id=r.recommendation_id, author=Author.of(caller)
        )
        return await self._edit(caller, r, "offer.accepted", rule)

    @rpc(orchestrator_only)
    async def DeclineOffers(self, request: pb.DeclineOffersRequest, caller: Caller) -> pb.Case:
        r = decode(requests.DeclineOffers, request)
        return self._reply(await self.submissions.decline(caller, r))

    @rpc(orchestrator_only)
    async def RecordParties(self, request: pb.RecordPartiesRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordParties, request)
        rule = partial(edits.record_parties, parties=r.parties, author=Author.of(caller))
        return await self._edit(caller, r, "parties.recorded", rule)

    @rpc(orchestrator_only)
    async def RecordAnswers(self, request: pb.RecordAnswersRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordAnswers, request)
        rule = partial(
            edits.record_answers, given=r.answers, sources=r.sources, author=Author.of(caller)
        )
        return await self._edit(caller, r, "answers.recorded", rule)

    @rpc(orchestrator_only)
    async def ReopenStep(self, request: pb.ReopenStepRequest, caller: Caller) -> pb.Case:
        r = decode(requests.ReopenStep, request)
        return self._reply(await self.cases.reopen(caller, r))

    @rpc(orchestrator_only)
    async def ConfirmApplication(
        self, request: pb.ConfirmApplicationRequest, caller: Caller
    ) -> pb.Case:
        r = decode(requests.ConfirmApplication, request)
        return self._reply(await self.submissions.confirm(caller, r))

    @rpc(orchestrator_only)
    async def SubmitApplication(
        self, request: pb.SubmitApplicationRequest, caller: Caller
    ) -> pb.Case:
        r = decode(requests.SubmitApplication, request)
        return self._reply(await self.submissions.submit(caller, r))

    @rpc(orchestrator_only)
    async def WithdrawCase(self, request: pb.WithdrawCaseRequest, caller: Caller) -> pb.Case:
        r = decode(requests.WithdrawCase, request)
        return self._reply(await self.submissions.withdraw(caller, r))

    @rpc(orchestrator_for(managers))
    async def SettleCase(self, request: pb.SettleCaseRequest, caller: Caller) -> pb.Case:
        r = decode(requests.SettleCase, request)
        return self._reply(await self.submissions.settle(caller, r))

    async def _edit(
        self, caller: Caller, request: requests.CaseRequest, action: str, rule: Rule
    ) -> pb.Case:
        return self._reply(await self.cases.edit(caller, request, action, rule))

    def _reply(self, case: Case) -> pb.Case:
        return case_reply(case, self.clock)
