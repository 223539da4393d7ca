"""The two halves of an exchange: a question, and the input that answers it."""

from decimal import Decimal
from typing import Any, Literal, Self
from uuid import UUID

import pydantic

from orchestrator.conversation.state import CommandKind, Decision, Resolution, Wait
from orchestrator.nlu import Intent, Person, SlotType
from orchestrator.product_cache import FieldType
from servicekit.auth.tokens import Caller
from servicekit.types.conditions import Condition
from servicekit.types.facts import Facts, StoredFact
from servicekit.types.money import Money
from servicekit.types.record import Record

Step = Literal["START", "IDENTITY", "NEEDS", "DECISION", "PARTIES", "ANSWERS"]


class Choice(Record):
    value: str
    label: str
    when: tuple[Condition, ...] = ()


class Field(Record):
    """One control of a form, in the session's language, with what it takes to check an answer."""

    name: str
    type: FieldType
    label: str
    required: bool = False
    hint: str = ""
    example: str = ""
    choices: tuple[Choice, ...] = ()
    fields: tuple["Field", ...] = ()
    currency: str = ""
    declaration: bool = False
    value: StoredFact | None = None
    value_text: str = ""
    sense: SlotType | None = None
    minimum: int | Decimal | None = None
    maximum: int | Decimal | None = None
    places: int | None = None
    unit: str = ""
    question: str = ""
    when: tuple[Condition, ...] = ()
    not_before: str | None = None


class Proposal(Record):
    """Changes that a message may have meant. None is made until the customer says yes."""

    objective: str | None = None
    values: Facts = pydantic.Field(default_factory=dict)
    people: tuple[Person, ...] | None = None
    forgotten: tuple[str, ...] = ()  # As in Reply.

    def as_facts(self) -> Facts:
        """By field name, as a session's view would hold it."""
        facts: Facts = {"objective": self.objective} if self.objective else {}
        if self.people is not None:
            facts["parties"] = [person.model_dump(exclude_none=True) for person in self.people]
        return facts | self.values


class Clarification(Record):
    """Something in a reply that has to be asked about before it can be taken."""

    field: str
    text: str
    control: Field | None = None  # Of `field`, which the pending form may not have.
    candidates: tuple[StoredFact, ...] = ()
    proposal: Proposal | None = None


class Verdict(Record):
    """A manager's decision on an approval."""

    approval_id: str
    decision: Literal["APPROVE", "REJECT", "REQUEST_CHANGES"]
    note: str = ""
    refund: Money | None = None  # Granted on a withdrawal, in place of the amount proposed.


class Reply(Record):
    """What an input means. A form, a button and free text all come down to this."""

    parts: tuple[CommandKind, ...]
    details: Facts = pydantic.Field(default_factory=dict)
    consents: dict[str, bool] = pydantic.Field(default_factory=dict)  # By field name.
    objective: str | None = None
    object_id: str | None = None
    stay_days: int | None = None
    needs: Facts = pydantic.Field(default_factory=dict)
    forgotten: tuple[str, ...] = ()  # Needs that its words void without giving a new value.
    unsettled: tuple[str, ...] = ()  # Needs whose default its words put in doubt.
    decision: Decision | None = None
    recommendation_id: str | None = None
    people: tuple[Person, ...] = ()
    applicant_insured: bool | None = None
    answers: Facts = pydantic.Field(default_factory=dict)
    # What a form sent for follow-ups, so that the turn can say which of them did not apply.
    follow_ups: Facts = pydantic.Field(default_factory=dict)
    confirmed: bool = False
    acknowledged: tuple[str, ...] = ()  # The fields of the disclosures that it says yes to.
    resolution: Resolution | None = None
    verdict: Verdict | None = None
    intent: Intent | None = None
    about: str | None = None  # The field that an intent names.
    step: Step | None = None  # The step to open again.
    topic: str | None = None  # The topic to open again.
    locale: str | None = None
    spans: dict[str, tuple[int, int]] = pydantic.Field(default_factory=dict)
    replaced: Facts = pydantic.Field(default_factory=dict)  # What its words correct.
    query: Clarification | None = None
    overheard: bool = False  # Its words were said to an agent, and not in answer to the question.


RETRY = Reply(parts=("RETRY",))
RETURN = Reply(parts=("RETURN",))


class Suggestion(Record):
    """A reply to tap. With a `reply` or `values`, its exact text means that, and is not read."""

    label: str
    text: str
    reply: Reply | None = None
    values: Facts = pydantic.Field(default_factory=dict)  # Checked like any others, and stored.

    @classmethod
    def of(cls, label: str, text: str | None = None, reply: Reply | None = None) -> Self:
        return cls(label=label, text=text or label, reply=reply)


class Prompt(Record):
    id: UUID
    waiting_for: Wait
    text: str
    fields: tuple[Field, ...] = ()
    asked: tuple[str, ...] = ()  # What `text` asks for, which a bare answer is taken to be.
    candidates: dict[str, tuple[StoredFact, ...]] = pydantic.Field(default_factory=dict)
    known: Facts = pydantic.Field(default_factory=dict)  # The needs, to check an answer against.
    asks_back: bool = False  # `text` is a query's.
    proposal: Proposal | None = None
    interrupted: "Prompt | None" = None  # In a handoff, the question of needs that it broke off.
    talked_over: bool = False  # An agent has joined or written since it was put.
    suggestions: tuple[Suggestion, ...] = ()
    guidance: str = ""  # What it needs, to say after a message that could not be used.

    @property
    def proposed(self) -> Facts:
        return self.proposal.as_facts() if self.proposal else {}

    @property
    def asked_fields(self) -> list[str]:
        """`asked` as clients get it: whole fields, also where only a button or a form answers."""
        if self.proposal:
            return list(self.proposed)
        names = [name for name in self.asked if "." not in name]
        unknown = [f for f in self.fields if f.name not in self.known and f.value is None]
        if any(field.name == "objective" for field in unknown):
            return ["objective", *names]
        required = [field.name for field in unknown if field.required]
        return names or sorted(required, key=lambda name: name != "confirmed")

    @property
    def open_suggestions(self) -> tuple[Suggestion, ...]:
        """Once an agent has written, the customer's next words may be for the agent."""
        return () if self.talked_over else self.suggestions

    def tapped(self, text: str) -> Reply | None:
        """What a message means, if it is the text of a suggestion that carries its meaning."""
        return next((each.reply for each in self.open_suggestions if each.text == text), None)

    def tapped_values(self, text: str) -> Facts:
        """The values that a message gives, if it is the text of a suggestion that carries some."""
        return next((each.values for each in self.open_suggestions if each.text == text), {})


class Input(Record):
    """An input as it is stored: with its secrets gone, and with all that a re-run needs."""

    input_id: UUID
    caller: Caller
    reply: Reply
    question: Prompt | None = None
    text: str | None = None
    event_sequence: int = 0  # Its message in the transcript.
    has_secret: bool = False  # A code or an ID number went with it, to the identity service.
    hid_number: bool = False  # An ID or card number in its text was masked.
    address_digest: str | None = None  # Of the anonymous client who started the session.
    traceparent: str = ""  # Of its request.

    def source(self, name: str) -> dict[str, Any]:
        """Where in it the value of a field came from, as an `application.v1.Source`."""
        start, end = self.reply.spans.get(name, (0, 0))
        written = "FORM" if self.text is None else "TEXT"
        return {
            "origin": "PARTNER" if self.caller.partner_id else written,
            "captured_by": self.caller.actor,
            "event_sequence": self.event_sequence,
            "start": start,
            "end": end,
        }


class Secret(Record):
    """A code or an ID number on its way to the identity service. It is never stored here."""

    value: pydantic.SecretStr
    document_type: str | None = None  # None for a code.
