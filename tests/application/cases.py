"""One case, driven over gRPC as the orchestrator would, but with no graph to keep it in order."""

from datetime import date
from uuid import uuid4

from google.protobuf.message_factory import GetMessageClass

from coverline.application.v1 import application_pb2, approvals_pb2, archive_pb2, withdrawals_pb2
from coverline.catalog.v1 import catalog_pb2
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceStub
from servicekit.auth.tokens import Caller, Role
from servicekit.rpc.client import call
from servicekit.rpc.convert import encode
from servicekit.types.money import Money

METHODS = {
    method.name: method
    for module in (application_pb2, approvals_pb2, archive_pb2, withdrawals_pb2)
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}
TRIP = {
    "destinations": ["JP"],
    "departure_date": date(2027, 3, 3),
    "return_date": date(2027, 3, 10),
    "travellers": 1,
}
REFERRED = {"referred": True, "referral_reasons": [{"en": "A long way.", "ko": "먼 여행입니다."}]}


def usd(amount_minor):
    return Money(amount_minor, "USD")


class CaseClient:
    """`case` is the last one that a call returned."""

    def __init__(self, stack, case_id=None, tenant_id=None):
        self.stack, self.id, self.case = stack, case_id or uuid4(), None
        self.tenant_id, self.staff_id = tenant_id or stack.tenant_id, uuid4()

    def token(self, role):
        subject = self.id if role is Role.CUSTOMER else self.staff_id
        return self.stack.sign(Caller(self.tenant_id, role, subject, self.id, True))

    async def __call__(self, name, role=Role.CUSTOMER, token=None, **fields):
        method = METHODS[name]
        kind, reply = GetMessageClass(method.input_type), GetMessageClass(method.output_type)
        ids = {"case_id": self.id, "request_id": uuid4()}
        ids = {key: value for key, value in ids.items() if key in method.input_type.fields_by_name}
        send = self.stack.channels["application"].unary_unary(
            f"/{method.containing_service.full_name}/{name}",
            kind.SerializeToString,
            reply.FromString,
        )
        answer = await call(send, encode(kind, **ids | fields), token or self.token(role))
        self.case = answer if reply is application_pb2.Case else self.case
        return answer

    async def trail(self, like):
        """The audit trail's actions that match a LIKE pattern, each with its actor's role."""
        events = "FROM application.audit_events WHERE session_id = $1 AND action LIKE $2"
        query = f"SELECT action, actor_role {events} ORDER BY id"
        return [tuple(row.values()) for row in await self.stack.query(query, self.id, like)]

    async def open(self, market="US", name="Dana Lee"):
        await self("OpenCase", market=market)
        await self.verify(name)
        return self

    async def verify(self, name, born=date(1992, 6, 15)):
        now = self.stack.clock()
        consent = {"purpose": "PROCESSING", "granted": True, "wording": "I agree."}
        applicant = {
            "party_id": self.id,
            "full_name": name,
            "date_of_birth": born,
            "verification": {"method": "OTP", "verify_time": now},
            "consents": [consent | {"wording_version": "1", "record_time": now}],
        }
        await self("RecordApplicant", applicant=applicant)

    async def need(self, **facts):
        cost = {"trip_cost": usd(240_000)} if self.case.market == "US" else {}
        await self("RecordNeeds", needs={"objective": "TRAVEL", "facts": TRIP | cost | facts})

    async def price(self, *variants):
        """Records the catalog's own evaluation, once with each set of fields laid over it."""
        enquiry = catalog_pb2.EvaluateProductsRequest(
            market=self.case.market,
            objective="TRAVEL",
            facts={k: v for k, v in self.case.needs.facts.items() if k != "applicant_age"},
            insured_birth_dates=self.case.progress.insured_birth_dates,
        )
        [real] = (await self._ask_catalog("EvaluateProducts", enquiry)).evaluations
        offers = []
        for fields in variants or [{}]:
            offer = encode(application_pb2.Offer, evaluation=real)
            offer.evaluation.MergeFrom(encode(catalog_pb2.Evaluation, **fields))
            offers.append(offer)
        return await self("RecordOffers", revision=self.case.revision, offers=offers)

    async def complete(self, **evaluation):
        await self.need()
        await self.price(evaluation)
        await self("AcceptOffer", recommendation_id=self.case.recommendations[0].recommendation_id)
        await self("RecordParties", parties={"applicant_insured": True})
        return self

    async def confirm(self, **fields):
        case = await self("GetCase")
        evaluation = case.recommendations[0].offer.evaluation
        version = {"code": evaluation.product_code, "version": evaluation.product_version}
        product = await self._ask_catalog("GetProduct", catalog_pb2.GetProductRequest(**version))
        stored = await self._ask_catalog(
            "GetProductDefinition", catalog_pb2.GetProductDefinitionRequest(**version)
        )
        use = {"task": "read", "provider": "openai", "model": "m", "prompt_version": 2, "calls": 1}
        usual = {
            "revision": case.revision,
            "locale": "en",
            "shown_disclosures": [each.id for each in evaluation.disclosures],
            "acknowledged_fields": [each.field for each in evaluation.disclosures if each.field],
            "evidence": {
                "product": product,
                "product_definition": stored.definition,
                "model_uses": [use],
            },
        }
        return await self("ConfirmApplication", **usual | fields)

    async def decide(self, decision, role=Role.MANAGER, **fields):
        usual = {"approval_id": self.case.approval.approval_id, "decision": decision}
        return await self("DecideApproval", role, **usual | fields)

    async def adjudicate(self, outcome, refund, role=Role.CUSTOMER, paid=None, **question):
        evaluation = self.case.recommendations[0].offer.evaluation
        usual = {
            "product_code": evaluation.product_code,
            "product_version": evaluation.product_version,
            "market_rules_version": evaluation.market_rules_version,
            "applied_date": self.case.application.submit_time.ToDatetime().date(),
            "requested_date": self.stack.clock().date(),
        }
        adjudication = {
            "outcome": outcome,
            "refund": refund,
            "paid": paid or evaluation.price.premium,
            "reason": {"en": "By the rules."},
        }
        return await self(
            "RecordAdjudication", role, question=usual | question, adjudication=adjudication
        )

    async def cancel(self, role=Role.CUSTOMER):
        withdrawal_id = self.case.withdrawal.withdrawal_id
        return await self("ConfirmWithdrawal", role, withdrawal_id=withdrawal_id)

    async def _ask_catalog(self, name, request):
        method = getattr(CatalogServiceStub(self.stack.channels["catalog"]), name)
        return await call(method, request, self.stack.staff_token())


async def opened(stack, market="US", name="Dana Lee", tenant_id=None):
    return await CaseClient(stack, tenant_id=tenant_id).open(market, name)


async def confirmed(stack, market="US", name="Dana Lee", tenant_id=None, **evaluation):
    rpc = await (await opened(stack, market, name, tenant_id)).complete(**evaluation)
    await rpc.confirm()
    return rpc


async def sold(stack, market="US", name="Dana Lee"):
    rpc = await confirmed(stack, market, name)
    await rpc("SubmitApplication")
    return rpc
