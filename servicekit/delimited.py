"""Text in rows and cells, as spreadsheets save it."""

import csv
import io
from collections import Counter

_DELIMITERS = ",;\t|"
_SAMPLE = 50_000  # Characters.


def delimiter_of(text: str) -> str:
    """The one that splits most rows to the same width. Raises csv.Error."""

    def fit(delimiter: str) -> int:
        sample = io.StringIO(text[:_SAMPLE], newline=None)
        rows = csv.reader(sample, delimiter=delimiter, skipinitialspace=True)
        widths = Counter(len(row) for row in rows if sum(bool(cell.strip()) for cell in row) > 1)
        return max(widths.values(), default=0)

    return max(_DELIMITERS, key=fit)
