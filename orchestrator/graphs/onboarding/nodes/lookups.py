"""What outside systems know of the thing and the people insured: two workers, and their join."""

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation import render
from orchestrator.graphs.onboarding import pricing, state_updates
from orchestrator.graphs.onboarding.context import Turn, Work
from orchestrator.graphs.onboarding.nodes import handoff
from orchestrator.graphs.onboarding.state import Lookups, OnboardingState
from orchestrator.product_cache import Subject
from servicekit.rpc.convert import encode, facts
from servicekit.types.ids import derive_id


async def look_up_object(work: Work) -> OnboardingState:
    await _look_up(work, "OBJECT")
    return {"lookups": {"object_due": False}}


async def look_up_person(work: Work) -> OnboardingState:
    await _look_up(work, "PERSON")
    return {"lookups": {"person_due": False}}


async def _look_up(work: Work, subject: Subject) -> None:
    for lookup in await pricing.lookups_due(work, await work.case()):
        if lookup.subject == subject:
            request = encode(
                pb.RunLookupRequest,
                request_id=derive_id(work.request_id(pb.RunLookupRequest), lookup.id),
                case_id=work.run.session_id,
                lookup=lookup,
            )
            try:
                await work.call(work.application.RunLookup, request)
            finally:
                work.run.case = None  # The case that comes back may lack the other worker's result.


async def collect_failures(state: OnboardingState) -> OnboardingState:
    """Runs once, after the last worker. If any failed, the others keep what they found."""
    lookups = state["lookups"]
    failures = [each for each in (lookups["object_failure"], lookups["person_failure"]) if each]
    if not failures:
        return {}
    cleared: Lookups = {"object_failure": None, "person_failure": None}
    return handoff.after_failures(state, failures) | {"lookups": cleared}


async def join_lookups(turn: Turn) -> OnboardingState:
    """Shows what was found about the thing. A person's record may not be the applicant's to see."""
    t, case = turn.t, await turn.case()
    declared = (await pricing.product_set(turn, case)).lookups(case.needs.objective)
    found = {result.lookup_id: facts(result.facts) for result in case.lookups}
    rows = []
    for lookup in (
        declared[i] for i in turn.state["lookups"]["to_join"] if i in declared.keys() & found
    ):
        if lookup.subject == "OBJECT":
            rows += render.rows(t, turn.form(lookup.gives).values(), found[lookup.id])
        else:
            rows.append((t.pick(lookup.label), t("conversation.lookups.done")))
    if rows:
        turn.show(render.table(t("conversation.lookups.heading"), rows))
    return state_updates.of_case(case) | state_updates.of_lookups([])
