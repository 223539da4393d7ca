"""How large a set of product files can be. The catalog and the gateway must agree on it."""

MOST_DRAFT_FILES = 200
MOST_DRAFT_BYTES = 4_000_000  # A table of every ZIP code, with its town and county, takes about 2.
# Room for them in base64, with cases to rehearse or a file that is being edited.
MOST_DRAFT_REQUEST_BYTES = 2 * MOST_DRAFT_BYTES
