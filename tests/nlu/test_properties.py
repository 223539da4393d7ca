"""Writes a value in many ways and reads it back. The examples are the same on every run."""

from datetime import date, timedelta

from babel import Locale
from babel.dates import format_date, format_interval
from hypothesis import given, settings
from hypothesis import strategies as st

from orchestrator.nlu import Agreement, mask, parse
from orchestrator.nlu.extractors.gazetteer import country_codes
from servicekit.types.money import Money
from tests.nlu.notation import CASES, cases_in
from tests.nlu.scenes import TODAY, asking, named, trip_summary

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
coming_days = st.dates(TODAY, TODAY + timedelta(days=300))

DAY_FORMATS = {
    "en": ("MMMM d", "MMM d, y", "d MMMM y", "M/d", "M/d/yy", "y-MM-dd", "EEEE, MMMM d", "d-MMM-y"),
    "ko": (
        "M월 d일",
        "y년 M월 d일",
        "yy년M월d일",
        "y. M. d.",
        "yyMMdd",
        "M/d",
        "M월 d일 EEEE",
        "yMMdd",
    ),
}
MARKET_OF = {"en": "US", "ko": "KR"}
locales = st.sampled_from(["en", "ko"])


def values(text: str, market: str, *slots: str) -> list[object]:
    found = parse(text, asking(market, *slots)).found
    return [found[slot].value if slot in found else None for slot in slots]


def in_hangul(number: int) -> str:
    for size, unit in (10**8, "억"), (10**4, "만"), (1000, "천"), (100, "백"), (10, "십"):
        if number >= size:
            count, rest = divmod(number, size)
            return (
                ("" if count == 1 and unit != "억" else in_hangul(count)) + unit + in_hangul(rest)
            )
    return " 일이삼사오육칠팔구"[number].strip()


@seeded
@given(coming_days, locales, st.data())
def test_a_coming_day(day: date, locale: str, data: st.DataObject) -> None:
    text = format_date(day, data.draw(st.sampled_from(DAY_FORMATS[locale])), locale)
    assert values(text, MARKET_OF[locale], "out") == [day]


@seeded
@given(coming_days)
def test_a_day_in_hangul(day: date) -> None:
    text = f"{in_hangul(day.month)}월 {in_hangul(day.day)}일에 가요"
    assert values(text, "KR", "out") == [day]


@seeded
@given(coming_days, st.integers(1, 60), locales, st.sampled_from(["MMMd", "yMMMd", "yMd", "Md"]))
def test_a_period(start: date, nights: int, locale: str, skeleton: str) -> None:
    end = start + timedelta(days=nights)
    text = format_interval(start, end, skeleton, locale=locale)
    assert values(text, MARKET_OF[locale], "out", "back") == [start, end]


@seeded
@given(coming_days, st.integers(1, 30), st.data())
def test_a_start_and_a_length(start: date, nights: int, data: st.DataObject) -> None:
    en, ko = format_date(start, "MMM d", "en"), format_date(start, "M월 d일", "ko")
    days = nights + 1
    ways = [f"{en} for {days} days", f"{nights} nights from {en}", f"{ko}부터 {nights}박 {days}일"]
    text = data.draw(st.sampled_from([*ways, f"{ko}에 출발해서 {days}일 동안"]))
    assert values(text, "US", "out", "back") == [start, start + timedelta(days=nights)]


@seeded
@given(
    st.dates(date(1930, 1, 1), TODAY),
    st.sampled_from(["yyMMdd", "yMMdd", "yy.MM.dd", "yy년 M월 d일생"]),
)
def test_a_birth_date(day: date, pattern: str) -> None:
    assert values(format_date(day, pattern, "ko"), "KR", "born") == [day]


@seeded
@given(
    st.integers(100, 9_999_999),
    st.sampled_from(["${:,.2f}", "{:.2f}", "USD {:,.2f}", "{:,.2f} dollars"]),
)
def test_dollars(cents: int, pattern: str) -> None:
    money = Money(cents, "USD")
    assert values(f"it cost {pattern.format(money.amount)}", "US", "cost") == [money]


@seeded
@given(st.integers(100, 2_000_000), st.data())
def test_won(hundreds: int, data: st.DataObject) -> None:
    won = hundreds * 100
    myriads, rest = divmod(won, 10_000)
    ways = [f"{won:,}원", f"₩{won}", f"{in_hangul(won)}원", f"{myriads}만 {rest or ''}원"]
    text = data.draw(st.sampled_from([*ways, f"{in_hangul(won).replace('만', '만 ')} 원"]))
    assert values(f"{text} 주고 샀어요", "KR", "price") == [Money(won, "KRW")]


def test_every_country_by_name() -> None:
    missed = {
        code
        for locale, sentence in (("en", "going to {}"), ("ko", "{}에 가요"))
        for code in country_codes()
        if values(sentence.format(Locale(locale).territories[code].split("(")[0]), "US", "places")
        != [[code]]
    }
    assert missed == {"GE", "MF"}  # Georgia is also a state, and St. Martin an island of two.


@seeded
@given(
    st.sampled_from(["yes", "I agree", "네", "동의합니다"]),
    st.sampled_from(["but", "not", "if", "?", "later", "근데", "안", "아니", "12일", "maybe"]),
    st.booleans(),
)
def test_any_other_word_spoils_an_unmistakable_yes(yes: str, word: str, first: bool) -> None:
    text = f"{word} {yes}" if first else f"{yes} {word}"
    assert parse(text, trip_summary("US")).agreement is not Agreement.UNMISTAKABLE_YES


CORPUS = [case for path in sorted(CASES.glob("*.yaml")) for case in cases_in(path)]
fragments = st.sampled_from(sorted({word for _, message, _ in CORPUS for word in message.split()}))
jumbles = st.lists(fragments | st.text(max_size=4) | st.integers(0, 10**9).map(str), max_size=10)


@settings(seeded, max_examples=250)
@given(jumbles, st.sampled_from([" ", ""]), st.sampled_from(sorted({case[0] for case in CORPUS})))
def test_any_text_is_read_and_spans_stay_inside_it(parts: list[str], gap: str, scene: str) -> None:
    text = gap.join(parts)
    masked = mask(text, codes=True).text
    reading = parse(masked, named(scene))
    assert len(masked) == len(text)
    for start, end in [f.span for f in reading.found.values()] + [d.span for d in reading.doubts]:
        assert 0 <= start < end <= len(text)


@seeded
@given(
    st.integers(1, 30),
    st.sampled_from(
        [
            "{0}k miles a year",
            "{0},000 a year",
            "about {0}000 miles",
            "{0} thousand",
            "연 {0}천 마일",
        ]
    ),
)
def test_a_yearly_distance_is_read_back(thousands: int, way: str) -> None:
    found = parse(way.format(thousands), named("auto driven")).found
    assert found["driven"].value == 1000 * thousands


@seeded
@given(
    st.integers(1, 18),
    st.sampled_from(["{years} years", "licensed since {year}", "경력 {years}년", "{year}년부터요"]),
)
def test_years_are_counted_however_they_are_said(years: int, way: str) -> None:
    found = parse(way.format(years=years, year=TODAY.year - years), named("auto driver")).found
    assert found["years"].value == years
