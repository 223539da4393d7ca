"""Other people: who they are, when they were born, and whether they are insured or pay."""

from orchestrator.nlu.extractors.contact import is_anothers, mentions_another
from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked
from orchestrator.nlu.extractors.dates import Dated
from orchestrator.nlu.extractors.names import name_at, places_of
from orchestrator.nlu.extractors.party_size import Group
from orchestrator.nlu.extractors.schedule import Occasion, birth_date, is_soon, occasions
from orchestrator.nlu.form import Form
from orchestrator.nlu.model import ParseContext, Person, Role, SlotType, Span
from orchestrator.nlu.text import MessageText, fold, span_of
from orchestrator.nlu.vocabulary import cue

_LARGEST_LIST = 20


def find_other_names(page: MessageText, scene: ParseContext) -> list[Span]:
    """Names that follow a relation, as in "my wife Mary Lee", or that were given before."""
    names = []
    for lead in cue("people.introduction").pattern.finditer(page.rest):
        link = cue("people.name_link").pattern.match(page.rest, lead.end())
        span = name_at(page, (link or lead).end(), shortest=1)
        if span and not is_marked(page, Span(lead.start(), span.end), "party.visited"):
            typed = page.text.as_typed(span)
            dated = cue("date.birth_before").opens(page.after(span).lstrip(" ,("))
            proper = typed.istitle() or (not typed.isascii() and len(typed) > 2)
            if proper or dated or (scene.asks_for_people and " " in typed):
                names.append(span)
    page.take(names)
    for person in scene.people:
        for spelling in _spellings(person):
            places = places_of(page, [spelling])
            matches = [_whole_name(page, span) for span in places]
            page.take(matches)
            names += matches
    return names


def _whole_name(page: MessageText, known: Span) -> Span:
    """A surname may follow a known given name, but "moved" in "Jake moved out" is none."""
    if is_marked(page, known, "party.absent"):
        return known
    return name_at(page, known.start, shortest=2) or known


def _spellings(person: Person) -> list[str]:
    name = fold(person.full_name or "")
    return [name, name.split()[0]] if name else []


def births_of_others(
    page: MessageText, scene: ParseContext, dates: list[Dated], names: list[Span]
) -> list[Dated]:
    births: list[Dated] = []
    if not (names or scene.asks_for_people or mentions_another(page)):
        return births
    for dated, occasion in zip(dates, occasions(page, dates), strict=True):
        born = birth_date(dated.when, scene.today)
        lead = page.before(dated.span)
        named = any(0 <= dated.span.start - name.end <= len(lead) for name in names[:_LARGEST_LIST])
        own = cue("people.own_birth").within(lead)
        anothers = is_anothers(page, dated.span) or ((named or scene.asks_for_people) and not own)
        is_past = born is not None and born < scene.today and not is_soon(dated.when, scene.today)
        is_written = not cue("event.years_ago").within(page.plain[slice(*dated.span)])
        if anothers and (occasion is Occasion.BIRTH or (not occasion and is_past and is_written)):
            births.append(dated)
    return births


def read_people(
    page: MessageText, form: Form, names: list[Span], births: list[Dated], groups: list[Group]
) -> tuple[Person, ...] | None:
    """The whole new list, or None if the message leaves it as it was."""
    scene, speaker = form.scene, fold(str(form.known(SlotType.PERSON_NAME)))
    people = list(scene.people)
    described = _described(page, scene, sorted(names)[:_LARGEST_LIST], births[:_LARGEST_LIST])
    described = [(span, p) for span, p in described if fold(p.full_name or "") != speaker]
    own_birth = form.known(SlotType.BIRTH_DATE)
    described = [(span, p) for span, p in described if p.full_name or p.date_of_birth != own_birth]
    for span, person in described:
        index = _same_as(people, person, corrects(page, span))
        if is_marked(page, span, "repair.removed") and is_marked(page, span, "people.owner"):
            continue  # "Remove Ann's ticket" leaves Ann.
        if is_denied(page, span) or any(
            is_marked(page, span, name) for name in ("repair.removed", "party.absent")
        ):
            people = [other for place, other in enumerate(people) if place != index]
        elif index is None or (person.role is Role.PAYER and people[index].role is Role.INSURED):
            people.append(person if index is None else people[index].but(role=Role.PAYER))
        else:
            people[index] = _merged(people[index], person)
    if described and cue("people.only").within(page.plain):  # "Only me and Ann."
        kept = {_same_as(people, person, correcting=False) for _, person in described}
        people = [p for place, p in enumerate(people) if place in kept or p.role is Role.PAYER]
    people = [p for i, p in enumerate(people) if not p.full_name or p not in people[:i]]
    if scene.asks_for_people and not described:
        if cue("party.alone").within(page.plain) or cue("people.nobody").within(page.plain):
            return ()
        relation = cue("people.relation").within(page.plain)
        if not people and relation and not _is_ruled_out(page, form, span_of(relation)):
            count = sum(group.size or 1 for group in groups if group.is_companions)
            people += [Person(role=_role(page.plain))] * min(count or 1, _LARGEST_LIST)
    return tuple(people) if people != list(scene.people) else None


def _is_ruled_out(page: MessageText, form: Form, relation: Span) -> bool:
    """ "My husband never drives it" lists nobody, nor does "no, my husband died"."""
    is_qualified = any(cue(name).within(page.plain) for name in ("people.listed", "date.contrast"))
    if form.slot(SlotType.PEOPLE) and cue("agreement.no").opens(page.plain) and not is_qualified:
        return True
    clause = page.after(relation).partition(",")[0]
    return is_marked(page, relation, "party.absent") or bool(cue("people.unlisted").within(clause))


def _described(
    page: MessageText, scene: ParseContext, names: list[Span], births: list[Dated]
) -> list[tuple[Span, Person]]:
    """Pairs names with birth dates in the order written, whichever of the two comes first."""
    births = [birth for birth in births if not is_denied(page, birth.span)]
    date_first = bool(names and births) and len(names) == len(births) and births[0].span < names[0]
    shared = next((b for b in births if cue("people.each").within(page.before(b.span)[-20:])), None)
    described = []
    for index, name in enumerate(names):
        floor = names[index - 1].end if index else 0
        ceiling = names[index + 1].start if index + 1 < len(names) else len(page.plain)
        low, high = (floor, name.start) if date_first else (name.end, ceiling)
        birth = next((birth for birth in births if low <= birth.span.start < high), None)
        birth = birth or shared
        births = [other for other in births if other is not birth]
        lead = cue("people.next").pattern.split(page.before(name, floor))[-1]
        trail = cue("people.next").pattern.split(page.after(name, ceiling))[0]
        born = birth_date(birth.when, scene.today) if birth else None
        described.append(
            (
                name,
                Person(
                    role=_role(f"{lead} {trail}"),
                    full_name=page.text.as_typed(name),
                    date_of_birth=born,
                ),
            )
        )
    for birth in births:
        if born := birth_date(birth.when, scene.today):
            described.append(
                (birth.span, Person(role=_role(page.before(birth.span)), date_of_birth=born))
            )
    return described


def _role(words: str) -> Role:
    pays = cue("people.pays").within(cue("people.speaker_pays").removed_from(words))
    return Role.PAYER if pays else Role.INSURED


def _same_as(people: list[Person], person: Person, correcting: bool) -> int | None:
    """By name; failing that, the first person who lacks exactly what this one supplies."""
    spellings = _spellings(person)
    for index, other in enumerate(people):
        known = _spellings(other)
        if known and spellings and (spellings[0] in known or known[0] in spellings):
            return index
    for index, other in enumerate(people):
        name_fits = not (person.full_name and other.full_name)
        birth_fits = not (person.date_of_birth and other.date_of_birth)
        if name_fits and birth_fits and (person.role is other.role or person.role is Role.INSURED):
            return index
    return 0 if correcting and len(people) == 1 and not person.full_name else None


def _merged(known: Person, new: Person) -> Person:
    name = max(known.full_name or "", new.full_name or "", key=len) or None
    return known.but(full_name=name, date_of_birth=new.date_of_birth or known.date_of_birth)
