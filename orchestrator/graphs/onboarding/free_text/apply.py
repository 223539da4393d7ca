"""Checks a message's commands and turns them into the reply that a form would give."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from orchestrator.conversation import case_view, fields, list_needs, render
from orchestrator.conversation.model import Clarification, Field, Reply
from orchestrator.conversation.state import CommandKind
from orchestrator.conversation.validation import BadValue, FieldValidator
from orchestrator.graphs.onboarding.free_text import changes, clarifications, yes_no
from orchestrator.graphs.onboarding.free_text.changes import Changes
from orchestrator.graphs.onboarding.free_text.reply_builder import ReplyBuilder
from orchestrator.nlu import Ambiguity, Evidence, Intent
from orchestrator.nlu.commands import (
    OBJECTIVE,
    PARTIES,
    Affirm,
    Ask,
    Change,
    Choose,
    Command,
    Deny,
    Note,
    Request,
    first,
)
from orchestrator.product_cache import FieldDefinition, ProductSet
from servicekit.rpc.convert import facts
from servicekit.types.facts import Fact, Facts

_PURCHASE = "purchase"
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


async def apply(draft: ReplyBuilder, commands: Sequence[Command]) -> Reply:
    turn = draft.turn
    if turn.reply.overheard:  # Its yes, no or choice was said to the agent.
        commands = [each for each in commands if not isinstance(each, Affirm | Deny | Choose)]
    if draft.at("CONFIRM_STOP") and (settled := yes_no.at_stop(turn, commands)):
        return settled
    if draft.question.proposal:
        commands = _with_proposal_settled(draft, commands)
    questions = {question.name: question for question in await turn.questions()}
    _Applier(draft, commands, await turn.product_set(), await turn.details(), questions).run()
    return draft.reply()


def _with_proposal_settled(draft: ReplyBuilder, commands: Sequence[Command]) -> list[Command]:
    """A yes or a no is to the pending proposal alone. A side question leaves it pending.

    So does news of other fields, if what was proposed is still missing and would only be asked for.
    """
    question = draft.question
    assert question.proposal
    rest: list[Command] = [each for each in commands if not isinstance(each, Affirm | Deny)]
    if first(commands, Affirm):
        return [*changes.of_proposal(question.proposal, Evidence.CONFIRMED), *rest]
    if first(commands, Deny):
        draft.say("proposal_dropped")
    elif all(isinstance(each, Ask) for each in commands) and not draft.turn.reply.overheard:
        again = Clarification(field=question.asked[0], text=question.text)
        draft.note(query=again.but(proposal=question.proposal))
    elif changes.leave_open(rest, question.proposal, draft.context):
        return [*changes.of_proposal(question.proposal, Evidence.WEAK), *rest]
    return rest


@dataclass
class _Applier:
    draft: ReplyBuilder
    commands: Sequence[Command]
    product_set: ProductSet
    details: Facts
    questions: Mapping[str, FieldDefinition]

    def run(self) -> None:
        draft = self.draft
        verdict = changes.triage(self._valid(), self._definitions, draft.context)
        self._store(verdict.stored, verdict.proposed)
        self._say_notes()
        for name in verdict.unclear:
            clarifications.explain_declaration(draft, self._form[name])
        for name in verdict.proposed.keys() & self._definitions.keys():
            if not self._definitions[name].is_plausible(
                verdict.proposed[name].value, draft.turn.today
            ):
                draft.tell("unusual", label=self._form[name].label)
        if verdict.proposed:
            clarifications.propose(draft, verdict.proposed, self._form)
        elif ambiguity := next(iter(self._ambiguities), None):
            clarifications.ask_about(draft, ambiguity, self._form[ambiguity.slot])
        if not draft.has_meaning:
            self._take_yes_or_no()
        self._take_request()
        if not draft.has_meaning:
            self._admit_nothing_changed(verdict.stored)

    @cached_property
    def _changes(self) -> Changes:
        commands = (each for each in self.commands if isinstance(each, Change))
        resolved = changes.resolve(commands, self.draft.context)
        kept, given_names = changes.without_given_names(resolved, self.draft.context)
        if given_names:
            self.draft.tell("whole_name", names=self.draft.turn.t.join(given_names))
        return kept

    @cached_property
    def _request(self) -> Ask | Request | None:
        return first(self.commands, Request) or first(self.commands, Ask)

    @cached_property
    def _note(self) -> Note:
        return first(self.commands, Note) or Note()

    @cached_property
    def _objective(self) -> str | None:
        stated = self._changes.get(OBJECTIVE)
        return str(stated.value) if stated else self.draft.context.objective

    @cached_property
    def _needs(self) -> dict[str, FieldDefinition]:
        return self.product_set.needs(self._objective) if self._objective else {}

    @cached_property
    def _definitions(self) -> dict[str, FieldDefinition]:
        return {**self._needs, **self.questions}

    @cached_property
    def _form(self) -> dict[str, Field]:
        """Every field that a command can change."""
        t = self.draft.turn.t
        own = [
            fields.objective(t, self.product_set),
            *(field for field in self.draft.question.fields if field.name == _PURCHASE),
            *fields.details(t),
            fields.own(t, PARTIES, "RECORDS", fields=fields.party(t)),
        ]
        return {field.name: field for field in own} | self.draft.turn.form(
            self._definitions.values()
        )

    @property
    def _ambiguities(self) -> list[Ambiguity]:
        """Until the customer is verified, all but those about their details can wait."""
        askable = self._form if self.draft.turn.is_selling else fields.DETAILS
        return [c for c in self.commands if isinstance(c, Ambiguity) and c.slot in askable]

    def _valid(self) -> Changes:
        """The changes that pass the form's checks. One that fails leaves the old value alone."""
        validator, valid = self.draft.turn.validator, {}
        for name, change in self._changes.items():
            if field := self._form.get(name):
                try:
                    valid[name] = replace(change, value=_checked(validator, field, change.value))
                except BadValue as bad:
                    self._refuse(f"{field.label}: {bad.description}", name)
        needs = self._known_needs | changes.values_of(valid, self._needs)
        for pair, why in validator.out_of_order(self._form, needs).items():
            self._refuse(why, *pair)
            valid = {name: change for name, change in valid.items() if name not in pair}
        return valid

    def _refuse(self, problem: str, *names: str) -> None:
        """A weak reading that fails a check was more likely our mistake, and so goes unsaid."""
        if any(self._changes[n].evidence > Evidence.WEAK for n in names if n in self._changes):
            is_kept = any(name in self.draft.context.known for name in names)
            self.draft.say("not_changed" if is_kept else "not_taken", problem=problem)

    @property
    def _known_needs(self) -> Facts:
        starts_over = self._request is not None and self._request.intent is Intent.START_OVER
        is_fresh = starts_over or self._objective != self.draft.context.objective
        return {} if is_fresh else case_view.needs_facts(self.draft.case)

    def _store(self, stored: Changes, proposed: Changes) -> None:
        """Gives each node its part: one with news, or the one whose question was answered."""
        draft, known = self.draft, self.draft.context.known
        draft.note(
            objective=stored[OBJECTIVE].value if OBJECTIVE in stored else None,
            replaced={name: value for name, value in known.items() if name in stored},
            spans={name: tuple(change.span) for name, change in stored.items() if change.span},
        )
        said = changes.values_of(stored, fields.DETAILS)
        if _is_news(said, self.details) or (said and draft.at("IDENTITY_INFO")):
            draft.add("DETAILS", details=self.details | said)
        self._store_needs(stored, proposed)
        if PARTIES in stored:
            people = changes.people_in(stored[PARTIES].value)
            if people or case_view.people(draft.case) or draft.at("PARTIES"):
                draft.add("PARTIES", people=people, applicant_insured=None if people else True)
        said = changes.values_of(stored, self.questions)
        if _is_news(said, facts(draft.case.application.answers)) or (said and draft.at("ANSWERS")):
            draft.add("ANSWERS", answers=said)

    def _store_needs(self, stored: Changes, proposed: Changes) -> None:
        draft, said = self.draft, changes.values_of(stored, self._needs)
        is_new = OBJECTIVE in stored and not self._known_needs
        is_news = is_new or _PURCHASE in stored or _is_news(said, self._known_needs)
        # A default that is in doubt is asked for, so that no price rests on it meanwhile.
        given = draft.context.known.keys() - draft.context.assumed
        defaults = {name for name, need in self._needs.items() if need.default is not None} - given
        doubted = {*proposed, *(each.slot for each in self._ambiguities)} & defaults
        if is_news or proposed:
            doubted |= set(self._note.unsettled)
        if OBJECTIVE in proposed:
            doubted = set()
        if is_news or doubted or (said and draft.at("NEEDS")):
            draft.add(
                "NEEDS",
                needs=said,
                object_id=stored[_PURCHASE].value if _PURCHASE in stored else None,
                forgotten=changes.voided_by(stored),
                unsettled=tuple(sorted(doubted)),
            )

    def _say_notes(self) -> None:
        draft, note, text = self.draft, self._note, self.draft.turn.input.text or ""
        if note.stay_days and note.stay_days != draft.context.stay_days:
            draft.say("length_noted", count=note.stay_days)
            draft.note(stay_days=note.stay_days)
        if note.who_is_unclear:
            draft.tell("who_changes")
        if note.other_age is not None:
            draft.tell("age_noted", age=note.other_age)
        for start, end in note.unused[:1]:
            draft.tell("unused", words=text[start:end].strip(" ,.;!"))

    def _take_yes_or_no(self) -> None:
        draft, intent = self.draft, self._request and self._request.intent
        asked = (self._form[name] for name in draft.question.asked if name in self._form)
        awaits_declaration = any(field.declaration for field in asked)
        if intent in {None, Intent.DECLINE, Intent.SMALL_TALK}:
            yes_no.take(draft, self.commands, self.details, awaits_declaration=awaits_declaration)
        elif intent is Intent.OFF_TOPIC and awaits_declaration:
            draft.say("say_it_plainly")  # "Yes, but I have a heart condition" is no idle talk.
        if not draft.has_meaning and first(self.commands, Affirm):
            self._ask_for_the_list()

    def _take_request(self) -> None:
        draft, request = self.draft, self._request
        if request is None or (request.intent in _SPENT and draft.has_meaning):
            return
        draft.add(part_for(request.intent), intent=request.intent, about=request.about)
        if isinstance(request, Request):
            draft.note(topic=request.topic, locale=request.locale)
        if request.intent is Intent.CHANGE and request.about:
            self._ask_for_the_change(request.about)

    def _ask_for_the_list(self) -> None:
        """A yes to "anyone else?" or to "any accidents?" leads to who, or to what."""
        draft, wanted = self.draft, self._needs
        for name in draft.question.asked[:1]:
            if name in wanted and wanted[name].fields and not draft.context.known.get(name):
                text = draft.turn.t.pick(wanted[name].fields[0].question)
                draft.query = Clarification(field=name, text=text) if text else None

    def _ask_for_the_change(self, name: str) -> None:
        """Having been told what to change, asks for its new value and not for what to change."""
        turn, field = self.draft.turn, self._form.get(name)
        is_askable = name in fields.DETAILS or turn.is_selling
        if field and is_askable and name in self.draft.context.known:
            wanted = self._needs.get(name)
            text = turn.t.pick(wanted.question) if wanted else ""
            self.draft.ask(field, text or turn.t("listening.new_value", label=field.label))

    def _admit_nothing_changed(self, stored: Changes) -> None:
        draft, turn = self.draft, self.draft.turn
        said = changes.values_of(stored, stored.keys() - {OBJECTIVE, PARTIES})
        is_yes_or_no = first(self.commands, Affirm) or first(self.commands, Deny)
        if rows := render.rows(turn.t, self._form.values(), said):
            turn.show(render.table(turn.t("listening.unchanged"), rows))
        elif not (draft.at("CONFIRM_STOP") or (draft.at("APPROVAL") and is_yes_or_no)):
            turn.say_what_is_needed()
            yes_no.ask_if_accepted(draft)


def _checked(validator: FieldValidator, field: Field, value: Fact) -> Fact:
    """Unlike a form's, a record may lack some of its columns, which are then asked for."""
    value = validator.check(field, value)
    if not field.fields:
        return value
    return [
        {c.name: validator.check(c, row[c.name]) for c in field.fields if c.name in row}
        for row in list_needs.rows(value)
    ]


def _is_news(said: Facts, known: Facts) -> bool:
    return known | said != known
