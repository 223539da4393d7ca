"""A street address, and a state of the United States."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.words import Phrases, is_light, longest
from orchestrator.nlu.extractors.context import is_denied, is_marked
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import fold, overlap, span_of
from orchestrator.nlu.vocabulary import cue, table, word_set
from servicekit.types.addresses import STATES, Address, parse_address, state_of_zip

_CODE = re.compile(r"(?<![a-z'.])[a-z]\.?[a-z](?![a-z'])")
_ZIP = re.compile(r"(?<![\d$,.#])\d{5}(?:-\d{4})?(?![\d%]|[,.]\d)")
_STATE_LAST = re.compile(r"(?<=[ ,])(\d{5}),? ([A-Za-z]{2,14}(?: [A-Za-z]{4,9})?)$")
_LONGEST_TAIL = 48  # Characters from a street to its state or ZIP code.


@lru_cache(maxsize=2048)
def states_among(field: Description) -> dict[str, str]:
    """The field's choices by state code, if its choices are states."""
    codes = {fold(name): code for code, name in STATES.items()}
    choices = field.slot.choices
    states = {codes[fold(w)]: v for v, words in choices.items() for w in words if fold(w) in codes}
    return states if len(states) * 2 > len(choices) else {}


def find_states(message: Message, *, is_asked: bool) -> list[tuple[Span, list[str]]]:
    """Each place, with the states that it may be in. A state or a ZIP code settles a city."""
    street = _street(message)
    named = [
        (span, meaning)
        for span, meaning in longest(message.find(_places()))
        if not (street and overlap(span, street))
    ]
    cities = [(span, codes.split()) for span, (codes, is_city) in named if is_city]
    states = [(span, codes.split()) for span, (codes, is_city) in named if not is_city]
    states += _coded(message, [span for span, _ in named], street, is_asked=is_asked)
    places = [span for span, _ in (*states, *cities)]
    for match in _ZIP.finditer(message.plain, street.end if street else 0):
        is_placed = any(_is_next(message, each, span_of(match)) for each in places)
        if (is_asked or street or is_placed) and (code := state_of_zip(match[0][:5])):
            states.append((span_of(match), [code]))
    found = [each for each in sorted(states) if _is_meant(message, each[0])]
    # The first of "Washington, DC" and "Wyoming, Michigan" is a city.
    words = [span for span, _ in found if message.plain[span.start].isalpha()]
    found = [each for each in found if not any(_is_next(message, each[0], s) for s in words)]
    return found or [each for each in cities if _is_meant(message, each[0])]


def _is_meant(message: Message, span: Span) -> bool:
    return not (is_denied(message.page, span) or is_marked(message.page, span, "address.former"))


def _is_next(message: Message, first: Span, second: Span) -> bool:
    return first < second and message.plain[first.end : second.start] in {" ", ",", ", "}


def _coded(
    message: Message, places: list[Span], street: Span | None, *, is_asked: bool
) -> Iterator[tuple[Span, list[str]]]:
    """IN and OR are words, unless they are in capitals or follow a city."""
    shouts = message.page.text.typed.isupper()
    for match in _CODE.finditer(message.plain):
        span, code = span_of(match), match[0].replace(".", "").upper()
        if code not in STATES or any(
            overlap(span, each) for each in (*places, *filter(None, [street]))
        ):
            continue
        is_word = is_light(code.lower()) or code.lower() in word_set("described", "not_states")
        trail = message.plain[span.end :].strip(" ,")
        is_last = not trail[:1].isalpha()
        is_placed = any(_is_next(message, each, span) for each in places) and (
            is_last or not is_word
        )
        is_capital = message.typed(span).isupper() and (not shouts or message.page.is_all(span))
        is_placed = is_placed or state_of_zip(trail[:5]) == code
        is_spoken = is_asked or message.lead(span).endswith("in ")
        if is_placed or (is_spoken and (not is_word or (is_capital and is_last))):
            yield span, [code]


@cache
def _places() -> Phrases[tuple[str, bool]]:
    states = [(name, (code, False)) for code, name in STATES.items()]
    states += [(name, (code, False)) for name, code in table("described", "states")]
    return Phrases([*states, *((n, (codes, True)) for n, codes in table("described", "cities"))])


def state_mentions(message: Message, field: Description, *, is_asked: bool) -> list[Mention]:
    """A state that is no choice is mentioned by its code, which then fails the form's check."""
    choices = states_among(field)
    return [
        Mention(field.slot, choices.get(code, code), span, is_named=_is_home(message, span))
        for span, codes in find_states(message, is_asked=is_asked)
        for code in codes
        if is_asked or (code in choices and _is_home(message, span))
    ]


def _is_home(message: Message, span: Span) -> bool:
    """Georgia and Austin are people too."""
    street = _street(message)
    return bool(street and street < span) or is_marked(message.page, span, "address.home")


def _street(message: Message) -> Span | None:
    match = cue("address.street").within(message.plain)
    return span_of(match) if match else None


def address_span(message: Message, *, is_asked: bool) -> Span | None:
    """From a street's number to the last of its city, state and ZIP code."""
    street = _street(message)
    places = [span for span, _ in longest(message.find(_places()))]
    places += [span for span, _ in find_states(message, is_asked=is_asked)]
    if street is None and is_asked and (number := cue("address.number").within(message.plain)):
        street = span_of(number) if places or message.typed(span_of(number)).istitle() else None
    if street is None:
        return None
    end = street.end
    for place in sorted(places):
        gap = message.plain[end : place.start]
        if message.plain[end - 1].isdigit() and end > street.end and gap.strip(" ,"):
            break  # What follows a ZIP code is another address.
        if place.end > end and len(gap) < _LONGEST_TAIL and not cue("address.end").within(gap):
            end = place.end
    if end == street.end:  # A town that we do not know, or a flat's number.
        stop = cue("address.end").pattern.search(message.plain, end)
        tail = message.plain[end : stop.start() if stop else None].rstrip(" ,.!")
        end += len(tail) if is_asked and len(tail) < _LONGEST_TAIL else 0
    return Span(street.start, end)


def _is_a_town(message: Message, span: Span) -> bool:
    return len(message.unknown_words(span)) == len(message.said(span).split()) <= 3


def find_address(message: Message, field: Description, *, is_asked: bool) -> Iterator[Mention]:
    """Asked for, any part of one will do, since the rest may be known already."""
    span = address_span(message, is_asked=is_asked)
    if span is None and (coded := cue("address.postal").within(message.plain)):
        span = Span(coded.end() - len("02134"), coded.end())
    if span is None and is_asked and not message.says("flag.unsure"):
        opening = cue("address.opening").pattern.match(message.plain)
        start = opening.end() if opening else 0
        stop = cue("address.end").pattern.search(message.plain, start)
        span = Span(start, stop.start() if stop else len(message.plain))
        is_town = isinstance(message.scene.known.get(field.slot.name), Address) and _is_a_town(
            message, span
        )
        span = span if is_town or find_states(message, is_asked=True) else None
    if span is None or span.start >= span.end:
        return
    words = " ".join(cue("address.link").pattern.sub(",", message.typed(span)).split())
    words = _STATE_LAST.sub(r"\2 \1", words)
    try:
        address = parse_address(words.replace(" ,", ","))
    except ValueError:
        if not _is_a_town(message, span):
            return
        address = Address(city=words.strip(" .!"))
    states = {code for _, codes in find_states(message, is_asked=True) for code in codes}
    if address.city and not address.state and len(states) == 1:
        address = Address(**address.parts | {"state": states.pop()})
    yield Mention(field.slot, address, span, is_named=True)
