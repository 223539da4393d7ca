"""A product's own list of people, such as its drivers, with how long each has been one."""

from collections.abc import Iterator
from dataclasses import replace

from orchestrator.nlu.extractors.auto.years_licensed import Tenure
from orchestrator.nlu.extractors.companions import Company, everyone
from orchestrator.nlu.extractors.conflicts import settle
from orchestrator.nlu.extractors.contact import is_anothers
from orchestrator.nlu.extractors.context import corrects, is_marked
from orchestrator.nlu.extractors.names import parts_of
from orchestrator.nlu.extractors.party_size import Group
from orchestrator.nlu.form import Entry, Filled, Form, column_of, rows_of
from orchestrator.nlu.model import (
    Ambiguity,
    ParseContext,
    Person,
    Role,
    Slot,
    SlotType,
    Span,
    Trouble,
)
from orchestrator.nlu.text import MessageText
from orchestrator.nlu.vocabulary import cue, literal_cue
from servicekit.types.facts import Facts

_COLUMNS = {"full_name": SlotType.PERSON_NAME, "date_of_birth": SlotType.BIRTH_DATE}


def with_roster(page: MessageText, form: Form) -> ParseContext:
    """Puts those on the list among the scene's people, so that they are read as anyone else is."""
    scene, slot = form.scene, form.slot(SlotType.PEOPLE)
    if slot is None:
        return scene
    listed = [_person(slot, row) for row in rows_of(scene.known.get(slot.name))]
    payers = [person for person in scene.people if person.role is Role.PAYER]
    signs = literal_cue(slot.cues), cue("people.listed"), cue("party.alone")
    spoken_of = any(sign.within(page.plain) for sign in signs)
    asks = slot.name in scene.asked or bool(spoken_of and not form.asked(SlotType.EVENTS))
    return replace(scene, people=(*listed, *payers), asks_for_people=scene.asks_for_people or asks)


def _person(slot: Slot, row: Facts) -> Person:
    columns = {key: column_of(slot, sense) for key, sense in _COLUMNS.items()}
    return Person(role=Role.INSURED).but(**{k: row.get(c.name) for k, c in columns.items() if c})


def enrolled(
    page: MessageText,
    form: Form,
    company: Company,
    groups: list[Group],
    tenures: list[Tenure],
    names: list[Span],
) -> Company:
    """Moves the insured from the people to the list's slot, and gives each their years."""
    slot = form.slot(SlotType.PEOPLE)
    if slot is None:
        return replace(company, entries=(*company.entries, *_own_years(page, form, tenures)))
    known = rows_of(form.scene.known.get(slot.name))
    people = form.scene.people if company.others is None else company.others
    rows = _rows(slot, known, [person for person in people if person.role is Role.INSURED])
    if company.others is None and form.scene.asks_for_people and groups:
        if _any_marked(page, groups, "party.absent", "repair.removed"):
            if len(rows) > 1:
                return Company(is_unclear=True)
            rows, company = [], replace(company, others=())
        elif _any_marked(page, groups, "party.joining") and {} not in rows:
            rows.append({})
    own = [tenure for tenure in tenures if not _give(page, form, slot, rows, tenure, names)]
    entries = [*company.entries, *_own_years(page, form, own)]
    if rows != known or (company.others == () and form.scene.asks_for_people):
        entries.append(Filled(slot.name, [*rows], Span(0, len(page.plain))))
    payers = tuple(person for person in people if person.role is Role.PAYER)
    has_new_payer = payers != tuple(p for p in form.scene.people if p.role is Role.PAYER)
    return replace(company, others=people if has_new_payer else None, entries=tuple(entries))


def _any_marked(page: MessageText, groups: list[Group], *marks: str) -> bool:
    return any(is_marked(page, group.span, mark) for group in groups for mark in marks)


def _rows(slot: Slot, known: list[Facts], people: list[Person]) -> list[Facts]:
    """People keep their places unless someone has left, and so keep their other columns."""
    if len(people) < len(known):
        known = [row for row in known if _person(slot, row) in people]
    rows = [dict(row) for row in known] + [{} for _ in people[len(known) :]]
    for row, person in zip(rows, people, strict=False):
        for key, sense in _COLUMNS.items():
            if (column := column_of(slot, sense)) and (value := getattr(person, key)):
                row[column.name] = value
    return rows


def _give(
    page: MessageText, form: Form, slot: Slot, rows: list[Facts], tenure: Tenure, names: list[Span]
) -> bool:
    """Gives the years to whoever on the list they are said of. False if they are the speaker's."""
    column = column_of(slot, SlotType.YEARS)
    if column is None:
        return False
    lead = page.plain[: tenure.span.start]
    name = max((span for span in names if span < tenure.span), default=None)
    spoke_since = cue("people.speaker").within(lead[name.end if name else 0 :][-120:])
    lacking = [row for row in rows if column.name not in row]
    is_shared = cue("people.each").within(page.before(tenure.span) + page.after(tenure.span))
    if is_shared:
        meant = lacking
    elif name and not spoke_since:
        said = page.plain[slice(*name)]
        meant = [row for row in rows if said in parts_of(_person(slot, row).full_name)][:1]
    elif is_anothers(page, tenure.span) or (not spoke_since and form.scene.asked == (slot.name,)):
        meant = lacking[:1] or (rows if len(rows) == 1 else [])
    else:
        return False
    for row in meant:
        years = tenure.years_of(_person(slot, row).date_of_birth, form.scene.today)
        row |= {} if years is None else {column.name: years}
    includes_speaker = form.asked(SlotType.YEARS) or cue("people.speaker").within(lead[-120:])
    return not (is_shared and includes_speaker)


def _own_years(page: MessageText, form: Form, tenures: list[Tenure]) -> Iterator[Entry]:
    slot = form.slot(SlotType.YEARS)
    if slot is None or not tenures:
        return
    born, today = everyone(form)[0].date_of_birth, form.scene.today
    counts = {tenure.span: tenure.years_of(born, today) for tenure in tenures}
    said = {span: years for span, years in counts.items() if years is not None}
    span = tenures[-1].span
    if form.may_change(slot, corrects(page, span)):
        yield from (
            settle(page, slot, said) if said else [Ambiguity(slot.name, Trouble.AMBIGUOUS, span)]
        )
