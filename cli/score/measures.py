"""What is counted as customers are played, and the measures that follow from it. No I/O."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from cli.score.customers import Customer


class Event(StrEnum):
    CUSTOMER = auto()
    BY_WORDS_ALONE = auto()  # Submitted what they meant, with no wrong value and no form.
    FAILED = auto()  # Did not submit what they meant, even with forms.
    MESSAGE = auto()
    UNDERSTOOD = auto()  # An answer, at the first try.
    NOT_UNDERSTOOD = auto()
    WRONG_VALUE = auto()
    PROPOSAL = auto()
    FELL_BACK = auto()  # Gave up on words, and used the form.
    # How a side question fared: exactly one of these four.
    ANSWERED = auto()
    HONEST_MISS = auto()
    MISLEADING = auto()  # It drew a clause that does not answer it.
    DAMAGING = auto()  # It changed a value or the choice of offer, or ended the sale.
    COVER_QUESTION = auto()
    IN_WORDING = auto()  # A cover question that some clause answers.
    RIGHT_CLAUSE = auto()
    WRONG_CLAUSE = auto()


Counts = Counter[Event]


class Result(NamedTuple):
    customer: Customer
    counts: Counts
    transcript: list[str]
    error: str | None  # Why the customer could not be played to the end.


class Measure(NamedTuple):
    name: str
    counted: tuple[Event, ...]
    among: tuple[Event, ...]

    def of(self, counts: Counts) -> tuple[int, int]:
        return sum(counts[e] for e in self.counted), sum(counts[e] for e in self.among)


_SIDE_QUESTIONS = (Event.ANSWERED, Event.HONEST_MISS, Event.MISLEADING, Event.DAMAGING)
MEASURES = (
    Measure("Correct application by words alone", (Event.BY_WORDS_ALONE,), (Event.CUSTOMER,)),
    Measure("No correct application, even by forms", (Event.FAILED,), (Event.CUSTOMER,)),
    Measure(
        "Answers understood at the first try",
        (Event.UNDERSTOOD,),
        (Event.UNDERSTOOD, Event.NOT_UNDERSTOOD),
    ),
    Measure("Wrong values stored, per message", (Event.WRONG_VALUE,), (Event.MESSAGE,)),
    Measure("Messages that draw a proposal", (Event.PROPOSAL,), (Event.MESSAGE,)),
    Measure("Side questions answered", (Event.ANSWERED,), _SIDE_QUESTIONS),
    Measure(
        "Side questions that mislead or do damage",
        (Event.MISLEADING, Event.DAMAGING),
        _SIDE_QUESTIONS,
    ),
    Measure(
        "Cover questions in the wording: right clause", (Event.RIGHT_CLAUSE,), (Event.IN_WORDING,)
    ),
    Measure("Cover questions given a wrong clause", (Event.WRONG_CLAUSE,), (Event.COVER_QUESTION,)),
)


def by_group(results: Sequence[Result]) -> dict[str, Counts]:
    """The counts of everyone, then of each language, then of each product."""
    languages = sorted({result.customer.language for result in results})
    products = sorted({result.customer.product for result in results})
    groups: dict[str, Counts] = {name: Counter() for name in ("all", *languages, *products)}
    for result in results:
        for name in ("all", result.customer.language, result.customer.product):
            groups[name].update(result.counts)
    return groups


def report(groups: dict[str, Counts]) -> Iterator[str]:
    """For each group, a line for each measure that has anything to measure."""
    width = max(len(measure.name) for measure in MEASURES)
    for name, counts in groups.items():
        yield name
        for measure in MEASURES:
            count, total = measure.of(counts)
            if total:
                yield f"  {measure.name:<{width}} {count / total:>7.1%}  {count}/{total}"
