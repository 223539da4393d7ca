"""Answers what a shopper asks, from product files and the case. It changes nothing."""

from orchestrator.conversation.answers.choosing import INTENTS, answer, answer_in_thread
from orchestrator.conversation.answers.model import Response, Situation, situation_of
from orchestrator.conversation.answers.wording import expect_questions, likely_clause

__all__ = [
    "INTENTS",
    "Response",
    "Situation",
    "answer",
    "answer_in_thread",
    "expect_questions",
    "likely_clause",
    "situation_of",
]
