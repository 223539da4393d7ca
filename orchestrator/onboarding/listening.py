"""Sets the scene for the reader, and turns what it read into the reply that a form would give."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from coverline.application.v1.application_pb2 import Case, Recommendation
from orchestrator import reading
from orchestrator.onboarding import cases, consulting, fields, needs, proposals
from orchestrator.onboarding.dialogue import Field, Person, Query, Question, Reply
from orchestrator.onboarding.state import Part
from orchestrator.onboarding.turn import Turn
from orchestrator.onboarding.values import BadValue, either
from orchestrator.products import Definition, Shelf
from orchestrator.reading import Agreement, Intent, Reading, Sense, Slot, Trouble
from servicekit.auth import Actor
from servicekit.facts import Fact, Facts
from servicekit.wire import facts

# In the order in which they are taken.
_PARTS: tuple[Part, ...] = (
    "REOPEN", "DETAILS", "NEEDS", "PARTIES", "ANSWERS", "DECISION", "CONFIRM", "RESEND",
    "ASIDE", "PERSON", "STOP", "WITHDRAW",
)  # fmt: skip


def part_for(intent: Intent) -> Part:
    match intent:
        case Intent.STOP | Intent.DECLINE:
            return "STOP"
        case Intent.PERSON:
            return "PERSON"
        case Intent.RESEND:
            return "RESEND"
        case Intent.BACK | Intent.START_OVER | Intent.CHANGE:
            return "REOPEN"
    return "ASIDE"


async def listen(turn: Turn, text: str, question: Question) -> Reply:
    if reading.gives_orders(text):  # No value in it is an answer, and no model needs to see it.
        turn.say("no_orders")
        return Reply(parts=())
    case, shelf = await turn.case(), await turn.shelf()
    questions = await turn.questions()
    listener = _Listener(turn, question, case, shelf, await turn.details(), turn.form(questions))
    offers = [await _offer(turn, recommendation) for recommendation in cases.eligible(case)]
    scene = listener.scene(questions, offers)
    heard = reading.read(text, scene)
    if question.proposal and heard.agreement and not heard.intent:
        return listener.reply(proposals.settled(question.proposal, heard, text))
    if opinion := await consulting.second_opinion(turn, text, question, scene, heard):
        with consulting.dispensable():
            heard, query = proposals.weigh(turn, shelf, questions, scene, heard, opinion)
            listener.meaning |= {"query": query} if query else {}
    return listener.reply(heard)


async def _offer(turn: Turn, recommendation: Recommendation) -> reading.Offer:
    product = await turn.product(recommendation)
    return reading.Offer(tuple(product.name.values()), cases.premium(recommendation))


def _slots(definitions: Iterable[Definition]) -> tuple[Slot, ...]:
    return tuple(
        Slot(d.name, d.sense, d.cues, {c.value: (*c.cues, *c.label.values()) for c in d.choices})
        for d in definitions
        if d.sense
    )


@dataclass(slots=True)
class _Listener:
    turn: Turn
    question: Question
    case: Case
    shelf: Shelf
    details: Facts
    questions: dict[str, Field]
    parts: set[Part] = field(default_factory=set)
    meaning: dict[str, Any] = field(default_factory=dict)
    has_spoken: bool = False

    @property
    def known(self) -> Facts:
        return self.details | facts(self.case.needs.facts) | facts(self.case.application.answers)

    def scene(self, questions: Iterable[Definition], offers: list[reading.Offer]) -> reading.Scene:
        own = [Slot(name, sense) for name, (_, sense) in fields.DETAILS.items()]
        if purchases := self.question.candidates.get("purchase"):
            own.append(Slot("purchase", Sense.CHOICE, choices={str(p): () for p in purchases}))
        objectives = (
            reading.Objective(
                o.code, _slots(self.shelf.needs(o.code).values()), o.cues, o.implied_by
            )
            for o in self.shelf.objectives.values()
        )
        return reading.Scene(
            today=self.turn.today,
            market=self.turn.market,
            objectives=tuple(objectives),
            objective=self.case.needs.objective or None,
            slots=(*own, *_slots(questions)),
            asked=self.question.asked,
            known=self.known,
            candidates=self.question.candidates,
            offers=tuple(offers),
            people=tuple(reading.Person(**vars(person)) for person in cases.people(self.case)),
            stay_days=self.turn.state["stay_days"],
            asks_for_people=self.question.waiting_for == "PARTIES",
        )

    def reply(self, heard: Reading) -> Reply:
        if self.question.waiting_for == "CONFIRM_STOP" and (settled := _at_stop(self.turn, heard)):
            return settled
        if self._dropped(heard) and not reading.speaks_of_leaving(self.turn.input.text or ""):
            # "It's Thomas, not Tom" and "all fine except Ann" look like removals, and are not.
            self.turn.say("who_changes")
            return Reply(parts=())
        self._hear_details(heard)
        self._hear_needs(heard)
        self._hear_people(heard)
        self._hear_answers(heard)
        self._hear_doubts(heard)
        if not self._has_meaning and heard.intent in {None, Intent.DECLINE, Intent.SMALL_TALK}:
            self._hear_agreement(heard)
        if heard.intent is Intent.OFF_TOPIC and self._awaits_declaration and not self._has_meaning:
            self._say("say_it_plainly")  # "Yes, but I have a heart condition" is no idle talk.
        if heard.intent and not self._is_answered(heard.intent):
            self._add(part_for(heard.intent), intent=heard.intent, locale=heard.locale)
        if not self._has_meaning and not self._at("CONFIRM_STOP"):
            self.turn.say("not_understood")
        return Reply(
            parts=tuple(part for part in _PARTS if part in self.parts),
            about=heard.about,
            replaced={name: value for name, value in self.known.items() if name in heard.found},
            spans={name: tuple(found.span) for name, found in heard.found.items()},
            **{"objective": heard.objective} | self.meaning,
        )

    @property
    def _has_meaning(self) -> bool:
        return bool(self.parts or self.has_spoken or "query" in self.meaning)

    def _is_answered(self, intent: Intent) -> bool:
        """Whether the rest of the message has already done what its intent asks for."""
        spent = {Intent.CHANGE, Intent.DECLINE, Intent.SMALL_TALK, Intent.OFF_TOPIC, Intent.BACK}
        return intent in spent and self._has_meaning

    def _hear_details(self, heard: Reading) -> None:
        said = self._checked(heard, {f.name: f for f in fields.details(self.turn.words)})
        if self.details | said != self.details or (said and self._at("IDENTITY_INFO")):
            self._add("DETAILS", details=self.details | said)

    def _hear_needs(self, heard: Reading) -> None:
        current = self.case.needs.objective or None
        objective = heard.objective or current
        form = self.turn.form(self.shelf.needs(objective).values()) if objective else {}
        said = self._checked(heard, form)
        is_fresh = objective != current or heard.intent is Intent.START_OVER
        known = {} if is_fresh else facts(self.case.needs.facts)
        for pair, why in self.turn.checker.out_of_order(form, known | said).items():
            self._complain(why, kept=any(name in known for name in pair))
            said = {name: value for name, value in said.items() if name not in pair}
        if heard.stay_days and heard.stay_days != self.turn.state["stay_days"]:
            self._say("length_noted", count=heard.stay_days)
            self.meaning["stay_days"] = heard.stay_days
        purchase = heard.found.get("purchase")
        is_news = known | said != known or (objective and is_fresh and heard.objective)
        if purchase or is_news or (said and self._at("NEEDS")):
            object_id = purchase and purchase.value
            self._add("NEEDS", needs=said, object_id=object_id)

    def _dropped(self, heard: Reading) -> int:
        """How many fewer insured people a reading leaves with a name and a birth date."""

        def whole(people: Iterable[Person | reading.Person]) -> int:
            return sum(bool(p.full_name and p.date_of_birth) for p in people if p.role == "INSURED")

        before, size = cases.people(self.case), self._size_field(heard)
        is_alone = size is not None and size in heard.found and heard.found[size].value == 1
        after = [] if is_alone else before if heard.people is None else heard.people
        return max(0, whole(before) - whole(after))

    def _size_field(self, heard: Reading) -> str | None:
        size = needs.size_field(self.shelf, heard.objective or self.case.needs.objective or None)
        return size.name if size else None

    def _hear_people(self, heard: Reading) -> None:
        form = {f.name: f for f in fields.party(self.turn.words)}
        before = cases.people(self.case)
        people = list(before) if heard.people is None else []
        for person in heard.people or ():
            said = {"full_name": person.full_name, "date_of_birth": person.date_of_birth}
            given = {name: value for name, value in said.items() if value is not None}
            people.append(Person(role=person.role, **self._valid(given, form)))
        # "My wife isn't coming" lowers the count, and frees the place of anyone half described.
        size = self._size_field(heard)
        count = self.meaning.get("needs", {}).get(size)
        if size and count is None and (dropped := self._dropped(heard)):
            count = max(1, self.case.needs.insured_count - dropped)
            self._add("NEEDS", needs={**self.meaning.get("needs", {}), size: count})
        if count is not None and count < self.case.needs.insured_count:
            people = [p for p in people if p.date_of_birth and (count > 1 or p.role != "INSURED")]
        if people != before or (heard.people is not None and (people or self._at("PARTIES"))):
            self._add("PARTIES", people=people, applicant_insured=None if people else True)

    def _hear_answers(self, heard: Reading) -> None:
        said = self._checked(heard, self.questions)
        known = facts(self.case.application.answers)
        if known | said != known or (said and self._at("ANSWERS")):
            self._add("ANSWERS", answers=said)

    def _hear_doubts(self, heard: Reading) -> None:
        words = self.turn.words
        form = {f.name: f for f in fields.details(words)}
        if self.turn.state["verified"]:  # Until then, anything else can wait to be asked for.
            objective = heard.objective or self.case.needs.objective or None
            form |= self.turn.form(self.shelf.needs(objective).values()) | self.questions
        for doubt in () if "query" in self.meaning else heard.doubts:
            if about := form.get(doubt.slot):
                candidates = doubt.candidates if doubt.trouble is Trouble.AMBIGUOUS else ()
                kind = "CANDIDATES" if candidates else doubt.trouble.name
                text = words(
                    f"conversation.doubts.{kind}",
                    label=about.label,
                    candidates=either(words, about, candidates),
                    currency=words.locale.currencies[self.turn.market.currency],
                )
                self.meaning["query"] = Query(field=about.name, text=text, candidates=candidates)
                return

    def _hear_agreement(self, heard: Reading) -> None:
        """A yes, a no or a choice of offer means whatever the pending question makes of it."""
        is_no = heard.agreement is Agreement.NO or heard.intent is Intent.DECLINE
        is_yes = heard.agreement is not None and not is_no
        eligible, chosen = cases.eligible(self.case), cases.chosen(self.case)
        picked = None if heard.offer is None else eligible[heard.offer]
        match self.question.waiting_for, self.question.asked:
            case _ if self.question.proposal and is_no:
                self._say("proposal_dropped")
            case "IDENTITY_INFO", ("consent_processing",) if is_no:
                self._say("consent_needed")
            case "IDENTITY_INFO", ("consent_processing",) if self._is_binding(heard):
                self._add("DETAILS", details=self.details, consents={"consent_processing": True})
            case "IDENTITY_INFO", () if heard.agreement and self.turn.state["consented"]:
                self._add("DETAILS", details=self.details)  # "Nothing to change after all."
            case "NEEDS", () if heard.agreement and self.case.needs.objective:
                self._add("NEEDS")
            case "DECISION", () if is_no and reading.refuses_outright(self.turn.input.text or ""):
                self._add("DECISION", decision="DECLINE")
            case "DECISION", () if is_no:  # "No, wrong dates" must not end the sale.
                self._say("change_or_decline")
            case "DECISION", () if picked or (is_yes and len(eligible) == 1):
                offer = picked or eligible[0]
                self._add("DECISION", decision="ACCEPT", recommendation_id=offer.recommendation_id)
            case "DECISION", () if is_yes:
                self._say("which_offer")
            case "PARTIES", ("only_me",) if is_yes:
                self._add("PARTIES", applicant_insured=True)
            case "PARTIES", ("only_me",) if heard.agreement:
                self._say("who_else")
            case "ANSWERS", () if heard.agreement:
                self._add("ANSWERS")
            case "ANSWERS", _ if is_yes and self._awaits_declaration:
                self._say("say_it_plainly")
            case "PARTIES" | "ANSWERS" | "CONFIRM", _ if picked and picked != chosen:
                self._add("DECISION", decision="ACCEPT", recommendation_id=picked.recommendation_id)
            case "CONFIRM", () if heard.agreement is Agreement.NO and not heard.intent:
                self._add("CONFIRM", confirmed=False)
            case "CONFIRM", () if self._is_binding(heard):
                self._add("CONFIRM", confirmed=True)

    def _is_binding(self, heard: Reading) -> bool:
        """Whether a consent or a contract can rest on this yes. If not quite, says why."""
        if heard.agreement in {None, Agreement.NO}:
            return False
        if self.turn.input.caller.actor is not Actor.CUSTOMER:
            self._say("customer_only")
        elif heard.agreement is not Agreement.UNMISTAKABLE_YES:
            self._say("say_it_plainly")
        return not self.has_spoken

    @property
    def _awaits_declaration(self) -> bool:
        return any(q.declaration and q.name in self.question.asked for q in self.questions.values())

    def _checked(self, heard: Reading, form: Mapping[str, Field]) -> Facts:
        return self._valid({n: f.value for n, f in heard.found.items() if n in form}, form)

    def _valid(self, said: Mapping[str, Fact], form: Mapping[str, Field]) -> Facts:
        """A value in words faces the form's checks too. One that fails leaves the old alone."""
        valid = {}
        for name, value in said.items():
            try:
                valid[name] = self.turn.checker.check(form[name], value)
            except BadValue as bad:
                self._complain(f"{form[name].label}: {bad.description}", kept=name in self.known)
        return valid

    def _complain(self, problem: str, *, kept: bool) -> None:
        self._say("not_changed" if kept else "not_taken", problem=problem)

    def _say(self, key: str, **values: object) -> None:
        self.turn.say(key, **values)
        self.has_spoken = True

    def _add(self, part: Part, **meaning: object) -> None:
        self.parts.add(part)
        self.meaning |= meaning

    def _at(self, wait: str) -> bool:
        return self.question.waiting_for == wait


def _at_stop(turn: Turn, heard: Reading) -> Reply | None:
    """The question is asked once: anything but a yes carries on, and may then mean more."""
    is_yes = heard.agreement in {Agreement.YES, Agreement.UNMISTAKABLE_YES}
    if heard.intent is Intent.STOP or (is_yes and not heard.found and not heard.intent):
        return Reply(parts=("WITHDRAW",))
    if turn.state["handoff_reason"] or heard.intent is Intent.DECLINE:
        return Reply(parts=())
    return None
