"""A file's bytes as sheets of numbered rows of text."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import charset_normalizer

from orchestrator.outreach.leads.files import limits
from servicekit.errors import Code, ServiceError, Violation
from servicekit.i18n.translator import translator_for
from servicekit.workbooks.reading import WorkbookError, is_workbook, worksheets
from servicekit.workbooks.unpack import Fault

_USUAL_ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]
_SEPARATORS = ",;\t|"
# Python has codecs that no spreadsheet writes, and some of them take quadratic time.
_CHARACTER_SETS = re.compile(r"utf-(8|16|32)|cp\d|euc|iso|mac|ascii|johab|shift_jis|gb|big5")
_LINE = re.compile(r"[^\r\n]++(?:\r\n?|\n)?|\r\n?|\n")
_FIRST_FEW = 20
_MOST_HEADER_LENGTH = 100_000  # With the titles above it.


class Line(NamedTuple):
    number: int  # As a spreadsheet shows it.
    cells: list[str]


class Sheet(NamedTuple):
    name: str | None  # A CSV file has none.
    lines: Iterator[Line]
    is_hidden: bool = False


def file_error(reason: str, field: str = "file", **values: object) -> ServiceError:
    why = translator_for("en")(f"leads.files.{reason}", **values)
    return ServiceError(Code.INVALID_ARGUMENT, reason, why, [Violation(field, why)])


def label(name: str) -> str:
    """A sheet's or a column's name, fit to be stored and shown."""
    return "".join(filter(str.isprintable, " ".join(name[:100].split())))


def most_lines(content: bytes) -> int:
    """How many line ends a text file can have. A workbook's rows are counted as it is unpacked."""
    return 0 if is_workbook(content) else content.count(b"\n") + content.count(b"\r")


def sheets_of(
    content: bytes, encoding: str, is_header: Callable[[list[str]], bool]
) -> Iterable[Sheet]:
    if is_workbook(content):
        return _workbook(content)
    text = _decoded(content, encoding or _encoding_of(content))
    # Excel obeys this line, and neither shows nor counts it.
    text = re.sub(r'\A"?sep=."?(\r\n?|\n)', "", text)

    def heads_columns(separator: str) -> bool:
        rows = csv.reader(io.StringIO(text[:_MOST_HEADER_LENGTH], ""), delimiter=separator)
        return any(map(is_header, islice(filter(any, rows), limits.MOST_TITLE_ROWS + 1)))

    if max(text.count("\n"), text.count("\r")) > limits.MOST_LINES:
        raise file_error("TOO_MANY_LINES")
    separator = next(filter(heads_columns, _SEPARATORS), ",")
    if text.count(separator) > limits.MOST_CELLS:
        raise file_error("TOO_MANY_CELLS")
    return [Sheet(None, _lines(text, separator))]


def _encoding_of(content: bytes) -> str:
    with suppress(UnicodeError):  # The usual case, and a hundred times as quick to tell.
        content.decode()
        return "utf-8"
    likeliest = charset_normalizer.from_bytes(content, cp_isolation=_USUAL_ENCODINGS).best()
    return likeliest.encoding if likeliest else "utf-8"


def _decoded(content: bytes, encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
    except LookupError:
        name = ""
    if not _CHARACTER_SETS.match(name):
        raise file_error("ENCODING_UNKNOWN", "encoding")
    try:
        text = content.decode(name)
    except UnicodeError:
        text = "\0"
    if "\0" in text[:_FIRST_FEW]:  # As in UTF-16, much of which is also valid UTF-8.
        raise file_error("ENCODING_WRONG", "encoding", encoding=name.upper())
    return text.lstrip("\ufeff")


def _lines(text: str, separator: str) -> Iterator[Line]:
    lines: list[str] = []  # Those of the row that is being read.
    number, length = 1, 0

    def source() -> Iterator[str]:
        nonlocal length
        for line in _LINE.finditer(text):
            length += line.end() - line.start()
            if length > limits.MOST_ROW_LENGTH:
                raise file_error("ROW_TOO_WIDE", row=number)
            lines.append(line[0])
            yield lines[-1]

    reader = csv.reader(source(), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if len(cells) > limits.MOST_COLUMNS:
                raise file_error("ROW_TOO_WIDE", row=number)
            if len(lines) > 1:
                # A stray quote is harmless within a line, but across lines it swallows rows.
                next(csv.reader(lines, reader.dialect, strict=True))
            if cells:
                yield Line(number, cells)
            number, length = number + 1, 0
            lines.clear()
    except csv.Error:
        raise file_error("QUOTE_UNCLOSED", row=number) from None


def _workbook(content: bytes) -> Iterator[Sheet]:
    try:
        for name, is_hidden, rows in worksheets(content, limits.WORKBOOK):
            yield Sheet(label(name), (Line(*row) for row in rows), is_hidden)
    except WorkbookError as error:
        is_long = error.fault is Fault.TOO_MANY_ROWS
        raise file_error("TOO_MANY_ROWS" if is_long else f"WORKBOOK_{error.fault.name}") from None
