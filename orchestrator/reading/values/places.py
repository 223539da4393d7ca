"""Finds places, tells where the customer goes from where they leave, and edits the list."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from orchestrator.reading.form import Entry, Filled, Form
from orchestrator.reading.model import Doubt, Sense, Span, Trouble
from orchestrator.reading.text import Page, covering, span_of, words_of
from orchestrator.reading.values.context import corrects, is_denied, is_marked, offers_a_choice
from orchestrator.reading.values.gazetteer import Name, gazetteer, misspelt
from orchestrator.reading.vocabulary import cue, word_set

_SHORT_ANSWER = 4  # Words.
_LONGEST_PARTICLE = 3


@dataclass(frozen=True, slots=True)
class Place:
    span: Span
    name: Name
    headed_for: bool  # The words around it say that it is a destination.


def find_places(page: Page, *, expected: bool) -> list[Place]:
    exact = [
        Place(span, name, _is_target(page, span)) for span, name in gazetteer().find(page.rest)
    ]
    sure = [place for place in exact if _is_sure(page, place, expected)]
    places = [
        place
        for before, place, after in zip([None, *exact], exact, [*exact[1:], None], strict=False)
        if _is_sure(page, place, expected)
        or (sure and not place.name.capitals and _beside_another(page, before, place, after))
    ]
    page.take(place.span for place in places)
    typos = list(_typos(page, expected))
    page.take(place.span for place in typos)
    return _narrowed(page, sorted(places + typos, key=lambda place: place.span))


def _is_target(page: Page, span: Span) -> bool:
    return is_marked(page, span, "place.target")


def _is_sure(page: Page, place: Place, expected: bool) -> bool:
    if place.name.capitals:
        typed = page.text.as_typed(place.span)
        return typed.isupper() and (page.is_all(place.span) or not page.text.typed.isupper())
    if cue("place.not_after").opens(page.after(place.span)):
        return False
    if not place.name.wary or (expected and _is_answer(page, place.span)):
        return True
    if is_marked(page, place.span, "place.origin") and len(page.text.as_typed(place.span)) == 3:
        return True
    return is_marked(page, place.span, "place.firm")


def _is_answer(page: Page, span: Span) -> bool:
    beside = (
        cue("word.courtesy").removed_from(f"{page.before(span)} {page.after(span)}").strip(" ,")
    )
    return not beside or cue("word.copula").is_all(beside)


def _beside_another(page: Page, *row: Place | None) -> bool:
    gaps = (page.plain[a.span.end : b.span.start] for a, b in pairwise(row) if a and b)
    return any(
        cue("place.list_link").is_all(gap) or cue("place.route_link").is_all(gap)
        for gap in gaps
        if gap.strip()
    )


def _typos(page: Page, expected: bool) -> Iterator[Place]:
    words = list(words_of(page.rest))
    done = 0
    for index, word in enumerate(words):
        if word.start() < done or word[0] in word_set("words", "common"):
            continue
        for span in _spellings_at(page, [span_of(w) for w in words[index : index + 2]]):
            target = is_marked(page, span, "place.firm") or (expected and _is_target(page, span))
            leaves = is_marked(page, span, "place.origin") or cue("place.route_link").opens(
                page.after(span)
            )
            alone = len(words) <= _SHORT_ANSWER and _is_answer(page, span)
            listed = (
                cue("place.list_link").closes(page.before(span)) and len(words) <= _SHORT_ANSWER
            )
            if not (target or (expected and (leaves or alone or listed))):
                continue
            if found := misspelt(page.plain[span.start : span.end]):
                yield Place(span, found[0], bool(target))
                done = span.end
                break


def _spellings_at(page: Page, words: list[Span]) -> Iterator[Span]:
    """Two words as one name, one word, or a word less its particle."""
    first, last = words[0], words[-1]
    if page.rest[first.start].isascii() and page.rest[first.end : last.start] == " ":
        if page.rest[last.start : last.end] not in word_set("words", "common"):
            yield Span(first.start, last.end)
    for cut in range(min(_LONGEST_PARTICLE, first.end - first.start - 2), 0, -1):
        if cue("word.particle").is_all(page.rest[first.end - cut : first.end]):
            yield Span(first.start, first.end - cut)
    yield first


def _narrowed(page: Page, places: list[Place]) -> list[Place]:
    """ "Paris, Texas" and "미국 조지아" are each one place."""
    narrowed: list[Place] = []
    for place in places:
        last = narrowed[-1] if narrowed else None
        if last and cue("place.within_link").is_all(page.plain[last.span.end : place.span.start]):
            common = [code for code in last.name.countries if code in place.name.countries]
            if common or not last.name.countries:
                name = Name((common[0],)) if common else place.name
                span = Span(last.span.start, place.span.end)
                narrowed[-1] = Place(span, name, last.headed_for or place.headed_for)
                continue
        narrowed.append(place)
    return narrowed


def destinations_among(page: Page, places: list[Place]) -> list[Place]:
    """Leaves out where the customer starts from, changes planes or comes home to."""
    going = []
    for place, following in zip(places, [*places[1:], None], strict=False):
        onward = page.rest[place.span.end : following.span.start] if following else ""
        sets_out = cue("place.route_link").is_all(onward) and not corrects(page, place.span)
        if is_marked(page, place.span, "place.passing"):
            continue
        if not sets_out and not (is_marked(page, place.span, "place.origin")):
            going.append(place)
    return going


def fill_destinations(page: Page, form: Form, places: list[Place]) -> Iterator[Entry]:
    slot = form.slot(Sense.DESTINATIONS)
    if slot is None or not places:
        return
    fact = form.known(Sense.DESTINATIONS)
    known = [str(code) for code in fact] if isinstance(fact, list) else []
    dropped, wanted = _sorted_out(page, places, known)
    adding = any(is_marked(page, place.span, "repair.added") for place in wanted)
    cued = any(place.headed_for or corrects(page, place.span) for place in wanted)
    if not (dropped or adding or cued or form.is_open(slot)):
        return
    span = covering(place.span for place in (wanted or places))
    gone = {code for place in dropped for code in place.name.countries}
    # A name that is already on the list, said in passing, does not shorten the list.
    passing = all(p.name.countries[:1] in [(code,) for code in known] for p in wanted) and not any(
        is_marked(page, place.span, "repair.only") or corrects(page, place.span) for place in wanted
    )
    keeps = (
        adding or bool(gone.intersection(known)) or (passing and slot.name not in form.scene.asked)
    )
    codes = [code for code in known if code not in gone] if keeps else []
    wanted = [place for place in wanted if place.name.countries] or wanted
    unsure = [place for place in wanted if place.name.ambiguous]
    either = [b for _, b in pairwise(wanted) if offers_a_choice(page, b.span)]
    if either and len({place.name.countries for place in wanted}) > 1:
        options = [place.name.countries[0] for place in wanted]
    else:
        codes += [place.name.countries[0] for place in wanted if not place.name.ambiguous]
        options = list(unsure[0].name.countries) if unsure else []
    if options or unsure or (not codes and gone.intersection(known)):
        lists = tuple([*dict.fromkeys([*codes, option])] for option in options)
        yield Doubt(slot.name, Trouble.AMBIGUOUS, unsure[0].span if unsure else span, lists)  # type: ignore[arg-type]
    elif codes:
        yield Filled(slot.name, [*dict.fromkeys(codes)], span)


def _sorted_out(
    page: Page, places: list[Place], known: list[str]
) -> tuple[list[Place], list[Place]]:
    """The places taken off the list, and those put on it."""
    dropped: list[Place] = []
    wanted: list[Place] = []
    for place, following in zip(places, [*places[1:], None], strict=False):
        gap = page.plain[place.span.end : following.span.start] if following else ""
        listed = bool(set(place.name.countries).intersection(known))
        swapped = listed and cue("place.route_link").is_all(gap)  # "Change Japan to Korea."
        if (
            is_denied(page, place.span)
            or is_marked(page, place.span, "repair.removed")
            or swapped
            or (following and cue("repair.slip").is_all(gap))
        ):
            dropped.append(place)
        else:
            wanted.append(replace(place, headed_for=place.headed_for or bool(dropped)))
    return dropped, wanted
