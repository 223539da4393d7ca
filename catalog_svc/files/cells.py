"""Rewrites a spreadsheet's figures and bands as a product file would write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from servicekit.types.markets import MARKETS
from servicekit.types.money import signs_of

# The commonest are known in every market, so that a rate in one is refused and not misread.
_CODES = sorted({"USD", "EUR", "GBP", "JPY", *(market.currency for market in MARKETS.values())})
_ANY_CURRENCY = "¤"
_SIGNS = {sign.upper(): code for code in _CODES for sign in signs_of(code)} | {"$": "USD"}
_CURRENCY = "|".join(map(re.escape, sorted([*_SIGNS, _ANY_CURRENCY], key=len, reverse=True)))
_DIGITS = r"[.,]?[0-9](?:[0-9.,'’ ]*[0-9])?"
_FIGURE = re.compile(
    rf"(?P<sign>[-−+(])?(?P<before>{_CURRENCY})? ?(?P<inner>[-−])?(?P<digits>{_DIGITS})"
    r"(?:e(?P<exponent>[-+]?[0-9]{1,2}))?"
    rf" ?(?:(?P<percent>%)|(?P<after>{_CURRENCY})|[x×])?(?P<close>\))?",
    re.IGNORECASE,
)
_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_UNITS = r"years?|yrs?|months?|days?|miles?|km|ft|feet|lbs?|kg|cc|hp|세|년|개월|일|마일"
_COUNTED_IN = rf"(?<=[0-9+]) ?(?:{_UNITS})(?![a-z])"
_BANDS = [
    (r"(.+?) ?(?:\+|(?:and|or|&) (?:over|above|more|older|up)|이상)", "{}+"),
    (r"(?:>=|≥|from) ?(.+)", "{}+"),
    (r"(?:<=|≤|up to) ?(.+)", "up to {}"),
    (r"(.+?) ?(?:(?:and|or|&) (?:under|below|less|fewer|younger)|이하)", "up to {}"),
    (r"(?:>|over|above|more than) ?(.+)", "over {}"),
    (r"(.+?) ?초과", "over {}"),
    (r"(?:<|under|below|less than) ?(.+)", "under {}"),
    (r"(.+?) ?(?:to under|to ?<|[-–—~] ?<) ?(.+)", "{} to under {}"),
    (r"(.+?) ?이상 ?(.+?) ?미만", "{} to under {}"),
    (r"(.+?) ?미만", "under {}"),
    (rf"({_DATE}|.+?) ?(?:to|[-–—~]) ?(.+)", "{} to {}"),
]


@dataclass(frozen=True, slots=True)
class Notation:
    """How one file writes numbers."""

    point: str | None  # None if nothing in the file says whether 1.250 has a fraction.
    currency: str  # The market's, which says whose dollar "$" is.

    @classmethod
    def of(cls, cells: Iterable[str], usual: str | None, currency: str) -> Self:
        points = (_point_in(digits) for cell in cells for digits in re.findall(_DIGITS, cell))
        return cls(next(filter(None, points), usual), currency)

    def unit_of(self, sign: str) -> str:
        """A currency's code for its sign. A percent sign, or nothing, stays as it is."""
        sign = sign.upper()
        is_own = sign == _ANY_CURRENCY or sign in map(str.upper, signs_of(self.currency))
        return self.currency if is_own else _SIGNS.get(sign, sign)

    def figure(self, cell: str, unit: str = "") -> str:
        """`unit` is the heading's, for a cell that has none of its own."""
        if re.fullmatch(_DATE, cell):
            return cell
        if not (match := _match(cell)):
            raise ValueError(f"'{cell}' is not a number or an amount.")
        is_negative = match["inner"] or match["sign"] in {"-", "−", "("}
        own = self.unit_of(match["percent"] or match["before"] or match["after"] or "")
        number = Decimal(f"{self._number(match['digits'])}e{match['exponent'] or 0}")
        written = f"{'-' if is_negative else ''}{number:f} {own or unit}"
        return written.strip().replace(" %", "%")

    def band(self, cell: str) -> str:
        """A cell as a band. A lone figure becomes a band of that one value."""
        if not (found := _split_band(cell)):
            raise ValueError(f"'{cell}' is not a band. Write it like 25-29, under 25 or 80+.")
        template, ends = found
        return template.format(*map(self.figure, ends))

    def end(self, cell: str) -> str:
        return self.figure(_uncounted(cell))

    def _number(self, digits: str) -> str:
        point = self.point
        if point is None and re.search(r"[.,]", digits):
            raise ValueError(
                f"'{digits}' could have a decimal point or a thousands separator. Save the file "
                "without thousands separators, and with two or four decimal places."
            )
        whole, _, fraction = digits.partition(point or ".")
        is_grouped = re.fullmatch(r"[1-9][0-9]{0,2}(?:[.,'’ ][0-9]{3})+", whole)
        if not (is_grouped or re.fullmatch(r"[0-9]*", whole)) or re.search(r"[^0-9]", fraction):
            raise ValueError(
                f"'{digits}' is not a number with '{point or '.'}' as its decimal point."
            )
        return (re.sub(r"[^0-9]", "", whole) or "0") + (f".{fraction}" if fraction else "")


def is_figure(cell: str) -> bool:
    return bool(_match(cell))


def is_band(cell: str) -> bool:
    return bool(_split_band(cell))


def unit_in(heading: str) -> str:
    """The unit that a heading gives its column: "Rate (%)", "Premium, USD"."""
    if re.search(r"%|\bpercent", heading, re.IGNORECASE):
        return "%"
    # 원 ends other words too, such as 인원.
    match = re.search(rf"(?<![^\W_])(?:{_CURRENCY})(?![^\W_])", heading, re.IGNORECASE)
    return match[0] if match else ""


def _match(cell: str) -> re.Match[str] | None:
    match = _FIGURE.fullmatch(cell)
    return match if match and (match["sign"] == "(") == bool(match["close"]) else None


def _uncounted(cell: str) -> str:
    return re.sub(_COUNTED_IN, "", cell, flags=re.IGNORECASE).removeprefix("만 ")


def _split_band(cell: str) -> tuple[str, tuple[str, ...]] | None:
    if not re.search(r"[0-9]", cell):
        return None
    bare = _uncounted(cell)
    for pattern, template in [("(.+)", "{0} to {0}"), *_BANDS]:
        match = re.fullmatch(pattern, bare, re.IGNORECASE)
        if match and all(is_figure(end) or re.fullmatch(_DATE, end) for end in match.groups()):
            return template, match.groups()
    return None


def _point_in(digits: str) -> str | None:
    """The decimal point, if these digits can be read only one way."""
    marks = re.findall(r"[.,]", digits)
    if not marks or re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", digits):
        return None
    if len(marks) > 1 and len(set(marks)) == 1:
        return "." if marks[0] == "," else ","
    return str(marks[-1])
