"""The speaker's own name, email address and phone number."""

import re
from collections.abc import Iterator

from phonenumbers import NumberParseException, is_possible_number, parse

from orchestrator.nlu.extractors.context import corrects, is_denied, is_marked
from orchestrator.nlu.extractors.names import name_at
from orchestrator.nlu.form import Entry, Filled, Form
from orchestrator.nlu.model import Ambiguity, SlotType, Span, Trouble
from orchestrator.nlu.text import MessageText, covering, span_of
from orchestrator.nlu.vocabulary import cue
from servicekit.types.markets import Market

_EMAIL = re.compile(
    r"(?<![a-z\d._%+'-])[a-z\d][a-z\d._%+'-]{0,63} ?@ ?[a-z\d][a-z\d.-]{0,100}\.[a-z]{2,24}"
)
_PHONE = re.compile(
    r"(?<![\d$₩+])(?:\+ ?\d{1,3}(?:[ .-]{0,3}\(?\d{1,4}\)?){2,5}"
    r"|(?:1[ .-]?)?\(?[2-9]\d\d\)?[ .-]{0,3}\d{3}[ .-]{0,3}\d{4}"
    r"|(?:82[ -]?|0)(?:1\d|2|[3-7]\d)[ .)-]{0,3}\d{3,4}[ .-]{0,3}\d{4})(?!\d)"
)


def find_emails(page: MessageText) -> list[Span]:
    return [span_of(match) for match in page.take_all(_EMAIL)] if "@" in page.rest else []


def find_phones(page: MessageText, market: Market) -> list[Span]:
    spans = []
    for match in _PHONE.finditer(page.rest):
        span = span_of(match)
        # "+1 212 555 0100 1990-05-04": the pattern cannot tell where a foreign number ends.
        ends = [span.start + gap.start() for gap in re.finditer(" ", match[0])] + [span.end]
        possible = (e for e in reversed(ends) if _is_possible(page.rest[span.start : e], market))
        end = next(possible, span.end) if match[0].startswith("+") else span.end
        if not cue("number.unit_after").opens(page.after(span)):
            spans.append(Span(span.start, end))
    page.take(spans)
    # "My phone is ..." speaks of no device.
    labels = [(span, cue("contact.phone_label").closes(page.before(span))) for span in spans]
    page.take(Span(s.start - len(label[0]), s.start) for s, label in labels if label)
    return spans


def _is_possible(number: str, market: Market) -> bool:
    try:
        return is_possible_number(parse(number, market.code))
    except NumberParseException:
        return False


def find_own_names(page: MessageText, *, expected: bool) -> list[Span]:
    """Names that the speaker introduces as theirs. "I'm ..." is trusted only for a full name."""
    spans = []
    for name, shortest in ("name.own_before", 1), ("name.self_before", 2):
        for lead in cue(name).pattern.finditer(page.rest):
            span = name_at(page, lead.end(), shortest=shortest)
            if span is None or is_anothers(page, span_of(lead)):
                continue
            typed = page.text.as_typed(span)
            introduced = typed.istitle() or cue("name.ending").opens(page.after(span))
            if shortest == 1 or (expected and len(typed) > 2) or (introduced and len(typed) > 2):
                spans.append(span)
        page.take(spans)
    return spans


def mentions_another(page: MessageText) -> bool:
    return any(cue(name).within(page.plain) for name in ("people.relation", "people.other"))


def is_anothers(page: MessageText, span: Span) -> bool:
    """Whether the last person mentioned before the span is not the speaker."""
    lead = page.before(span) + page.plain[span.start : span.end]
    others = [match.end() for match in cue("people.other").pattern.finditer(lead)]
    others += [match.end() for match in cue("people.relation").pattern.finditer(lead)]
    return bool(others) and not cue("people.speaker").within(lead[max(others) :])


def _is_own(page: MessageText, span: Span) -> bool:
    """To replace the one that we have, which starts verification again, it must be said to."""
    return page.is_all(span) or is_marked(page, span, "contact.own")


def fill_contact(
    page: MessageText, form: Form, sense: SlotType, spans: list[Span]
) -> Iterator[Entry]:
    slot = form.slot(sense)
    spans = [span for span in spans if not is_denied(page, span)]
    if sense is not SlotType.PERSON_NAME and not (slot and slot.label):  # Or a product asks it.
        spans = [span for span in spans if not is_anothers(page, span)]
        if slot and form.known(sense) and not form.is_open(slot):
            spans = [span for span in spans if _is_own(page, span)]
    if slot is None or not spans:
        return
    if corrects(page, spans[-1]):
        spans = spans[-1:]
    typed = (page.text.as_typed(span) for span in spans)
    values = tuple(
        dict.fromkeys(t.replace(" ", "") if sense is SlotType.EMAIL else t for t in typed)
    )
    if len(values) == 1:
        yield Filled(slot.name, values[0], spans[0])
    else:
        yield Ambiguity(slot.name, Trouble.AMBIGUOUS, covering(spans), values)
