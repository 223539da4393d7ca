"""The ways of writing a day in English. Numbers are already digits."""

import re
from dataclasses import replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from orchestrator.nlu import days
from orchestrator.nlu.days import LAST, DateGrammar, Day, When
from orchestrator.nlu.en.holidays import FEASTS
from orchestrator.nlu.text import BLANK
from servicekit.types.facts import VagueDate

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_STEPS = {"last": -1, "previous": -1, "past": -1, "this": 0, "the": 0, "current": 0, "same": 0}
_STEPS |= {"next": 1, "following": 1, "coming": 1, "upcoming": 1}
_PARTS = {"early": days.EARLY, "earlier": days.WHOLE, "beginning": days.EARLY, "start": days.EARLY}
_PARTS |= {"mid": days.MIDDLE, "middle": days.MIDDLE, "late": days.LATE, "end": days.LATE}
_SEASONS = {"spring": 3, "summer": 6, "fall": 9, "autumn": 9, "winter": 12}

_MONTH_NAME = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_WEEKDAY_NAME = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)(?![a-z])"
)
_MONTH = f"(?P<month>{_MONTH_NAME})"
_WEEKDAY = f"(?P<weekday>{_WEEKDAY_NAME})"
_ON_WEEKDAY = rf"(?:{_WEEKDAY}\.?,? ?)?"
_NOT_COUNTING = (
    r"(?![\d:]|[,.]\d{3}(?!\d)| ?(?:[ap]m|people|of us"
    r"|(?:day|night|week|year|person|passenger|adult|ticket)s?)\b(?! of ))"
)
_NUMBER = rf"(?<![\d:])(?P<day>[0-3]?\d){_NOT_COUNTING}"
_TH = r" ?(?:st|nd|rd|th)(?![a-z])"
_DAY = rf"(?:the )?{_NUMBER}(?:{_TH})?"
_STEP = rf"(?P<step>{'|'.join(_STEPS)})"
_SEASON = rf"(?P<season>{'|'.join(_SEASONS)})"
_FULL_YEAR = r"(?P<year>(?:19|20)\d\d)(?!\d)"
_CLOSING_PAIR = r"\d\d(?:$|[.!?]| (?:to|-|until|till|through) )"  # The 28 of "Jun 15, 28".
_YEAR = (
    rf"(?:[ ,./-]{{0,3}}(?:of |in )?(?:{_FULL_YEAR}|(?P<years>last|this|next) year)"
    rf"|(?:,? '| of |,? (?=[4-9]|3[2-9]|0)|, ?(?={_CLOSING_PAIR}))(?P<yy>\d\d){_NOT_COUNTING})?"
)
_UNIT = r"(?P<unit>day|week|wk|fortnight|month|year|yr)s?"
_COUNT = r"(?P<count>\d{1,3}|an?|(?:a )?(?:few|couple(?: of)?)|several)(?: more)?"
_LARGER = r"(?P<larger>(?:\d\d? (?:year|month|week)s?,? (?:and )?){1,3})?"
_ABOUT = (
    r"(?P<about>(?:about|around|roughly|like|maybe|approximately|almost|nearly) )?"
    r"(?:exactly |just |only )?"
)
_PART = rf"(?P<part>{'|'.join(_PARTS)})(?: of| in)?[ -]"
_A_THING = (
    r"(?! (?:one|option|plan|offer|choice|time|floor|gen|class|place|day|week|year|trip|visit"
    r"|birthday|anniversary|wedding|street|ave|edition|grade|child|quarter|thing|name|i want"
    r"|car|vehicle|policy|accident|ticket|driver|owner|hand|offen[cs]e"
    rf"|{BLANK}{{5,9}} (?:of|in)))"  # "The first two nights of it", once the length is taken.
)

GRAMMAR = DateGrammar(frame="(?<![a-z])(?:{})(?![a-z])")


@GRAMMAR.rule(
    rf"{_ON_WEEKDAY}{_MONTH}[ ./,-]{{0,3}}(?:between |from )?{_DAY}{_YEAR}",
    # In "for 2 March 3" the month belongs to the number after it.
    rf"{_ON_WEEKDAY}{_DAY}(?: day)?(?: of |[ ./-]{{0,2}}){_MONTH}"
    rf"(?! (?:[12]?\d|3[01])(?![\d,]| ?(?:{_MONTH_NAME}|days?|nights?|people))){_YEAR}",
    rf"(?<!\d){_FULL_YEAR}[ ./,-]{{1,2}}{_MONTH}[ ./-]{{0,2}}{_DAY}",
    rf"(?<!for ){_DAY} {_MONTH},? (?P<yy>\d\d)(?=$|[,.] | (?:to|-) \d\d? [a-z]{{3}})",
    rf"{_NUMBER}(?P<mark>[/-]){_MONTH}(?P=mark)(?P<yy>\d\d)(?!\d)",
    rf"{_ON_WEEKDAY}{_DAY}(?: day)?,? (?:of |in )?(?:the )?{_STEP} month"
    r"(?P<beyond> after next)?(?: (?P<years>last|next) year)?",
    rf"{_STEP} month,? (?:on |from |between )?{_DAY}",
)
@GRAMMAR.rule(
    rf"{_WEEKDAY},? {_DAY}(?![/.-]\d)",
    rf"(?:the )?{_NUMBER}{_TH}{_A_THING}(?:,? {_WEEKDAY})?",
    rf"(?:(?<=\bon )|(?<=\bon the )){_NUMBER}(?=$|[.,!?](?!\d))",
    rf"(?:this (?:coming )?)?(?!sat\b|sun\b|wed\b){_WEEKDAY}",
    rf"(?:(?<=\bon )|(?<=\btil )|(?<=\bto )|(?<=back )|(?<=this )|(?<=-)|(?<=- )){_WEEKDAY}",
    rf"{_WEEKDAY}(?= ?(?:-|to|till?|until|thru|through) ?{_WEEKDAY_NAME})",
    weak=True,
)
def _written(match: re.Match[str], today: date) -> Day:
    parts = match.groupdict()
    year, month = _year(match, today), _index(_MONTHS, parts.get("month"), 1)
    step = parts.get("step")
    if step == "the" and parts.get("day") and not parts.get("beyond"):
        step = None  # "The 1st of the month" is of whichever month the slot leans to.
    if step:
        months = 2 if parts.get("beyond") else _STEPS[step]
        year, month = days.month_from(today, months + 12 * ((year or today.year) - today.year))
    day = int(parts["day"]) if parts.get("day") else None
    return Day(year, month, day, _index(_WEEKDAYS, parts.get("weekday"), 0), counted=bool(step))


@GRAMMAR.rule(
    rf"(?:the )?(?<!\d)(?P<nth>[1-5](?={_TH})|last)(?:{_TH})? "
    rf"(?:{_WEEKDAY}|day|(?P<week>week(?:end)?)) "
    rf"(?:of|in) (?:{_MONTH}{_YEAR}|{_STEP} month)"
)
def _nth_of_month(match: re.Match[str], today: date) -> When:
    nth = LAST if match["nth"] == "last" else int(match["nth"])
    month = _written(match, today)
    if match["week"]:
        return replace(month, stretch=(22, 31) if nth == LAST else (7 * nth - 6, 7 * nth))
    return replace(month, nth=nth) if match["weekday"] else replace(month, day=nth)


@GRAMMAR.rule(
    r"(?:the )?(?P<edge>1st|last|final) (?P<count>\d\d?) (?P<unit>day|week)s "
    rf"(?:of|in) (?:{_MONTH}{_YEAR}|{_STEP} month)"
)
def _edge_of_month(match: re.Match[str], today: date) -> When:
    length = days.length_of(*_length(match)).days
    return days.edge_of(_written(match, today), length, closing=match["edge"] != "1st")


@GRAMMAR.rule(
    rf"{_MONTH} (?P<listed>{_DAY}(?:(?:, ?|,? and |,? & )\d\d?(?:{_TH})?){{1,6}})"
    rf"{_NOT_COUNTING}(?=$|[.,!])"
)
def _listed_days(match: re.Match[str], today: date) -> When | None:
    numbers = [int(number) for number in re.findall(r"\d\d?", match["listed"])]
    return days.run_from(_written(match, today), numbers)


@GRAMMAR.rule(
    r"(?:(?<=\btill )|(?<=til )|(?<=\bto )|(?<=through )|(?<=thru ))"
    rf"(?:the )?end of (?:{_MONTH}{_YEAR}|{_STEP} month)"
)
def _up_to_the_end(match: re.Match[str], today: date) -> When:
    """As the close of a period, the end of a month is its last day."""
    return replace(Day() if match["step"] == "the" else _written(match, today), day=LAST)


@GRAMMAR.rule(
    rf"(?:the )?{_PART}(?:{_MONTH}{_YEAR}|{_STEP} month)",
    rf"(?:(?<=\bin )|(?<=\bduring )|(?<=\baround )|(?<=\bsince )|(?<=\buntil )){_MONTH}{_YEAR}",
    rf"(?:(?<=whole of )|(?<=all of )|(?<=month of )|(?<=throughout )){_MONTH}{_YEAR}",
    rf"(?:last|this|next) {_MONTH}|^(?=.{{3,9}}$)(?P<alone>{_MONTH_NAME})",
    rf"{_MONTH},? (?:of )?{_FULL_YEAR}",
    rf"(?!the ){_STEP} month",
    weak=True,
)
def _part_of_month(match: re.Match[str], today: date) -> When:
    parts = match.groupdict()
    month = _index(_MONTHS, parts.get("month") or parts.get("alone"), 1)
    year = _year(match, today)
    if step := parts.get("step"):
        year, month = days.month_from(today, _STEPS[step])
    return Day(
        year, month, stretch=_PARTS.get(parts.get("part") or "", days.WHOLE), counted=bool(step)
    )


@GRAMMAR.rule(
    rf"{_STEP} week(?:'?s)?,? (?:on )?{_WEEKDAY}",
    rf"(?:the )?{_WEEKDAY}(?:,? (?:of )?(?:the )?week)? after (?P<step>next)(?! week)",
    rf"{_WEEKDAY},? (?:of |in )?(?:the )?{_STEP} week",
    rf"(?P<step>next|last|previous) {_WEEKDAY}(?!,? (?:the )?\d|,? {_MONTH_NAME})",
)
def _weekday_of_week(match: re.Match[str], today: date) -> When:
    weeks = 2 if "after" in match[0] else _STEPS[match["step"]]
    return Day.of(days.weekday_in(today, weeks, _WEEKDAYS.index(match["weekday"][:3])))


@GRAMMAR.rule(rf"(?:{_PART})?(?!the ){_STEP} (?P<unit>weekend|week|year)", weak=True)
def _week_or_year(match: re.Match[str], today: date) -> When:
    step = _STEPS[match["step"]]
    if match["unit"] == "year":
        return days.whole_year(today.year + step)
    return days.part_of_week(today, step, first=5 if match["unit"] == "weekend" else 0)


@GRAMMAR.rule(r"(?:the )?day after next(?! [a-z]{3})")
def _day_after_next(match: re.Match[str], today: date) -> When:
    return Day.of(today + timedelta(2))


@GRAMMAR.rule(r"(?:the )?year before last")
def _year_before_last(match: re.Match[str], today: date) -> When:
    return days.whole_year(today.year - 2)


@GRAMMAR.rule(r"(?:the )?week (?:after next|before last)")
def _week_after_next(match: re.Match[str], today: date) -> When:
    return days.part_of_week(today, 2 if "next" in match[0] else -2)


@GRAMMAR.rule(
    r"(?P<today>today|tonight|tonite|this (?:morning|afternoon|evening)|just now"
    r"|(?:(?<=\band )|(?<=\bto )|(?<=til )|(?<=till )|(?<=from )|(?<=leaving ))(?:right )?now"
    r"|(?<=between )now|now(?= (?:to|until|till|through) )"
    r"|(?:an?|\d\d?|a few|a couple(?: of)?) (?:hours?|hrs?|minutes?|mins?) ago)"
    r"|(?P<yesterday>yesterday|yday|last night)|tomorrow|tmrw?|tmw|2morrow"
)
def _near(match: re.Match[str], today: date) -> When:
    return Day.of(today + timedelta(0 if match["today"] else -1 if match["yesterday"] else 1))


@GRAMMAR.rule(
    rf"(?P<near>today|tomorrow|{_WEEKDAY}) (?P<unit>week|fortnight)(?! (?:after|before|of))",
    rf"(?<!for )(?:a|1) (?P<unit>week|fortnight) (?P<near>today|tomorrow|on {_WEEKDAY})(?!,? \d)",
)
def _a_week_on(match: re.Match[str], today: date) -> When:
    """British: "Monday week" and "a week on Monday" are seven days after the coming Monday."""
    weekday = _index(_WEEKDAYS, match["weekday"], 0)
    ahead = match["near"] == "tomorrow" if weekday is None else (weekday - today.weekday()) % 7
    return Day.of(today + timedelta(ahead) + days.length_of(1, match["unit"]))


@GRAMMAR.rule(r"(?:the )?(?:next|following|same|previous) day|the day (?:after|before)(?=$|[,.])")
def _from_the_start(match: re.Match[str], today: date) -> When:
    earlier = "previous" in match[0] or "before" in match[0]
    return Day(shift=relativedelta(days=0 if "same" in match[0] else -1 if earlier else 1))


@GRAMMAR.rule(rf"(?:this |the )?past {_WEEKDAY}|last {_MONTH} {_DAY}")
def _just_gone(match: re.Match[str], today: date) -> When | None:
    return days.as_last(_written(match, today), today)


@GRAMMAR.rule(rf"in {_FULL_YEAR}", weak=True)
def _whole_year(match: re.Match[str], today: date) -> When:
    return days.whole_year(int(match["year"]))


@GRAMMAR.rule(rf"last {_SEASON}", rf"{_SEASON},? (?:of )?{_FULL_YEAR}")
def _season(match: re.Match[str], today: date) -> When:
    year = _year(match, today)
    start = date(year or today.year, _SEASONS[match["season"]], 1)
    season = VagueDate(start, start + relativedelta(months=3, days=-1))
    while year is None and season.latest >= today:
        start -= relativedelta(years=1)
        season = VagueDate(start, start + relativedelta(months=3, days=-1))
    return season


@GRAMMAR.rule(r"the other day|recently|not long ago")
def _lately(match: re.Match[str], today: date) -> When:
    return VagueDate(today - timedelta(7 if "day" in match[0] else 90), today)


@GRAMMAR.rule(
    rf"{_ABOUT}(?P<count>\d\d?|an?)(?: years? and a half|(?: and a half|\.5) years) (?:ago|back)"
)
def _years_and_a_half_ago(match: re.Match[str], today: date) -> When:
    months = 12 * (int(match["count"]) if match["count"].isdigit() else 1) + 6
    return days.between(*(today - relativedelta(months=months + slack) for slack in (-3, 3)))


@GRAMMAR.rule(
    rf"{_ON_WEEKDAY}{_ABOUT}{_LARGER}{_COUNT} {_UNIT} (?P<way>ago|back|hence|from now|from today)"
    r"(?: today)?",
    rf"in {_ABOUT}{_LARGER}{_COUNT} {_UNIT}(?:'?s?'? time)?"
    rf"(?:,? on {_WEEKDAY})?(?! (?:from|after|before|ago|back))",
    rf"(?:(?<=it's )|(?<=it is )|(?<=only )){_ABOUT}{_COUNT} {_UNIT} (?P<way>old)",
    rf"after {_ABOUT}{_COUNT} {_UNIT}(?! (?:from|in))",
)
def _counted_from_today(match: re.Match[str], today: date) -> When:
    sign = -1 if match.groupdict().get("way") in {"ago", "back", "old"} else 1
    count, unit = _length(match)
    if "couple" in match["count"] or "few" in match["count"] or "several" in match["count"]:
        most = 3 if "couple" in match["count"] else 6
        return days.between(*(today + days.length_of(sign * n, unit) for n in (2, most)))
    if match["about"]:
        return days.roughly(today, sign * count, unit)
    day = today + days.length_of(sign * count, unit)
    for number, larger in re.findall(
        r"(\d{1,3}) (year|month|week)", match.groupdict().get("larger") or ""
    ):
        day += days.length_of(sign * int(number), larger)
    if (
        weekday := _index(_WEEKDAYS, match.groupdict().get("weekday"), 0)
    ) is not None and unit == "week":
        day = days.weekday_in(day, 0, weekday)  # "Monday two weeks from now"
    return Day.of(day)


@GRAMMAR.rule(r"(?P<count>\d\d?) (?P<weekday>[a-z]{3,6})days (?P<way>ago|from now|from today)")
def _counted_weekdays(match: re.Match[str], today: date) -> When | None:
    if match["weekday"][:3] not in _WEEKDAYS:
        return None
    sign = -1 if match["way"] == "ago" else 1
    nearest = (sign * (_WEEKDAYS.index(match["weekday"][:3]) - today.weekday()) - 1) % 7 + 1
    return Day.of(today + sign * timedelta(days=nearest, weeks=int(match["count"]) - 1))


@GRAMMAR.rule(rf"(?:{'|'.join(f'({name})' for name in FEASTS)}){_YEAR}")
def _feast(match: re.Match[str], today: date) -> When | None:
    feast = next(day for day, name in zip(FEASTS.values(), match.groups(), strict=False) if name)
    year = _year(match, today)
    if year is None and match.string.endswith("last ", 0, match.start()):
        return days.as_last(feast, today)
    return replace(feast, year=year)


def _length(match: re.Match[str]) -> tuple[int, str]:
    count = int(match["count"]) if match["count"].isdigit() else 1
    return count, {"wk": "week", "yr": "year"}.get(match["unit"], match["unit"])


def _year(match: re.Match[str], today: date) -> int | None:
    parts = match.groupdict()
    if step := parts.get("years"):
        return today.year + _STEPS[step]
    written = parts.get("year") or parts.get("yy")
    return int(written) if written else None


def _index(names: tuple[str, ...], name: str | None, first: int) -> int | None:
    return names.index(name[:3]) + first if name else None
