"""Which cells of an xlsx workbook are shown as percentages. calamine reads no formats."""

import re
from collections import defaultdict
from collections.abc import Mapping
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

_BUILT_IN = {"9", "10"}  # 0% and 0.00%.
# A percent sign that is quoted or escaped is only a decoration, and scales nothing.
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')


def percentages(book: ZipFile, sheet: str) -> Mapping[int, set[int]]:
    """By row, the columns. Both count from 1."""
    found: dict[int, set[int]] = defaultdict(set)
    if not (styles := _styles(book)):
        return found
    row = column = 0

    def note(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column
        # A row or a cell that does not say where it is follows the one before.
        match tag.rpartition(":")[2]:
            case "row":
                row, column = int(attributes.get("r", row + 1)), 0
            case "c":
                column = _column(attributes["r"]) if "r" in attributes else column + 1
                if attributes.get("s", "0") in styles:
                    found[row].add(column)

    parser = expat.ParserCreate()
    parser.StartElementHandler = note
    parser.ParseFile(book.open(_part_of(book, sheet)))
    return found


def _styles(book: ZipFile) -> set[str]:
    if "xl/styles.xml" not in book.namelist():
        return set()
    root = ElementTree.fromstring(book.read("xl/styles.xml"))
    formats = dict.fromkeys(_BUILT_IN, "%") | {
        each.get("numFmtId", ""): _LITERALS.sub("", each.get("formatCode", ""))
        for each in root.iterfind("{*}numFmts/{*}numFmt")
    }
    styles = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    return {str(n) for n, style in styles if "%" in formats.get(style.get("numFmtId", ""), "")}


def _part_of(book: ZipFile, sheet: str) -> str:
    sheets = ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    about = next(each.attrib for each in sheets if each.get("name") == sheet)
    link = next(value for name, value in about.items() if name.endswith("}id"))
    links = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _column(reference: str) -> int:
    """28 for AB7."""
    number = 0
    for letter in reference.rstrip("0123456789").upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
