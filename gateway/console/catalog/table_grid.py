"""A small CSV file as a grid of inputs, and back."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from servicekit.delimited import delimiter_of

_SPARE_ROWS = 2
_MOST_INPUTS = 800  # A form can have 1,000 fields.
_MOST_COLUMNS = 26


@dataclass(frozen=True, slots=True)
class TableGrid:
    rows: list[list[str]]  # One for each line of the file, all of one width.
    delimiter: str

    @classmethod
    def of(cls, text: str) -> Self | None:
        """None if it is too large for a form, or has what an input cannot hold."""
        try:
            delimiter = delimiter_of(text)
            rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            return None
        width = max(map(len, rows), default=0)
        fits = 1 < width <= _MOST_COLUMNS and width * (len(rows) + _SPARE_ROWS) <= _MOST_INPUTS
        if not fits or any("\n" in cell for row in rows for cell in row):
            return None
        return cls([row + [""] * (width - len(row)) for row in rows], delimiter)

    @property
    def shown(self) -> list[list[str]]:
        """With empty rows at the end, to add to it."""
        return self.rows + [[""] * len(self.rows[0])] * _SPARE_ROWS

    def edited(self, posted: Mapping[str, str]) -> str | None:
        """The file with the cells that were posted, less emptied rows. None if the same."""
        rows = []
        for number, before in enumerate(self.shown, 1):
            after = [posted.get(f"cell.{number}.{n}", cell) for n, cell in enumerate(before)]
            was_a_break = number <= len(self.rows) and not any(before)
            if any(map(str.strip, after)) or was_a_break:
                rows.append(after)
        if rows == self.rows:
            return None
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter, lineterminator="\n").writerows(rows)
        return text.getvalue()
