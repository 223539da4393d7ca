"""A message as a row of statements, and what has been read of it so far."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from orchestrator.nlu.described.words import Phrases, is_light, tokens_of
from orchestrator.nlu.model import ParseContext, Slot, Span
from orchestrator.nlu.text import BLANK, MessageText, blanked, overlap, span_of, words_of
from orchestrator.nlu.vocabulary import cue, word_set
from servicekit.types.facts import Fact

T = TypeVar("T")
_NUMBER = re.compile(r"\d[\d,.]{0,16}")


class Mention(NamedTuple):
    """A value that some words may give a field."""

    slot: Slot
    value: Fact
    span: Span
    is_sure: bool = True  # Otherwise it is proposed at best.
    is_named: bool = False  # Its words say which field it is for.


@dataclass(frozen=True, slots=True)
class Statement:
    """A clause, which is about one person or thing and is affirmed or denied as a whole."""

    span: Span
    words: str
    is_anothers: bool  # "My husband smokes", and the "a lot" that follows it.

    def says(self, *cues: str) -> bool:
        """Whether it has any of them."""
        return any(cue(name).within(self.words) for name in cues)


class Message:
    def __init__(self, page: MessageText, scene: ParseContext) -> None:
        self.page, self.scene, self.plain = page, scene, page.plain
        self.whole = Span(0, len(page.plain))
        self.taken: list[Span] = []  # These gave a value, and can give no other.
        self.explained: list[Span] = []  # These are known words, such as a field's name.
        self.subject: list[Span] = []  # These are the objective's cues.
        self._tokens = tokens_of(page.plain)

    @cached_property
    def statements(self) -> list[Statement]:
        ends = {match.end() for match in cue("statement.end").pattern.finditer(self.plain)}
        statements: list[Statement] = []
        for start, end in pairwise(sorted({*self.whole, *ends})):
            words = self.plain[start:end].strip(f" ,.;!{BLANK}")
            if any(map(str.isalnum, words)):
                goes_on = bool(statements) and statements[-1].is_anothers
                is_anothers = cue("statement.anothers").within(words) is not None or (
                    goes_on and not cue("statement.own").within(words)
                )
                statements.append(Statement(Span(start, end), words, is_anothers))
        return statements

    def statement_at(self, span: Span) -> Statement:
        found = (each for each in self.statements if each.span.end > span.start)
        return next(found, Statement(self.whole, self.plain, is_anothers=False))

    def find(self, phrases: Phrases[T], within: Span | None = None) -> list[tuple[Span, T]]:
        found = phrases.find(self.plain, self._tokens)
        return [each for each in found if within is None or overlap(each[0], within)]

    def says(self, *cues: str) -> bool:
        """Whether it has any of them."""
        return any(cue(name).within(self.plain) for name in cues)

    def is_free(self, span: Span) -> bool:
        return not any(overlap(span, each) for each in self.taken)

    def said(self, span: Span) -> str:
        """Its words in the one spelling that cues match, and not as they were typed."""
        return self.plain[slice(*span)]

    def typed(self, span: Span) -> str:
        return self.page.text.as_typed(span)

    def lead(self, span: Span) -> str:
        """What leads up to a span in its statement."""
        return self.page.before(span, self.statement_at(span).span.start)

    def trail(self, span: Span) -> str:
        return self.page.after(span, max(span.end, self.statement_at(span).span.end))

    def other_words(self, within: Span, known: Iterable[Span] = ()) -> list[Span]:
        """Those that are neither light, nor taken, nor `known`."""
        used = [*self.taken, *known]
        return [
            word
            for word in self._words
            if overlap(word, within) and not any(overlap(word, each) for each in used)
        ]

    def unknown_words(self, within: Span) -> list[Span]:
        """Those that are not even a product's, or everyday ones."""
        words = ((span, self.said(span)) for span in self.other_words(within, self.explained))
        common = word_set("words", "common")
        return [s for s, word in words if not (word in common or cue("plain.word").is_all(word))]

    def unexplained(self, within: Span, *known: Span) -> list[Span]:
        """The words and numbers that gave no value, and that the product does not have."""
        used = [*self.taken, *self.explained, *known]
        numbers = (span_of(each) for each in _NUMBER.finditer(self.plain, *within))
        stray = [each for each in numbers if not any(overlap(each, span) for span in used)]
        return [*self.other_words(within, used), *stray]

    def spans_of(self, *cues: str) -> list[Span]:
        return [span_of(match) for name in cues for match in cue(name).pattern.finditer(self.plain)]

    def rest(self) -> MessageText:
        """What is still free, on a page of its own for an extractor to take from."""
        page = MessageText(self.page.text)
        page.plain, page.rest = self.plain, blanked(self.plain, self.taken)
        return page

    @cached_property
    def _words(self) -> list[Span]:
        words = words_of(self.plain.replace("-", " "))
        return [span_of(word) for word in words if not is_light(word[0])]
