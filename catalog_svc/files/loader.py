"""Loads one product, or one market's rules, with the parts and rate tables that it names."""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from catalog_svc.files.documents import Document, Problem, ProductFileError, read_document
from catalog_svc.files.limits import MOST_PARTS, MOST_STORED_BYTES, Budget
from catalog_svc.files.rate_tables import TableStep, page_for, read_table
from catalog_svc.files.table_files import Page, read_pages
from catalog_svc.rules.definitions import Definition, serialize
from catalog_svc.rules.examples import wrong_examples
from catalog_svc.rules.flaws import Flaw, Place, at
from catalog_svc.rules.operations import TABLE_OPERATIONS
from catalog_svc.rules.packed_tables import STEP_SECTIONS
from catalog_svc.rules.publish_checks import checked
from catalog_svc.rules.terms import Terms
from servicekit.types.markets import MARKETS
from servicekit.workbooks.reading import is_workbook

# Takes a path with forward slashes. Gives the name under which it found the file, and its bytes.
Opener = Callable[[str], tuple[str, bytes] | None]

# What opening a workbook counts for in a draft's budget, since each takes a process.
_WORKBOOK_CHARACTERS = 250_000

# pydantic's own words for these are a programmer's.
_CAUSES = {
    "extra_forbidden": "Is not a known key.",
    "missing": "Is required.",
    "model_type": "Must be a mapping of keys to values.",
    "dict_type": "Must be a mapping of keys to values.",
    "string_type": "Must be a single value.",
}


@dataclass(frozen=True, slots=True)
class LoadedDefinition:
    path: str
    files: Mapping[str, bytes]  # Itself, and all that it names.
    document: Document
    definition: Definition

    @property
    def text(self) -> str:
        """As JSON, with its parts and tables written in. This is what a version stores."""
        return serialize(self.document.content)


def load(
    path: str, opener: Opener, budget: Budget | None = None, *, skip_examples: bool = False
) -> LoadedDefinition:
    """Checks its schema and its formulas, and runs its examples. A draft shares `budget`."""
    budget = budget or Budget()
    if (found := opener(path)) is None:
        raise ProductFileError(Problem(path, 1, "There is no such file."))
    files = dict([found])

    def beside(document: Document, place: Place, name: object) -> tuple[str, bytes]:
        folder = posixpath.dirname(document.lines[place].file)
        wanted = posixpath.normpath(posixpath.join(folder, str(name).replace("\\", "/")))
        if (named := opener(wanted)) is None:
            raise document.error(Flaw(place, f"There is no file {wanted}."))
        files.update([named])
        return named

    own = read_document(*found, budget)
    included = own.content.pop("include", [])
    names = included if isinstance(included, list) else [included]
    parts = dict(beside(own, ("include",), name) for name in names[:MOST_PARTS])
    if len(parts) < len(names):
        raise own.error(Flaw(("include",), f"Can name at most {MOST_PARTS} parts, each once."))
    document = Document({}, {})
    for name, content in parts.items():
        part = read_document(name, content, budget)
        if "include" in part.content:
            raise part.error(Flaw(("include",), "A part cannot include another."))
        document = part.over(document)
    document = own.over(document)

    opened: dict[str, list[Page]] = {}  # Several steps can read one file.
    lines = dict(document.lines)
    for place, step, operation in _steps_with_files(document.content):
        name, content = beside(document, place, step["table"])
        with located(document), at(*place[:-1]):
            wanted = _table_step(step, operation, document.content.get("market"))
            if name not in opened:
                budget.read((), 0, _WORKBOOK_CHARACTERS if is_workbook(content) else 0)
                opened[name] = read_pages(name, content)
            page = page_for(name, opened[name], wanted)
            budget.read((), 0, len(content) if page.delimiter else page.size)
            table = read_table(name, page, wanted)
            budget.read((), len(table.lines), 0)
        step["table"] = table.content
        lines |= {(*place, *inner): line for inner, line in table.lines.items()}
    document = Document(document.content, lines)

    with located(document):
        if len(serialize(document.content).encode()) > MOST_STORED_BYTES:
            raise Flaw((), f"With its parts and tables, it is over {MOST_STORED_BYTES // 1000} kB.")
        definition = checked(document.content)
        if isinstance(definition, Terms):
            budget.run_examples(definition.product)
            if not skip_examples and (wrong := list(wrong_examples(definition))):
                raise document.error(*wrong)
    return LoadedDefinition(found[0], files, document, definition)


@contextmanager
def located(document: Document) -> Iterator[None]:
    """Gives a file and a line to any mistake that is found inside."""
    try:
        yield
    except ValidationError as error:
        raise document.error(*map(_flaw, error.errors())) from None
    except Flaw as flaw:
        raise document.error(flaw) from None


def _steps_with_files(content: dict[str, Any]) -> Iterator[tuple[Place, dict[str, Any], str]]:
    """Nothing has been validated yet, so whatever is misshapen is left for that."""
    for section in STEP_SECTIONS:
        steps = content.get(section)
        for name, step in steps.items() if isinstance(steps, dict) else ():
            if isinstance(step, dict) and isinstance(step.get("table"), str):
                for operation in sorted(step.keys() & TABLE_OPERATIONS.keys())[:1]:
                    yield (section, name, "table"), step, operation


def _table_step(step: dict[str, Any], operation: str, market: object) -> TableStep:
    """Takes out of the step what only says where in its file the rates are."""
    column, sheet, columns = step.pop("column", ""), step.pop("sheet", ""), step.pop("columns", {})
    if not isinstance(columns, dict):
        raise Flaw(("columns",), "Must give the keys for each heading: {Male NS: [MALE, no]}.")
    return TableStep(
        operation,
        _listed(step[operation]) or ("",),
        MARKETS[str(market)].currency if str(market) in MARKETS else "",
        column=str(column) or None,
        columns={heading: _listed(keys) for heading, keys in columns.items()},
        sheet=str(sheet) or None,
        gives_text=step.get("gives") == "class",
    )


def _listed(written: object) -> tuple[str, ...]:
    return tuple(map(str, written if isinstance(written, list) else [written]))


def _flaw(error: ErrorDetails) -> Flaw:
    place = tuple(key for key in error["loc"] if key != "[key]")
    return Flaw(place, _CAUSES.get(error["type"]) or error["msg"].removeprefix("Value error, "))
