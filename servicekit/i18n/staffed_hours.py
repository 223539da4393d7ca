"""A brand's staffed hours, in words."""

from datetime import datetime

from babel.dates import format_time, get_day_names, get_timezone_name

from servicekit.i18n.translator import Translator
from servicekit.types.brand import WEEKDAYS, Shift


def hours_of(t: Translator) -> str:
    """Such as "Mon to Fri 9:00 AM to 6:00 PM (Central Time)". Empty if the brand has none."""
    runs: list[list[Shift]] = []
    for shift in sorted(t.brand.staffed_hours, key=_number):
        last = runs[-1][-1] if runs else None
        if last and last.times == shift.times and _number(last) + 1 == _number(shift):
            runs[-1].append(shift)
        else:
            runs.append([shift])
    if not runs:
        return ""
    if (zone := t.brand.time_zone) != "UTC":
        zone = get_timezone_name(zone, locale=t.locale)
    return t("brand.hours.all", shifts=", ".join(_run(t, run) for run in runs), zone=zone)


def when_to_expect_a_person(t: Translator, now: datetime) -> str:
    """What to tell a customer who waits for staff. Empty if the brand has no hours."""
    if not (hours := hours_of(t)):
        return ""
    return t("brand.hours.open" if t.brand.is_staffed(now) else "brand.hours.closed", hours=hours)


def _run(t: Translator, shifts: list[Shift]) -> str:
    names = get_day_names("abbreviated", locale=t.locale)
    first, last = names[_number(shifts[0])], names[_number(shifts[-1])]
    days = first if first == last else t("brand.hours.range", first=first, last=last)
    opens, closes = shifts[0].times
    if opens == closes == opens.min:
        return t("brand.hours.all_day", days=days)
    start, end = (format_time(each, "short", locale=t.locale) for each in (opens, closes))
    return f"{days} {t('brand.hours.range', first=start, last=end)}"


def _number(shift: Shift) -> int:
    return WEEKDAYS.index(shift.day)
