"""Money: integer minor units at rest and on the wire, `Decimal` in between."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from babel.numbers import get_currency_precision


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
