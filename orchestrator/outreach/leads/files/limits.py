"""How large a file may be."""

from servicekit.workbooks.unpack import Limits

MOST_BYTES = 50_000_000
MOST_ROWS = 200_000
# These count the empty ones too. Excel saves up to 1,048,576 rows and 16,384 columns of nothing.
MOST_LINES = 2_000_000
MOST_COLUMNS = 16_384
MOST_CELLS = 20_000_000
MOST_ROW_LENGTH = 1_000_000
MOST_HEADINGS = 1_000
MOST_REPEATS = 20  # Columns for one field, such as phone numbers.
MOST_VALUES = 4_000_000  # Filled cells in the columns that are read.
# No heading or value that is read is this long, so a cell that is cut here is still refused.
MOST_CELL_LENGTH = 1_000
# How many rows, not counting empty ones, can come before a header.
MOST_TITLE_ROWS = 50
MOST_TRIED_AS_HEADINGS = 100_000  # Cells, over all sheets. Each costs far more than a value.

# For a workbook, which can unpack to any size.
MOST_UNPACKED_BYTES = 400_000_000
MOST_XML_TAGS = 50_000_000  # As many as real cells have in that many bytes.
MOST_MEMORY_BYTES = 2_000_000_000
WORKBOOK = Limits(
    rows=MOST_ROWS,
    title_rows=MOST_TITLE_ROWS + 1,
    cells=MOST_CELLS,
    cell_length=MOST_CELL_LENGTH,
    unpacked_bytes=MOST_UNPACKED_BYTES,
    xml_tags=MOST_XML_TAGS,
    memory_bytes=MOST_MEMORY_BYTES,
    seconds=60,
)
