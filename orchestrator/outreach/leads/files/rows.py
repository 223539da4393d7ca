"""Finds each sheet's header, and takes from every row below it the cells that matter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from orchestrator.outreach.leads.files import limits, opt_outs
from orchestrator.outreach.leads.files.cells import STORED_MARKS, CellReader, Cells
from orchestrator.outreach.leads.files.columns import (
    MEANINGS,
    NAME_FIELDS,
    OPT_OUT_FIELDS,
    Answers,
    Column,
    answer_key,
    check_width,
    columns_of,
    heads_a_list,
)
from orchestrator.outreach.leads.files.opt_outs import Mark
from orchestrator.outreach.leads.files.sheets import (
    Line,
    Sheet,
    file_error,
    label,
    most_lines,
    sheets_of,
)
from servicekit.errors import Code, ServiceError, Violation, invalid
from servicekit.i18n.translator import translator_for

_ADDRESS = re.compile(r"@|\d{4}")
_MOST_NOTED = 50
_MOST_ASKED = 5  # At a time, since a refusal travels in a trailer of 8 kB.


class Row(NamedTuple):
    sheet: str | None
    number: int
    cells: Cells
    overflows: bool  # It is longer than its header, so its cells may be under the wrong headings.
    lists_leads: bool = True  # False in a list of opt-outs, which has no column of names.


@dataclass(slots=True)
class Table:
    rows: list[Row] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)
    ignored_sheets: list[str] = field(default_factory=list)


class _Body(NamedTuple):
    columns: list[Column]
    header: list[str]
    lines: Iterator[Line]


def read_table(content: bytes, encoding: str = "", meanings: Answers | None = None) -> Table:
    """Refuses a file that cannot be read. What is wrong with one row is found later.

    `meanings` has the importer's word on what a column means, by its heading.
    """
    meanings = meanings or {}
    if not set(meanings.values()) <= MEANINGS.keys():
        raise invalid("columns", f"Each must be one of {', '.join(MEANINGS)}.")
    reader = _TableReader({answer_key(heading): said for heading, said in meanings.items()})
    if most_lines(content) > limits.MOST_ROWS:  # Counting takes a fraction of what reading does.
        for sheet in sheets_of(content, encoding, reader.is_header):
            if body := reader.body(sheet):
                rows = (line for line in body.lines if line.cells != body.header)
                _check_count(sum(1 for _ in islice(rows, limits.MOST_ROWS + 1)))
    has_list = [reader.read(sheet) for sheet in sheets_of(content, encoding, reader.is_header)]
    if not any(has_list):
        raise file_error("NO_HEADER" if content.strip() else "EMPTY")
    if missing := [each for each in meanings if answer_key(each) not in reader.headings]:
        raise file_error("COLUMN_NOT_FOUND", "columns", column=label(missing[0]))
    if reader.unclear:
        raise _question(reader.unclear[:_MOST_ASKED])
    return reader.table


@dataclass(slots=True)
class _TableReader:
    answers: Answers
    table: Table = field(default_factory=Table)
    headings: set[str] = field(default_factory=set)  # Their keys, and those of the sheets' names.
    unclear: list[str] = field(default_factory=list)
    values: int = 0  # How many cells have been read.
    tried: int = 0  # How many have been tried as headings.

    def is_header(self, cells: list[str]) -> bool:
        return heads_a_list(columns_of(cells, self.answers))

    def body(self, sheet: Sheet) -> _Body | None:
        lines = (line for line in sheet.lines if "".join(line.cells).strip())
        top = list(islice(lines, limits.MOST_TITLE_ROWS + 1))
        if found := self._header(top, sheet):
            place, columns = found
            return _Body(columns, top[place].cells, chain(top[place + 1 :], lines))
        return None

    def read(self, sheet: Sheet) -> bool:
        """False if it holds no list."""
        if not (body := self.body(sheet)):
            _note(self.table.ignored_sheets, sheet.name or "")
            return False
        while body:
            body = self._read_rows(sheet, body)
        return True

    def _read_rows(self, sheet: Sheet, body: _Body) -> _Body | None:
        """Stops at a header with other columns, and returns the list that it heads."""
        check_width(body.columns)
        headings, following = set(filter(None, body.header)), None
        columns = sorted((each for each in body.columns if each.field), key=attrgetter("rank"))
        lists_leads = any(column.field in NAME_FIELDS for column in columns)
        reader, for_all = CellReader(columns, len(body.header)), self._said_by_name(sheet)
        for number, line in body.lines:
            if line == body.header:  # Lists that were pasted together each bring their header.
                continue
            if _is_like(headings, line) and heads_a_list(others := self._try(line)):
                following = _Body(others, line, body.lines)
                break
            cells, overflows = reader.read(line) | for_all, reader.overflows(line)
            self.table.rows.append(Row(sheet.name, number, cells, overflows, lists_leads))
            _check_count(len(self.table.rows))
            if self.values + reader.values > limits.MOST_VALUES:
                raise file_error("TOO_MANY_CELLS")
        self.values += reader.values
        _note(self.unclear, *reader.unclear)
        self.headings.update(answer_key(column.heading) for column in body.columns)
        unread = (each.heading for each in body.columns if not (each.field and each.is_known))
        _note(self.table.ignored_columns, *unread)
        return following

    def _try(self, cells: list[str]) -> list[Column]:
        columns = columns_of(cells, self.answers)
        self.tried += len(columns)
        if self.tried > limits.MOST_TRIED_AS_HEADINGS:
            raise file_error("TOO_MANY_COLUMNS")
        return columns

    def _header(self, top: list[Line], sheet: Sheet) -> tuple[int, list[Column]] | None:
        candidates = []
        is_named_so = bool(sheet.name and opt_outs.read_heading(sheet.name))
        for place, line in enumerate(top):
            candidates.append(columns := self._try(line.cells))
            has_address = any(column.field in {"email", "phone"} for column in columns)
            if heads_a_list(columns) or (is_named_so and has_address):
                return place, columns
        # Failing that, a heading such as "Unsubscribed" with the addresses themselves under it.
        for place, (columns, (_, below)) in enumerate(zip(candidates, top[1:], strict=False)):
            marked = (column.place for column in columns if column.field in OPT_OUT_FIELDS)
            if any("@" in "".join(below[each : each + 1]) for each in marked):
                return place, columns
        return None

    def _said_by_name(self, sheet: Sheet) -> Cells:
        """A sheet called "Unsubscribed" may need no column to say so, and is asked about."""
        if not sheet.name or not opt_outs.read_heading(sheet.name):
            return {}
        self.headings.add(key := answer_key(sheet.name))
        if key not in self.answers:
            _note(self.unclear, sheet.name)
        name = MEANINGS[self.answers.get(key, "ignore")]
        return {name: [STORED_MARKS[Mark.YES]]} if name in OPT_OUT_FIELDS else {}


def _is_like(headings: set[str], line: list[str]) -> bool:
    """Whether a line looks like another header. A row with an address in it never does."""
    return len(headings.intersection(line)) > 1 and not _ADDRESS.search("".join(line))


def _check_count(rows: int) -> None:
    if rows > limits.MOST_ROWS:
        raise file_error("TOO_MANY_ROWS")


def _question(headings: list[str]) -> ServiceError:
    t = translator_for("en")
    why = t("leads.import.question", column=headings[0])
    asked = (Violation(f"columns.{each}", t("leads.import.meaning_needed")) for each in headings)
    return ServiceError(Code.INVALID_ARGUMENT, "COLUMN_UNCLEAR", why, asked)


def _note(noted: list[str], *names: str) -> None:
    for shown in map(label, names):
        if shown and shown not in noted and len(noted) < _MOST_NOTED:
            noted.append(shown)
