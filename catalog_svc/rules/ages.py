"""Ages and terms, counted in whole months.

A month that is too short to have the day of birth is complete on the first of the next. So
someone born on 29 February is a year older on 1 March, unless it is a leap year.
"""

from calendar import monthrange
from datetime import date


def age(born: date, on: date) -> int:
    return whole_months(born, on) // 12


def insurance_age(born: date, on: date) -> int:
    """Korea's 보험나이: the age, plus one from six whole months after a birthday."""
    return (whole_months(born, on) + 6) // 12


def whole_months(born: date, on: date) -> int:
    return (on.year - born.year) * 12 + on.month - born.month - (on.day < born.day)


def months_after(day: date, months: int) -> date:
    """The day on which that many whole months are complete."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    if day.day > monthrange(year, month + 1)[1]:
        return date(year, month + 2, 1)  # December is never too short.
    return date(year, month + 1, day.day)
