"""Finds the clause that answers a question about cover. See docs/questions.md."""

from orchestrator.nlu.clauses.finder import find_clause, prepare
from orchestrator.nlu.clauses.model import Clause, Finding, Subject, Wording

__all__ = ["Clause", "Finding", "Subject", "Wording", "find_clause", "prepare"]
