"""What the words around any value say about it."""

from collections.abc import Iterable

from orchestrator.nlu.model import Slot, Span
from orchestrator.nlu.text import MessageText
from orchestrator.nlu.vocabulary import cue, literal_cue

_NEARBY = 24


def is_marked(page: MessageText, span: Span, name: str) -> bool:
    """Whether the cue `name_before` leads straight into the span, or `name_after` follows it."""
    return bool(
        cue(f"{name}_before").closes(page.before(span))
        or cue(f"{name}_after").opens(page.after(span))
    )


def is_denied(page: MessageText, span: Span) -> bool:
    """Whether the value is turned down: "not Japan", "일본 말고"."""
    return is_marked(page, span, "repair.denied")


def is_negated(page: MessageText, span: Span, *, listed: bool = True) -> bool:
    """Whether there is said to be none of it. `listed`: also as the last of "no A, B or C"."""
    return is_marked(page, span, "repair.none") or (
        listed and is_marked(page, span, "repair.none_listed")
    )


def corrects(page: MessageText, span: Span) -> bool:
    """Whether its sentence puts something right: "actually", "instead", "바꿔 주세요"."""
    return bool(cue("repair.correction").within(f"{page.before(span)} {page.after(span)}"))


def offers_a_choice(page: MessageText, span: Span) -> bool:
    return bool(cue("repair.or").closes(page.before(span)))


def named_slot(page: MessageText, span: Span, slots: Iterable[Slot]) -> Slot | None:
    """The slot whose own cue stands nearest to the span."""
    lead, trail = page.before(span)[-_NEARBY:], page.after(span)[:_NEARBY]
    distances: dict[str, tuple[int, Slot]] = {}
    for slot in slots:
        pattern = literal_cue(slot.cues).pattern
        gaps = [len(lead) - match.end() for match in pattern.finditer(lead)]
        gaps += [match.start() for match in pattern.finditer(trail)]
        if gaps:
            distances[slot.name] = min(gaps), slot
    return min(distances.values(), key=lambda found: found[0])[1] if distances else None
