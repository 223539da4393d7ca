"""The few sentences that an agent reads before saying anything. No I/O."""

from collections.abc import Iterator

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import desk_pb2 as pb
from coverline.orchestrator.v1.attempts_pb2 import NodeAttempt
from orchestrator.conversation import case_view
from orchestrator.sessions.model import Session
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import enum_name

_MOST_NEEDS = 6


def brief(t: Translator, session: Session, case: Case, dossier: pb.Dossier) -> Iterator[str]:
    def say(key: str, **values: object) -> str:
        return t(f"desk.brief.{key}", **values)

    if session.erased:
        yield say("erased")
        return
    if session.is_stuck:
        yield say("stuck")
    elif reason := session.handoff_reason:
        failed = next((a for a in reversed(dossier.attempts) if a.error), NodeAttempt())
        yield say(f"handoff.{reason}", node=failed.node, error=failed.error)
        if failed.error == "CARRIER_NOT_CONFIGURED" and (offer := case_view.chosen(case)):
            yield t("sales.not_connected", carrier=offer.offer.evaluation.carrier)
    elif session.waits_after_error:
        yield say("cancellation_failed")
    elif session.has_asked_agent and session.agent_wanted_time:
        yield say("question")
    if session.next_retry_time:
        yield say("retrying")

    if method := enum_name(case.applicant.verification, "method"):
        yield say(f"verified.{method}", name=case.applicant.full_name)
    elif session.name is None:
        yield say("unverified")

    needs = [f"{v.label}: {v.value}" for v in dossier.values if v.section == pb.SECTION_NEEDS]
    if needs:
        yield " · ".join(needs[:_MOST_NEEDS])

    cards = [offer.recommendation for offer in dossier.offers]
    best = max(cards, key=lambda card: (card.accepted, card.eligible), default=None)
    if best and best.eligible:
        yield say("accepted" if best.accepted else "offered", name=best.name, price=best.quote.text)
    elif best:
        yield say("refused", name=best.name, why=" ".join(best.reasons))

    if case.application.submission_ref:
        yield say("submitted", reference=case.application.submission_ref)
