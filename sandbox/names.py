"""Names and numbers, in the one form in which the registers compare them."""

import re
import unicodedata


def comparable(text: str) -> str:
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", text)).casefold()
