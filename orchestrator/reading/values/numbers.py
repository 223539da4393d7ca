"""Money, ages and other numbers, told apart by their units before anything else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from orchestrator.reading.form import Entry, Filled, Form
from orchestrator.reading.model import Doubt, Sense, Slot, Span, Trouble
from orchestrator.reading.text import Page, covering, span_of
from orchestrator.reading.values.context import corrects, is_denied, is_marked, named_slot
from orchestrator.reading.vocabulary import cue, table
from servicekit.markets import Market
from servicekit.money import Money


@dataclass(frozen=True, slots=True)
class Figure:
    span: Span
    value: Decimal
    currency: str | None = None

    @property
    def whole(self) -> int | None:
        return int(self.value) if self.value == int(self.value) else None


# 2,400.50 and 1,20,000; 2.400,50; 2 400; 2400.5
_NUMBER = (
    r"(?<![\d.])(?P<number>\d{1,3}(?:,\d\d){0,2}(?:,\d{3}){1,4}(?:\.\d\d?)?"
    r"|\d{1,3}(?:\.\d{3}){1,3},\d\d|\d{1,3}(?:\.\d{3}){2,3}|\d{1,3}(?: \d00){1,3}"
    r"|\d{1,13}(?:\.\d{1,3}|,\d\d)?|\.\d\d)(?!\d)"
)
_BARE = re.compile(rf"(?<![a-z#])(?<!\d:){_NUMBER}(?![a-z%]|:\d)")
_SUBUNITS = 100
_OLDEST = 120
# Prices in won are spoken in units of ten thousand, and the unit is often left out.
_UNSAID_UNIT = {"KRW": 10_000}
_SMALLEST_LIKELY_PRICE = 100


@cache
def _money_patterns() -> tuple[list[re.Pattern[str]], dict[str, str]]:
    currencies = dict(table("words", "currencies"))
    names = "|".join(map(re.escape, sorted(currencies, key=len, reverse=True)))
    sign = rf"(?:(?<![a-z])|(?![a-z]))(?:{names})(?:(?![a-z])|(?<![a-z]))"
    cents = rf"(?:(?:,? and)? ?(?P<cents>\d\d?)(?: ?{cue('money.cents').source}|(?=[.!]?$)))?"
    prefix = rf"(?![가-힣]|won\b)(?P<before>{sign})\.? ?-? ?"
    return [
        re.compile(rf"(?<!\d){prefix}{_NUMBER}(?: ?(?P<after>{sign})(?! ?\d))?"),
        re.compile(rf"{_NUMBER}[ -]?(?P<after>{sign}){cents}"),
    ], currencies


def find_money(page: Page, market: Market) -> list[Figure]:
    patterns, currencies = _money_patterns()
    found = []
    for pattern in patterns:
        for match in page.take_all(pattern):
            parts = match.groupdict()
            named = [currencies[parts[side]] for side in ("before", "after") if parts.get(side)]
            # "$500 CAD": the code says which dollar.
            currency = next((code for code in named if code != "USD"), named[0])
            value = _value(match["number"]) + Decimal(parts.get("cents") or 0) / _SUBUNITS
            found.append(Figure(span_of(match), value, currency or market.currency))
    return sorted(found, key=lambda figure: figure.span)


def find_ages(page: Page) -> list[Figure]:
    ages = [
        figure
        for figure in find_numbers(page)
        if (figure.whole or _OLDEST) < _OLDEST
        and (
            cue("age.marked_after").opens(trail := page.after(figure.span))
            or (
                cue("age.marked_before").closes(page.before(figure.span))
                and not cue("number.unit_after").opens(trail)
            )
        )
    ]
    page.take(age.span for age in ages)
    return ages


def find_numbers(page: Page) -> list[Figure]:
    """Every number still on the page, where it stays."""
    text = _GLUED_AGE.sub("  ", page.rest)
    return [Figure(span_of(match), _value(match["number"])) for match in _BARE.finditer(text)]


_GLUED_AGE = re.compile(r"(?<=\d)y[or]")


def bare_numbers(page: Page) -> list[Figure]:
    """Those that no unit explains."""
    return [
        figure
        for figure in find_numbers(page)
        if not cue("number.unit_after").opens(page.after(figure.span))
        and not cue("number.label_before").closes(page.before(figure.span))
    ]


def _value(written: str) -> Decimal:
    if re.search(r",\d\d$", written) or written.count(".") > 1:
        written = written.replace(".", "").replace(",", ".")
    return Decimal(written.replace(",", "").replace(" ", ""))


def fill_amounts(page: Page, form: Form, money: list[Figure], party: int) -> Iterator[Entry]:
    slots = form.all(Sense.AMOUNT)
    if not slots:
        return
    figures = money + [f for f in bare_numbers(page) if _is_price(page, form, f, money)]
    page.take(figure.span for figure in figures)
    meant: dict[str, list[Figure]] = {}
    for figure in sorted(figures, key=lambda figure: figure.span):
        if is_denied(page, figure.span) or is_marked(page, figure.span, "money.aside"):
            continue
        named = named_slot(page, figure.span, slots)
        priced = is_marked(page, figure.span, "money.price") or corrects(page, figure.span)
        if named or priced or form.is_open(slots[0]):
            meant.setdefault((named or slots[0]).name, []).append(figure)
    for name, group in meant.items():
        yield _amount(page, form, name, group, party)


def _is_price(page: Page, form: Form, figure: Figure, money: list[Figure]) -> bool:
    span = figure.span
    if is_marked(page, span, "money.price") and not is_marked(page, span, "party.count"):
        return figure.value >= 10
    if money:  # Only as the other end of "$2,000-3,000".
        return is_marked(page, span, "money.range") and figure.value >= _SMALLEST_LIKELY_PRICE
    floor = _UNSAID_UNIT.get(form.scene.market.currency, _SMALLEST_LIKELY_PRICE)
    if form.asked(Sense.AMOUNT):
        return figure.value > 20 or not form.asked(Sense.PARTY_SIZE, Sense.AGE, Sense.NUMBER)
    is_year = abs(figure.value - form.scene.today.year) < 4
    return figure.value >= floor and not is_year and (form.describing or corrects(page, span))


def _amount(page: Page, form: Form, name: str, figures: list[Figure], party: int) -> Entry:
    home = form.scene.market.currency
    totals = [figure for figure in figures if is_marked(page, figure.span, "money.total")]
    if len(totals) == 1:
        figures = totals
    elif corrects(page, figures[-1].span):
        figures = figures[-1:]
    # "300,000 yen, about $2,000" has already been converted, by the customer.
    at_home = [figure for figure in figures if figure.currency == home]
    if at_home:
        figures = [figure for figure in figures if figure.currency in {home, None}]
    span = covering(figure.span for figure in figures)
    currency = next((figure.currency for figure in figures if figure.currency), home)
    values = list(dict.fromkeys(figure.value for figure in figures))
    unsure = len(values) > 1
    if unsure and not is_marked(page, figures[-1].span, "money.range"):
        values.append(sum(values, Decimal(0)))
    elif not unsure and not totals and party > 1 and is_marked(page, span, "money.each"):
        values, unsure = [values[0] * party, values[0]], True
    elif figures[0].currency is None and values[0] < _UNSAID_UNIT.get(currency, 0) / 10:
        values, unsure = [value * _UNSAID_UNIT[currency] for value in values], True
    try:
        amounts = tuple(Money.of(value, currency) for value in values)
    except ValueError:
        return Doubt(name, Trouble.AMBIGUOUS if currency == home else Trouble.OTHER_CURRENCY, span)
    if currency != home:
        return Doubt(name, Trouble.OTHER_CURRENCY, span, amounts)
    if re.search(
        r"(?:^| )-\W?$", page.before(span)[-3:] + page.plain[span.start].strip("0123456789")
    ):
        if page.is_all(span):
            return Doubt(name, Trouble.IMPOSSIBLE, span)
    return (
        Doubt(name, Trouble.AMBIGUOUS, span, amounts) if unsure else Filled(name, amounts[0], span)
    )


def fill_ages(page: Page, form: Form, ages: list[Figure]) -> Iterator[Entry]:
    slot = form.slot(Sense.AGE)
    if slot is None:
        return
    if not ages and form.asked(Sense.AGE):
        ages = [figure for figure in bare_numbers(page) if (figure.whole or _OLDEST) < _OLDEST]
    ages = [age for age in ages if not is_denied(page, age.span)]
    if slot.name not in form.scene.asked:
        ages = [age for age in ages if not cue("people.relation").within(page.before(age.span))]
    yield from _one_of(page, slot, ages)


def fill_numbers(page: Page, form: Form) -> Iterator[Entry]:
    slots, asked = form.all(Sense.NUMBER), form.asked(Sense.NUMBER)
    meant: dict[str, list[Figure]] = {slot.name: [] for slot in slots}
    for figure in find_numbers(page) if slots else ():
        unanswered = (slot for slot in asked if not meant[slot.name])
        slot = named_slot(page, figure.span, slots) or next(
            unanswered, asked[-1] if asked else None
        )
        if slot and figure.whole is not None and not is_denied(page, figure.span):
            meant[slot.name].append(figure)
    for slot in slots:
        yield from _one_of(page, slot, meant[slot.name])


def _one_of(page: Page, slot: Slot, figures: list[Figure]) -> Iterator[Entry]:
    page.take(figure.span for figure in figures)
    values = tuple(dict.fromkeys(int(figure.value) for figure in figures))
    if len(values) == 1:
        yield Filled(slot.name, values[0], figures[0].span)
    elif values:
        yield Doubt(slot.name, Trouble.AMBIGUOUS, covering(f.span for f in figures), values)
