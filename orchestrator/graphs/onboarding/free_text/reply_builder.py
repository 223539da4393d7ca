"""Collects the reply that a message's commands amount to, and what is said back."""

from dataclasses import dataclass, field
from typing import Any

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation.model import Clarification, Field, Prompt, Reply
from orchestrator.conversation.state import CommandKind, Wait
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.nlu import ParseContext
from servicekit.types.facts import Fact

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
    context: ParseContext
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
        """Sets fields of the reply without giving any node work to do."""
        self._meaning |= meaning

    def say(self, key: str, **values: object) -> None:
        self.turn.say(key, **values)
        self.has_spoken = True

    def tell(self, key: str, **values: object) -> None:
        """Says a sentence of `listening.yaml`."""
        self.turn.show(pb.Message(text=self.turn.t(f"listening.{key}", **values)))
        self.has_spoken = True

    def ask(self, about: Field, text: str, candidates: tuple[Fact, ...] = ()) -> None:
        """Puts a question in place of the next one."""
        self.query = Clarification(
            field=about.name, text=text, control=about, candidates=candidates
        )

    def reply(self) -> Reply:
        parts = tuple(part for part in _PARTS if part in self._parts)
        return Reply(parts=parts, **{"query": self.query} | self._meaning)
