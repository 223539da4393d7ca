"""How large a file may be."""

MOST_BYTES = 50_000_000
MOST_ROWS = 200_000
# No heading or value that is read is this long, so a cell that is cut here is still refused.
MOST_CELL_LENGTH = 1_000
# How many rows, not counting empty ones, can come before a header.
MOST_TITLE_ROWS = 50

# For a workbook, which can unpack to any size.
MOST_UNPACKED_BYTES = 400_000_000
MOST_CELLS = 20_000_000
MOST_MEMORY_BYTES = 2_000_000_000
MOST_SECONDS = 60
