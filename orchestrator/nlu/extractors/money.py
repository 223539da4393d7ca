"""Amounts of money. Another currency than the market's is asked about, never converted."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from babel import Locale
from babel.numbers import get_currency_name

from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked, named_slot
from orchestrator.nlu.extractors.numbers import NUMBER, Figure, bare_numbers, value_of
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.lexicon import Lexicon, squeeze
from orchestrator.nlu.model import Ambiguity, SlotType, Span, Trouble
from orchestrator.nlu.text import BLANK, REACH, MessageText, covering, fold, span_of
from orchestrator.nlu.vocabulary import FOLDERS, cue, literal_cue, table
from servicekit.types.money import Money

_BEFORE_A_WORD = re.compile(rf"{NUMBER} ?(?=[a-z]{{3}}|[가-힣]{{2}})")
_NEGATIVE = re.compile(r"\W?-\W?\d")
_MOST_CANDIDATES = 3
_LARGEST_COUNT = 20  # A smaller bare number more likely counts people or names a model.
_SUBUNITS = 100
_LONGEST_CURRENCY = 24
# Prices in won are spoken in units of ten thousand, and the unit is often left out.
_UNSAID_UNIT = {"KRW": 10_000}
_SMALLEST_LIKELY_PRICE = 100
_DOLLAR = "DOLLAR"  # Among the currencies of words.yaml.


@cache
def _money_patterns() -> tuple[list[re.Pattern[str]], dict[str, str]]:
    currencies = dict(table("words", "currencies"))
    sign = literal_cue(tuple(currencies), inflected=False).source
    # Symbols and codes go on either side of a number, and words only after it.
    leading = [
        name
        for name, code in currencies.items()
        if name == code.lower() or (len(name) < 3 and name.isascii()) or not name[-1].isalpha()
    ]
    symbol = literal_cue(tuple(leading), inflected=False).source
    prefix = rf"(?!(?<=\d\d\d )[a-z])(?P<before>{symbol}) ?"
    cents = rf"(?:(?:,? and)? ?(?P<cents>\d\d?)(?: ?{cue('money.cents').source}|(?=[.!]?$)))?"
    patterns = (
        rf"(?<!\d){prefix}-?{NUMBER}(?: ?(?P<after>{sign})(?! ?\d))?",
        rf"{NUMBER}[ -]?(?P<after>{sign}){cents}",
    )
    return list(map(re.compile, patterns)), {
        squeeze(name): code for name, code in currencies.items()
    }


@cache
def _official_names() -> Lexicon[str]:
    """Of every currency there has been, so that 2,000 Swedish kronor never passes for dollars."""
    locales = [Locale(language) for language in FOLDERS]
    return Lexicon(
        (fold(get_currency_name(code, count, locale)), code)
        for locale in locales
        for code in map(str, locale.currencies)
        for count in (1, 2)
        if not code.startswith("X")
    )


@cache
def _code_of(name: str, home: str) -> str:
    if name != _DOLLAR:
        return name
    return home if "dollar" in get_currency_name(home, locale="en").lower() else "USD"


def find_money(page: MessageText, home: str) -> list[Figure]:
    patterns, currencies = _money_patterns()
    found = []
    for pattern in patterns:
        for match in page.take_all(pattern):
            parts = match.groupdict()
            named = [
                currencies[squeeze(parts[side])] for side in ("before", "after") if parts.get(side)
            ]
            # "$500 CAD" and "CAD $500": the code says which dollar.
            named += _currency_beside(page, span_of(match))
            currency = _code_of(min(named, key=lambda code: code == _DOLLAR), home)
            value = value_of(match["number"]) + Decimal(parts.get("cents") or 0) / _SUBUNITS
            found.append(Figure(span_of(match), value, currency))
    for match in _BEFORE_A_WORD.finditer(page.rest):
        if official := _official_names().at(page.rest, match.end()):
            found.append(
                Figure(Span(match.start(), official[0].end), value_of(match["number"]), official[1])
            )
        elif cents := cue("money.cents").pattern.match(page.rest, match.end()):
            value = value_of(match["number"]) / _SUBUNITS
            found.append(Figure(Span(match.start(), cents.end()), value, _code_of(_DOLLAR, home)))
    page.take(figure.span for figure in found)
    return sorted(found, key=lambda figure: figure.span)


def _currency_beside(page: MessageText, span: Span) -> list[str]:
    """A currency named apart from the figure: "CAD $2,400", "2400 in Canadian dollars"."""
    before, after = _currency_patterns()
    lead = before.search(page.before(span)[-_LONGEST_CURRENCY:])
    named = [match["name"] for match in (lead, after.match(page.after(span))) if match]
    return [_money_patterns()[1][squeeze(name)] for name in named]


@cache
def _currency_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    names = tuple(name for name, _ in table("words", "currencies") if len(name.encode()) > 2)
    name = f"(?P<name>{literal_cue(names, inflected=False).source})"
    before = rf"(?<![\d{BLANK}])(?<![\d{BLANK}] )(?<![가-힣]){name}(?<!try)(?<!won) ?$"
    return re.compile(before), re.compile(rf",? ?{cue('money.currency_link').source} ?{name}")


def fill_amounts(page: MessageText, form: Form, money: list[Figure], party: int) -> Iterator[Entry]:
    slots = form.all(SlotType.AMOUNT)
    if not slots or (not form.is_open(slots[0]) and _repeats_the_premium(page)):
        return
    bare = bare_numbers(page)
    figures = money + [figure for figure in bare if _is_price(page, form, figure, money)]
    page.take(figure.span for figure in figures)
    meant: dict[str, list[Figure]] = {}
    for figure in sorted(figures, key=lambda figure: figure.span):
        if is_denied(page, figure.span) or is_marked(page, figure.span, "money.aside"):
            continue
        named = named_slot(page, figure.span, slots)
        marks = (is_marked(page, figure.span, f"money.{n}") for n in ("price", "each", "total"))
        priced = any(marks) or corrects(page, figure.span) or _direction(page, figure.span)
        if named or priced or form.is_open(slots[0]):
            meant.setdefault((named or slots[0]).name, []).append(figure)
    for name, group in meant.items():
        yield amount_entry(page, form, name, group, party)


def _repeats_the_premium(page: MessageText) -> bool:
    """In "I confirm, total $144" the amount is what we charge, not what is insured."""
    otherwise = ("money.of_insured", "repair.correction", "agreement.reservation")
    return bool(cue("agreement.firm").within(page.plain)) and not any(
        cue(name).within(page.plain) for name in otherwise
    )


def _is_price(page: MessageText, form: Form, figure: Figure, money: list[Figure]) -> bool:
    span = figure.span
    if is_marked(page, span, "money.price") and not is_marked(page, span, "party.count"):
        return figure.value >= 10 or bool(form.asked(SlotType.AMOUNT))
    if is_marked(page, span, "money.each") and figure.value >= _SMALLEST_LIKELY_PRICE:
        return True
    if _direction(page, span) and figure.value > _LARGEST_COUNT and not money:
        return True
    if money:  # Only as the other end of "$2,000-3,000".
        return is_marked(page, span, "money.range")
    floor = _UNSAID_UNIT.get(form.scene.market.currency, _SMALLEST_LIKELY_PRICE)
    if form.asked(SlotType.AMOUNT):
        return figure.value > _LARGEST_COUNT or len(form.scene.asked) == 1
    is_year = abs(figure.value - form.scene.today.year) < 4
    return figure.value >= floor and not is_year and (form.describing or corrects(page, span))


def amount_entry(
    page: MessageText, form: Form, name: str, figures: list[Figure], party: int
) -> Entry:
    home = form.scene.market.currency
    figures = _meant(page, figures, home)
    span = covering(figure.span for figure in figures)
    named = [figure.currency for figure in figures if figure.currency]
    currency = _code_of(next(iter(named or _currency_beside(page, span)), home), home)
    values, sure = _readings(page, figures, currency, party)
    try:
        amounts = tuple(Money.of(value, currency) for value in values)
    except ValueError:  # A fraction of a cent or of a won.
        amounts, sure = (), False
    if currency != home:
        return Ambiguity(name, Trouble.OTHER_CURRENCY, span, amounts)
    if _NEGATIVE.match(page.plain):
        return Ambiguity(name, Trouble.IMPOSSIBLE, span)
    if not sure:
        return Ambiguity(name, Trouble.AMBIGUOUS, span, amounts)
    known, way = form.scene.known.get(name), _direction(page, span)
    if way and isinstance(known, Money):
        difference = Money(way * amounts[0].amount_minor, home)
        total = Money(known.amount_minor + difference.amount_minor, home)
        return Filled(name, total, _with_direction(page, span), difference)
    return Filled(name, amounts[0], span)


def unsaid_unit(currency: str) -> int:
    """What a small figure with no unit is likely to be counted in. 0 if it means what it says."""
    return _UNSAID_UNIT.get(currency, 0)


def _direction(page: MessageText, span: Span) -> int:
    """1 if the amount is to be added to the one we have, and -1 if it is to be taken off."""
    return is_marked(page, span, "money.more") - is_marked(page, span, "money.less")


def _with_direction(page: MessageText, span: Span) -> Span:
    name, lead = "money.more" if _direction(page, span) > 0 else "money.less", page.before(span)
    before, after = cue(f"{name}_before").closes(lead), cue(f"{name}_after").opens(page.after(span))
    start = span.start - len(lead) + before.start() if before else span.start
    return Span(start, span.end + (after.end() if after else 0))


def _count_of(page: MessageText, span: Span) -> int | None:
    """How many things an amount is the price of: "two $600 tickets", "$600 x 2"."""
    count = cue("money.count_before").closes(page.rest[max(0, span.start - REACH) : span.start])
    count = count or cue("money.count_after").opens(page.after(span))
    return int("".join(filter(str.isdigit, count[0]))) if count else None


def _meant(page: MessageText, figures: list[Figure], home: str) -> list[Figure]:
    """Of several amounts, the total, the correction, or the one that the customer converted."""
    totals = [figure for figure in figures if is_marked(page, figure.span, "money.total")]
    if len(totals) == 1:
        return totals
    if corrects(page, figures[-1].span):
        return figures[-1:]
    if any(figure.currency == home for figure in figures):
        return [figure for figure in figures if figure.currency in {home, None}]
    return figures


def _readings(
    page: MessageText, figures: list[Figure], currency: str, party: int
) -> tuple[list[Decimal], bool]:
    """The amounts that could be meant, and whether the first can be taken without asking."""
    values = list(dict.fromkeys(figure.value for figure in figures))
    last = figures[-1]
    if len(values) == 2 and is_marked(page, last.span, "money.range"):
        low, high = values
        # "2-3k" and "150~160만" say their unit once.
        unit = max(unit for unit in (1, 1000, 10_000) if unit == 1 or low * unit <= high)
        return [low * unit, high], False
    if (
        len(values) == 1 and len(figures) == 2 and not corrects(page, last.span)
    ):  # "1,200 for me and 1,200 for her"
        return [last.value * 2, last.value], False
    if len(values) > 1:
        return [*values[:_MOST_CANDIDATES], sum(values, Decimal(0))], False
    if last.value.as_tuple().exponent == -3:  # "2.400" is 2,400 in much of the world.
        return [last.value * 1000], False
    count = _count_of(page, last.span) or (party if is_marked(page, last.span, "money.each") else 1)
    if count > 1:
        return [last.value * count, last.value], False
    unsaid = unsaid_unit(currency)
    if last.currency is None and last.value < unsaid / 10:
        return [last.value * unsaid], False
    return values, True
