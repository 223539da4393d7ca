"""The onboarding graph. `routes.onward` chooses the node after each one."""

from orchestrator.engine.flow import Flow, Graph
from orchestrator.onboarding import routes, signals
from orchestrator.onboarding.nodes import (
    application,
    confirmation,
    handoff,
    identity,
    lookups,
    profiling,
    recommendation,
    referral,
    repair,
)
from orchestrator.onboarding.state import DEFAULTS, OWNERS_FIELDS
from orchestrator.onboarding.turn import Turn, Work


def build(retry_seconds: float, timeout_seconds: float) -> Graph:
    flow = Flow(
        defaults=DEFAULTS,
        route=routes.onward,
        as_worker=Work.at,
        as_owner=Turn.at,
        owners_fields=OWNERS_FIELDS,
        on_error=handoff.on_error,
        retry_seconds=retry_seconds,
        timeout_seconds=timeout_seconds,
        observe=lambda node, run: run.notebook.attempt(node),
    )
    case, attempt, due = signals.CASE_FIELDS, signals.ATTEMPT_FIELDS, signals.LOOKUP_FIELDS

    flow.questions(identity.ask_identity, identity.ask_code)
    flow.owners(identity.greet, identity.take_details, identity.take_code, identity.resend_code)
    flow.worker(identity.open_records, writes=case)
    flow.worker(identity.match_partner, writes=attempt)
    flow.worker(identity.send_code, writes=attempt | {"otp_request_id"})
    flow.worker(identity.check_document, writes=attempt)
    flow.owners(identity.copy_evidence)

    flow.questions(profiling.ask_needs)
    flow.owners(profiling.take_needs, lookups.join_lookups)
    flow.worker(profiling.load_purchases, writes=case | {"purchases_due"})
    flow.worker(lookups.look_up_object, writes={"object_lookup_due"})
    flow.worker(lookups.look_up_person, writes={"person_lookup_due"})
    flow.fan_out(lookups.look_up_object, lookups.look_up_person, join=lookups.join_lookups)

    flow.questions(recommendation.ask_decision)
    flow.owners(recommendation.take_decision, recommendation.announce_price)
    flow.owners(recommendation.explain_conflict, recommendation.explain_refusal)
    flow.owners(recommendation.explain_lost_choice)
    news = {"repriced", "conflicted", "choice_off_sale"}
    flow.worker(recommendation.recommend, writes=case | due | news)

    flow.questions(application.ask_parties, application.ask_answers)
    flow.owners(application.take_parties, application.take_answers)

    flow.questions(confirmation.ask_confirmation, referral.ask_manager)
    flow.owners(confirmation.take_confirmation, referral.take_approval)
    flow.worker(confirmation.submit, writes=case)
    flow.ending(confirmation.finish)

    # At every wait.
    flow.questions(repair.ask_stop, handoff.hand_off)
    flow.owners(repair.read_text, repair.answer_aside, repair.reopen, repair.welcome_back)
    flow.owners(handoff.take_withdrawal, repair.withdraw)
    flow.owners(handoff.call_agent, handoff.take_resolution, handoff.take_return)
    flow.owners(handoff.take_retry)

    return flow.compile()
