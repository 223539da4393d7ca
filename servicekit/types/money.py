"""Money: integer minor units at rest and on the wire, `Decimal` in between."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Self

from babel import localedata
from babel.numbers import get_currency_precision, get_currency_symbol

_LOCAL_SIGNS = {"KRW": "원"}


@dataclass(frozen=True, slots=True)
class Money:
    amount_minor: int
    currency: str

    @classmethod
    def of(cls, amount: Decimal, currency: str) -> Self:
        """Refuses fractions of a minor unit: rounding is the caller's decision."""
        minor = amount.scaleb(get_currency_precision(currency))
        if minor != minor.to_integral_value():
            raise ValueError(f"{amount} has more decimal places than {currency} allows")
        return cls(int(minor), currency)

    @property
    def amount(self) -> Decimal:
        return Decimal(self.amount_minor).scaleb(-get_currency_precision(self.currency))


@cache
def signs_of(currency: str) -> tuple[str, ...]:
    """What marks an amount as being in a currency, the longest first: AUD, AU$, A$ and $."""
    abroad = get_currency_symbol(currency, "en")
    # A code starts with its country's, but for the few such as EUR.
    home = f"en_{currency[:2]}"
    signs = {currency, abroad, _LOCAL_SIGNS.get(currency, currency)}
    signs.add(get_currency_symbol(currency, home) if localedata.exists(home) else abroad)
    if any(sign.endswith("$") for sign in signs):
        signs |= {"$", f"{currency[:2]}$"}
    return tuple(sorted(signs, key=lambda sign: (-len(sign), sign)))
