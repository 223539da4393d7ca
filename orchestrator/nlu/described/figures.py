"""Gives each number and amount in a message the field that it is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.gauges import Gauge, gauge_of, is_a_calendar_year, rate_of
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.units import (
    MONEY,
    YEAR,
    Quantity,
    dimension_of,
    quantities_in,
    quantities_on,
)
from orchestrator.nlu.described.words import content_words, keys_of
from orchestrator.nlu.extractors.context import is_denied, is_marked
from orchestrator.nlu.extractors.dates import find_dates
from orchestrator.nlu.extractors.measures import durations
from orchestrator.nlu.extractors.numbers import is_own_age
from orchestrator.nlu.extractors.party_size import fill_party, find_groups
from orchestrator.nlu.form import Filled, Form
from orchestrator.nlu.model import Slot, SlotType, Span
from orchestrator.nlu.text import overlap, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.conditions import holds

_NEAR = 32  # Characters between a number and the word that names its field.
_MOST = 60  # Numbers in a message.
_SMALLEST_BARE_AMOUNT = 1000
_SMALLEST_LISTED_AMOUNT = 20
_TIME = re.compile(r"(\d\d?)(?::(\d\d))?|noon|midnight")
_CHANGING = "repair.correction", "doubt.change", "statement.wish"
_ONESELF = "party.alone", "people.speaker"
_FRACTIONS = {"quantity.halved": 50, "quantity.quarter": 25}
_COUNTS = {"quantity.none": 0, "quantity.one": 1, "quantity.two": 2}
_SPOKEN = {
    "percent": {"quantity.none": 0, "quantity.halved": 50, "quantity.all": 100},
    "years": {"quantity.new": 0, **_COUNTS},
}


def find_figures(
    message: Message, fields: Sequence[Description], waiting: Sequence[Description]
) -> list[Mention]:
    """A number goes by the word beside it, then to a field that is `waiting`, then by its unit."""
    market = message.scene.market
    gauges = [gauge for field in fields if (gauge := gauge_of(field, market)).takes_numbers]
    if not gauges:
        return []
    asked = [gauge for gauge in gauges if gauge.field in waiting]
    are_shares = len(waiting) > 1 and any(gauge.unit == "percent" for gauge in asked)
    if lasting := [each for gauge in asked for each in _between_times(message, gauge)]:
        return lasting
    quantities = quantities_of(message, has_dates=not are_shares)  # "70/30"
    quantities += _in_words(message, _FRACTIONS if are_shares else {}, "percent")
    if len(waiting) == len(asked) == 1:
        quantities = _run_together(message, asked[0], quantities)
    quantities = [each for each in quantities if not _is_own_age(message, each, asked, quantities)]
    named = _named(message, quantities, gauges, asked)
    mentions: list[Mention] = []
    for said in quantities:
        if said in named:
            mentions.append(named[said]._replace(is_named=True))
            continue
        given = {each.slot.name for each in (*mentions, *named.values())}
        answer = _to_asked(message, said, asked, given)
        by_unit = _by_unit(message, said, gauges, asks_a_number=bool(asked))
        is_misfit = answer and not any(g.fits(answer) for g in asked if g.field.slot is answer.slot)
        mentions += filter(None, [by_unit if by_unit and (is_misfit or not answer) else answer])
    return mentions


def quantities_of(message: Message, *, has_dates: bool = True) -> list[Quantity]:
    """The numbers that are still free, but for those of dates and of the price that we quoted."""
    page, scene = message.rest(), message.scene
    page.take_all(cue("quantity.no_figure").pattern)
    found = quantities_on(page, scene.market)[:_MOST]
    page.take(each.span for each in found if dimension_of(each.unit) not in {None, "time"})
    if has_dates and any(each.unit in {None, "years", "days"} for each in found):
        dates = (dated.span for dated in find_dates(page, scene, expected=False)[0])
        days = [s for s in dates if not cue("quantity.dateless").is_all(message.said(s))]
        found = [each for each in found if not any(overlap(each.span, day) for day in days)]
    premiums = {offer.premium.amount for offer in scene.offers if not scene.asked}
    found = [each for each in found if each.value not in premiums or each.unit not in {None, MONEY}]
    found = [_dated(message, each) for each in found if not is_denied(message.page, each.span)]
    this_year = scene.today.year
    years = {"quantity.this_year": this_year, "quantity.last_year": this_year - 1}
    found += _in_words(message, years, YEAR)
    return found + _in_words(message, {"quantity.a_year_old": 1}, "years")


def _between_times(message: Message, gauge: Gauge) -> Iterator[Mention]:
    """The hours of "5 to 8 pm" or "6 until midnight", which are proposed."""
    match = cue("quantity.times").within(message.plain) if gauge.unit == "hours" else None
    if match and not any(each.unit == "hours" for each in quantities_in(message.plain)):
        times = _TIME.findall(match[0])
        start, end = (int(hour or 0) + Decimal(minutes or 0) / 60 for hour, minutes in times)
        hours = (end - start + 24) % 12 or Decimal(12)
        if mention := gauge.read(message, Quantity(span_of(match), hours, "hours")):
            yield mention._replace(is_sure=False)


def _in_words(message: Message, values: dict[str, int], unit: str) -> list[Quantity]:
    return [
        Quantity(span_of(match), Decimal(value), unit)
        for name, value in values.items()
        for match in cue(name).pattern.finditer(message.plain)
        if message.is_free(span_of(match))
    ]


def _dated(message: Message, said: Quantity) -> Quantity:
    is_year = not said.unit and is_a_calendar_year(message, said)
    is_marked_as_one = is_year and is_marked(message.page, said.span, "quantity.when")
    return replace(said, unit=YEAR) if is_marked_as_one else said


def _to_asked(
    message: Message, said: Quantity, asked: list[Gauge], given: set[str]
) -> Mention | None:
    """Of several columns, the first that it fits and that has no value yet."""
    readings = [(gauge, mention) for gauge in asked if (mention := gauge.read(message, said))]
    is_described = message.other_words(Span(said.span.end, said.span.end + 2))
    # "A 1965 guitar", "a Graco 395 sprayer, $1,100".
    is_priced = cue("record.price_later").opens(message.page.after(said.span))
    is_model = is_described and (is_priced or is_a_calendar_year(message, said))
    if not said.unit and (is_model or said.value < _SMALLEST_LISTED_AMOUNT):
        readings = [(g, each) for g, each in readings if g.unit != MONEY or not g.field.is_column]

    def rank(reading: tuple[Gauge, Mention]) -> tuple[bool, ...]:
        gauge, mention = reading
        is_alike = bool(said.unit) and dimension_of(gauge.unit) == dimension_of(said.unit)
        return gauge.fits(mention), gauge.is_a_year, is_alike, mention.slot.name not in given

    if not readings:
        return None
    gauge, mention = max(readings, key=rank)
    if (
        gauge.field.says("quantity.of_age")
        and is_marked(message.page, said.span, "quantity.lasting")
        and gauge.field.is_column
    ):
        return None  # "I've had him for 3 years."
    return mention._replace(is_sure=mention.is_sure and not is_foreign(message, gauge.field, said))


def _by_unit(
    message: Message, said: Quantity, gauges: list[Gauge], *, asks_a_number: bool
) -> Mention | None:
    """For the one field that it could be. Many things cost money or take time, and few weigh."""
    scene, rate = message.scene, rate_of(message, said)
    dimension = dimension_of(said.unit)
    if not said.unit and said.value >= _SMALLEST_BARE_AMOUNT:
        dimension = YEAR if is_a_calendar_year(message, said) else MONEY
    replacing = scene.offers and not said.unit and _in_place_of_known(message, said, gauges)
    if replacing and (replacing.is_named or dimension is None):
        return replacing
    if dimension is None or is_marked(message.page, said.span, "quantity.ago"):
        return None
    is_common = dimension in {MONEY, YEAR, "time", "share"}
    if is_common and scene.asked and not message.says("repair.correction"):
        # Beside an answer it must be one of a field's choices, with nothing else that it could be.
        is_alone = not message.other_words(message.statement_at(said.span).span)
        gauges = [g for g in gauges if g.bands and is_alone and (asks_a_number or g.unit == MONEY)]
    fitting = [
        mention
        for gauge in gauges
        if (YEAR if gauge.is_a_year else dimension_of(gauge.unit)) == dimension
        and (gauge.bands or gauge.rate == rate)
        and (gauge.bands or holds(gauge.field.slot.when, scene.known))
        and (mention := gauge.read(message, said))
        and gauge.fits(mention)
        and not is_foreign(message, gauge.field, said)
    ]
    spoken_of = [g.field.slot for g in gauges if scene.offers and _is_spoken_of(message, g, said)]
    if len(named := _known_first(message, [m for m in fitting if m.slot in spoken_of])) == 1:
        return named[0]._replace(is_named=True)  # "A higher deductible, 1,000."
    fitting = _known_first(message, fitting)
    return fitting[0]._replace(is_named=not is_common) if len(fitting) == 1 else None


def _known_first(message: Message, mentions: list[Mention]) -> list[Mention]:
    """At the offer, a figure is likelier to change a value than to give a new one."""
    scene = message.scene
    return [each for each in mentions if scene.offers and each.slot.name in scene.known] or mentions


def _is_spoken_of(message: Message, gauge: Gauge, said: Quantity) -> bool:
    """Whether a change to the field is asked for, in the figure's statement or just before it."""
    statement = message.statement_at(said.span)
    beside = message.other_words(statement.span, [said.span])
    is_alone = not any(content_words(message.said(word)) for word in beside)
    return any(
        gauge.field.is_named_by(word) and content_words(word)
        for each in (message.statements if is_alone else [statement])
        if each.says(*_CHANGING, "flag.adding")
        for _, word in message.find(gauge.field.topic, each.span)
    )


def _in_place_of_known(message: Message, said: Quantity, gauges: list[Gauge]) -> Mention | None:
    """A bare number at the offer: "205, not 195" says which value it replaces, "actually 7" not."""
    known = message.scene.known
    readings = [
        (gauge, mention)
        for gauge in gauges
        if gauge.field.slot.name in known
        and (mention := gauge.read(message, said))
        and gauge.fits(mention)
    ]
    denied = [each for each in quantities_in(message.plain) if is_denied(message.page, each.span)]
    for gauge, mention in readings:
        olds = filter(None, (gauge.read(message, each) for each in denied))
        if any(old.value == known[mention.slot.name] for old in olds):
            return mention._replace(is_named=True)
    if not message.says(*_CHANGING):
        return None
    chosen = [mention for gauge, mention in readings if gauge.bands and mention.is_sure]
    counts = [mention._replace(is_sure=False) for g, mention in readings if g.unit != MONEY]
    sums = [mention for gauge, mention in readings if gauge.unit == MONEY and not mention.is_sure]
    fitting = chosen or counts or sums
    return fitting[0] if len(fitting) == 1 else None


def _is_own_age(
    message: Message, said: Quantity, asked: list[Gauge], quantities: list[Quantity]
) -> bool:
    """Asked their weight, "I'm 110" is no age. Among other numbers it is."""
    if said.unit not in {None, "years"} or not is_own_age(message.page, said.span, said.value):
        return False
    if len(asked) > 1:  # The columns of a list, in which "15 years old" is a cat's.
        return cue("age.own_before").closes(message.lead(said.span)) is not None
    is_answer = any(gauge.fits(gauge.read(message, said)) for gauge in asked)
    return not (is_answer and len(quantities) == 1)


def _named(
    message: Message, quantities: Sequence[Quantity], gauges: list[Gauge], asked: list[Gauge]
) -> dict[Quantity, Mention]:
    """Pairs numbers with the words that name a field, nearest first and each word once."""
    pairs = [
        ((gap, word.start - word.end, order, said.span), word, said, mention)
        for order, gauge in enumerate(gauges)
        for word, meaning in message.find(gauge.field.pointers)
        for said in quantities
        if (gap := _gap(message, word, said.span)) is not None
        and (mention := gauge.read(message, said))
        and (gauge in asked or gauge.fits(mention))
        # Only a field's own name, close by, takes a number away from the question.
        and (
            gauge in asked
            or not any(each.read(message, said) for each in asked)
            or (gap < _NEAR and gauge.field.is_named_by(meaning))
        )
        and (gauge.unit or said.unit in {None, YEAR, "percent"} or gauge in asked)
        and not is_foreign(message, gauge.field, said)
    ]
    claims: dict[Quantity, set[Slot]] = {}
    for _, _, said, mention in pairs:
        claims.setdefault(said, set()).add(mention.slot)
    contested = {slot for slots in claims.values() if len(slots) > 1 for slot in slots}
    topics = {
        gauge.field.slot: [span for span, _ in message.find(gauge.field.topic)]
        for gauge in gauges
        if gauge.field.slot in contested
    }

    def is_shared(word: Span, said: Quantity, slot: Slot) -> bool:
        """In "the trailer is worth 6k", "worth" is said of the boat and the trailer alike."""
        return any(overlap(word, span) for rival in claims[said] - {slot} for span in topics[rival])

    pairs.sort(key=lambda pair: (is_shared(pair[1], pair[2], pair[3].slot), pair[0]))
    named: dict[Quantity, Mention] = {}
    used: list[Span] = []
    for _, word, said, mention in pairs:
        if said not in named and not any(overlap(word, each) for each in used):
            named[said] = mention
            used.append(word)
    return named


def is_foreign(message: Message, field: Description, said: Quantity) -> bool:
    """Whether a word beside a number makes it a wage, a debt or a price, which the field is not."""
    lead, (start, end) = message.page.before(said.span), said.span
    before = cue("quantity.foreign_before").closes(lead)
    after = cue("quantity.foreign_after").opens(message.page.after(said.span))
    words = [Span(start - len(before[0]), start)] if before else []
    words += [Span(end, end + after.end())] if after else []
    # A renter's deductible is no rent.
    return any(
        all(keys_of(meaning) in field.shared for _, meaning in message.find(field.topic, each))
        for each in words
    )


def _gap(message: Message, word: Span, number: Span) -> int | None:
    """How far apart they are, if in one statement. A word that follows is near only if linked."""
    if overlap(word, number) or message.statement_at(word) != message.statement_at(number):
        return None
    follows = word > number
    between = message.plain[number.end : word.start] or message.plain[word.end : number.start]
    if len(between) > _NEAR or cue("quantity.apart").within(between):
        return None
    is_linked = not between.strip() or cue("quantity.link_after").is_all(between)
    return len(between.strip()) + (1 if not follows else 0 if is_linked else _NEAR)


def spoken_figures(message: Message, field: Description) -> Iterator[Mention]:
    """An answer with no digits: "none", "twice", "about half"."""
    gauge = gauge_of(field, message.scene.market)
    for span, years in () if message.says("quantity.new") else durations(message.rest()):
        if mention := gauge.read(message, Quantity(span, round(Decimal(years), 6), "years")):
            yield mention
            return
    for name, value in _SPOKEN.get(
        gauge.unit or "", {} if gauge.unit == MONEY else _COUNTS
    ).items():
        match = cue(name).within(message.plain)
        mention = match and gauge.read(message, Quantity(span_of(match), Decimal(value)))
        if mention and gauge.fits(mention) and not message.statement_at(mention.span).is_anothers:
            # Whether the owner of a business counts among its staff is not ours to say.
            is_staff = field.says("quantity.of_staff") and message.says(*_ONESELF)
            within, known = (
                message.statement_at(mention.span).span,
                [mention.span, *message.explained, *message.spans_of("quantity.counting")],
            )
            is_talk = message.other_words(within, known) and not (
                value and message.says("flag.only")
            )
            if value == 1 and is_staff:
                mention = mention._replace(value=int(not field.says("quantity.of_others")))
            yield mention._replace(is_sure=not ((value and is_staff) or is_talk))
            return


def people_counted(message: Message, field: Description) -> Iterator[Mention]:
    """For a count of people, who may be listed: "me, my wife and two kids"."""
    if not (field.says("quantity.of_people") and message.says("people.relation")):
        return
    page, slot = message.rest(), replace(field.slot, sense=SlotType.PARTY_SIZE)
    for entry in fill_party(page, Form(message.scene, (slot,)), find_groups(page)):
        if isinstance(entry, Filled):
            is_sure = message.says("people.speaker") and not field.says("quantity.of_others")
            yield Mention(field.slot, entry.value, message.whole, is_sure)


def _run_together(message: Message, gauge: Gauge, found: list[Quantity]) -> list[Quantity]:
    """Two figures that were said as one: "5 6", "one eighty", "a buck sixty"."""
    match found:
        case [only] if only.unit == MONEY != gauge.unit and 1 < only.value < 2:
            return [Quantity(only.span, only.value * 100)]
    for index, (first, second) in enumerate(pairwise(found)):
        if whole := _as_one(message, gauge, first, second):
            return [*found[:index], whole, *found[index + 2 :]]
    return found


def _as_one(message: Message, gauge: Gauge, first: Quantity, second: Quantity) -> Quantity | None:
    if first.value not in range(1, 10):
        return None
    gap = message.plain[first.span.end : second.span.start]
    span = Span(first.span.start, second.span.end)
    is_feet = gap in {" ", "-"} if first.unit is None else first.unit == "inches" and not gap
    if gauge.unit == "inches" and is_feet and second.value < 12:  # Also with the wrong mark: 5"4.
        return Quantity(span, first.value * 12 + second.value, "inches")
    is_spelled = first.unit is None and message.typed(first.span)[0].isalpha()
    if gap == " " and is_spelled and second.value in range(10, 100):
        return replace(second, span=span, value=first.value * 100 + second.value)
    return None
