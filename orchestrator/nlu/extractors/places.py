"""Finds places, tells where the customer goes from where they leave, and edits the list."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked, offers_a_choice
from orchestrator.nlu.extractors.gazetteer import Name, gazetteer, misspelt
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Ambiguity, SlotType, Span, Trouble
from orchestrator.nlu.text import REACH, MessageText, covering, span_of, words_of
from orchestrator.nlu.vocabulary import cue, word_set
from servicekit.types.facts import Fact
from servicekit.types.markets import Market

_SHORT_ANSWER = 4  # Words.
_LONGEST_PARTICLE = 3


@dataclass(frozen=True, slots=True)
class Place:
    span: Span
    name: Name
    headed_for: bool  # The words around it say that it is a destination.


def find_places(page: MessageText, *, expected: bool) -> list[Place]:
    exact = [
        Place(span, name, _is_target(page, span)) for span, name in gazetteer().find(page.rest)
    ]
    sure = [place for place in exact if _is_sure(page, place, expected)]
    places = [
        place
        for before, place, after in zip([None, *exact], exact, [*exact[1:], None], strict=False)
        if _is_sure(page, place, expected)
        or (
            not place.name.capitals
            and _beside_another(page, [before, place, after], listed=bool(sure) or expected)
        )
    ]
    page.take(place.span for place in places)
    # Beside a real name, a short word that is nearly one is just a word: 유후인 온천 is not 인천.
    typos = [t for t in _typos(page, expected) if not places or t.span.end - t.span.start > 2]
    page.take(place.span for place in typos)
    return _narrowed(page, sorted(places + typos, key=lambda place: place.span))


def _is_target(page: MessageText, span: Span) -> bool:
    return is_marked(page, span, "place.target")


def _is_sure(page: MessageText, place: Place, expected: bool) -> bool:
    if place.name.capitals:
        return _in_capitals(page, place.span)
    if cue("place.not_after").opens(page.after(place.span)):
        return False
    if not place.name.wary or (expected and _is_answer(page, place.span)):
        return True
    return _in_capitals(page, place.span) or is_marked(page, place.span, "place.firm")


def _in_capitals(page: MessageText, span: Span) -> bool:
    shouting = page.text.typed[:REACH].isupper() and not page.is_all(span)
    return page.text.as_typed(span).isupper() and not shouting


def _is_answer(page: MessageText, span: Span) -> bool:
    beside = (
        cue("word.courtesy").removed_from(f"{page.before(span)} {page.after(span)}").strip(" ,")
    )
    return not beside or cue("word.copula").is_all(beside)


def _beside_another(page: MessageText, row: list[Place | None], *, listed: bool) -> bool:
    """In "JFK to NRT" each vouches for the other. A list may be of people: "Chad and Jordan"."""
    gaps = (page.plain[a.span.end : b.span.start] for a, b in pairwise(row) if a and b)
    return any(
        cue("place.route_link").is_all(gap) or (listed and cue("place.list_link").is_all(gap))
        for gap in gaps
    )


def _typos(page: MessageText, expected: bool) -> Iterator[Place]:
    """Only words that stand where a place would are compared with the gazetteer."""
    words = [span_of(word) for word in words_of(page.rest)]
    brief = expected and len(words) <= _SHORT_ANSWER
    done = 0
    for index, word in enumerate(words):
        if word.start < done or page.rest[word.start : word.end] in word_set("words", "common"):
            continue
        for span in _spellings_at(page, words[index : index + 2]):
            found = misspelt(page.plain[span.start : span.end])
            target = found and (
                is_marked(page, span, "place.firm") or (expected and _is_target(page, span))
            )
            if found and (
                target or (expected and _on_route(page, span)) or (brief and _listed(page, span))
            ):
                yield Place(span, found, bool(target))
                done = span.end
                break


def _on_route(page: MessageText, span: Span) -> bool:
    return is_marked(page, span, "place.origin") or bool(
        cue("place.route_link").opens(page.after(span))
    )


def _listed(page: MessageText, span: Span) -> bool:
    link = cue("place.list_link")
    return _is_answer(page, span) or bool(
        link.closes(page.before(span)) or link.opens(page.after(span))
    )


def _spellings_at(page: MessageText, words: list[Span]) -> Iterator[Span]:
    """Two words as one name, one word, or a word less its particle."""
    first, last = words[0], words[-1]
    adjacent = page.rest[first.start].isascii() and page.rest[first.end : last.start] == " "
    if adjacent and page.rest[last.start : last.end] not in word_set("words", "common"):
        yield Span(first.start, last.end)
    for cut in range(min(_LONGEST_PARTICLE, first.end - first.start - 2), 0, -1):
        if cue("word.particle").is_all(page.rest[first.end - cut : first.end]):
            yield Span(first.start, first.end - cut)
    yield first


def _narrowed(page: MessageText, places: list[Place]) -> list[Place]:
    """Joins a place to the one that it lies in: "Paris, Texas", "미국 조지아"."""
    narrowed: list[Place] = []
    for place in places:
        last = narrowed[-1] if narrowed else None
        gap = page.plain[last.span.end : place.span.start] if last else ""
        if last and cue("place.within_link").is_all(gap) and not is_denied(page, last.span):
            common = [code for code in last.name.countries if code in place.name.countries]
            if common or not last.name.countries:
                name = Name((common[0],)) if common else place.name
                span = Span(last.span.start, place.span.end)
                narrowed[-1] = Place(span, name, last.headed_for or place.headed_for)
                continue
        narrowed.append(place)
    return narrowed


def destinations_among(page: MessageText, places: list[Place], market: Market) -> list[Place]:
    """Leaves out where the customer starts from, changes planes or comes home to."""
    going = []
    for place, following in zip(places, [*places[1:], None], strict=False):
        sets_out = _leads_somewhere(page, place.span)
        if following and not corrects(page, place.span):
            gap = page.rest[place.span.end : following.span.start]
            # "파리-로마" is a tour, and "인천-방콕" a flight from home.
            from_home = market.code in place.name.countries and gap.strip() in {"", "-", "~"}
            sets_out = sets_out or from_home or cue("place.route_link").is_all(gap)
        home = cue("place.homecoming").pattern.match(page.plain, place.span.start)
        marks = (is_marked(page, place.span, name) for name in ("place.origin", "place.passing"))
        if not (sets_out or home or any(marks)):
            going.append(place)
    own = [place for place in going if not cue("place.anothers").closes(page.before(place.span))]
    return own or going


def _leads_somewhere(page: MessageText, span: Span) -> bool:
    """Madrid is the origin in "Madrid to Ouarzazate", even if the other name is unknown."""
    trail = page.rest[span.end : span.end + REACH]
    link = cue("place.onward").opens(trail)
    rest = [word[0] for word in words_of(trail[link.end() :])] if link else []
    return 0 < len(rest) <= 2 and not word_set("words", "common").intersection(rest)


def added_stops(page: MessageText, form: Form, places: list[Place]) -> list[Span]:
    """The places that are said to come on top of another, which is known or is named before."""
    further = places if form.known(SlotType.DESTINATIONS) else places[1:]
    return [place.span for place in further if _is_added(page, place)]


def _is_added(page: MessageText, place: Place) -> bool:
    if is_marked(page, place.span, "repair.added"):
        return True
    is_instead = cue("place.instead").within(page.after(place.span))
    return is_marked(page, place.span, "place.added") and not is_instead


def fill_destinations(page: MessageText, form: Form, places: list[Place]) -> Iterator[Entry]:
    slot = form.slot(SlotType.DESTINATIONS)
    if slot is None or not places:
        return
    fact = form.known(SlotType.DESTINATIONS)
    known = [str(code) for code in fact] if isinstance(fact, list) else []
    dropped, wanted = _sorted_out(page, places, known)
    gone = {code for place in dropped for code in place.name.countries}.intersection(known)
    adding = any(_is_added(page, place) for place in wanted)
    replacing = slot.name in form.scene.asked or any(
        corrects(page, place.span) or is_marked(page, place.span, "repair.only") for place in wanted
    )
    heading = any(place.headed_for for place in wanted)
    if not (gone or adding or replacing or heading or form.is_open(slot)):
        return
    # Naming a country that is already on the list does not take the others off it.
    repeats = not replacing and all(set(place.name.countries[:1]) <= set(known) for place in wanted)
    # "Not Bangkok, Chiang Mai" leaves Thailand where it is.
    staying = gone.intersection(code for place in wanted for code in place.name.countries[:1])
    kept = (
        [code for code in known if code not in gone - staying] if adding or gone or repeats else []
    )
    if kept or wanted or gone:
        yield _new_list(page, slot.name, kept, wanted, covering(p.span for p in wanted or dropped))


def _new_list(
    page: MessageText, slot: str, kept: list[str], wanted: list[Place], span: Span
) -> Entry:
    wanted = [place for place in wanted if place.name.countries] or wanted  # "Europe, mostly Spain"
    unsure = next((place for place in wanted if place.name.ambiguous), None)
    sure = list(dict.fromkeys(p.name.countries[0] for p in wanted if not p.name.ambiguous))

    def listed(*codes: str) -> Fact:
        return [*dict.fromkeys([*kept, *codes])]

    if len(sure) > 1 and any(offers_a_choice(page, place.span) for place in wanted[1:]):
        return Ambiguity(slot, Trouble.AMBIGUOUS, span, tuple(map(listed, sure)))
    if unsure:
        options = tuple(listed(*sure, code) for code in unsure.name.countries)
        return Ambiguity(slot, Trouble.AMBIGUOUS, unsure.span, options)
    return (
        Filled(slot, listed(*sure), span)
        if kept or sure
        else Ambiguity(slot, Trouble.AMBIGUOUS, span)
    )


def _sorted_out(
    page: MessageText, places: list[Place], known: list[str]
) -> tuple[list[Place], list[Place]]:
    """The places taken off the list, and those put on it."""
    dropped: list[Place] = []
    wanted: list[Place] = []
    for place, following in zip(places, [*places[1:], None], strict=False):
        gap = page.plain[place.span.end : following.span.start] if following else ""
        listed = bool(set(place.name.countries).intersection(known))
        swapped = listed and (
            cue("place.route_link").is_all(gap) or cue("place.swap_link").is_all(gap)
        )  # "Change Japan to Korea."
        slipped = cue("repair.slip").is_all(gap)  # "Japan, no wait, Korea."
        removed = is_denied(page, place.span) or is_marked(page, place.span, "repair.removed")
        if removed or swapped or slipped:
            dropped.append(place)
        else:
            wanted.append(replace(place, headed_for=place.headed_for or bool(dropped)))
    return dropped, wanted
