"""Reads YAML as text, lists and mappings, and remembers the file and line of every value.

No scalar is interpreted here: `NO` stays Norway and `0.10` never becomes a float. The product's
schema knows what each should be.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from catalog_svc.rules.flaws import Flaw, Place

_DEEPEST = 20
_MOST_VALUES = 100_000
_SYNTAX_TRAPS = "YAML is indented with spaces, never tabs. Quote text that has a colon."
_QUOTE_IT = "Put a value that has a comma in quotes."


class Line(NamedTuple):
    file: Path
    number: int


class ProductFileError(Exception):
    """One line for each mistake: `file:line: place: cause`."""


@dataclass(frozen=True, slots=True)
class Document:
    content: dict[str, Any]
    lines: Mapping[Place, Line]

    def over(self, base: "Document") -> "Document":
        """Mappings are merged key by key. Anything else replaces what the base has."""
        return Document(_merge(base.content, self.content), {**base.lines, **self.lines})

    def error(self, *flaws: Flaw) -> ProductFileError:
        return _error(self.lines, *flaws)


def read_document(path: Path) -> Document:
    try:
        root = yaml.compose(path.read_bytes(), yaml.CBaseLoader)
    except OSError as error:
        raise ProductFileError(f"{path}: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"Is not valid YAML: {error.problem}. {_SYNTAX_TRAPS}"
        raise ProductFileError(f"{path}:{line}: {cause}") from None
    except yaml.YAMLError:
        raise ProductFileError(f"{path}: Is not plain text. Save it as UTF-8.") from None
    if not isinstance(root, yaml.MappingNode):
        raise ProductFileError(f"{path}:1: Must be a mapping of keys to values.")

    lines: dict[Place, Line] = {(): Line(path, 1)}

    def read(node: yaml.Node, place: Place, label: yaml.Node) -> Any:
        lines[place] = Line(path, label.start_mark.line + 1)
        if len(place) > _DEEPEST or len(lines) > _MOST_VALUES:
            raise Flaw(place[:2], "Is too deep or too large. Does an alias repeat without end?")
        if isinstance(node, yaml.SequenceNode):
            if any(_is_split_number(*pair) for pair in pairwise(node.value)):
                raise Flaw(place, f"A comma splits a number in brackets. {_QUOTE_IT}")
            return [read(item, (*place, n), item) for n, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            mapping = {}
            for key, value in node.value:
                if not isinstance(key, yaml.ScalarNode):
                    raise Flaw(place, "Text that starts with a brace must be in quotes.")
                item = read(value, (*place, key.value), key)
                if key.value in mapping:
                    raise Flaw((*place, key.value), "Is given twice.")
                mapping[key.value] = item
            return mapping
        if not node.style and node.value in {"", "~", "null"}:  # type: ignore[attr-defined]
            raise Flaw(place, f"Has no value. Is there a comma inside braces? {_QUOTE_IT}")
        return node.value

    try:
        return Document(read(root, (), root), lines)
    except Flaw as flaw:
        raise _error(lines, flaw) from None


def _is_split_number(left: yaml.Node, right: yaml.Node) -> bool:
    """`[1,350 KRW, days]` would otherwise be read, without complaint, as 1 and 350 KRW."""
    return bool(
        right.start_mark.index == left.end_mark.index + 1
        and str(left.value)[-1:].isdigit()
        and str(right.value)[:1].isdigit()
    )


def _merge(base: Any, own: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: _merge(base.get(key), value) for key, value in own.items()}


def _error(lines: Mapping[Place, Line], *flaws: Flaw) -> ProductFileError:
    def located(flaw: Flaw) -> str:
        place = flaw.place
        while place not in lines:  # What is missing has no line, but its section has.
            place = place[:-1]
        return f"{lines[place].file}:{lines[place].number}: {flaw}"

    return ProductFileError("\n".join(map(located, flaws)))
