"""Turns what the reader made of a message into the reply that a form would give."""

from dataclasses import dataclass, replace

from orchestrator import nlu
from orchestrator.conversation import case_view, fields, render
from orchestrator.conversation.model import Clarification, Field, Prompt, Reply
from orchestrator.conversation.state import CommandKind
from orchestrator.conversation.validation import either
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text import llm_fallback, llm_proposals, yes_no
from orchestrator.graphs.onboarding.free_text.parse_context import objectives_of, set_scene
from orchestrator.graphs.onboarding.free_text.reply_builder import ReplyBuilder
from orchestrator.nlu import Agreement, Intent, Parse, ParseContext, Person, SlotType, Trouble
from orchestrator.product_cache import ProductSet
from servicekit.rpc.convert import facts
from servicekit.types.facts import Facts

# The rest of a message can do what these ask for: "change the date to March 5".
_SPENT = {Intent.CHANGE, Intent.DECLINE, Intent.SMALL_TALK, Intent.OFF_TOPIC, Intent.BACK}


def part_for(intent: Intent) -> CommandKind:
    match intent:
        case Intent.STOP | Intent.DECLINE | Intent.WITHDRAW:
            return "STOP"
        case Intent.PERSON:
            return "PERSON"
        case Intent.RESEND:
            return "RESEND"
        case Intent.BACK | Intent.START_OVER | Intent.CHANGE:
            return "REOPEN"
    return "ASIDE"


async def listen(turn: Turn, text: str, question: Prompt) -> Reply:
    scene = await set_scene(turn, question)
    heard = nlu.parse(text, scene)
    if _names_nothing_on_sale(question, scene, heard) and await turn.refresh():
        scene = await set_scene(turn, question)
        heard = nlu.parse(text, scene)
    if heard.intent is Intent.ORDERS:  # No model needs to see it.
        turn.say("no_orders")
        return Reply(parts=())
    product_set, questions = await turn.product_set(), await turn.questions()
    if _names_nothing_on_sale(question, scene, heard) and (
        gone := _retired(text, scene, product_set)
    ):
        return Reply(parts=("NEEDS",), objective=gone)
    draft = ReplyBuilder(turn, question, await turn.case(), scene.known)
    if question.proposal and heard.agreement and not (heard.intent or turn.reply.overheard):
        heard = llm_proposals.settled(question.proposal, heard, text)
    elif opinion := await llm_fallback.second_opinion(turn, text, question, scene, heard):
        with llm_fallback.dispensable():
            heard, draft.query = llm_proposals.weigh(
                turn, product_set, questions, scene, heard, opinion
            )
    if turn.reply.overheard:  # Its yes, no or choice was said to the agent.
        heard = replace(heard, agreement=None, offer=None)
    if draft.at("CONFIRM_STOP") and (settled := yes_no.at_stop(turn, heard)):
        return settled
    _Listener(turn, draft, heard, product_set, await turn.details(), turn.form(questions)).hear()
    return draft.reply(heard)


def _names_nothing_on_sale(question: Prompt, scene: ParseContext, heard: Parse) -> bool:
    """It may be about a product that was published a moment ago."""
    is_command = heard.intent not in {None, Intent.OFF_TOPIC, Intent.COVER_QUESTION}
    is_known = (heard.objective or scene.objective) in {each.code for each in scene.objectives}
    return question.waiting_for == "NEEDS" and not (is_command or is_known or heard.found)


def _retired(text: str, scene: ParseContext, product_set: ProductSet) -> str | None:
    """The objective that the words are about, if it has gone off sale."""
    gone = ProductSet(
        tuple(p for p in product_set.retired if p.objective.code not in product_set.objectives)
    )
    if scene.objective in gone.objectives or not gone.products:
        return scene.objective
    return nlu.parse(text, replace(scene, objectives=objectives_of(gone))).objective


@dataclass(frozen=True, slots=True)
class _Listener:
    turn: Turn
    draft: ReplyBuilder
    heard: Parse
    product_set: ProductSet
    details: Facts
    questions: dict[str, Field]

    def hear(self) -> None:
        draft, heard, intent = self.draft, self.heard, self.heard.intent
        self._hear_details()
        self._hear_needs()
        self._hear_people()
        self._hear_answers()
        self._hear_doubts()
        awaits_declaration = any(
            q.declaration and q.name in draft.question.asked for q in self.questions.values()
        )
        if not draft.has_meaning and intent in {None, Intent.DECLINE, Intent.SMALL_TALK}:
            yes_no.hear(draft, heard, self.details, awaits_declaration=awaits_declaration)
        if not draft.has_meaning and heard.agreement not in {None, Agreement.NO}:
            self._ask_for_the_list()
        if not draft.has_meaning and intent is Intent.OFF_TOPIC and awaits_declaration:
            draft.say("say_it_plainly")  # "Yes, but I have a heart condition" is no idle talk.
        if intent is Intent.CHEAPER:
            self._say_what_lowers_the_price()
        elif intent and not (intent in _SPENT and draft.has_meaning):
            draft.add(part_for(intent), intent=intent, locale=heard.locale)
            self._ask_for_the_change()
        if not draft.has_meaning:
            self._admit_nothing_changed()

    @property
    def _objective(self) -> str | None:
        return self.heard.objective or self.draft.case.needs.objective or None

    @property
    def _said(self) -> Facts:
        return {name: found.value for name, found in self.heard.found.items()}

    @property
    def _form(self) -> dict[str, Field]:
        """What can be asked about. Until they are verified, all but their details can wait."""
        form = {field.name: field for field in fields.details(self.turn.t)}
        if self.turn.state["identity"]["verified"]:
            form |= (
                self.turn.form(self.product_set.needs(self._objective).values()) | self.questions
            )
        return form

    def _hear_details(self) -> None:
        said = self.draft.valid(self._said, {f.name: f for f in fields.details(self.turn.t)})
        if self.details | said != self.details or (said and self.draft.at("IDENTITY_INFO")):
            self.draft.add("DETAILS", details=self.details | said)

    def _hear_needs(self) -> None:
        draft, heard, objective = self.draft, self.heard, self._objective
        form = self.turn.form(self.product_set.needs(objective).values()) if objective else {}
        said = draft.valid(self._said, form)
        is_fresh = objective != draft.case.needs.objective or heard.intent is Intent.START_OVER
        known = {} if is_fresh else case_view.needs_facts(draft.case)
        for pair, why in self.turn.validator.out_of_order(form, known | said).items():
            draft.complain(why, kept=any(name in known for name in pair))
            said = {name: value for name, value in said.items() if name not in pair}
        if heard.stay_days and heard.stay_days != self.turn.state["notes"]["stay_days"]:
            draft.say("length_noted", count=heard.stay_days)
            draft.note(stay_days=heard.stay_days)
        purchase = heard.found.get("purchase")
        is_news = known | said != known or (is_fresh and heard.objective)
        if purchase or is_news or (said and draft.at("NEEDS")):
            object_id = purchase and purchase.value
            draft.add("NEEDS", needs=said, object_id=object_id, forgotten=heard.forgotten)

    def _hear_people(self) -> None:
        draft, heard = self.draft, self.heard
        if heard.who_is_unclear:
            draft.tell("who_changes")
        if heard.other_age is not None:
            draft.tell("age_noted", age=heard.other_age)
        if heard.people is None:
            return
        people = [self._checked(person) for person in heard.people]
        if people or people != case_view.people(draft.case) or draft.at("PARTIES"):
            draft.add("PARTIES", people=people, applicant_insured=None if people else True)

    def _checked(self, person: Person) -> Person:
        form = {field.name: field for field in fields.party(self.turn.t)}
        said = person.model_dump(exclude={"role"}, exclude_none=True)
        return Person(role=person.role).but(**self.draft.valid(said, form))

    def _hear_answers(self) -> None:
        said = self.draft.valid(self._said, self.questions)
        known = facts(self.draft.case.application.answers)
        if known | said != known or (said and self.draft.at("ANSWERS")):
            self.draft.add("ANSWERS", answers=said)

    def _hear_doubts(self) -> None:
        t, form = self.turn.t, self._form
        doubt = next((doubt for doubt in self.heard.doubts if doubt.slot in form), None)
        if doubt is None or self.draft.query:
            return
        about = form[doubt.slot]
        if doubt.trouble is Trouble.END_OF_SCALE:
            value = fields.shown(t, about, doubt.candidates[0])
            self.draft.tell("end_of_scale", label=about.label, value=value)
            return
        if doubt.trouble is Trouble.ONLY_ONE:
            self.draft.tell("one_vehicle")
            return
        if doubt.trouble is Trouble.WHICH_RECORD:
            listed = fields.shown(t, about, self.draft.known.get(about.name, []))
            self.draft.tell("which_record", label=about.label, listed=listed)
            return
        if doubt.trouble is Trouble.PARTLY_DENIED:
            kinds = next(column for column in about.fields if column.choices)
            listed = either(t, kinds, tuple(choice.value for choice in kinds.choices))
            self.draft.query = Clarification(
                field=about.name, text=t("listening.any_other", kinds=listed)
            )
            return
        candidates = doubt.candidates if doubt.trouble is Trouble.AMBIGUOUS else ()
        text = t(
            f"conversation.doubts.{'CANDIDATES' if candidates else doubt.trouble.name}",
            label=about.label,
            candidates=either(t, about, candidates),
            currency=t.locale.currencies[self.turn.market.currency],
        )
        self.draft.query = Clarification(field=about.name, text=text, candidates=candidates)

    def _say_what_lowers_the_price(self) -> None:
        scales = [field.label for field in self._form.values() if field.sense is SlotType.SCALE]
        if scales:
            self.draft.tell("cheaper_by", labels=", ".join(scales))
        else:
            self.draft.tell("no_discount")

    def _ask_for_the_list(self) -> None:
        """A yes to "anyone else?" or to "any accidents?" leads to who, or to what."""
        wanted = self.product_set.needs(self._objective)
        for name in self.draft.question.asked[:1]:
            if name in wanted and wanted[name].fields and not self.draft.known.get(name):
                text = self.turn.t.pick(wanted[name].fields[0].question)
                self.draft.query = Clarification(field=name, text=text) if text else None

    def _ask_for_the_change(self) -> None:
        """Having been told what to change, asks for its new value and not for what to change."""
        t, name = self.turn.t, self.heard.about
        if self.heard.intent is Intent.CHANGE and name in self.draft.known and name in self._form:
            wanted = self.product_set.needs(self._objective).get(name)
            text = t.pick(wanted.question) if wanted else ""
            text = text or t("listening.new_value", label=self._form[name].label)
            self.draft.query = Clarification(field=name, text=text)

    def _admit_nothing_changed(self) -> None:
        t, draft = self.turn.t, self.draft
        if rows := render.rows(t, self._form.values(), self._said):
            self.turn.show(render.table(t("listening.unchanged"), rows))
        elif not (draft.at("CONFIRM_STOP") or (draft.at("APPROVAL") and self.heard.agreement)):
            self.turn.say("not_understood")
