"""Recognises headers that are split over two rows or pasted inside a list, and titles."""

import re
from collections.abc import Sequence
from itertools import islice, zip_longest

from orchestrator.outreach.leads.files import aliases, limits, opt_outs
from orchestrator.outreach.leads.files.columns import NAME_FIELDS, Column

_ADDRESS = re.compile(r"@|\d{3,4}[ .-]?\d{4}")
_ONLY_ADDRESS = re.compile(r"[^\s@]+@\S+|\+?(?:[ ().-]*\d){9,15}")
_MOST_ADDRESS_LENGTH = 254
_MOST_WORDED = 5  # Cells of one line that are tried as headings of addresses.
_ADDRESS_WORD = re.compile("mail|phone|mobile|cell|tel|메일|우편|폰|전화|연락처")


def has_address(*cells: str) -> bool:
    """Whether there is an email address or a phone number among them. A header has none."""
    return bool(_ADDRESS.search("\t".join(cells)))


def title_of(cells: list[str]) -> str | None:
    """The text of a line that has only one, and no address."""
    first, *others = islice(filter(str.strip, cells), 2)
    return None if others or has_address(first) else first


def loose_addresses(cells: list[str]) -> list[str]:
    """The cells that are an address and nothing else, on a line that has no header."""
    short = (text for text in cells if len(text) <= _MOST_ADDRESS_LENGTH)
    return [text for text in short if _ONLY_ADDRESS.fullmatch(text.strip())]


def looks_like_header(line: list[str], headings: set[str], below: list[str]) -> bool:
    """Whether a line in the list with these headings may head another.

    A row can have "Email" as its preferred channel, but then no address is below that cell.
    """
    if has_address(*line):
        return False
    if len(headings.intersection(line)) > 1:
        return True
    texts = [text[: limits.MOST_CELL_LENGTH] for text in line]
    worded = (place for place, text in enumerate(texts) if _ADDRESS_WORD.search(text.lower()))
    places = [place for place in islice(worded, _MOST_WORDED) if _heads_addresses(texts[place])]
    if any(has_address(*below[place : place + 1]) for place in places):
        return True
    known = (aliases.heading(text) or opt_outs.read_heading(text) for text in texts if text)
    return bool(places) and all(known)


def continues(columns: list[Column], header: list[str], below: list[str]) -> bool:
    """Whether the line below a header is its second row: it has no name and no address."""
    firsts = (
        next((column.place for column in columns if column.field in fields), len(below))
        for fields in (NAME_FIELDS, {"email"})
    )
    return not has_address(*below) and all(
        place >= len(below) or aliases.heading(f"{header[place]} {below[place]}")
        for place in firsts
    )


def joined(
    upper: list[str], lower: list[str], kept: list[str], rows: Sequence[list[str]]
) -> list[str]:
    """`kept`, which is one of the two rows, with each opt-out heading that they make together."""
    header, group = [], ""
    for place, (top, bottom, own) in enumerate(zip_longest(upper, lower, kept, fillvalue="")):
        # A merged cell, such as "Opt out" over "Email" and "SMS", has its text only in the first.
        group = top.strip() or (group if bottom and opt_outs.is_channel(bottom) else "")
        both = f"{group} {bottom.strip()}".strip()[: limits.MOST_CELL_LENGTH]
        is_opt_out = both and opt_outs.read_heading(both) and not opt_outs.read_heading(own)
        holds_addresses = is_opt_out and any(has_address(*row[place : place + 1]) for row in rows)
        header.append(both if is_opt_out and not holds_addresses else own)
    return header


def _heads_addresses(text: str) -> bool:
    _, field = aliases.heading(text) or (0, None)
    return field in {"email", "phone"}
