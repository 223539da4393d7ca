"""Whether a stored value is what the customer meant, and how a side question fared. No I/O."""

import re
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


def agrees(stored: Any, meant: Any, *, partly: bool = False) -> bool:
    """A vague date agrees with any day in it. With `partly`, so does a half-described record."""
    match stored, meant:
        case list(), list():
            found = (any(agrees(each, item, partly=partly) for each in stored) for item in meant)
            return len(stored) == len(meant) and all(found)
        case {"earliest": earliest, "latest": latest}, str():
            return bool(earliest <= meant <= latest)
        case int(), float():
            return bool(stored == meant)
        case dict(), dict():
            return all(
                partly if stored.get(name) is None else agrees(stored[name], value)
                for name, value in meant.items()
            )
    return str(stored).lower() == str(meant).lower()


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
