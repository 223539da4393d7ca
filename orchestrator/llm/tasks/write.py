"""The tasks in which a model writes prose or picks a clause, and the guards on what it gives."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from orchestrator.llm.fallback import Ask, closed_object
from orchestrator.llm.redaction import Redactor
from orchestrator.llm.routes import Task
from servicekit.i18n.translator import LOCALES, translator_for
from servicekit.types.record import Record

MAX_PROSE_LENGTH = 500
# In any language: a figure, a currency sign, a percentage, an address, or markup.
_SIGNS = r"\d|[$¢£¥₩€₹%\#@<>\[\]{}]|://|\b[a-z]+\.[a-z]{2,}\b"


class Prose(Record):
    text: str


class Choice(Record):
    clause: int | str  # A model that is not held to the schema may answer NONE.


def prose(
    task: Task, records: Mapping[str, Any], quotable: Iterable[str], redactor: Redactor
) -> Ask[Prose, str]:
    """`quotable` is the figures and phrases of the records that may be repeated, word for word."""
    allowed = tuple(quotable)

    def guard(written: Prose) -> str | None:
        text = " ".join(redactor.restore(written.text).split())
        return text if is_faithful(text, allowed) else None

    schema = closed_object("prose", text={"type": "string"})
    return Ask(task, hidden(records, redactor), schema, Prose, guard, max_tokens=250)


def is_faithful(text: str, quotable: Iterable[str]) -> bool:
    """With the records' own words taken out, no amount, date, reference or claim may be left."""
    if not 0 < len(text) <= MAX_PROSE_LENGTH or not text.isprintable():
        return False
    rest = unicodedata.normalize("NFKC", text)
    for t in sorted(filter(None, quotable), key=len, reverse=True):
        rest = rest.replace(unicodedata.normalize("NFKC", t), " ")
    return _unsupported().search(rest) is None


def clause(question: str, clauses: Sequence[str], redactor: Redactor) -> Ask[Choice, int]:
    """The model only points. What the customer reads is the clause itself."""
    numbered = {str(number): text for number, text in enumerate(clauses, 1)}
    data = {"clauses": numbered | {"0": "None of these"}, "question": redactor.hide(question)}
    schema = closed_object("clause", clause={"type": "integer"})

    def guard(choice: Choice) -> int | None:
        return int(choice.clause) - 1 if str(choice.clause) in numbered else None

    return Ask(Task.COVER, data, schema, Choice, guard, max_tokens=50)


def hidden(value: Any, redactor: Redactor) -> Any:
    if isinstance(value, Mapping):
        return {key: hidden(inner, redactor) for key, inner in value.items()}
    if isinstance(value, list):
        return [hidden(inner, redactor) for inner in value]
    return redactor.hide(value)


@cache
def _unsupported() -> re.Pattern[str]:
    """Every language's words, since a model can answer in any."""
    patterns = [
        pattern
        for locale in LOCALES
        for key, pattern in translator_for(locale).phrases.items()
        if key.startswith("claims.")
    ]
    return re.compile("|".join([_SIGNS, *patterns]), re.IGNORECASE | re.VERBOSE)
