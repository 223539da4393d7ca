"""Checks a form against the question that it answers, and works out what it means.

This runs before the input is accepted, so a form with a bad field changes nothing.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple, NoReturn

from pydantic import SecretStr

from orchestrator import reading
from orchestrator.onboarding import fields
from orchestrator.onboarding.dialogue import Field, Question, Reply, Secret
from orchestrator.onboarding.state import Part, Wait
from orchestrator.onboarding.values import BadValue, Checker, is_blank
from orchestrator.products import Shelf
from servicekit.auth import Actor
from servicekit.errors import Violation, denied, invalid_fields
from servicekit.facts import Facts, VagueDate

SECRET_FIELDS = ("code", "id_document_number")
_HIDDEN = "••••••"


class Answered(NamedTuple):
    reply: Reply
    echo: list[tuple[str, str]]  # Labels and values, as the transcript shows them.
    secret: Secret | None = None
    note: str | None = None


@dataclass(frozen=True, slots=True)
class Form:
    raw: Mapping[str, Any]
    question: Question
    checker: Checker
    shelf: Shelf
    actor: Actor

    def read(self, accepted: Iterable[Field], required: Iterable[str] = ()) -> Facts:
        """The values given, or a refusal that lists every field at fault."""
        by_name = {field.name: field for field in accepted}
        given = {name: raw for name, raw in self.raw.items() if not is_blank(raw)}
        values: Facts = {}
        faults = dict.fromkeys(sorted(self.raw.keys() - by_name.keys()), self.says("unknown_field"))
        for name, field in by_name.items():
            try:
                if name in given:
                    values[name] = self._value(field, given[name])
                # An unticked box is a "no", which a required consent cannot be.
                if name in required and name.startswith("consent_") and not values.get(name):
                    faults[name] = self.says("consent_needed")
                elif name in required and name not in given:
                    faults[name] = self.says("required")
            except BadValue as bad:
                faults[".".join(map(str, (name, *bad.path)))] = bad.description
        if faults:
            raise invalid_fields(Violation(f"fields.{name}", why) for name, why in faults.items())
        return values

    def refuse(self, name: str, problem: str) -> NoReturn:
        raise invalid_fields([Violation(f"fields.{name}", self.says(problem))])

    def says(self, problem: str) -> str:
        return self.checker.words(f"problems.{problem}")

    def echo(self, accepted: Iterable[Field], values: Facts) -> list[tuple[str, str]]:
        words = self.checker.words
        return [
            (
                words.phrases.get(f"fields.{field.name}.short", field.label),
                _HIDDEN if field.name in SECRET_FIELDS else fields.shown(words, field, value),
            )
            for field in accepted
            if (value := values.get(field.name)) is not None
        ]

    def said(self, key: str) -> list[tuple[str, str]]:
        """The echo of a button: its words, with no label."""
        return [("", self.checker.words(f"buttons.{key}"))]

    def _value(self, field: Field, raw: Any) -> Any:
        value = self.checker.read(field, raw)
        if field.type == "TEXT" and field.name not in SECRET_FIELDS and isinstance(value, str):
            is_number = field.sense is reading.Sense.IMEI
            return value if is_number else reading.mask(value, codes=False).text
        return value


def answer(form: Form) -> Answered:
    return _FORMS[form.question.waiting_for](form)


def _identity(form: Form) -> Answered:
    words, market = form.checker.words, form.checker.market
    # The whole form is good at any time, though only the document may have been asked for.
    accepted = [
        *fields.details(words),
        *fields.document(words, market, required=False),
        *fields.consents(words),
        *(field for field in form.question.fields if field.name == "consent_overseas_transfer"),
    ]
    is_customer = form.actor is Actor.CUSTOMER
    required = [
        field.name
        for field in form.question.fields
        if field.required and field.value is None and (is_customer or field.type != "BOOLEAN")
    ]
    values = form.read(accepted, required)
    consents = {name: bool(value) for name, value in values.items() if name.startswith("consent_")}
    if consents and not is_customer:
        raise denied("CUSTOMER_ONLY", "Only the customer can give or refuse a consent.")
    if consents.get("consent_processing") is False:
        form.refuse("consent_processing", "consent_needed")
    kept = {f.name: f.value for f in form.question.fields if f.value is not None}
    details = {name: value for name, value in (kept | values).items() if name in fields.DETAILS}
    reply = Reply(parts=("DETAILS",), details=details, consents=consents)
    return Answered(reply, form.echo(accepted, values), _document(form, values))


def _document(form: Form, values: Facts) -> Secret | None:
    if "id_document_number" not in values:
        return None
    number = re.sub(r"[\s-]", "", str(values["id_document_number"]))
    kind = values.get("id_document_type")
    if kind is None:
        form.refuse("id_document_type", "required")
    is_unconsented = any(field.name == "consent_processing" for field in form.question.fields)
    if is_unconsented and not values.get("consent_processing"):
        form.refuse("id_document_number", "consent_needed")
    if not re.fullmatch(r"[^\W_]{4,30}", number):
        form.refuse("id_document_number", "unfit.DOCUMENT")
    if form.checker.market.code == "KR":
        if not values.get("consent_unique_id"):
            form.refuse("consent_unique_id", "consent_for_document")
        if kind == "NATIONAL_ID" and not _is_resident_number(number):
            form.refuse("id_document_number", "unfit.RESIDENT_NUMBER")
    return Secret(value=SecretStr(number), document_type=str(kind))


def _is_resident_number(number: str) -> bool:
    """Numbers issued since October 2020 have no check digit, so only the birth date is checked."""
    if not (found := re.fullmatch(r"(\d\d)(\d\d)(\d\d)([1-8])\d{6}", number)):
        return False
    year, month, day, seventh = map(int, found.groups())
    try:
        date((1900 if seventh in {1, 2, 5, 6} else 2000) + year, month, day)
    except ValueError:
        return False
    return True


def _code(form: Form) -> Answered:
    values = form.read(form.question.fields)
    if "code" in values:
        secret = Secret(value=SecretStr(str(values["code"])))
        return Answered(Reply(parts=("CODE",)), [("", _HIDDEN)], secret)
    if not values.get("resend"):
        form.refuse("code", "required")
    return Answered(Reply(parts=("RESEND",)), form.said("RESEND"))


def _needs(form: Form) -> Answered:
    words, market, known = form.checker.words, form.checker.market, form.question.known
    defined = {n: fields.defined(words, market, d) for n, d in form.shelf.needs(None).items()}
    purchase = [field for field in form.question.fields if field.name == "purchase"]
    accepted = [fields.objective(words, form.shelf), *purchase, *defined.values()]
    values = form.read(accepted)
    # A prefilled form comes back whole, even when it is the objective that was changed.
    facts = {n: v for n, v in values.items() if n in defined and v != known.get(n)}
    stated = values.get("objective") or (None if "purchase" in values else known.get("objective"))
    objective = _objective(
        form, facts, str(stated) if stated else None, is_fixed="objective" in values
    )
    kept = known if objective == known.get("objective") else {}
    _check_order(form, defined, kept | facts, facts)
    reply = Reply(
        parts=("NEEDS",),
        objective=objective,
        object_id=values.get("purchase"),
        needs=facts,
    )
    return Answered(reply, form.echo(accepted, values))


def _objective(form: Form, facts: Facts, stated: str | None, *, is_fixed: bool) -> str | None:
    if not facts:
        return stated
    shelf = form.shelf
    fitting = [o for o in shelf.objectives.values() if facts.keys() <= shelf.needs(o.code).keys()]
    if stated in {o.code for o in fitting}:
        return stated
    if is_fixed or not fitting:
        stray = facts.keys() - shelf.needs(stated).keys() or facts.keys()
        form.refuse(min(stray), "other_objective")
    return max(fitting, key=lambda objective: bool(objective.implied_by)).code


def _check_order(form: Form, defined: Mapping[str, Field], facts: Facts, given: Facts) -> None:
    for (later, earlier), why in form.checker.out_of_order(defined, facts).items():
        raise invalid_fields([Violation(f"fields.{later if later in given else earlier}", why)])


def _decision(form: Form) -> Answered:
    values = form.read(form.question.fields, required=["decision"])
    decision, chosen = values["decision"], values.get("recommendation_id")
    if decision == "ACCEPT" and chosen is None:
        offers = next(f.choices for f in form.question.fields if f.name == "recommendation_id")
        if len(offers) > 1:
            form.refuse("recommendation_id", "required")
        chosen = offers[0].value
    reply = Reply(parts=("DECISION",), decision=decision, recommendation_id=chosen)
    return Answered(reply, form.said(str(decision)))


def _parties(form: Form) -> Answered:
    values = form.read(form.question.fields)
    others = values.get("parties") or []
    if values.get("only_me"):
        if others:
            form.refuse("only_me", "only_me_and_others")
        return Answered(Reply(parts=("PARTIES",), applicant_insured=True), form.said("ONLY_ME"))
    if not others:
        form.refuse("parties", "no_parties")
    insured = values.get("applicant_insured")
    reply = Reply(parts=("PARTIES",), people=others, applicant_insured=insured)
    if insured is False and all(person.role is not reading.Role.INSURED for person in reply.people):
        form.refuse("parties", "nobody_insured")
    values.pop("only_me", None)
    return Answered(reply, form.echo(form.question.fields, values))


def _answers(form: Form) -> Answered:
    words, market, known = form.checker.words, form.checker.market, form.question.known
    values = form.read(form.question.fields)
    # The form also asks for the exact day of any date that was quoted on vaguely.
    needs = {name: value for name, value in values.items() if name in known}
    for name, value in needs.items():
        if isinstance(value, VagueDate):
            form.refuse(name, "unfit.DATE")
    defined = {n: fields.defined(words, market, d) for n, d in form.shelf.needs(None).items()}
    _check_order(form, defined, known | needs, needs)
    answers = {name: value for name, value in values.items() if name not in needs}
    parts: tuple[Part, ...] = ("NEEDS", "ANSWERS") if needs else ("ANSWERS",)
    reply = Reply(parts=parts, needs=needs, answers=answers)
    return Answered(reply, form.echo(form.question.fields, values))


def _confirm(form: Form) -> Answered:
    values = form.read(form.question.fields)
    if step := values.get("change"):
        if values.get("confirmed"):
            form.refuse("change", "confirmed_and_changed")
        echo = [("", label) for _, label in form.echo(form.question.fields, {"change": step})]
        return Answered(Reply(parts=("REOPEN",), step=step), echo)
    if "confirmed" not in values:
        form.refuse("confirmed", "required")
    if form.actor is not Actor.CUSTOMER:
        raise denied("CUSTOMER_ONLY", "Only the customer can confirm or reject the summary.")
    confirmed = bool(values["confirmed"])
    echo = form.said("CONFIRM" if confirmed else "REJECT")
    return Answered(Reply(parts=("CONFIRM",), confirmed=confirmed), echo)


def _confirm_stop(form: Form) -> Answered:
    if form.read(form.question.fields, required=["confirmed"])["confirmed"]:
        return Answered(Reply(parts=("WITHDRAW",)), form.said("WITHDRAW"))
    return Answered(Reply(parts=()), form.said("CARRY_ON"))


def _agent(form: Form) -> Answered:
    if form.actor is not Actor.AGENT:
        raise denied("AGENT_ONLY", "Only an agent can resolve a handoff.")
    note = form.raw.get("note") or ""
    if not isinstance(note, str) or len(note) > reading.MAX_TEXT_LENGTH:
        form.refuse("note", "unfit.NOTE")
    rest = Form({**form.raw, "note": None}, form.question, form.checker, form.shelf, form.actor)
    values = rest.read(form.question.fields, required=["resolution"])
    reply = Reply(parts=("RESOLUTION",), resolution=values["resolution"])
    masked = reading.mask(note, codes=True).text.strip()
    return Answered(reply, form.echo(form.question.fields, values), note=masked)


_FORMS: dict[Wait, Callable[[Form], Answered]] = {
    "IDENTITY_INFO": _identity,
    "OTP_CODE": _code,
    "NEEDS": _needs,
    "DECISION": _decision,
    "PARTIES": _parties,
    "ANSWERS": _answers,
    "CONFIRM": _confirm,
    "CONFIRM_STOP": _confirm_stop,
    "AGENT": _agent,
}
