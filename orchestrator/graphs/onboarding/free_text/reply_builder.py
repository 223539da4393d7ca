"""The reply that a message amounts to, as it is put together."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation.model import Clarification, Field, Prompt, Reply
from orchestrator.conversation.state import CommandKind, Wait
from orchestrator.conversation.validation import MAX_LIST_LENGTH, BadValue
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.nlu import Parse
from servicekit.types.facts import Fact, Facts

# In the order in which they are taken.
_PARTS: tuple[CommandKind, ...] = (
    "REOPEN", "DETAILS", "NEEDS", "PARTIES", "ANSWERS", "DECISION", "CONFIRM", "RESEND",
    "ASIDE", "PERSON", "STOP", "WITHDRAW",
)  # fmt: skip


@dataclass(slots=True)
class ReplyBuilder:
    turn: Turn
    question: Prompt
    case: Case
    known: Mapping[str, Fact]
    query: Clarification | None = None
    has_spoken: bool = False
    _parts: set[CommandKind] = field(default_factory=set)
    _meaning: dict[str, Any] = field(default_factory=dict)

    @property
    def has_meaning(self) -> bool:
        return bool(self._parts or self.has_spoken or self.query)

    def at(self, wait: Wait) -> bool:
        return self.question.waiting_for == wait

    def add(self, part: CommandKind, **meaning: object) -> None:
        self._parts.add(part)
        self._meaning |= meaning

    def note(self, **meaning: object) -> None:
        """Keeps something for later that no node has to act on."""
        self._meaning |= meaning

    def say(self, key: str, **values: object) -> None:
        self.turn.say(key, **values)
        self.has_spoken = True

    def tell(self, key: str, **values: object) -> None:
        """Says a sentence of the listener's own catalog."""
        self.turn.show(pb.Message(text=self.turn.t(f"listening.{key}", **values)))
        self.has_spoken = True

    def complain(self, problem: str, *, kept: bool) -> None:
        self.say("not_changed" if kept else "not_taken", problem=problem)

    def valid(self, said: Mapping[str, Fact], form: Mapping[str, Field]) -> Facts:
        """A value in words faces the form's checks too. One that fails leaves the old alone."""
        valid = {}
        for name in (name for name in said if name in form):
            try:
                valid[name] = self._checked(form[name], said[name])
            except BadValue as bad:
                self.complain(f"{form[name].label}: {bad.description}", kept=name in self.known)
        return valid

    def _checked(self, control: Field, value: Fact) -> Fact:
        """Unlike a form's, a record may lack some of its columns, which are then asked for."""
        validator = self.turn.validator
        if not (control.fields and isinstance(value, list)):
            return validator.check(control, value)
        if len(value) > MAX_LIST_LENGTH:
            raise validator.bad("too_many", limit=MAX_LIST_LENGTH)
        return [
            {c.name: validator.check(c, row[c.name]) for c in control.fields if c.name in row}
            for row in value
            if isinstance(row, dict)
        ]

    def reply(self, heard: Parse) -> Reply:
        return Reply(
            parts=tuple(part for part in _PARTS if part in self._parts),
            objective=heard.objective,
            about=heard.about,
            topic=heard.topic,
            query=self.query,
            replaced={name: value for name, value in self.known.items() if name in heard.found},
            spans={name: tuple(found.span) for name, found in heard.found.items()},
            **self._meaning,
        )
