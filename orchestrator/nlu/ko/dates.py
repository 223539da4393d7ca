"""The ways of writing a day in Korean. Numbers are already digits."""

import re
from dataclasses import replace
from datetime import date, timedelta

from korean_datetime import lunar_to_solar

from orchestrator.nlu import days
from orchestrator.nlu.days import LAST, DateGrammar, Day, When
from servicekit.types.facts import VagueDate

_WEEKDAYS = "월화수목금토일"
_STEPS = {"지지난": -2, "저저번": -2, "지난": -1, "저번": -1, "전": -1, "이번": 0, "이": 0, "금": 0}
_STEPS |= {"다다음": 2, "다담": 2, "다음": 1, "담": 1, "차": 1, "내": 1}
_YEARS = {"재작년": -2, "작년": -1, "지난해": -1, "올해": 0, "금년": 0, "내년": 1, "내후년": 2}
_YEARS |= {"다음해": 1, "다음 해": 1, "명년": 1, "이번 해": 0, "지난 해": -1}
_NEAR = {"그끄저께": -3, "그저께": -2, "그제": -2, "어저께": -1, "어제": -1, "어젯밤": -1}
_NEAR |= {"그그저께": -3, "그글피": 4, "작일": -1}
_NEAR |= {"오늘": 0, "금일": 0, "방금": 0, "아까": 0, "내일모레": 2, "낼모레": 2}
_NEAR |= {"내일": 1, "낼": 1, "명일": 1, "모레": 2, "글피": 3}
_PARTS = {"초": days.EARLY, "상순": days.EARLY, "중순": days.MIDDLE}
_PARTS |= {"말": days.LATE, "하순": days.LATE}
_NTH = {"첫": 1, "둘": 2, "셋": 3, "넷": 4, "다섯": 5, "마지막": LAST}
_UNITS = {"일": "day", "주": "week", "달": "month", "개월": "month", "년": "year"}
_FEASTS = {
    "크리스마스 ?이브": Day(month=12, day=24),
    "크리스마스(?! ?섬)|성탄절": Day(month=12, day=25),
    r"(?:(?<=[해년])|(?<=[해년] ))마지막 ?날": Day(month=12, day=31),
    "새해 ?첫 ?날|신정": Day(month=1, day=1),
    "[발밸]렌타인 ?데이": Day(month=2, day=14),
    "설날|구정": Day(feast=lambda year: lunar_to_solar(year, 1, 1)),
    "부처님 ?오신 ?날|석가탄신일": Day(feast=lambda year: lunar_to_solar(year, 4, 8)),
    "추석(?! ?연휴)(?: ?당일)?": Day(feast=lambda year: lunar_to_solar(year, 8, 15)),
    "삼일절": Day(month=3, day=1),
    "식목일": Day(month=4, day=5),
    "근로자의 ?날|노동절": Day(month=5, day=1),
    "어린이 ?날": Day(month=5, day=5),
    "어버이 ?날": Day(month=5, day=8),
    "현충일": Day(month=6, day=6),
    "제헌절": Day(month=7, day=17),
    "광복절": Day(month=8, day=15),
    "개천절": Day(month=10, day=3),
    "한글날": Day(month=10, day=9),
    "[할핼][러로]윈": Day(month=10, day=31),
}

_START = r"(?:(?<![가-힣])|(?<=[은는에로랑고])|(?<=부터))"
_STEP = rf"{_START}(?P<step>{'|'.join(_STEPS)}) ?"
_YEAR = (
    r"(?:(?:(?<!\d)(?P<year>(?:19|20)?\d\d) ?년[도생]?|"
    rf"(?P<years>{'|'.join(_YEARS)})),? ?)?"
)
_MONTH = rf"(?:{_YEAR}(?<!\d)(?P<month>[01]?\d) ?월달?|{_STEP}달)(?:의|에| 중(?= \d))? ?"
_DAY = r"(?<![\d./])(?P<day>[0-3]?\d) ?일"
_WEEKDAY = rf"(?P<weekday>[{_WEEKDAYS}])(?:요일|욜)"
_ON_WEEKDAY = rf"(?: ?[{_WEEKDAYS}](?:요일|욜))?"
_NOT_A_LENGTH = r"(?! ?(?:간|동안|째|[전후뒤](?![가-힣])|[전후뒤]에))"
_LARGER = r"(?P<larger>(?:\d{1,3} ?(?:년|개월|달|주) ?){1,3})?"
_COUNT = r"(?<!\d)(?P<count>\d{1,3}) ?(?P<unit>일|주|달|개월|년)[일간]?"

GRAMMAR = DateGrammar()


@GRAMMAR.rule(
    rf"{_MONTH}(?P<day>[0-3]?\d)(?: ?일(?!간)| ?번 ?째 ?날|(?![\d,.]| ?[박명주일째시달]| ?번))"
    rf"(?:,? (?P<late_year>(?:19|20)\d\d)년(?! ?\d))?{_ON_WEEKDAY}"
)
@GRAMMAR.rule(
    rf"{_DAY}{_NOT_A_LENGTH}(?:,? ?{_WEEKDAY})?",
    rf"{_WEEKDAY}(?:,? {_DAY}{_NOT_A_LENGTH})?",
    weak=True,
)
def _written(match: re.Match[str], today: date) -> Day:
    parts = match.groupdict()
    year, month = _year(match, today), int(parts["month"]) if parts.get("month") else None
    if step := parts.get("step"):
        year, month = days.month_from(today, _STEPS[step])
    day = int(parts["day"]) if parts.get("day") else None
    weekday = _WEEKDAYS.index(parts["weekday"]) if parts.get("weekday") else None
    return Day(year, month, day, weekday, counted=bool(step))


@GRAMMAR.rule(
    rf"{_MONTH}(?P<nth>{'|'.join(_NTH)}|[1-5]) ?(?:번 ?)?째? ?"
    rf"(?:(?:주차? ?)?{_WEEKDAY}|(?P<week>주(?![일간]))|날)"
)
def _nth_of_month(match: re.Match[str], today: date) -> When:
    nth = _NTH.get(match["nth"]) or int(match["nth"])
    month = _written(match, today)
    if match["week"]:
        return replace(month, stretch=(22, 31) if nth == LAST else (7 * nth - 6, 7 * nth))
    return replace(month, nth=nth) if match["weekday"] else replace(month, day=nth)


@GRAMMAR.rule(rf"{_MONTH}(?P<edge>첫|처음|마지막) ?{_COUNT}")
def _edge_of_month(match: re.Match[str], today: date) -> When | None:
    length = days.length_of(int(match["count"]), _UNITS[match["unit"]]).days
    closing = match["edge"] == "마지막"
    return days.edge_of(_written(match, today), length, closing=closing) if length else None


@GRAMMAR.rule(rf"{_MONTH}(?P<listed>(?P<day>[0-3]?\d)(?:일?, ?\d\d?){{1,6}})일")
def _listed_days(match: re.Match[str], today: date) -> When | None:
    numbers = [int(number) for number in re.findall(r"\d\d?", match["listed"])]
    return days.run_from(_written(match, today), numbers)


@GRAMMAR.rule(rf"(?:{_STEP}주 ?|{_START})(?P<listed>목금토일?|금토일월?|토일월?)(?![가-힣]{{3}})")
def _listed_weekdays(match: re.Match[str], today: date) -> When:
    weekday, step = _WEEKDAYS.index(match["listed"][0]), match["step"]
    first = Day.of(days.weekday_in(today, _STEPS[step], weekday)) if step else Day(weekday=weekday)
    return replace(first, run=len(match["listed"]))


@GRAMMAR.rule(rf"{_MONTH}(?:말일|말(?= ?까지))")
@GRAMMAR.rule(rf"{_START}(?:그 ?달 ?)?말일", weak=True)
def _last_of_month(match: re.Match[str], today: date) -> When:
    return replace(_written(match, today), day=LAST)


@GRAMMAR.rule(rf"{_MONTH}(?P<part>{'|'.join(_PARTS)})(?!고)")
@GRAMMAR.rule(rf"{_MONTH}(?<![ 에의])", weak=True)
def _part_of_month(match: re.Match[str], today: date) -> When:
    part = match.groupdict().get("part", "")
    return replace(_written(match, today), stretch=_PARTS.get(part, days.WHOLE))


@GRAMMAR.rule(rf"(?P<count>\d\d?) ?주일? ?(?P<way>전|후|뒤)의? ?{_WEEKDAY}")
def _weekday_weeks_away(match: re.Match[str], today: date) -> When:
    weeks = int(match["count"]) * (-1 if match["way"] == "전" else 1)
    return Day.of(days.weekday_in(today, weeks, _WEEKDAYS.index(match["weekday"])))


@GRAMMAR.rule(
    rf"{_STEP}(?:주[에의]? ?)?{_WEEKDAY}",
    rf"{_STEP}주 ?(?P<weekday>[{_WEEKDAYS}])(?=$|[^가-힣 ]|부터|까지)",
)
def _weekday_of_week(match: re.Match[str], today: date) -> When:
    weekday = _WEEKDAYS.index(match["weekday"])
    if match["step"] == "이번" and "주" not in match[0]:
        return Day(weekday=weekday)
    if _STEPS[match["step"]] == -1 and "주" not in match[0]:  # 지난 월요일 is the latest one.
        return days.as_last(Day(weekday=weekday), today) or Day(weekday=weekday)
    return Day.of(days.weekday_in(today, _STEPS[match["step"]], weekday))


@GRAMMAR.rule(rf"(?![이내전] ?주){_STEP}주(?P<weekend> ?주?말(?!고))?(?![세소민문])", weak=True)
def _week(match: re.Match[str], today: date) -> When:
    return days.part_of_week(today, _STEPS[match["step"]], first=5 if match["weekend"] else 0)


@GRAMMAR.rule(rf"(?P<years>{'|'.join(_YEARS)})|(?<!\d)(?P<year>(?:19|20)\d\d) ?년", weak=True)
def _whole_year(match: re.Match[str], today: date) -> When:
    return days.whole_year(_year(match, today) or today.year)


@GRAMMAR.rule(
    rf"{_START}(?:내일 모레|{'|'.join(_NEAR)}|지금(?=부터|까지|으로부터))"
    r"(?<!낼(?= [수게거]))(?![게께])"  # 낼 is also "will pay".
)
def _near(match: re.Match[str], today: date) -> When:
    return Day.of(today + timedelta(_NEAR.get(match[0].replace(" ", ""), 0)))


@GRAMMAR.rule(rf"(?P<years>{'|'.join(_YEARS)}) ?오늘")
def _this_day_another_year(match: re.Match[str], today: date) -> When:
    return Day(_year(match, today), today.month, today.day)


@GRAMMAR.rule(r"엊그제|엊그저께|며칠 ?전|몇 ?일 ?전|얼마 ?전|최근")
def _lately(match: re.Match[str], today: date) -> When:
    return VagueDate(today - timedelta(90 if match[0][0] in "얼최" else 7), today)


@GRAMMAR.rule(
    rf"(?P<about>(?<![가-힣])(?:약|한|대략) ?)?{_LARGER}{_COUNT} ?(?P<or_so>쯤|정도)? ?"
    r"(?P<way>전(?![화체부])|이?후(?![쿠])|뒤|있다가|됐|되었|된|지났)(?P<ish>쯤)?(?: 오늘)?"
)
def _counted_from_today(match: re.Match[str], today: date) -> When:
    sign = 1 if match["way"] in {"후", "이후", "뒤", "있다가"} else -1
    count, unit = sign * int(match["count"]), _UNITS[match["unit"]]
    if match["about"] or match["or_so"] or match["ish"]:
        return days.roughly(today, count, unit)
    day = Day(shift=days.length_of(count, unit))
    for number, larger in re.findall(r"(\d{1,3}) ?(년|개월|달|주)", match["larger"] or ""):
        day = day.shifted(days.length_of(sign * int(number), _UNITS[larger]))
    return day


@GRAMMAR.rule(r"(?:그 ?)?(?:다음 ?날|담날|이튿날|익일)|전날|당일")
def _from_the_start(match: re.Match[str], today: date) -> When:
    return Day(shift=days.length_of({"전": -1, "당": 0}.get(match[0][0], 1), "day"))


@GRAMMAR.rule(rf"{_YEAR}(?P<feast>{'|'.join(_FEASTS)})")
def _feast(match: re.Match[str], today: date) -> When:
    named = (
        day
        for name, day in _FEASTS.items()
        if re.compile(name).match(match.string, match.start("feast"))
    )
    return replace(next(named), year=_year(match, today))


def _year(match: re.Match[str], today: date) -> int | None:
    parts = match.groupdict()
    if step := parts.get("years"):
        return today.year + _YEARS[step]
    written = parts.get("year") or parts.get("late_year")
    return int(written) if written else None
