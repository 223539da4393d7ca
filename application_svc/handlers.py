"""Translates gRPC calls into actions, and their results back."""

from dataclasses import dataclass

from application_svc import requests, rules
from application_svc.actions import Cases, Rule
from application_svc.case import Case
from application_svc.progress import progress
from coverline.application.v1 import application_pb2 as pb
from servicekit.auth import Caller, orchestrator_only, staff_or_orchestrator
from servicekit.clock import Clock
from servicekit.ids import parse_id
from servicekit.server import rpc
from servicekit.wire import decode, encode


@dataclass(frozen=True, slots=True)
class ApplicationHandlers:
    cases: Cases
    clock: Clock

    @rpc(staff_or_orchestrator)
    async def GetCase(self, request: pb.GetCaseRequest, caller: Caller) -> pb.Case:
        return self._reply(await self.cases.get(caller, parse_id(request.case_id, "case")))

    @rpc(orchestrator_only)
    async def OpenCase(self, request: pb.OpenCaseRequest, caller: Caller) -> pb.Case:
        return self._reply(await self.cases.open(caller, decode(requests.OpenCase, request)))

    @rpc(orchestrator_only)
    async def RecordApplicant(self, request: pb.RecordApplicantRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordApplicant, request)
        return await self._edit(
            caller, r, "applicant.recorded", lambda case: rules.record_applicant(case, r.applicant)
        )

    @rpc(orchestrator_only)
    async def RecordObjects(self, request: pb.RecordObjectsRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordObjects, request)
        return await self._edit(
            caller, r, "objects.recorded", lambda case: rules.record_objects(case, r.objects)
        )

    @rpc(orchestrator_only)
    async def RecordNeeds(self, request: pb.RecordNeedsRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordNeeds, request)
        return await self._edit(
            caller, r, "needs.recorded", lambda case: rules.record_needs(case, r.needs)
        )

    @rpc(orchestrator_only)
    async def RecordOffers(self, request: pb.RecordOffersRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordOffers, request)
        return await self._edit(
            caller,
            r,
            "offers.recorded",
            lambda case: rules.record_offers(case, r.revision, r.offers, self.clock()),
        )

    @rpc(orchestrator_only)
    async def AcceptOffer(self, request: pb.AcceptOfferRequest, caller: Caller) -> pb.Case:
        r = decode(requests.AcceptOffer, request)
        return await self._edit(
            caller,
            r,
            "offer.accepted",
            lambda case: rules.accept(case, r.recommendation_id, caller.actor),
        )

    @rpc(orchestrator_only)
    async def DeclineOffers(self, request: pb.DeclineOffersRequest, caller: Caller) -> pb.Case:
        r = decode(requests.DeclineOffers, request)
        return await self._edit(
            caller, r, "offers.declined", lambda case: rules.decline(case, caller.actor)
        )

    @rpc(orchestrator_only)
    async def RecordParties(self, request: pb.RecordPartiesRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordParties, request)
        return await self._edit(
            caller,
            r,
            "parties.recorded",
            lambda case: rules.record_parties(case, r.parties, caller.actor),
        )

    @rpc(orchestrator_only)
    async def RecordAnswers(self, request: pb.RecordAnswersRequest, caller: Caller) -> pb.Case:
        r = decode(requests.RecordAnswers, request)
        return await self._edit(
            caller,
            r,
            "answers.recorded",
            lambda case: rules.record_answers(case, r.answers, r.sources),
        )

    @rpc(orchestrator_only)
    async def ReopenStep(self, request: pb.ReopenStepRequest, caller: Caller) -> pb.Case:
        r = decode(requests.ReopenStep, request)
        return await self._edit(caller, r, "step.reopened", lambda case: rules.reopen(case, r.step))

    @rpc(orchestrator_only)
    async def ConfirmApplication(
        self, request: pb.ConfirmApplicationRequest, caller: Caller
    ) -> pb.Case:
        r = decode(requests.ConfirmApplication, request)
        return self._reply(await self.cases.confirm(caller, r))

    @rpc(orchestrator_only)
    async def SubmitApplication(
        self, request: pb.SubmitApplicationRequest, caller: Caller
    ) -> pb.Case:
        r = decode(requests.SubmitApplication, request)
        return self._reply(await self.cases.submit(caller, r))

    @rpc(orchestrator_only)
    async def WithdrawCase(self, request: pb.WithdrawCaseRequest, caller: Caller) -> pb.Case:
        r = decode(requests.WithdrawCase, request)
        return await self._edit(caller, r, "case.withdrawn", rules.withdraw)

    async def _edit(
        self, caller: Caller, request: requests.CaseRequest, action: str, rule: Rule
    ) -> pb.Case:
        return self._reply(await self.cases.edit(caller, request, action, rule))

    def _reply(self, case: Case) -> pb.Case:
        return encode(pb.Case, case, progress=progress(case, self.clock()))
