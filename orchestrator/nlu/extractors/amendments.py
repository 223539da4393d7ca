"""Puts right part of a name or of a birth date: "Thomas, not Tom", "born in 86, not 88"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from orchestrator.nlu.days import Day, Lean, resolve
from orchestrator.nlu.extractors.contact import mentions_another
from orchestrator.nlu.extractors.context import corrects, is_denied
from orchestrator.nlu.extractors.dates import Dated
from orchestrator.nlu.extractors.names import is_a_place, name_at, parts_of, places_of
from orchestrator.nlu.model import Person, Span
from orchestrator.nlu.text import REACH, MessageText, covering, fold, span_of, words_of
from orchestrator.nlu.vocabulary import cue

_YEAR = re.compile(r"(?<![\d$₩,.])(?:(?:19|20)\d\d|[04-9]\d|\d\d(?=년))(?![\d,]\d|\d| ?[살세])")
_NEAR_YEARS = 10  # Further from the year that we have, it is more likely someone else's.


@dataclass(frozen=True, slots=True)
class Amendment:
    span: Span
    who: int | None  # An index into the people given; None if that cannot be told.
    full_name: str | None = None
    date_of_birth: date | None = None


def renaming(page: MessageText, people: Sequence[Person]) -> Amendment | None:
    """Hides the old name from later finders, to which it would look like someone removed."""
    swaps = [
        (index, old, new)
        for index, person in enumerate(people)
        for old in places_of(page, parts_of(person.full_name))
        if (new := _replacement(page, old))
    ]
    if not swaps:
        return _respelling(page, people)
    index, old, new = max(swaps, key=lambda swap: swap[1].end - swap[1].start)
    owners = {i for i, other, _ in swaps if other == old}  # A family shares its surname.
    page.set_aside([covering([old, new])])
    name = _swapped(people[index].full_name or "", page.text.plain[slice(*old)], _typed(page, new))
    return Amendment(new, index if len(owners) == 1 else None, full_name=name)


def _replacement(page: MessageText, old: Span) -> Span | None:
    link = cue("name.becomes").pattern.match(page.plain, old.end)
    turned_down = is_denied(page, old) or cue("name.changed_before").closes(page.before(old))
    if link and (turned_down or cue("name.should_be").within(link[0])):
        new = name_at(page, link.end(), shortest=1) or _given_name_at(page, link.end())
        if new is not None:
            return new
    if denial := cue("name.rather_than").closes(lead := page.before(old)):
        start, end = old.start - len(lead), old.start - len(lead) + denial.start()
        for word in words_of(page.plain[start:end]):
            new = name_at(page, start + word.start(), shortest=1)
            if new and new.end <= end and not page.plain[new.end : end].strip(" ,-"):
                return None if _is_elsewhere(page, new, old) else new
    return None


def _is_elsewhere(page: MessageText, new: Span, old: Span) -> bool:
    """Jordan can put Jordon right, but Japan is no spelling of Tom."""
    return is_a_place(page.plain[slice(*new)]) and page.plain[new.start] != page.plain[old.start]


def _given_name_at(page: MessageText, start: int) -> Span | None:
    """A Korean given name with no surname, which only its ending marks off."""
    ending = re.compile(rf"[가-힣]{{2,3}}?(?=(?:{cue('name.ending').source})?[.!]?$)")
    match = ending.match(page.plain, start)
    return span_of(match) if match and not cue("people.relation").opens(match[0]) else None


def _respelling(page: MessageText, people: Sequence[Person]) -> Amendment | None:
    """No old name is said: "her name is actually Marie". The speaker, at 0, is not meant."""
    lead = cue("name.respelled_before").within(page.plain)
    new = lead and name_at(page, lead.end(), shortest=1)
    named = [(i, fold(p.full_name)) for i, p in enumerate(people) if i and p.full_name]
    if not (lead and new and named) or len(named) < len(people) - 1:
        return None
    owners = [(i, n) for i, n in named if any(s < new for s in places_of(page, parts_of(n)[:2]))]
    if not (owners or mentions_another(page)):
        return None
    named = owners or named
    said = page.plain[slice(*new)]
    alike = [(i, name) for i, name in named if _is_alike(name, said)]
    is_correction = alike or corrects(page, new) or cue("name.should_be").within(lead[0])
    if not is_correction or any(said in parts_of(name) for _, name in named):
        return None
    page.set_aside([Span(0 if owners else new.start, new.end)])
    if len(meant := alike or named) > 1:
        return Amendment(new, None)
    index, name = meant[0]
    whole = people[index].full_name or ""
    return Amendment(new, index, full_name=_swapped(whole, name.split()[0], _typed(page, new)))


def _is_alike(known: str, said: str) -> bool:
    return known[:2] == said[:2]


def _typed(page: MessageText, span: Span) -> str:
    typed = page.text.as_typed(span)
    return typed.title() if typed.islower() else typed


def _swapped(whole: str, old: str, new: str) -> str:
    """A whole name replaces the name, and one word replaces that word."""
    words = whole.split()
    if len(words) == 1 and not whole.isascii():
        return new if len(new) > 2 else whole[: -len(new)] + new
    if " " in new:
        return new
    if " " in old:
        return " ".join([new, *words[1:]])
    return " ".join(new if fold(word) == old else word for word in words)


def redating(
    page: MessageText,
    people: Sequence[Person],
    dates: Sequence[Dated],
    names: Sequence[Span],
    today: date,
) -> Amendment | None:
    """`people` starts with the speaker. A whole date for someone new is not an amendment."""
    if not cue("people.birth").within(page.plain) or len(names) > 1:
        return None
    said = list(_birth_parts(page, dates))
    wanted = [(span, day) for span, day in said if not is_denied(page, span)]
    if len(wanted) != 1:
        return None
    (span, new), denied = wanted[0], [day for span, day in said if is_denied(page, span)]
    born = {i: p.date_of_birth for i, p in enumerate(people) if p.date_of_birth}
    if names:
        name = page.plain[slice(*names[0])]
        meant = [i for i in born if i and name in parts_of(people[i].full_name)]
    elif holders := [
        i for i, day in born.items() if denied and _over(day, denied[0], today) == day
    ]:
        meant = holders
    elif cue("people.own_birth").within(page.plain) or not mentions_another(page):
        is_own = len(people) == 1 or cue("people.own_birth").within(page.plain)
        meant = [0] if 0 in born and is_own and new.month is None and corrects(page, span) else []
    elif len(born.keys() - {0}) < len(people) - 1:
        return None  # It is for the one whose birth date we lack.
    else:
        sure = corrects(page, span)
        meant = [i for i, day in born.items() if i and (sure or _is_near(day, new, today))]
    if not meant:
        return None
    day = _over(born[meant[0]], new, today)
    return Amendment(span, meant[0] if day and len(meant) == 1 else None, date_of_birth=day)


def _birth_parts(page: MessageText, dates: Sequence[Dated]) -> Iterator[tuple[Span, Day]]:
    days = [(d.span, d.when) for d in dates if isinstance(d.when, Day) and d.when.day]
    yield from days
    for match in () if days else _YEAR.finditer(page.plain, 0, 4 * REACH):
        unit = cue("people.birth_year_after").pattern.match(page.plain, match.end())
        yield Span(match.start(), (unit or match).end()), Day(year=int(match[0]))


def _over(known: date, parts: Day, today: date) -> date | None:
    """The known day, with those parts that were said in place of its own."""
    year = known.year if parts.year is None else parts.year
    day = resolve(Day(year, parts.month or known.month, parts.day or known.day), today, Lean.BEHIND)
    return day if isinstance(day, date) else None


def _is_near(known: date, parts: Day, today: date) -> bool:
    day = _over(known, parts, today)
    if day is None or abs(day.year - known.year) > _NEAR_YEARS:
        return day is None
    same = (day.year == known.year) + (day.month == known.month) + (day.day == known.day)
    return same > 1 or parts.year is None
