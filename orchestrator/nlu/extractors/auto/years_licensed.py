"""How long something has lasted: "licensed 12 years", "since I was 16", "got it last June"."""

import re
from dataclasses import dataclass
from datetime import date

from dateutil.relativedelta import relativedelta

from orchestrator.nlu.days import Lean, latest, resolve, year_of
from orchestrator.nlu.extractors.context import is_denied, is_marked
from orchestrator.nlu.extractors.dates import Dated
from orchestrator.nlu.extractors.measures import bare_counts, durations, is_cued
from orchestrator.nlu.form import Form
from orchestrator.nlu.model import SlotType, Span
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue

_DIGITS = re.compile(r"\d{2,4}")


@dataclass(frozen=True, slots=True)
class Tenure:
    """Whose it is, and so how old they are, is not yet known."""

    span: Span
    years: int = 0
    since_age: int | None = None

    def years_of(self, born: date | None, today: date) -> int | None:
        if self.since_age is None:
            return self.years
        return max(0, relativedelta(today, born).years - self.since_age) if born else None


def find_tenures(page: MessageText, form: Form) -> list[Tenure]:
    lists, today = form.all(SlotType.PEOPLE), form.scene.today
    columns = [column for slot in lists for column in slot.fields if column.sense is SlotType.YEARS]
    if not (slots := form.all(SlotType.YEARS) + columns):
        return []
    asked = bool(form.asked(SlotType.YEARS) or (columns and form.asked(SlotType.PEOPLE)))
    novices = page.take_all(cue("measure.just_begun").pattern) if asked else []
    found = [Tenure(span_of(match)) for match in novices]
    found += [Tenure(span, int(years)) for span, years in durations(page)]
    for match in cue("measure.since_year").pattern.finditer(page.rest):
        year = year_of(_DIGITS.findall(match[0])[0], today.year)
        found.append(Tenure(span_of(match), today.year - year))
    for match in cue("measure.since_age").pattern.finditer(page.rest):
        found.append(Tenure(span_of(match), since_age=int(_DIGITS.findall(match[0])[0])))
    if asked and isinstance(own := form.known(SlotType.YEARS), int):
        found += [
            Tenure(span_of(m), own) for m in cue("measure.as_own").pattern.finditer(page.rest)
        ]
    cues = tuple(word for slot in slots for word in slot.cues)
    bare = bare_counts(page, [tenure.span for tenure in found], is_asked=asked, cues=cues)
    found = [
        tenure
        for tenure in (*found, *(Tenure(span, years) for span, years in bare.items()))
        if not cue("date.birth_before").closes(page.before(tenure.span))
        and not is_denied(page, tenure.span)
        and (asked or (is_cued(page, tenure.span, slots) and not form.asked(SlotType.EVENTS)))
    ]
    page.take(tenure.span for tenure in found)
    return sorted(found, key=lambda tenure: tenure.span)


def take_beginnings(
    page: MessageText, form: Form, dates: list[Dated]
) -> tuple[list[Tenure], list[Dated]]:
    """Tenures told by the day on which they began, and the other dates."""
    today, found = form.scene.today, {}
    for dated in dates if form.asked(SlotType.YEARS, SlotType.PEOPLE) else ():
        day = resolve(dated.when, today, Lean.BEHIND)
        if day and latest(day) <= today and is_marked(page, dated.span, "measure.begun"):
            found[dated.span] = Tenure(dated.span, relativedelta(today, latest(day)).years)
    return list(found.values()), [dated for dated in dates if dated.span not in found]
