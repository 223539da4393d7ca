"""IDENTITY: who the customer is, what they agree to, and the proof."""

from datetime import date

from coverline.application.v1 import application_pb2
from coverline.identity.v1 import identity_pb2 as pb
from orchestrator.conversation import fields, texting
from orchestrator.conversation.model import Reply
from orchestrator.graphs.onboarding import state_updates
from orchestrator.graphs.onboarding.context import Turn, Work
from orchestrator.graphs.onboarding.state import IdentityProgress, OnboardingState
from servicekit.rpc.convert import enum_name, facts
from servicekit.types.applicant_age import APPLICANT_AGE
from servicekit.types.facts import Facts

_RESULTS = {"PARTNER": "MATCHED", "OTP": "OTP_OK", "DOCUMENT": "DOC_OK", "AGENT": "AGENT_OK"}


async def greet(turn: Turn) -> OnboardingState:
    turn.say("greeting")
    is_price_first = "PRICE_FIRST" in turn.pending
    begun: OnboardingState = {"stage": "PROFILING"} if is_price_first else {}
    # Vouched details are filled in. In a plain start they are a check, and its link shows none.
    if turn.reply.details and (is_price_first or turn.input.caller.partner_id):
        begun["identity"] = {"details_input": str(turn.input.input_id)}
    return begun


async def defer_identity(turn: Turn) -> OnboardingState:
    """The customer wants a price before they say who they are."""
    identity, case = turn.state["identity"], turn.state["case"]
    if identity["deferred"] and case["accepted"]:
        turn.say("price_first.already_priced")
        return {}
    if turn.is_selling:
        turn.say("price_first.on_its_way")
        return {} if case["accepted"] else {"shown_revision": None}
    if (
        turn.state["price_first"]
        or identity["correcting"]
        or identity["result"] in _RESULTS.values()
    ):
        turn.say("price_first.not_now")
        return {}
    if turn.answering:
        turn.say("price_first.agreed")
        if (await turn.case()).needs.objective:  # What they have told us may now lack their age.
            turn.pending = ["NEEDS"]
    return {"price_first": True, "identity": {"deferred": True}}


async def require_identity(turn: Turn) -> OnboardingState:
    """The price needs a look-up about a person, and the product assumes nothing in its place."""
    turn.say("price_first.needs_record")
    return {
        "price_first": False,
        "identity": {"deferred": False},
        "notes": {"needs_applicant": False},
    }


async def _vouched(work: Work) -> Facts:
    """The details that whoever started the session answers for."""
    start = await work.run.input(work.run.session_id)
    # A partner is handed the customer's link, so its word must not stand in for a code.
    return {} if start.caller.partner_id else start.reply.details


async def open_records(work: Work) -> OnboardingState:
    start, vouched = await work.run.input(work.run.session_id), await _vouched(work)
    party = pb.CreatePartyRequest(
        request_id=str(work.lifetime_id("party")),
        party_id=str(work.run.party_id),
        market=work.market.code,
        vouched=pb.Details(**vouched) if vouched else None,  # type: ignore[arg-type]
    )
    await work.run.clients.call(work.identity.CreateParty, party, start.caller)
    case = await work.change_case(
        work.application.OpenCase,
        application_pb2.OpenCaseRequest,
        request_id=work.lifetime_id("case"),
        market=work.market.code,
        partner=start.caller.partner_id
        and {"partner_id": start.caller.partner_id, "name": start.caller.partner_name},
    )
    return state_updates.of_case(case)


async def ask_identity(turn: Turn) -> OnboardingState:
    t, result = turn.t, turn.state["identity"]["result"]
    if result == "DOC_NEEDED":
        form = fields.document(t, turn.market, required=True)
        turn.ask("IDENTITY_INFO", t("conversation.ask.document"), form, notice=True)
        return {}

    known = await turn.details()
    details = fields.prefilled(t, fields.details(t), known)
    asked = [field.name for field in details if field.name not in known]
    if result == "CODE_UNDELIVERABLE":
        text, asked = t("conversation.ask.other_phone"), ["phone"]
    elif _is_minor(turn, known):
        text, asked = t("conversation.ask.birth_date_again"), ["date_of_birth"]
    elif not known and turn.state["identity"]["deferred"]:
        text = t("conversation.ask.identity_after_price")
    elif not known:
        text = t("conversation.ask.identity")
        turn.suggest(t("buttons.PRICE_FIRST"), reply=Reply(parts=("PRICE_FIRST",)))
    elif asked:
        missing = [t(f"fields.{name}.noun") for name in asked]
        text = t("conversation.ask.more_details", missing=t.join(missing))
    elif turn.state["identity"]["consented"]:
        text = t("conversation.ask.changed_details")
    else:
        consent = t("fields.consent_processing.label")
        text, asked = t("conversation.ask.consent", consent=consent), ["consent_processing"]
    # Consents that were given stand. Asking again with empty boxes would withdraw them unnoticed.
    abroad = turn.run.llm.needing_consent(turn.run.plan, turn.market)
    consents = (
        []
        if turn.state["identity"]["consented"]
        else fields.consents(t, abroad, market=turn.market)
    )
    document = fields.document(t, turn.market, required=False)
    form = [*details, *document, *consents]
    turn.ask("IDENTITY_INFO", text, form, asked=asked, notice=bool(consents))
    return {}


def _is_minor(work: Work, details: Facts) -> bool:
    born = details.get("date_of_birth")
    return isinstance(born, date) and not work.market.is_adult(born, work.today)


async def take_details(turn: Turn) -> OnboardingState:
    t, reply, before = turn.t, turn.reply, await turn.details()
    details = before | reply.details
    if turn.input.text is not None and details != before:
        turn.show_understood({field.name: field for field in fields.details(t)}, details)
    consented = turn.state["identity"]["consented"] or reply.consents.get(
        "consent_processing", False
    )
    draft: IdentityProgress = {"details_input": str(turn.input.input_id)} if reply.details else {}
    if _is_minor(turn, details):
        return {"identity": draft | _turn_away(turn), "handoff_reason": "NO_ELIGIBLE_PRODUCT"}
    if (age := turn.age_in(details)) and await _lacks_age(turn):
        await turn.mean(reply.but(needs=reply.needs | {APPLICANT_AGE: age}))
        turn.pending = list(dict.fromkeys(["NEEDS", *turn.pending]))
    if not consented or details.keys() != fields.DETAILS.keys():
        return {"identity": draft}

    consents = fields.consent_records(t, turn.input)
    party = await turn.tell_identity(
        turn.identity.RecordDetails, pb.RecordDetailsRequest, details=details, consents=consents
    )
    recorded = draft | {"consented": True, "verified": False, "correcting": False}
    if party.HasField("verification"):
        result = _RESULTS[enum_name(party.verification, "method")]
        return {"identity": recorded | {"result": result}}
    earlier = turn.state["identity"]
    had_proof = earlier["result"] in _RESULTS.values() or earlier["correcting"]
    voided = await _void_evidence(turn) if had_proof else OnboardingState()
    # Only details that were vouched for can match a partner's records.
    result = "DETAILS_RECORDED" if await _vouched(turn) else "NOT_MATCHED"
    return voided | {"identity": recorded | {"result": result}}


async def _lacks_age(turn: Turn) -> bool:
    is_deferred = turn.state["identity"]["deferred"]
    return is_deferred and APPLICANT_AGE in (await turn.case()).needs.missing_fields


def _turn_away(turn: Turn) -> IdentityProgress:
    """A child's details are not sent on, and neither their consent nor an earlier proof stands."""
    turn.notify("too_young", age=turn.market.adult_age)
    turn.pending = []
    undone: IdentityProgress = {"consented": False, "verified": False, "deferred": False}
    return undone | {"correcting": True, "result": None}


async def _void_evidence(turn: Turn) -> OnboardingState:
    await turn.run.session_access.name_customer(None)
    case = await turn.change_case(
        turn.application.RecordApplicant, application_pb2.RecordApplicantRequest
    )
    if case.revision != turn.state["case_revision"]:
        turn.say("verify_again")
    return state_updates.of_case(case)


async def match_partner(work: Work) -> OnboardingState:
    attempt = await work.tell_identity(work.identity.MatchPartner, pb.MatchPartnerRequest)
    return state_updates.of_attempt(attempt)


async def send_code(work: Work) -> OnboardingState:
    start = await work.run.input(work.run.session_id)
    attempt = await work.tell_identity(
        work.identity.SendCode,
        pb.SendCodeRequest,
        locale=work.state["locale"],
        markets=await texting.markets_of(work.run.products, work.input.caller),
        address_digest=start.address_digest,
    )
    return state_updates.of_attempt(attempt)


async def ask_code(turn: Turn) -> OnboardingState:
    t = turn.t
    key, has_expired = "code", turn.state["turn"]["secret_outcome"] == "CODE_EXPIRED"
    if turn.state["identity"]["result"] == "CODE_LIMITED":
        key = "code_limited"
    elif has_expired or {"RESEND", "RESUME"} & set(turn.reply.parts):
        key = "new_code"
    text = t(f"conversation.ask.{key}", ending=str((await turn.details())["phone"])[-4:])
    form = [
        fields.own(t, "code", "CODE", required=True),
        fields.own(t, "resend", "BOOLEAN"),
    ]
    turn.ask("OTP_CODE", text, form, asked=["code"])
    return {}


async def take_code(turn: Turn) -> OnboardingState:
    """The code itself went to the identity service before the graph was resumed."""
    outcome = turn.state["turn"]["secret_outcome"]
    if outcome is None:
        turn.notify("code.unchecked")
        return {}
    if outcome != "OTP_OK":
        turn.notify(f"code.{outcome}", count=turn.state["turn"]["tries_left"])
    return {"identity": {"result": outcome}}


async def resend_code(turn: Turn) -> OnboardingState:
    if turn.answering != "OTP_CODE":
        turn.say("code.none_needed")
        return {}
    return {"identity": {"result": "CODE_EXPIRED"}}


async def check_document(work: Work) -> OnboardingState:
    attempt = await work.tell_identity(work.identity.CheckDocument, pb.CheckDocumentRequest)
    return state_updates.of_attempt(attempt)


async def copy_evidence(turn: Turn) -> OnboardingState:
    """Puts the proof in the case, so that submitting it needs no other service."""
    party = await turn.call(
        turn.identity.GetParty, pb.GetPartyRequest(party_id=str(turn.run.party_id))
    )
    applicant = application_pb2.Applicant(
        party_id=party.party_id,
        full_name=party.details.full_name,
        date_of_birth=party.details.date_of_birth,
        verification=party.verification,
        consents=party.consents,
    )
    was_deferred = turn.state["identity"]["deferred"]
    told = facts((await turn.case_as_found()).needs.facts) if was_deferred else {}
    case = await turn.change_case(
        turn.application.RecordApplicant,
        application_pb2.RecordApplicantRequest,
        applicant=applicant,
    )
    await turn.run.session_access.name_customer(party.details.full_name)
    if case.revision != turn.state["case_revision"]:
        turn.say("verified")
    age = turn.age_in({"date_of_birth": date.fromisoformat(applicant.date_of_birth)})
    if told.get(APPLICANT_AGE, age) != age:  # Either may be the one that was mistyped.
        turn.notify("age.differs", age=age, told=told[APPLICANT_AGE])
    granted = {consent.purpose for consent in party.consents if consent.granted}
    verified: IdentityProgress = {
        "verified": True,
        "deferred": False,
        "purchases_due": pb.PURPOSE_PARTNER_LOOKUP in granted,
        "allows_transfer": pb.PURPOSE_OVERSEAS_TRANSFER in granted,
    }
    return state_updates.of_case(case) | {
        "identity": verified,
        "notes": {"estimated": was_deferred},
    }
