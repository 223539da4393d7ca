"""The age that a customer gives for a price before saying who they are."""

from collections.abc import Mapping
from datetime import date

from dateutil.relativedelta import relativedelta

from servicekit.types.facts import Fact

APPLICANT_AGE = "applicant_age"  # Its name among the needs, until a birth date is verified.
AGES = range(121)


def assumed_birth_date(needs: Mapping[str, Fact], today: date) -> date | None:
    """What to price on in place of a birth date: as if today were their birthday."""
    age = needs.get(APPLICANT_AGE)
    return today - relativedelta(years=age) if isinstance(age, int) else None
