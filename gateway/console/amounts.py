"""An amount of money, as a member of staff types it."""

import re
import unicodedata
from decimal import Decimal

from servicekit.types.money import Money

_MARKS = {"USD": ("US$", "$"), "KRW": ("₩", "원")}
_AMOUNT = re.compile(r"(\d{1,3}(,\d{3}){1,3}|\d{1,12})(\.\d{1,4})?")


def amount_of(typed: str, currency: str) -> Money | None:
    """As "1,250.50", with or without its currency. None if it could be anything else."""
    bare = unicodedata.normalize("NFKC", typed).upper()
    for mark in (currency, *_MARKS.get(currency, ())):
        bare = bare.replace(mark, "", 1)
    if not _AMOUNT.fullmatch(bare := bare.strip()):
        return None
    try:
        return Money.of(Decimal(bare.replace(",", "")), currency)
    except ValueError:
        return None
