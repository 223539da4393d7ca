"""Whether a stored value is what the customer meant, and how a side question fared. No I/O."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from cli.score.customers import Aside
from cli.score.measures import Event

# A reply with these words admits to having no answer, whatever else in it matches.
_ADMISSION = re.compile(
    r"(n't|not) (quite )?(catch|understand|use that)|(can't|cannot) (answer|find)"
    r"|passed (it|this|that|your)"
    r"|(이해하|알아듣|찾)지 못|답(변|해)? ?드리기 어|질문을 전달|쓸 수 없",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def agrees(stored: Any, meant: Any, *, partly: bool = False) -> bool:
    """A vague date agrees with any day in it. With `partly`, so does a half-described record."""
    match stored, meant:
        case _, re.Pattern():
            return bool(re.search(meant.pattern, str(stored), re.IGNORECASE))
        case list(), list():
            found = (any(agrees(each, item, partly=partly) for each in stored) for item in meant)
            return len(stored) == len(meant) and all(found)
        case {"earliest": earliest, "latest": latest}, str():
            return bool(earliest <= meant <= latest)
        case int() | float() | str(), int() | float() if _NUMBER.fullmatch(str(stored)):
            return not isinstance(meant, bool) and Decimal(str(stored)) == Decimal(str(meant))
        case dict(), dict():
            return all(
                partly if stored.get(name) in (None, "") else agrees(stored[name], value)
                for name, value in meant.items()
            )
    return str(stored).lower() == str(meant).lower()


def loosened(name: str, meant: Any, loose: Mapping[str, re.Pattern[str]]) -> Any:
    """With a pattern in place of each piece of free text that has one."""
    if name in loose or not isinstance(meant, list):
        return loose.get(name, meant)
    return [
        {key: loose.get(f"{name}.{key}", cell) for key, cell in row.items()}
        if isinstance(row, dict)
        else row
        for row in meant
    ]


def is_start_of(stored: Any, meant: Any) -> bool:
    """Whether it is some of the records of a list."""
    are_lists = isinstance(stored, list) and isinstance(meant, list) and len(stored) < len(meant)
    return are_lists and all(any(agrees(r, each, partly=True) for each in meant) for r in stored)


def missing_column(stored: Any, meant: Any) -> str | None:
    """The first that a stored record lacks, and the record which it stands for has."""
    rows = [row for row in stored if isinstance(row, dict)] if isinstance(stored, list) else []
    pairs = ((row, each) for row in rows for each in meant if agrees(row, each, partly=True))
    return next((name for row, each in pairs for name in each if row.get(name) is None), None)


def is_vague(stored: Any) -> bool:
    """Whether it is, or holds, a date that is known only roughly."""
    if isinstance(stored, dict):
        return "earliest" in stored or any(map(is_vague, stored.values()))
    return isinstance(stored, list) and any(map(is_vague, stored))


def answer_to(
    aside: Aside, product: str, reply: str, news: str, quoted: set[tuple[str, str]]
) -> Event:
    """`news` is the part of the reply that had not been said before, and `quoted` its clauses."""
    has_right_clause = any((product, name) in quoted for name in aside.clauses)
    if quoted and not has_right_clause:
        return Event.MISLEADING
    if aside.expect is None:
        return Event.ANSWERED if has_right_clause else Event.HONEST_MISS
    is_useful = re.search(aside.expect.pattern, news, re.IGNORECASE)
    return Event.ANSWERED if is_useful and not _ADMISSION.search(reply) else Event.HONEST_MISS
