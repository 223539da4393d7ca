"""A message in one plain spelling, with the way back to what was typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from orchestrator.nlu.model import Span

BLANK = "▪"  # Stands where a value has been taken, so that nothing is read twice.
REACH = 60  # How far from a value its cues are looked for. A fixed reach keeps reading linear.

# A decomposed Hangul syllable, as macOS writes it, or any one character.
_GLYPH = re.compile("[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|.", re.DOTALL)
_LOOKALIKES = str.maketrans("‘’ʼ`´“”‐‑‒–—―−〜∼。、·ㆍ▪", "'''''\"\"-------~~.,,, ")
_LONGEST_EXPANSION = 4
# Most messages are short and need only lower case, which moves no character.
_UNTIDY = re.compile("[^ -_a-~가-힣]|^ |  ")
_UNMOVED = tuple(Span(index, index + 1) for index in range(256))
_WORD = re.compile(r"[a-z][a-z'-]{0,40}(?<=[a-z])|[^\W\da-z_]{1,40}")
_SENTENCE_END = re.compile(r"[!?;]|\.(?= |$)")


@lru_cache(maxsize=4096)
def _fold_glyph(glyph: str) -> str:
    glyph = glyph.translate(_LOOKALIKES)
    if glyph.isspace():
        return " "
    if "ㄱ" <= glyph <= "ㅣ":  # Lone letters are words in chat: ㅇㅇ is yes.
        return glyph
    parts = unicodedata.normalize("NFKD", glyph.casefold())
    kept = "".join(c for c in parts if unicodedata.category(c) not in {"Mn", "Cf", "Cc"})
    folded = unicodedata.normalize("NFC", kept).casefold()
    if folded.isdecimal():
        return "".join(str(int(digit)) for digit in folded)
    return folded if len(folded) <= _LONGEST_EXPANSION else glyph


@dataclass(frozen=True, slots=True)
class Text:
    """Lower case, half width, unaccented and singly spaced."""

    typed: str
    plain: str
    sources: tuple[Span, ...]  # For each plain character, the typed ones that it stands for.

    @classmethod
    def of(cls, typed: str) -> Self:
        if len(typed) <= len(_UNMOVED) and not _UNTIDY.search(typed):
            return cls(typed, typed.lower().rstrip(), _UNMOVED[: len(typed)])
        plain: list[str] = []
        sources: list[Span] = []
        for glyph in _GLYPH.finditer(typed):
            for character in _fold_glyph(glyph[0]):
                if character != " " or (plain and plain[-1] != " "):
                    plain.append(character)
                    sources.append(Span(*glyph.span()))
        return cls(typed, "".join(plain).rstrip(), tuple(sources))

    def source(self, span: Span) -> Span:
        return Span(self.sources[span.start].start, self.sources[span.end - 1].end)

    def as_typed(self, span: Span) -> str:
        """The customer's own letters and case, with only width and spacing evened out."""
        start, end = self.source(span)
        return " ".join(unicodedata.normalize("NFKC", self.typed[start:end]).split())

    def rewrite(self, pattern: re.Pattern[str], spell: Callable[[re.Match[str]], str]) -> Self:
        plain: list[str] = []
        sources: list[Span] = []
        done = 0
        for match in pattern.finditer(self.plain):
            if (spelling := spell(match)) != match[0]:
                plain += self.plain[done : match.start()], spelling
                sources += self.sources[done : match.start()]
                sources += [self.source(span_of(match))] * len(spelling)
                done = match.end()
        if not plain:
            return self
        return type(self)(
            self.typed, "".join(plain) + self.plain[done:], (*sources, *self.sources[done:])
        )


class MessageText:
    """A text being read. Each finder takes its words off the page and leaves the rest."""

    def __init__(self, text: Text) -> None:
        self.text = text
        self.plain = text.plain
        self.rest = text.plain

    def take(self, spans: Iterable[Span]) -> None:
        if spans := list(spans):
            self.rest = blanked(self.rest, spans)

    def take_all(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        matches = list(pattern.finditer(self.rest))
        self.take(map(span_of, matches))
        return matches

    def set_aside(self, spans: Iterable[Span]) -> None:
        """Hides words altogether: they give neither values nor cues."""
        self.plain = self.rest = blanked(self.rest, spans)

    def before(self, span: Span, floor: int = 0) -> str:
        """What leads up to a span in its sentence."""
        lead = self.plain[max(floor, span.start - REACH) : span.start]
        return _SENTENCE_END.split(lead)[-1]

    def after(self, span: Span, ceiling: int | None = None) -> str:
        """What follows a span in its sentence."""
        trail = self.plain[span.end : ceiling][:REACH]
        return _SENTENCE_END.split(trail, maxsplit=1)[0]

    def is_all(self, span: Span) -> bool:
        """Whether the span is the whole message, but for punctuation."""
        if span.start > REACH or len(self.plain) - span.end > REACH:
            return False
        return not any(map(str.isalnum, self.plain[: span.start] + self.plain[span.end :]))


def fold(typed: str) -> str:
    return Text.of(typed).plain


def span_of(match: re.Match[str], group: int | str = 0) -> Span:
    return Span(*match.span(group))


def overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def covering(spans: Iterable[Span]) -> Span:
    starts, ends = zip(*spans, strict=True)
    return Span(min(starts), max(ends))


def blanked(text: str, spans: Iterable[Span], filler: str = BLANK) -> str:
    pieces: list[str] = []
    done = 0
    for start, end in sorted(spans):
        pieces += text[done:start], filler * (end - max(start, done))
        done = max(done, end)
    return "".join(pieces) + text[done:]


def words_of(text: str) -> Iterator[re.Match[str]]:
    """Runs of letters in one script: "iphone을" is two words."""
    return _WORD.finditer(text)
