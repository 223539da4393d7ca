"""Gives each number and amount in a message the field that it is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_FLOOR, ROUND_HALF_UP, Decimal
from functools import cached_property, lru_cache

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.units import (
    MONEY,
    Quantity,
    converted,
    dimension_of,
    quantities_in,
    units_in,
)
from orchestrator.nlu.extractors.context import is_denied, is_marked
from orchestrator.nlu.extractors.dates import find_dates
from orchestrator.nlu.extractors.money import find_money, unsaid_unit
from orchestrator.nlu.extractors.numbers import is_own_age
from orchestrator.nlu.language import in_figures
from orchestrator.nlu.model import SlotType, Span
from orchestrator.nlu.text import MessageText, blanked, overlap, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.markets import Market
from servicekit.types.money import Money

_COUNTS = {SlotType.NUMBER, SlotType.AGE, SlotType.YEARS, SlotType.MONTHS, SlotType.MODEL_YEAR}
_BY_SENSE = {SlotType.AMOUNT: MONEY, SlotType.MONTHS: "months"}
_BY_SENSE |= {SlotType.AGE: "years", SlotType.YEARS: "years"}
# For a question that names no unit: the cue, and the unit where people use miles, and kilometres.
_IMPLIED = {
    "quantity.of_height": ("inches", "cm"),
    "quantity.of_weight": ("pounds", "kg"),
    "quantity.of_age": ("years", "years"),
    "quantity.of_share": ("percent", "percent"),
}
_RATES = {"quantity.yearly": 1, "quantity.monthly": 12, "quantity.weekly": 52}
_CALENDAR = range(1700, 2200)
_POUNDS = re.compile("pounds?|파운드")  # A weight, unless it is written £.
_ONLY_A_YEAR = re.compile(r"\D{0,12}\d{4}\D{0,4}|'\d\d")
_NEAR = 32  # Characters between a number and the word that names its field.
_ENDLESS = Decimal("Infinity")
_MOST = 60  # Numbers in a message.


@dataclass(frozen=True, eq=False)
class Gauge:
    """What numbers a field takes."""

    field: Description
    market: Market

    @cached_property
    def bands(self) -> dict[str, tuple[Decimal, Decimal]]:
        """For each choice that is a figure or a range, its least and its most."""
        bands = {}
        for value, (words, figures) in self._labels.items():
            sizes = [self._size(each) for each in figures]
            least, most = sizes[0], sizes[-1]
            if len(sizes) == 1 and cue("quantity.at_most").within(words):
                least, most = Decimal(0), most.next_minus() if _is_strict(words) else most
            elif len(sizes) == 1 and cue("quantity.at_least").within(words):
                least, most = least.next_plus() if _is_strict(words) else least, _ENDLESS
            if len(sizes) == 1 or (len(sizes) == 2 and cue("quantity.range").within(words)):
                bands[value] = least, most
        return bands

    @cached_property
    def takes_numbers(self) -> bool:
        return self.field.slot.sense in {*_COUNTS, SlotType.AMOUNT} or len(self.bands) > 1

    @cached_property
    def is_a_year(self) -> bool:
        slot = self.field.slot
        if slot.sense is not SlotType.NUMBER or slot.unit not in {"", "years"}:
            return slot.sense is SlotType.MODEL_YEAR
        is_bounded = int(slot.minimum or 0) in _CALENDAR and int(slot.maximum or 2100) in _CALENDAR
        return is_bounded or self.field.says("quantity.of_year")

    @cached_property
    def unit(self) -> str | None:
        field, slot = self.field, self.field.slot
        if self.is_a_year:
            return None
        if given := slot.unit or _BY_SENSE.get(slot.sense):
            return given if dimension_of(given) else next(units_in(given), None)
        labelled = (each.unit for _, figures in self._labels.values() for each in figures)
        texts = field.label, in_figures(" | ".join(slot.cues)).plain, field.question
        written = (u for text in texts for u in units_in(_without_rates(text)))
        is_metric = self.market.distances == "km"
        implied = (units[is_metric] for name, units in _IMPLIED.items() if field.says(name))
        return next(filter(None, (*labelled, *written, *implied)), None)

    @cached_property
    def rate(self) -> int | None:
        """How often in a year, if the field is so much a year, a month or a week."""
        return next((times for name, times in _RATES.items() if self.field.says(name)), None)

    def read(self, message: Message, said: Quantity) -> Mention | None:
        """None if the field cannot take such a number."""
        size, is_sure = self._said(message, said)
        if size is None:
            return None
        rate = next((n for name, n in _RATES.items() if _is_per(message, said, name)), None)
        if rate and self.rate and rate != self.rate:
            size, is_sure = size * rate / self.rate, False
        elif rate and not self.rate:
            is_sure = False
        slot = self.field.slot
        if self.bands:
            fitting = [
                value for value, (least, most) in self.bands.items() if least <= size <= most
            ]
            is_sure = is_sure and len(fitting) == 1
            return Mention(slot, fitting[0], said.span, is_sure) if fitting else None
        if slot.sense is SlotType.AMOUNT:
            try:
                amount = Money.of(size, said.currency or self.market.currency)
            except ValueError:  # A fraction of a cent.
                return None
            return Mention(slot, amount, said.span, is_sure)
        is_age = self.unit == "years"  # Which is never rounded up.
        rounded = size.quantize(
            Decimal(10) ** -slot.places, ROUND_FLOOR if is_age else ROUND_HALF_UP
        )
        is_sure = is_sure and (rounded == size or is_age or said.unit not in {None, self.unit})
        value = (size if size == rounded else rounded) if slot.places else int(rounded)
        return Mention(slot, value, said.span, is_sure)

    def fits(self, mention: Mention | None) -> bool:
        slot, value = self.field.slot, mention and mention.value
        if not isinstance(value, int | Decimal):
            return mention is not None
        least, most = slot.minimum or 0, _ENDLESS if slot.maximum is None else slot.maximum
        return least <= value <= most

    def _said(self, message: Message, said: Quantity) -> tuple[Decimal | None, bool]:
        """The number in the field's own unit, and whether that is beyond doubt."""
        today, unit = message.scene.today, self.unit
        is_year = said.value in _CALENDAR and "," not in message.plain[slice(*said.span)]
        if self.is_a_year:
            if said.unit == "years" and is_marked(message.page, said.span, "quantity.ago"):
                return today.year - said.value, False
            if message.plain[: said.span.start].endswith("'") or cue("quantity.year_after").opens(
                message.plain[said.span.start :].lstrip("0123456789")
            ):
                return said.value + (0 if is_year else _century(said.value, today.year)), True
            return (said.value if is_year and said.unit in {None, "years"} else None), True
        if unit == "years" and is_year and said.unit in {None, unit} and said.value <= today.year:
            return today.year - said.value, False  # Or one fewer, before its anniversary.
        if unit == MONEY and said.unit == "m":
            return said.value * 10**6, True
        if unit == MONEY and not said.unit and said.value < unsaid_unit(self.market.currency):
            return said.value * unsaid_unit(self.market.currency), bool(self.bands)
        if not said.unit or said.unit == unit:
            return said.value, True
        if unit is None:  # "6.5%" may be a number with no unit, but "3 years" is no count.
            is_other = dimension_of(said.unit) in {MONEY, "time"}
            return None if is_other else said.value, said.unit == "percent"
        if dimension_of(said.unit) != dimension_of(unit):
            return None, False
        return converted(said.value, said.unit, unit), "pyeong" not in {said.unit, unit}

    def _size(self, figure: Quantity) -> Decimal:
        is_same = figure.unit and dimension_of(figure.unit) == dimension_of(self.unit)
        return (
            converted(figure.value, figure.unit or "", self.unit or "") if is_same else figure.value
        )

    @cached_property
    def _labels(self) -> dict[str, tuple[str, list[Quantity]]]:
        """Each choice's label, which is the last of its words, if it has figures."""
        labels = {}
        for value, words in self.field.slot.choices.items():
            page = MessageText(in_figures(words[-1] if words else value))
            if figures := _with_money(page, self.market):
                labels[value] = page.plain, figures
        return labels


@lru_cache(maxsize=2048)
def gauge_of(field: Description, market: Market) -> Gauge:
    return Gauge(field, market)


def _is_strict(label: str) -> bool:
    return cue("quantity.strictly").within(label) is not None


def _without_rates(text: str) -> str:
    for name in _RATES:
        text = cue(name).removed_from(text)
    return text


def _is_per(message: Message, said: Quantity, name: str) -> bool:
    page = message.page
    return bool(cue(name).opens(page.after(said.span)) or cue(name).closes(page.before(said.span)))


def _century(year: Decimal, this_year: int) -> int:
    return 2000 if 2000 + year <= this_year + 1 else 1900


def _with_money(page: MessageText, market: Market) -> list[Quantity]:
    rest = page.rest
    if market.currency != "GBP":
        page.take_all(_POUNDS)
    money = [
        Quantity(f.span, f.value, MONEY, f.currency) for f in find_money(page, market.currency)
    ]
    others = quantities_in(blanked(rest, (each.span for each in money)))
    return sorted([*money, *others], key=lambda each: each.span)


def quantities_of(message: Message, *, has_dates: bool = True) -> list[Quantity]:
    """The numbers that are still free, but for those of dates and the speaker's own age."""
    page = MessageText(message.page.text)
    page.plain, page.rest = message.plain, blanked(message.plain, message.taken)
    page.take_all(cue("quantity.no_figure").pattern)
    found = _with_money(page, message.scene.market)[:_MOST]
    page.rest = blanked(
        page.rest, (each.span for each in found if dimension_of(each.unit) != "time" and each.unit)
    )
    if has_dates and any(each.unit in {None, "years", "days"} for each in found):
        dates = (dated.span for dated in find_dates(page, message.scene, expected=False)[0])
        days = [s for s in dates if not _is_a_figure(message.plain[slice(*s)])]
        found = [each for each in found if not any(overlap(each.span, day) for day in days)]
    return [each for each in found if not is_denied(message.page, each.span)]


def _is_a_figure(day: str) -> bool:
    """Whether a date may be meant as a number: "in 1995", "3 years ago", "5.5"."""
    return bool(_ONLY_A_YEAR.fullmatch(day) or cue("quantity.dateless").is_all(day))


def find_figures(
    message: Message,
    quantities: Sequence[Quantity],
    fields: Sequence[Description],
    asked: Sequence[Description],
) -> list[Mention]:
    """A number goes by the word beside it, then to a field that was asked for, then by its unit."""
    market = message.scene.market
    gauges = [gauge for field in fields if (gauge := gauge_of(field, market)).takes_numbers]
    named = _named(message, quantities, gauges, asked)
    mentions: list[Mention] = []
    for said in quantities:
        readings = {gauge: gauge.read(message, said) for gauge in gauges}
        fitting = {gauge: each for gauge, each in readings.items() if each and gauge.fits(each)}
        waiting = [gauge for gauge in gauges if gauge.field in asked and readings[gauge]]
        if gauge := named.get(said):
            mention = readings[gauge]
            mentions += [mention._replace(is_named=True)] if mention else []
        elif _is_own_age(message, said, asked):
            continue
        elif waiting and (len(fitting) != 1 or not said.unit or fitting.keys() & waiting):
            given = {each.slot.name for each in mentions}
            mentions += _to_asked(message, said, waiting, given)
        elif len(fitting) == 1 and said.unit:
            [mention] = fitting.values()
            is_plain = dimension_of(said.unit) not in {MONEY, "time", "share"}
            is_foreign = is_marked(message.page, said.span, "quantity.foreign")
            mentions += [] if is_foreign else [mention._replace(is_named=is_plain)]
    return mentions


def _to_asked(
    message: Message, said: Quantity, waiting: list[Gauge], given: set[str]
) -> Iterator[Mention]:
    """Of several columns, the first that it fits and that has no value yet."""

    def rank(gauge: Gauge) -> tuple[bool, ...]:
        is_alike = dimension_of(gauge.unit) == dimension_of(said.unit)
        fits = gauge.fits(gauge.read(message, said))
        is_year = gauge.is_a_year and said.value in _CALENDAR
        return fits, is_year, is_alike and bool(said.unit), gauge.field.slot.name not in given

    gauge = max(waiting, key=rank)
    if mention := gauge.read(message, said):
        is_foreign = is_marked(message.page, said.span, "quantity.foreign")
        yield mention._replace(is_sure=mention.is_sure and not is_foreign)


def _is_own_age(message: Message, said: Quantity, asked: Sequence[Description]) -> bool:
    """Asked their weight, "I'm 110" is no age. Among other numbers, or in years, it is."""
    if said.unit not in {None, "years"} or not is_own_age(message.page, said.span, said.value):
        return False
    gauges = [gauge_of(field, message.scene.market) for field in asked]
    if len(gauges) != 1 or not gauges[0].takes_numbers:
        return bool(cue("age.own_before").closes(message.lead(said.span))) or not gauges
    is_alone = len(quantities_in(message.plain)) == 1
    return not (is_alone and gauges[0].fits(gauges[0].read(message, said)))


def _named(
    message: Message,
    quantities: Sequence[Quantity],
    gauges: Sequence[Gauge],
    asked: Sequence[Description],
) -> dict[Quantity, Gauge]:
    """Pairs numbers with the words that name a field, nearest first, each word once."""
    pairs = []
    for order, gauge in enumerate(gauges):
        for word, _ in message.find(gauge.field.pointers):
            for said in quantities:
                gap = _gap(message, word, said)
                if gap is not None and _may_be_named(message, gauge, said, gauge.field in asked):
                    pairs.append((gap, word.start - word.end, order, said.span, word, said))
    named: dict[Quantity, Gauge] = {}
    used: list[Span] = []
    for _, _, order, _, word, said in sorted(pairs, key=lambda pair: pair[:5]):
        if said not in named and not any(overlap(word, each) for each in used):
            named[said] = gauges[order]
            used.append(word)
    return named


def _may_be_named(message: Message, gauge: Gauge, said: Quantity, is_asked: bool) -> bool:
    mention = gauge.read(message, said)
    if mention is None or (said.unit and not gauge.unit and not mention.is_sure):
        return False
    return is_asked or gauge.fits(mention) and not _is_own_age(message, said, ())


def _gap(message: Message, word: Span, said: Quantity) -> int | None:
    """How far a word is from a number, if it is in the same statement. It is nearer if linked."""
    if message.statement_at(word) != message.statement_at(said.span) or overlap(word, said.span):
        return None
    is_after = word.start >= said.span.end
    between = message.plain[
        slice(*((said.span.end, word.start) if is_after else (word.end, said.span.start)))
    ]
    if len(between) > _NEAR or cue("quantity.apart").within(between):
        return None
    if is_after and not cue("quantity.link_after").is_all(between):
        return _NEAR + len(between)
    return len(between.strip()) + (not is_after)


def spoken_figures(message: Message, field: Description) -> Iterator[Mention]:
    """Answers that have no digits, or whose digits are no number: "none", "twice", "5 6"."""
    gauge, plain = gauge_of(field, message.scene.market), message.plain
    said: dict[str, Decimal] = {"quantity.none": Decimal(0), "quantity.one": Decimal(1)}
    said |= {"quantity.two": Decimal(2)}
    if gauge.unit == "percent":
        said = {
            "quantity.none": Decimal(0),
            "quantity.halved": Decimal(50),
            "quantity.all": Decimal(100),
        }
    if gauge.unit == "years":
        said |= {"quantity.new": Decimal(0), "quantity.one": Decimal(1)}
    for name, value in said.items():
        match = cue(name).within(plain)
        mention = match and gauge.read(message, Quantity(span_of(match), value))
        if mention and gauge.fits(mention) and not message.statement_at(mention.span).is_anothers:
            yield mention
            return


def run_together(message: Message, field: Description, found: list[Quantity]) -> list[Quantity]:
    """Two figures that were said as one: a height of "5 6", a weight of "one eighty"."""
    gauge = gauge_of(field, message.scene.market)
    if len(found) != 2 or found[0].unit or found[0].value > 9 or found[0].value % 1:
        return found
    first, second = found
    gap, span = (
        message.plain[first.span.end : second.span.start],
        Span(first.span.start, second.span.end),
    )
    if gauge.unit == "inches" and gap in {" ", "-"} and second.value < 12 and not second.unit:
        return [Quantity(span, first.value * 12 + second.value, "inches")]
    if gap == " " and message.typed(first.span).isalpha() and 10 <= second.value < 100:
        return [replace(second, span=span, value=first.value * 100 + second.value)]
    return found
