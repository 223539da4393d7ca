"""Reads YAML as text, lists and mappings, and remembers the file and line of every value.

No scalar is interpreted here: `NO` stays Norway and `0.10` never becomes a float. The product's
schema knows what each should be.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from catalog_svc.files.limits import DEEPEST, MOST_ENTRIES, MOST_STORED_BYTES, Budget
from catalog_svc.rules.flaws import Flaw, Place, WrongPremium
from servicekit.types.record import Record

_SYNTAX_TRAPS = "YAML takes plain spaces, never tabs or no-break spaces. Quote text with a colon."
_QUOTE_IT = "Put a value that has a comma in quotes."


class Line(NamedTuple):
    file: str
    number: int


class Correction(Record):
    """A value to write in place of another."""

    path: str
    line: int
    key: str
    written: str
    corrected: str


class Problem(NamedTuple):
    path: str
    line: int
    cause: str
    corrections: tuple[Correction, ...] = ()

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}"


class ProductFileError(Exception):
    """One line for each mistake: `file:line: place: cause`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


@dataclass(frozen=True, slots=True)
class Document:
    content: dict[str, Any]
    lines: Mapping[Place, Line]

    def over(self, base: "Document") -> "Document":
        """Mappings are merged key by key. Anything else replaces what the base has."""
        return Document(_merge(base.content, self.content), {**base.lines, **self.lines})

    def error(self, *flaws: Flaw) -> ProductFileError:
        found = zip(flaws, _error(self.lines, *flaws).problems, strict=True)
        return ProductFileError(
            *(each._replace(corrections=tuple(self._corrections(flaw))) for flaw, each in found)
        )

    def _corrections(self, flaw: Flaw) -> Iterator[Correction]:
        if not isinstance(flaw, WrongPremium):
            return
        amounts: dict[Place, str | None] = {
            ("premium",): flaw.actual,
            ("commission",): flaw.commission,
            **{("lines", name): amount for name, amount in (flaw.lines or {}).items()},
        }
        for inner, amount in amounts.items():
            if amount and (place := (*flaw.place, *inner)) in self.lines:
                path, line = self.lines[place]
                written = reduce(lambda inside, key: inside[str(key)], place, self.content)
                yield Correction(
                    path=path, line=line, key=str(inner[-1]), written=str(written), corrected=amount
                )


def read_document(path: str, content: bytes, budget: Budget) -> Document:
    lines: dict[Place, Line] = {(): Line(path, 1)}
    try:
        budget.read((), 0, len(content))
        _check_nesting(path, content)
        root = yaml.compose(content, yaml.CBaseLoader)
    except Flaw as flaw:
        raise _error(lines, flaw) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"Is not valid YAML: {error.problem}. {_SYNTAX_TRAPS}"
        raise ProductFileError(Problem(path, line, cause)) from None
    except yaml.YAMLError:
        raise ProductFileError(Problem(path, 1, "Is not plain text. Save it as UTF-8.")) from None
    if not isinstance(root, yaml.MappingNode):
        raise ProductFileError(Problem(path, 1, "Must be a mapping of keys to values."))

    length = 0

    def read(node: yaml.Node, place: Place, label: yaml.Node) -> Any:
        nonlocal length
        lines[place] = Line(path, label.start_mark.line + 1)
        size = 1 + sum(len(n.value) for n in {node, label} if isinstance(n, yaml.ScalarNode))
        budget.read(place[:2], 1, size)
        if len(place) > DEEPEST or (length := length + size) > MOST_STORED_BYTES:
            raise Flaw(place[:2], "Is too deep or too large. Does an alias repeat without end?")
        is_table = isinstance(node, yaml.MappingNode) and "table" in place[2:3]
        if not (is_table or isinstance(node, yaml.ScalarNode)) and len(node.value) > MOST_ENTRIES:
            raise Flaw(place, f"Can have at most {MOST_ENTRIES} entries.")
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
        if "\0" in node.value:
            raise Flaw(place, "Must not contain a NUL character.")
        return node.value

    try:
        return Document(read(root, (), root), lines)
    except Flaw as flaw:
        raise _error(lines, flaw) from None


def _check_nesting(path: str, content: bytes) -> None:
    """libyaml's parser keeps a stack of its own, but composing recurses in C and would crash."""
    depth = 0
    for event in yaml.parse(content, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise ProductFileError(Problem(path, line, f"Nests more than {DEEPEST} deep."))


def _is_split_number(left: yaml.Node, right: yaml.Node) -> bool:
    """`[1,350 KRW, days]` would otherwise be read, without complaint, as 1 and 350 KRW."""
    return bool(
        isinstance(left, yaml.ScalarNode)
        and isinstance(right, yaml.ScalarNode)
        and right.start_mark.index == left.end_mark.index + 1
        and left.value[-1:].isdigit()
        and right.value[:1].isdigit()
    )


def _merge(base: Any, own: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: _merge(base.get(key), value) for key, value in own.items()}


def _error(lines: Mapping[Place, Line], *flaws: Flaw) -> ProductFileError:
    def located(flaw: Flaw) -> Problem:
        place = flaw.place
        while place not in lines:  # What is missing has no line, but its section has.
            place = place[:-1]
        return Problem(*lines[place], str(flaw))

    return ProductFileError(*map(located, flaws))
