"""Days written relative to today, such as `{+40:en}`, so that a file of customers never ages."""

import re
from collections.abc import Callable
from datetime import date, timedelta

_PLACEHOLDER = re.compile(r"\{([+-]?\d{1,5})(?:\.\.([+-]?\d{1,5}))?:(\w+)\}")
_ORDINALS = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}
_STYLES: dict[str, Callable[[date], str]] = {
    "iso": date.isoformat,
    "en": lambda day: f"{day:%B} {day.day}",
    "short": lambda day: f"{day:%b} {day.day}".lower(),
    "dmy": lambda day: f"{day.day} {day:%B}",
    "my": lambda day: f"{day:%B %Y}",
    "us": lambda day: f"{day.month}/{day.day}",
    "usy": lambda day: f"{day.month}/{day.day}/{day.year}",
    "th": lambda day: f"{day.day}{_ORDINALS.get(day.day, 'th')}",
    "wd": lambda day: f"{day:%A}",
    "ko": lambda day: f"{day.month}월 {day.day}일",
    "koy": lambda day: f"{day.year}년 {day.month}월 {day.day}일",
    "kd": lambda day: f"{day.day}일",
    "kwd": lambda day: f"{'월화수목금토일'[day.weekday()]}요일",
    "dot": lambda day: f"{day.month}.{day.day}",
}


def with_dates(text: str, today: date) -> str:
    """Raises ValueError for a style that does not exist."""

    def written(found: re.Match[str]) -> str:
        start, end, style = found.groups()
        if style not in _STYLES:
            raise ValueError(f"{found[0]} names no style of date. Use {', '.join(_STYLES)}.")
        first, last = (today + timedelta(days=int(days)) for days in (start, end or start))
        since, until = _STYLES[style](first), _STYLES[style](last)
        if first == last:
            return since
        until = until.split()[-1] if first.month == last.month else until  # "March 3-10"
        return f"{since}{'~' if style == 'ko' else '-'}{until}"

    return _PLACEHOLDER.sub(written, text)
