"""What differs between two definitions, value by value."""

from collections.abc import Iterator
from typing import Any

from servicekit.types.record import Record


class Difference(Record):
    place: str
    before: str
    after: str


def differences(before: Any, after: Any, place: str = "") -> Iterator[Difference]:
    """None stands for a value that is not there."""
    if before == after and not isinstance(before, dict):
        return
    old, new = _entries(before), _entries(after)
    if old is None or new is None:
        yield Difference(place=place, before=_shown(before), after=_shown(after))
        return
    # The order of needs, steps and rules is part of what a product means.
    was, now = [key for key in old if key in new], [key for key in new if key in old]
    if was != now:
        yield Difference(place=f"{place} (order)".strip(), before=_shown(was), after=_shown(now))
    for key in old | new:
        yield from differences(old.get(key), new.get(key), f"{place}.{key}".removeprefix("."))


def _entries(value: Any) -> dict[str, Any] | None:
    """None for what is shown whole: a single value, or a list of them."""
    if value is None or isinstance(value, dict):
        return value or {}
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return {str(position): item for position, item in enumerate(value)}
    return None


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_shown(item)}" for key, item in value.items()) + "}"
    return value or ""
