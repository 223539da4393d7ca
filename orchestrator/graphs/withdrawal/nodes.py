"""The catalog's rules decide a refund. These nodes only ask, and show what was saved."""

from coverline.application.v1 import application_pb2, withdrawals_pb2
from coverline.catalog.v1.adjudication_pb2 import AdjudicateWithdrawalRequest
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation import case_view, render
from orchestrator.conversation.manager_decisions import record_verdict
from orchestrator.conversation.model import Choice, Field
from orchestrator.conversation.state import is_retried_by_itself
from orchestrator.graphs.withdrawal.state import Turn, WithdrawalState, Work
from orchestrator.nlu import Intent
from servicekit.errors import ServiceError
from servicekit.rpc.convert import encode, enum_name, to_dict


async def ask_claim(turn: Turn) -> WithdrawalState:
    _ask(turn, "claim_made")
    return {}


async def take_claim(turn: Turn) -> WithdrawalState:
    return await _adjudicate(turn, claim_made=bool(turn.reply.answers["claim_made"]))


async def _adjudicate(turn: Turn, *, claim_made: bool) -> WithdrawalState:
    case, clients = await turn.case(), turn.run.clients
    if case_view.has_lost_terms(case) or case_view.is_declined_by_carrier(case):
        return {"withdrawal_status": "REFUSED"}
    sold = case_view.accepted(case).offer.evaluation
    question = encode(
        AdjudicateWithdrawalRequest,
        product_code=sold.product_code,
        product_version=sold.product_version,
        market_rules_version=sold.market_rules_version,
        price=sold.price,
        applied_date=turn.market.day_of(to_dict(case.application)["submit_time"]),
        requested_date=turn.today,
        claim_made=claim_made,
    )
    try:
        case = await turn.change_case(
            clients.withdrawals.RecordAdjudication,
            withdrawals_pb2.RecordAdjudicationRequest,
            question=question,
            adjudication=await turn.call(clients.adjudication.AdjudicateWithdrawal, question),
        )
    except ServiceError as refusal:
        if refusal.reason != "ALREADY_CANCELLED":  # Before a restore.
            raise
        case = await turn.case()
    return _signals(case)


async def ask_confirmation(turn: Turn) -> WithdrawalState:
    t, case = turn.t, await turn.case()
    offer = case_view.accepted(case)
    rows = {
        "cover": render.name(t, offer, await turn.product(offer)),
        "reference": case.application.submission_ref,
        "premium": render.price(t, offer, case_view.premium(offer)),
        "refund": _refund(turn, case),
    }
    labelled = [(t(f"withdrawal.summary.{name}"), value) for name, value in rows.items()]
    if not case.withdrawal.approval_id and (kept := case.withdrawal.adjudication.kept):
        labels = [t.pick(line.label.by_locale) for line in kept]
        labelled.append((t("price.not_refunded"), t.join(labels)))
    heading = t("withdrawal.summary.heading")
    turn.show(render.table(heading, labelled, _reasons(turn, case)), notice=True)
    _ask(turn, "confirmed", refund=rows["refund"])
    return {}


async def take_confirmation(_: Turn) -> WithdrawalState:
    return {"withdrawal_status": "CANCELLING"}


async def cancel(work: Work) -> WithdrawalState:
    withdrawal_id = (await work.case()).withdrawal.withdrawal_id
    try:
        case = await work.change_case(
            work.run.clients.withdrawals.ConfirmWithdrawal,
            withdrawals_pb2.ConfirmWithdrawalRequest,
            request_id=withdrawal_id,
            withdrawal_id=withdrawal_id,
        )
    except ServiceError as refusal:
        if refusal.reason == "DECLINED_BY_CARRIER":
            return {"withdrawal_status": "REFUSED"}
        if refusal.reason != "ADJUDICATION_EXPIRED":
            raise
        return {"withdrawal_status": "EXPIRED"}
    return _signals(case)


async def adjudicate_again(turn: Turn) -> WithdrawalState:
    _tell(turn, "expired")
    return await _adjudicate(turn, claim_made=(await turn.case()).withdrawal.claim_made)


async def ask_manager(turn: Turn) -> WithdrawalState:
    why = turn.t.pick((await turn.case()).withdrawal.adjudication.reason.by_locale)
    turn.ask("APPROVAL", turn.t("withdrawal.in_review", why=why), [])
    return {"stage": "SUBMITTED"}


async def take_verdict(turn: Turn) -> WithdrawalState:
    return _signals(await record_verdict(turn)) | {"failure": None}


async def keep_cover(turn: Turn) -> WithdrawalState:
    try:
        case = await turn.change_case(
            turn.run.clients.withdrawals.DropWithdrawal, withdrawals_pb2.DropWithdrawalRequest
        )
    except ServiceError as refusal:
        if refusal.reason == "DECLINED_BY_CARRIER":
            return {"withdrawal_status": "REFUSED", "failure": None}
        if refusal.reason not in {"CANCELLATION_IN_DOUBT", "ALREADY_CANCELLED"}:
            raise
        _tell(turn, "already_sent")
        return {"withdrawal_status": "CANCELLING", "failure": None}
    return {"withdrawal_status": "KEPT", "case_revision": case.revision, "failure": None}


async def answer_aside(turn: Turn) -> WithdrawalState:
    match turn.reply.intent:
        case Intent.LANGUAGE if locale := turn.reply.locale:
            turn.t = turn.run.words(locale)
            turn.say("aside.LANGUAGE")
            return {"locale": locale}
        case Intent.IS_BOT:
            turn.say("aside.IS_BOT")
        case Intent.PERSON | Intent.COVER_QUESTION | Intent.WHY:
            turn.show(pb.Message(text=turn.t("desk.passed_on")))
            turn.pass_to_agent()
        case None:
            turn.say("handoff.back" if "RETURN" in turn.reply.parts else "say_it_plainly")
    return {}


async def ask_retry(turn: Turn) -> WithdrawalState:
    """Calls no service, since it is a service's failure that leads here."""
    _ask(turn, "retry", "ask_meanwhile" if is_retried_by_itself(turn.state) else "ask")
    return {}


async def take_retry(turn: Turn) -> WithdrawalState:
    turn.rerun_failed_step()
    return {"failure": None}


async def tell_cancelled(turn: Turn) -> WithdrawalState:
    turn.show(pb.Message(text=render.ending(turn.t, await turn.case())), notice=True)
    return {"stage": "CANCELLED", "waiting_for": None}


async def tell_kept(turn: Turn) -> WithdrawalState:
    _tell(turn, "kept")
    return {"waiting_for": None}


async def tell_refused(turn: Turn) -> WithdrawalState:
    case = await turn.case()
    if case_view.is_declined_by_carrier(case):
        turn.show(pb.Message(text=turn.t("outcome.nothing_to_cancel")), notice=True)
    elif case_view.has_lost_terms(case):
        text = turn.t("restore.cannot_cancel", reference=case.application.submission_ref)
        turn.show(pb.Message(text=text), notice=True)
        turn.pass_to_agent()
    elif case.withdrawal.approval_id:
        _tell(turn, f"reviewed.{enum_name(case.withdrawal, 'status')}")
        if case.approval.note:
            _tell(turn, "managers_note", note=case.approval.note)
    else:
        _tell(turn, "refused", why=turn.t.pick(case.withdrawal.adjudication.reason.by_locale))
    return {"waiting_for": None}


def _signals(case: application_pb2.Case) -> WithdrawalState:
    status = enum_name(case.withdrawal, "status")
    return {"case_revision": case.revision, "withdrawal_status": status}


def _reasons(turn: Turn, case: application_pb2.Case) -> list[str]:
    t, note = turn.t, case.approval.note
    if not case.withdrawal.approval_id:
        return [t.pick(case.withdrawal.adjudication.reason.by_locale)]
    noted = [t("withdrawal.managers_note", note=note)] if note else []
    return [t("withdrawal.reviewed.OFFERED"), *noted]


def _refund(turn: Turn, case: application_pb2.Case) -> str:
    return turn.t.value(case_view.money(case.withdrawal.refund))


def _ask(turn: Turn, name: str, key: str = "ask", **values: object) -> None:
    text = turn.t(f"withdrawal.{name}.{key}", **values)
    answers = [Choice(value=v, label=turn.t(f"withdrawal.{name}.{v}")) for v in ("true", "false")]
    field = Field(
        name=name, type="BOOLEAN", label=text, required=True, declaration=True, choices=answers
    )
    turn.ask("WITHDRAWAL", text, [field], asked=[name])


def _tell(turn: Turn, key: str, **values: object) -> None:
    turn.show(pb.Message(text=turn.t(f"withdrawal.{key}", **values)), notice=True)
