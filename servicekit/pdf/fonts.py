"""Text for PDFs. The fonts are embedded, since ReportLab's own Korean one renders blank."""

import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

REGULAR = "NanumGothic"
BOLD = "NanumGothicBold"
# NanumGothic lacks letters that names have, such as the ễ of Nguyễn.
_LATIN = "DejaVuSans"

_FOLDER = Path(__file__).parent / "font_files"
_in_use = threading.Lock()


@contextmanager
def fonts() -> Iterator[None]:
    """Build a document inside this. ReportLab's fonts keep state, so threads take turns."""
    with _in_use:
        _load_fonts()
        yield


def paragraph(text: str, style: ParagraphStyle) -> Paragraph:
    """A paragraph of plain text, escaped, with a fallback font for letters that the style lacks."""
    letters = _load_fonts()

    def run(needs_latin: bool, characters: Iterator[str]) -> str:
        escaped = escape("".join(characters))
        return f'<font name="{_LATIN}">{escaped}</font>' if needs_latin else escaped

    def line(words: str) -> str:
        spaced = unicodedata.normalize("NFC", " ".join(words.split()))
        runs = groupby(spaced, lambda c: c not in letters[style.fontName] and c in letters[_LATIN])
        return "".join(run(*each) for each in runs)

    return Paragraph("<br/>".join(map(line, text.splitlines())), style)


@cache
def _load_fonts() -> dict[str, frozenset[str]]:
    """Registers each font, and returns the characters that each can draw."""
    loaded = [TTFont(name, _FOLDER / f"{name}.ttf") for name in (REGULAR, BOLD, _LATIN)]
    for font in loaded:
        registerFont(font)
    return {font.fontName: frozenset(map(chr, font.face.charToGlyph)) for font in loaded}
