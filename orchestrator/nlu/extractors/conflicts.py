"""Which value is meant, when a message gives several for one slot."""

from collections.abc import Iterator, Mapping

from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.form import Entry, Filled
from orchestrator.nlu.model import Ambiguity, Slot, Span, Trouble
from orchestrator.nlu.text import MessageText, covering
from orchestrator.nlu.vocabulary import cue
from servicekit.types.facts import Fact


def settle(
    page: MessageText, slot: Slot, said: Mapping[Span, Fact], *, is_sure: bool = True
) -> Iterator[Entry]:
    """What is so wins over what was, and a correction over what it follows. Else it is asked."""
    spans = sorted(said)
    if len(spans) > 1:
        spans = [span for span in spans if not is_marked(page, span, "repair.outdated")] or spans
    if len(spans) > 1:
        since = page.before(spans[-1], floor=spans[-2].end)
        around = f"{since} {page.after(spans[-1])}"
        if cue("repair.slip").closes(since) or cue("repair.correction").within(around):
            spans = spans[-1:]
    values = tuple(dict.fromkeys(said[span] for span in spans))
    if len(values) == 1 and is_sure:
        yield Filled(slot.name, values[0], covering(spans))
    elif values:
        yield Ambiguity(slot.name, Trouble.AMBIGUOUS, covering(spans), values)
