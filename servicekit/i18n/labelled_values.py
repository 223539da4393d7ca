"""Labelled values that are stored once and read in any language, on a page or on paper."""

from pydantic import Field

from servicekit.i18n.translator import Translator
from servicekit.types.facts import Fact, StoredFact
from servicekit.types.record import Record


class Line(Record):
    name: str | None = None  # With no label, a key under `statement` in the language catalogs.
    label: dict[str, str] = Field(default_factory=dict)
    value: StoredFact | None = None
    wording: dict[str, str] = Field(default_factory=dict)
    lines: tuple["Line", ...] = ()

    def heading(self, words: Translator) -> str:
        return words.pick(self.label) if self.label else words(f"statement.{self.name}")

    def text(self, words: Translator) -> str:
        """Its value and then its wording, or else each of its parts on a line of its own."""
        if self.lines:
            return "\n".join(line._as_part(words) for line in self.lines)
        if self.value == []:
            return words("statement.none")
        values = self.value if isinstance(self.value, list) else [self.value]
        shown = " · ".join(_written(value, words) for value in values if value is not None)
        return "\n".join(filter(None, [shown, words.pick(self.wording)]))

    def _as_part(self, words: Translator) -> str:
        if self.lines:
            return " · ".join(line._as_part(words) for line in self.lines)
        return f"{self.heading(words)}: {self.text(words)}"


def _written(value: Fact, words: Translator) -> str:
    """Formats a value. A number that may be a year gets no thousands separator."""
    return str(value) if type(value) is int and 1900 <= value <= 2100 else words.value(value)
