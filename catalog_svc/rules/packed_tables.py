"""Packs a long rate table for storage, since a definition travels with every sale.

In place of `table`, its step has `packed_table`: the JSON of `[headings, rows]`, compressed with
zlib and written in base64. Each heading starts with one digit, which says how many characters it
shares with the one before, and has only the rest. A rate for every ZIP code takes about 150 kB.
"""

import base64
import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

STEP_SECTIONS = ("derived", "rating", "commission")
_MOST_PLAIN_ROWS = 1_000
_MOST_UNPACKED_BYTES = 20_000_000
_PACKED = "packed_table"

_Step = dict[str, Any]


def packed(content: Mapping[str, Any]) -> dict[str, Any]:
    return _with_steps(content, _pack)


def unpacked(content: Mapping[str, Any]) -> dict[str, Any]:
    """Raises ValueError if a table is not as `packed` leaves it."""
    return _with_steps(content, _unpack)


def _with_steps(content: Mapping[str, Any], change: Callable[[_Step], _Step]) -> dict[str, Any]:
    """Nothing may have been validated yet, so whatever is misshapen is left as it is."""
    return dict(content) | {
        section: {n: change(step) if isinstance(step, dict) else step for n, step in steps.items()}
        for section in STEP_SECTIONS
        if isinstance(steps := content.get(section), dict)
    }


def _pack(step: _Step) -> _Step:
    table = step.get("table")
    if not isinstance(table, dict) or len(table) <= _MOST_PLAIN_ROWS:
        return step
    text = json.dumps([list(_shortened(table)), list(table.values())], separators=(",", ":"))
    return _renamed(step, "table", _PACKED, base64.b64encode(zlib.compress(text.encode())).decode())


def _unpack(step: _Step) -> _Step:
    if _PACKED not in step:
        return step
    try:
        text = zlib.decompressobj().decompress(
            base64.b64decode(step[_PACKED]), _MOST_UNPACKED_BYTES
        )
        headings, rows = json.loads(text)
        return _renamed(step, _PACKED, "table", dict(zip(_in_full(headings), rows, strict=True)))
    except (zlib.error, TypeError, LookupError):
        raise ValueError("A packed table is damaged.") from None


def _shortened(headings: Iterable[str]) -> Iterator[str]:
    last = ""
    for heading in headings:
        shared = next(n for n in range(min(len(last), 9), -1, -1) if heading.startswith(last[:n]))
        yield f"{shared}{heading[shared:]}"
        last = heading


def _in_full(shortened: Iterable[str]) -> Iterator[str]:
    last = ""
    for each in shortened:
        last = last[: int(each[0])] + each[1:]
        yield last


def _renamed(step: _Step, old: str, new: str, value: Any) -> _Step:
    return dict((new, value) if key == old else (key, item) for key, item in step.items())
