"""Which cells of an xlsx workbook are percentages or amounts. calamine reads no formats."""

import re
from collections import defaultdict
from collections.abc import Mapping
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

# Excel shows the built-in formats for money with its own machine's sign, here the generic one.
_BUILT_IN = dict.fromkeys(["9", "10"], "%") | dict.fromkeys(["5", "6", "7", "8", "42", "44"], "¤")
# In [$€-407] the dollar sign only opens the name of a currency, and [$-409] has none.
_NAMED_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
# A percent sign that is quoted or escaped is only a decoration, and scales nothing.
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')


def signs_shown(book: ZipFile, sheet: str) -> Mapping[int, Mapping[int, str]]:
    """By row and then by column, both from 1: "%", or the sign of a currency."""
    found: dict[int, dict[int, str]] = defaultdict(dict)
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
                if sign := styles.get(attributes.get("s", "0")):
                    found[row][column] = sign

    parser = expat.ParserCreate()
    parser.StartElementHandler = note
    parser.ParseFile(book.open(_part_of(book, sheet)))
    return found


def _styles(book: ZipFile) -> dict[str, str]:
    if "xl/styles.xml" not in book.namelist():
        return {}
    root = ElementTree.fromstring(book.read("xl/styles.xml"))
    signs = _BUILT_IN | {
        each.get("numFmtId", ""): _sign_in(each.get("formatCode", ""))
        for each in root.iterfind("{*}numFmts/{*}numFmt")
    }
    styles = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    return {str(n): sign for n, style in styles if (sign := signs.get(style.get("numFmtId", "")))}


def _sign_in(code: str) -> str:
    if "%" in _LITERALS.sub("", code):
        return "%"
    if (named := _NAMED_CURRENCY.search(code)) and named[1]:
        return named[1]
    sign = re.search(r"[A-Z]{0,2}\$|[₩€£¥원]", _NAMED_CURRENCY.sub("", code))
    return sign[0] if sign else ""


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
