"""APPLICATION: who is covered, and who pays."""

from collections.abc import Iterable

from coverline.application.v1 import application_pb2 as pb
from orchestrator.conversation import case_view, fields, list_needs, render
from orchestrator.conversation.model import Reply
from orchestrator.conversation.validation import BadValue
from orchestrator.graphs.onboarding import needs, pricing
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.state import OnboardingState
from orchestrator.nlu import Person, Role
from servicekit.types.facts import Fact, Facts


async def ask_parties(turn: Turn) -> OnboardingState:
    t, case = turn.t, await turn.case()
    people = case_view.people(case)
    if needs.people_field(await turn.product_set(), case.needs.objective):
        _ask_payer(turn, [person for person in people if person.role is Role.PAYER])
        return {}
    is_insured = _is_applicant_insured(case)
    to_name = (case.needs.insured_count or 1) - is_insured - len(_insured(people))
    asked = "parties"
    if (unnamed := sum(not person.full_name for person in people)) > 1:
        text = t("conversation.ask.others", count=unnamed)
    elif unfinished := next((p for p in people if not (p.full_name and p.date_of_birth)), None):
        key = "birth_date_of" if unfinished.full_name else "name_of"
        text = t(f"conversation.ask.{key}", name=unfinished.full_name)
    elif to_name > 0:
        text = t("conversation.ask.others", count=to_name)
    elif people:
        text = t("conversation.ask.people_again")
    else:
        text, asked = t("conversation.ask.only_me"), "only_me"
    rows: list[Fact] = [person.model_dump(exclude_none=True) for person in people]
    rows += [
        {"role": Role.INSURED.value}
    ] * to_name  # A blank row for each person still to be named.
    form = [
        fields.own(t, "only_me", "BOOLEAN"),
        fields.own(t, "parties", "RECORDS", fields=fields.party(t), value=rows or None),
        fields.own(t, "applicant_insured", "BOOLEAN", value=is_insured),
    ]
    turn.ask("PARTIES", text, form, asked=[asked])
    return {}


def _ask_payer(turn: Turn, payers: list[Person]) -> None:
    """The needs have named the insured, which leaves only who pays."""
    t = turn.t
    rows: list[Fact] = [person.model_dump(exclude_none=True) for person in payers]
    columns = fields.party(t, [Role.PAYER])
    form = [
        fields.own(t, "only_me", "BOOLEAN"),
        fields.own(t, "parties", "RECORDS", fields=columns, value=rows or None),
    ]
    turn.ask("PARTIES", t("conversation.ask.payer"), form, asked=["only_me"])


async def take_parties(turn: Turn) -> OnboardingState:
    reply, case = turn.reply, await turn.case_as_found()
    listed, is_insured = list(reply.people), reply.applicant_insured
    is_listed_in_needs = (
        needs.people_field(await turn.product_set(), case.needs.objective) is not None
    )
    if is_listed_in_needs:
        payers = [person for person in listed if person.role is Role.PAYER]
        listed, is_insured = [*_insured(case_view.people(case)), *payers], True
    applicant = case_view.applicant(case)
    people = [listed[position] for position in list_needs.positions_once(listed, applicant)]
    if any(list_needs.is_same(person, applicant) for person in listed):
        is_insured = True
    if is_insured is None:
        is_insured = _is_applicant_insured(case) or not _insured(people)
    try:
        changes = await _recount(turn, case, is_insured + len(_insured(people)))
    except BadValue as bad:
        turn.say("not_taken", problem=bad.description)
        return turn.counted(case)
    if changes or (is_listed_in_needs and people != listed):
        changed, product_set = Reply(parts=(), needs=changes), await turn.product_set()
        revised = needs.revise(case, changed, product_set, turn.market.currency, turn.input.source)
        if await pricing.forfeits_quote(turn, case, revised):
            turn.notify("off_sale.unchanged")
            return turn.counted(case)
        await turn.change_case(turn.application.RecordNeeds, pb.RecordNeedsRequest, needs=revised)
    if not reply.people:
        _offer_to_put_back(turn, case, people, recounted=changes.keys())
    parties = {"applicant_insured": is_insured, "others": people}
    case = await turn.change_case(
        turn.application.RecordParties, pb.RecordPartiesRequest, parties=parties
    )
    if people != listed:
        turn.say("listed_once")
    if reply.people and turn.input.text is not None:
        heard = render.people(turn.t, case)
        turn.show(render.table(turn.t("conversation.understood"), heard))
    return turn.counted(case)


def _offer_to_put_back(
    turn: Turn, case: pb.Case, kept: list[Person], recounted: Iterable[str]
) -> None:
    """One tap on "Just me" drops everyone else, so it names them, and one more brings them back."""
    t, before = turn.t, case_view.people(case)
    dropped = [person.full_name for person in before if person not in kept]
    counts = dict.fromkeys(recounted, case.needs.insured_count)
    if not (dropped or counts):
        return
    undo = Reply(
        parts=("NEEDS",) * bool(counts) + ("PARTIES",) * bool(before),
        needs=counts,
        people=before,
        applicant_insured=_is_applicant_insured(case),
    )
    names = t.join([name for name in dict.fromkeys(dropped) if name])
    key = "taken_off" if dropped and all(dropped) else "others_taken_off"
    turn.say("written", text=t(f"asking.{key}", names=names))
    turn.suggest(t("asking.put_back"), reply=undo)


async def _recount(turn: Turn, case: pb.Case, named: int) -> Facts:
    """The corrected count, after naming more people than were counted, or "only me".

    Naming fewer is only part of an answer, unless a whole list was being edited in the form.
    """
    size = needs.size_field(await turn.product_set(), case.needs.objective or None)
    is_edited = case.application.reopened == pb.STEP_PARTIES and turn.input.text is None
    is_whole = is_edited or not turn.reply.people
    count = case.needs.insured_count
    if size and (named > count or (is_whole and named != count)):
        return {size.name: turn.validator.check(turn.form([size])[size.name], named)}
    return {}


def _is_applicant_insured(case: pb.Case) -> bool:
    return case.application.parties.applicant_insured or not case.application.HasField("parties")


def _insured(people: Iterable[Person]) -> list[Person]:
    return [person for person in people if person.role is Role.INSURED]
