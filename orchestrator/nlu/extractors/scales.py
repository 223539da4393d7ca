"""Choices among figures: named ("100/300", "$500") or stepped along ("raise my deductible")."""

import re
from collections.abc import Iterable, Iterator, Mapping

from orchestrator.nlu.extractors.choices import choices_in, mentions_of
from orchestrator.nlu.extractors.conflicts import settle
from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked, named_slot
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.language import in_figures
from orchestrator.nlu.model import Ambiguity, Slot, SlotType, Span, Trouble
from orchestrator.nlu.text import MessageText, blanked, span_of
from orchestrator.nlu.vocabulary import cue, literal_cue

Size = tuple[int, ...]

_PART = r"[$₩]?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,10})(?:\.00)?"
_FIGURE = re.compile(
    r"(?:^|(?<=[a-z] ))\d{2,3} \d{2,3}$|"
    rf"(?<![\d.,/$₩a-z]){_PART}(?:(?: ?[/_] ?|-| over ){_PART}){{0,2}}(?![\d/]|[.,]\d)"
)
_YEAR = re.compile(r"(?:19|20)\d\d(?!\d)")
_THOUSAND = 1000
_SMALLEST_FIGURE = 100  # A smaller number that is on no scale counts something.


def _size(written: str) -> Size:
    """100/300, $100,000/$300,000 and 100/300/50 are the same limits."""
    parts = [int(n) for n in re.findall(r"\d{1,13}", written.replace(",", "").replace(".00", ""))]
    if len(parts) == 1:
        return (parts[0],)
    return tuple(part * _THOUSAND if part < _THOUSAND * 10 else part for part in parts[:2])


def _rungs(slot: Slot) -> dict[str, Size]:
    """The choices that have a figure, lowest first."""
    rungs = {}
    for value, words in slot.choices.items():
        figures = (_FIGURE.search(in_figures(word).plain) for word in (value, *words))
        if figure := next(filter(None, figures), None):
            rungs[value] = _size(figure[0])
    return rungs


def take_scales(page: MessageText, form: Form) -> list[Entry]:
    slots = form.all(SlotType.SCALE)
    rungs = {slot: _rungs(slot) for slot in slots}
    said: dict[Slot, list[Entry]] = {}
    for match in _FIGURE.finditer(page.rest) if slots else ():
        for slot, entry in _figure(page, form, rungs, span_of(match)):
            said.setdefault(slot, []).extend(filter(None, [entry]))
            page.take([span_of(match)])
    entries = [entry for slot, found in said.items() for entry in _settled(page, slot, found)]
    for slot in (slot for slot in slots if not said.get(slot)):
        named = {v: s for v, s in choices_in(page, slot).items() if _is_in_words(page, s)}
        entries += [Filled(slot.name, *named.popitem())] if named else []
        entries += [] if named else step_along(page, form, slot, list(rungs[slot]))
    return entries


def _is_in_words(page: MessageText, span: Span) -> bool:
    """ "State minimum". A choice's figure has been judged already, and may be something else's."""
    return not any(map(str.isdigit, page.plain[slice(*span)]))


def _figure(
    page: MessageText, form: Form, rungs: Mapping[Slot, dict[str, Size]], span: Span
) -> Iterator[tuple[Slot, Entry | None]]:
    """None for a figure that is the slot's but is not wanted: the 500 of "from 500 to 1,000"."""
    size = _size(page.plain[slice(*span)])
    if size[0] < _SMALLEST_FIGURE and not any(size in each.values() for each in rungs.values()):
        return
    if len(size) > 1 and (size[1] < size[0] or _YEAR.match(page.plain, span.start)):
        return  # A date: of two limits, the second is never the smaller.
    is_premium = len(size) == 1 and any(o.premium.amount == size[0] for o in form.scene.offers)
    if is_premium or is_marked(page, span, "scale.other"):
        return
    shaped = [s for s in rungs if len(size) <= max(map(len, rungs[s].values()), default=0)]
    fitting = [slot for slot in shaped if _rung_of(rungs[slot], size)]
    named = named_slot(page, span, fitting) or named_slot(page, span, shaped)
    is_meant = len(size) > 1 or corrects(page, span) or is_marked(page, span, "scale.wish")
    is_meant = is_meant or (page.is_all(span) and not form.scene.asked)
    slots = [named] if named else [slot for slot in fitting if is_meant or form.is_open(slot)]
    if not slots and page.is_all(span):
        slots = [slot for slot in shaped if form.scene.asked[:1] == (slot.name,)]
    if not slots and len(size) > 1 and size[0] > 12 * _THOUSAND:
        slots = shaped  # No date starts so.
    for slot in slots:
        known = rungs[slot].get(str(form.scene.known.get(slot.name)))
        if known and cue("scale.by_before").closes(page.before(span)):
            size = (known[0] + (_direction(page, span) or 1) * size[0],)
        if is_denied(page, span) or is_marked(page, span, "scale.former"):
            yield slot, None
        elif value := _rung_of(rungs[slot], size):
            yield slot, Filled(slot.name, value, span)
        else:
            yield (
                slot,
                Ambiguity(slot.name, Trouble.AMBIGUOUS, span, _neighbours(rungs[slot], size)),
            )


def _rung_of(rungs: Mapping[str, Size], size: Size) -> str | None:
    return next((value for value, rung in rungs.items() if rung[: len(size)] == size), None)


def _neighbours(rungs: Mapping[str, Size], size: Size) -> tuple[str, ...]:
    below = [value for value, rung in rungs.items() if rung < size]
    return *below[-1:], *[value for value in rungs if value not in below][:1]


def _settled(page: MessageText, slot: Slot, found: list[Entry]) -> Iterable[Entry]:
    if found and isinstance(found[-1], Ambiguity):
        return found[-1:]
    return settle(page, slot, {e.span: e.value for e in found if isinstance(e, Filled)})


def _clause(page: MessageText, span: Span) -> str:
    lead = cue("scale.break").pattern.split(page.before(span))[-1]
    return f"{lead} {cue('scale.break').pattern.split(page.after(span))[0]}"


def _direction(page: MessageText, span: Span) -> int:
    clause = _clause(page, span)
    if cue("scale.kept").within(clause):
        return 0
    too = -1 if cue("scale.too").within(clause) else 1  # "Too high" asks for lower.
    return too * (bool(cue("scale.up").within(clause)) - bool(cue("scale.down").within(clause)))


def step_along(page: MessageText, form: Form, slot: Slot, rungs: list[str]) -> Iterator[Entry]:
    # The "liability" of "liability only" is another slot's, and names no scale.
    others = (mentions_of(page.plain, other.choices) for other in form.all(SlotType.CHOICE))
    text = blanked(page.plain, (span for found in others for span, _ in found))
    spans = [span_of(match) for match in literal_cue(slot.cues).pattern.finditer(text)]
    names_one = any(literal_cue(each.cues).within(text) for each in form.all(SlotType.SCALE))
    if not names_one and form.scene.asked[:1] == (slot.name,):
        spans = [Span(0, 0)]  # "The lowest", when asked.
    known = form.scene.known.get(slot.name)
    for span in spans if rungs else ():
        whole, clause = span if span.end else Span(0, len(page.plain)), _clause(page, span)
        ends = [
            end
            for name, end in (("lowest", 0), ("highest", -1))
            if cue(f"scale.{name}").within(clause)
        ]
        if len(ends) == 1 and not cue("scale.kept").within(clause):
            yield Filled(slot.name, rungs[ends[0]], whole)
        elif not (way := _direction(page, span)):
            continue
        elif known not in rungs:
            half = rungs[len(rungs) // 2 :] if way > 0 else rungs[: len(rungs) // 2]
            yield Ambiguity(slot.name, Trouble.AMBIGUOUS, whole, tuple(half))
        elif 0 <= (index := rungs.index(str(known)) + way) < len(rungs):
            yield Filled(slot.name, rungs[index], whole)
        else:
            yield Ambiguity(slot.name, Trouble.END_OF_SCALE, whole, (str(known),))
        return
