"""Which value is meant, when a message gives several for one slot."""

from collections.abc import Iterator, Mapping

from orchestrator.reading.form import Entry, Filled
from orchestrator.reading.model import Doubt, Slot, Span, Trouble
from orchestrator.reading.text import Page, covering
from orchestrator.reading.values.context import corrects, is_marked
from orchestrator.reading.vocabulary import cue
from servicekit.facts import Fact


def settle(
    page: Page, slot: Slot, said: Mapping[Span, Fact], *, is_sure: bool = True
) -> Iterator[Entry]:
    """What is so wins over what was, and a correction over what it follows. Else it is asked."""
    spans = sorted(said)
    if len(spans) > 1:
        spans = [span for span in spans if not is_marked(page, span, "repair.outdated")] or spans
        is_slip = cue("repair.slip").closes(page.before(spans[-1]))
        spans = spans[-1:] if is_slip or corrects(page, spans[-1]) else spans
    values = tuple(dict.fromkeys(said[span] for span in spans))
    if len(values) == 1 and is_sure:
        yield Filled(slot.name, values[0], covering(spans))
    elif values:
        yield Doubt(slot.name, Trouble.AMBIGUOUS, covering(spans), values)
