"""Takes personal details out of text before it leaves for a model, and puts them back after."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from phonenumbers import Leniency, PhoneNumberMatcher

from orchestrator.nlu.vocabulary import cue

_LETTER = "a-z0-9À-ž"  # Not \w: a Korean particle follows an address with no space.
_EMAIL = rf"(?<![{_LETTER}._%+-])[{_LETTER}._%+-]+@[{_LETTER}.-]+[{_LETTER}]"
# ID and card numbers were masked before the text was stored. This is for IMEIs and the like.
_LONG_NUMBER = r"\d{9,}"
_PLACEHOLDER = re.compile(r"\[[A-Z]+_\d+\]")
_HANGUL_NAME = re.compile(r"[가-힣]{3,4}")


@dataclass(slots=True)
class Redactor:
    """The same detail gets the same placeholder, such as [NAME_1], for as long as this lives."""

    region: str
    names: Iterable[str] = ()
    numbers: Iterable[str] = ()  # Phones and other long numbers, however they may be spaced.
    _placeholders: dict[str, str] = field(default_factory=dict)

    def hide(self, text: str) -> str:
        text = unicodedata.normalize("NFKC", text)
        text = self._replace("EMAIL", _EMAIL, text)
        text = self._replace("STREET", cue("address.street").source, text)
        phones = PhoneNumberMatcher(text, self.region, Leniency.POSSIBLE)
        typed = [re.escape(p.raw_string) for p in phones if len(str(p.number.national_number)) > 8]
        # The last eight digits are the same with or without a country code or a leading zero.
        known = (r"\d*" + r"[ .-]?".join(re.findall(r"\d", n)[-8:]) for n in self.numbers)
        text = self._replace("NUMBER", "|".join([*typed, _LONG_NUMBER, *known]), text)
        spellings = sorted({s for name in self.names for s in _spellings(name)}, key=len)
        return self._replace("NAME", "|".join(reversed(spellings)), text) if spellings else text

    def restore(self, text: str) -> str:
        originals = {placeholder: detail for detail, placeholder in self._placeholders.items()}
        return _PLACEHOLDER.sub(lambda found: originals.get(found[0], found[0]), text)

    def _replace(self, kind: str, pattern: str, text: str) -> str:
        def placeholder(found: re.Match[str]) -> str:
            if _PLACEHOLDER.fullmatch(found[0]):
                return found[0]
            following = f"[{kind}_{len(self._placeholders) + 1}]"
            return self._placeholders.setdefault(found[0], following)

        return re.sub(f"{_PLACEHOLDER.pattern}|(?i:{pattern})", placeholder, text)


def _spellings(name: str) -> Iterator[str]:
    """Patterns for a whole name, and for each part by which its owner may be called."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    is_korean = _HANGUL_NAME.fullmatch(name)
    parts = [name[1:], name[-2:]] if is_korean else [*name.split(), *bare.split()]
    for spelling in (name, *(part for part in parts if len(part) > 1)):
        # Not \b: a Korean particle follows a name with no space.
        yield rf"(?<![a-z]){re.escape(spelling)}(?![a-z])"
