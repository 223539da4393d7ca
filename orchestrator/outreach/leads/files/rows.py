"""Finds each sheet's header, and takes from every row below it the cells that matter."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise, zip_longest
from operator import attrgetter
from typing import NamedTuple

from orchestrator.outreach.leads.files import headers, limits, opt_outs
from orchestrator.outreach.leads.files.cells import STORED_MARKS, CellReader, Cells, objecting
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
from orchestrator.outreach.leads.files.objections import read_objection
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

_MOST_NOTED = 50
_MOST_ASKED = 5  # At a time, since a refusal travels in a trailer of 8 kB.


class Row(NamedTuple):
    sheet: str | None
    number: int
    cells: Cells
    overflows: bool  # It is longer than its header, so its cells may be under the wrong headings.
    lists_leads: bool = True  # False where only objections are read, as in a list with no names.


@dataclass(slots=True)
class Table:
    rows: list[Row] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)
    ignored_sheets: list[str] = field(default_factory=list)
    samples: dict[str, str] = field(default_factory=dict)  # By heading, from the first row.


class _Body(NamedTuple):
    columns: list[Column]  # Empty if the sheet has no header.
    header: list[str]
    lines: Iterator[tuple[Line, Line]]  # Each with the one below it.
    title: str | None = None  # The one above the header that speaks of opting out.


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
            if (body := reader.body(sheet)).columns:
                rows = (line for line, _ in body.lines if line.cells != body.header)
                _check_count(sum(1 for _ in islice(rows, limits.MOST_ROWS + 1)))
    has_list = [reader.read(sheet) for sheet in sheets_of(content, encoding, reader.is_header)]
    if not any(has_list):
        raise file_error("NO_HEADER" if content.strip() else "EMPTY")
    if missing := [each for each in meanings if answer_key(each) not in reader.headings]:
        raise file_error("COLUMN_NOT_FOUND", "columns", column=label(missing[0]))
    if reader.unclear:
        raise _question(reader.unclear[:_MOST_ASKED])
    return reader.table


def likely_headings(content: bytes, encoding: str) -> dict[str, str]:
    """For a file in which no header is known: each cell above its first address, with a sample."""
    for sheet in sheets_of(content, encoding, lambda cells: sum(map(bool, cells)) > 1):
        top = islice(
            (line.cells for line in sheet.lines if any(line.cells)), limits.MOST_TITLE_ROWS
        )
        for above, cells in pairwise(top):
            if "@" in "".join(cells) and not sheet.is_hidden:
                return {} if headers.has_address(*above) else _samples(above, cells)
    return {}


def _samples(header: list[str], line: list[str]) -> dict[str, str]:
    pairs = zip_longest(header[: limits.MOST_HEADINGS], line[: limits.MOST_HEADINGS], fillvalue="")
    return {label(heading): label(cell) for heading, cell in pairs if label(heading)}


@dataclass(slots=True)
class _TableReader:
    answers: Answers
    table: Table = field(default_factory=Table)
    headings: set[str] = field(default_factory=set)  # Their keys, and those of titles.
    unclear: list[str] = field(default_factory=list)
    values: int = 0  # How many cells have been read.
    tried: int = 0  # How many have been tried as headings.

    def is_header(self, cells: list[str]) -> bool:
        return heads_a_list(columns_of(cells, self.answers))

    def body(self, sheet: Sheet) -> _Body:
        lines = (line for line in sheet.lines if "".join(line.cells).strip())
        top = list(islice(lines, limits.MOST_TITLE_ROWS + 1))

        def from_place(place: int) -> Iterator[tuple[Line, Line]]:
            return pairwise(chain(top[place:], lines, [Line(0, [])]))

        if not (found := self._header(top, sheet)):
            return _Body([], [], from_place(0))
        place, columns = found
        above, header = [line.cells for line in top[:place]], top[place].cells
        below = [line.cells for line in top[place + 1 :]]
        whole = header
        # A line with text only in its first cell is a title.
        if above and "".join(above[-1][1:]).strip():
            whole = headers.joined(above[-1], header, whole, below)
        if below and headers.continues(columns, header, below[0]):
            whole, before = headers.joined(header, below[0], whole, below), whole
            place += whole != before
        title = next(filter(None, map(_opt_out_title, above)), None) if whole == header else None
        padded = header + [""] * (len(whole) - len(header))
        return _Body(columns_of(whole, self.answers), padded, from_place(place + 1), title)

    def read(self, sheet: Sheet) -> bool:
        """False if it holds no list that can be seen."""
        first = self.body(sheet)
        if first.columns:
            body: _Body | None = first
            while body:
                body = self._read_rows(sheet, body)
        elif sheet.name:
            self._read_headerless(sheet, first)
        if sheet.is_hidden or not first.columns:
            _note(self.table.ignored_sheets, sheet.name or "")
            return False
        return True

    def _read_rows(self, sheet: Sheet, body: _Body) -> _Body | None:
        """Stops at a header with other columns, and returns the list that it heads."""
        check_width(body.columns)
        headings, following = set(filter(None, body.header)), None
        columns = sorted((each for each in body.columns if each.field), key=attrgetter("rank"))
        spoken_for = {each.place for each in body.columns if each.field or each.is_known}
        others = [place for place in range(len(body.header)) if place not in spoken_for]
        reader, fields = CellReader(columns, others, len(body.header)), {c.field for c in columns}
        lists_leads = bool(fields & NAME_FIELDS) and not sheet.is_hidden
        title = None  # Of the lines that follow, if it speaks of opting out.
        for_all = self._said_by(sheet.name)
        if not fields & OPT_OUT_FIELDS:
            for_all |= self._said_by(body.title)
        for (number, line), below in body.lines:
            if line == body.header:  # Lists that were pasted together each bring their header.
                continue
            is_like = headers.looks_like_header(line, headings, below.cells)
            if is_like and heads_a_list(found := self._try(line)):
                following = _Body(found, line, body.lines, title)
                break
            if title and headers.has_address(*line):
                for_all, title = for_all | self._said_by(title), None
            title = _opt_out_title(line) or title
            if not self.table.rows:
                self.table.samples |= _samples(body.header, line)
            cells, overflows = reader.read(line) | for_all, reader.overflows(line)
            if not sheet.is_hidden or _objects(cells):
                self._add(Row(sheet.name, number, cells, overflows, lists_leads))
            if self.values + reader.values > limits.MOST_VALUES:
                raise file_error("TOO_MANY_CELLS")
        self.values += reader.values
        _note(self.unclear, *reader.unclear)
        self.headings.update(answer_key(column.heading) for column in body.columns)
        if not sheet.is_hidden:
            unread = (each.heading for each in body.columns if not (each.field and each.is_known))
            _note(self.table.ignored_columns, *unread)
        return following

    def _read_headerless(self, sheet: Sheet, body: _Body) -> None:
        """Takes the addresses that stand beside an opt-out, or below words that speak of one."""
        label_above = sheet.name if opt_outs.read_heading(sheet.name or "") else None
        for (number, line), _ in body.lines:
            if not (addresses := headers.loose_addresses(line)):
                if not label_above and (said := objecting(line)):
                    label_above = said[0]
                continue
            cells = {"email": addresses, "other_status": objecting(line)}
            cells |= self._said_by(label_above)
            if _objects(cells):
                self._add(Row(sheet.name, number, cells, overflows=False, lists_leads=False))

    def _add(self, row: Row) -> None:
        self.table.rows.append(row)
        _check_count(len(self.table.rows))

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

    def _said_by(self, title: str | None) -> Cells:
        """A list called "Unsubscribed" may need no column to say so, and is asked about."""
        if not title or not (opt_outs.read_heading(title) or objecting([title])):
            return {}
        self.headings.add(key := answer_key(title))
        if key not in self.answers:
            _note(self.unclear, title)
        name = MEANINGS[self.answers.get(key, "ignore")]
        return {name: [STORED_MARKS[Mark.YES]]} if name in OPT_OUT_FIELDS else {}


def _opt_out_title(line: list[str]) -> str | None:
    title = headers.title_of(line)
    return title if title and (said := opt_outs.read_heading(title)) and said.is_plain else None


def _objects(cells: Cells) -> bool:
    objection = read_objection(cells)
    return objection is not None and not objection.is_unreadable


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
