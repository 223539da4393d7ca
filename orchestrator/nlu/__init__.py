"""The built-in reader: understands English and Korean with no model. See docs/reading.md."""

from orchestrator.nlu.clauses import Clause, Finding, find_clause
from orchestrator.nlu.fields import read_value
from orchestrator.nlu.intents.classifier import QUESTIONS, Guess, Label
from orchestrator.nlu.intents.stance import refuses_outright
from orchestrator.nlu.masking import Masked, mask
from orchestrator.nlu.model import (
    MAX_TEXT_LENGTH,
    Agreement,
    Ambiguity,
    Evidence,
    Found,
    Intent,
    Objective,
    Offer,
    Parse,
    ParseContext,
    Person,
    Role,
    Slot,
    SlotType,
    Span,
    Trouble,
)
from orchestrator.nlu.objectives import names_two_things
from orchestrator.nlu.parser import denies_claims, guess_question, is_about_insurance, parse
from orchestrator.nlu.phrases import Terms, in_a_row
from orchestrator.nlu.warm_up import warm_up

__all__ = [
    "MAX_TEXT_LENGTH",
    "QUESTIONS",
    "Agreement",
    "Ambiguity",
    "Clause",
    "Evidence",
    "Finding",
    "Found",
    "Guess",
    "Intent",
    "Label",
    "Masked",
    "Objective",
    "Offer",
    "Parse",
    "ParseContext",
    "Person",
    "Role",
    "Slot",
    "SlotType",
    "Span",
    "Terms",
    "Trouble",
    "denies_claims",
    "find_clause",
    "guess_question",
    "in_a_row",
    "is_about_insurance",
    "mask",
    "names_two_things",
    "parse",
    "read_value",
    "refuses_outright",
    "warm_up",
]
