"""How our PDFs look: the page, and the parts that go on it."""

from collections.abc import Callable, Iterable
from datetime import datetime
from io import BytesIO
from typing import Any

from babel.dates import format_datetime
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    PageTemplate,
    Spacer,
    Table,
)

from servicekit.i18n.translator import Translator
from servicekit.pdf.fonts import BOLD, REGULAR, fonts, paragraph
from servicekit.types.markets import MARKETS
from servicekit.types.palette import WHITE, palette_of

_INK, _MUTED, _RULE = HexColor("#17211f"), HexColor("#53605d"), HexColor("#dcdfda")
_CAUTION_TINT = HexColor("#fdf3dc")
_USUAL_COLOR = "#0b6259"
_LOGO_HEIGHT = 22
_MARGIN = 56

_BODY = ParagraphStyle("body", fontName=REGULAR, fontSize=9.5, leading=14.5, textColor=_INK)
_LABEL = ParagraphStyle("label", _BODY, textColor=_MUTED)
_SMALL = ParagraphStyle("small", _LABEL, fontSize=8, leading=12)
_TITLE = ParagraphStyle("title", _BODY, fontName=BOLD, fontSize=21, leading=28, spaceAfter=4)
_FIGURE = ParagraphStyle("figure", _BODY, fontName=BOLD, fontSize=12.5, leading=18)
_HEADING = ParagraphStyle("heading", _FIGURE, fontSize=11.5, spaceAfter=5)
_POINT = ParagraphStyle("point", _BODY, spaceAfter=4, leftIndent=17, bulletFontName=REGULAR)

Row = tuple[str, str]


class PdfLayout:
    """The layout of one PDF, in the brand of `t`. `name` heads each page and `footer` ends it."""

    def __init__(self, market: str, t: Translator, name: str, footer: str) -> None:
        self._size = LETTER if MARKETS[market].paper == "letter" else A4
        self._width = self._size[0] - 2 * _MARGIN
        self._zone, self._t = MARKETS[market].zone, t
        self._name, self._footer = name, footer
        palette = palette_of(t.brand.color or _USUAL_COLOR, WHITE)
        self._color, self._tint = HexColor(palette.text), HexColor(palette.tint)

    def render(self, title: str, story: Callable[[], Iterable[Flowable]]) -> bytes:
        pdf = BytesIO()
        with fonts():
            document = BaseDocTemplate(
                pdf,
                pagesize=self._size,
                title=title,
                author=self._t.brand.company,
                lang=self._t.locale.language,
                initialFontName=REGULAR,
                invariant=True,
            )
            height = self._size[1] - 2 * _MARGIN - 36
            frame = Frame(_MARGIN, _MARGIN + 8, self._width, height, 0, 0, 0, 0)
            document.addPageTemplates(PageTemplate(frames=[frame], onPage=self._margins))
            document.build(list(story()))
        return pdf.getvalue()

    def time(self, moment: datetime) -> str:
        pattern = self._t("summary.time_pattern")
        return format_datetime(moment, pattern, self._zone, self._t.locale)

    def title(self, title: str, lead: str) -> list[Flowable]:
        return [paragraph(title, _TITLE), paragraph(lead, _LABEL), Spacer(0, 14)]

    def figures(self, figures: list[Row], *, is_caution: bool = False) -> Table:
        cells = [[paragraph(label, _SMALL), paragraph(value, _FIGURE)] for label, value in figures]
        whole = (0, 0), (-1, -1)
        style: list[Any] = [
            ("FONTNAME", *whole, REGULAR),
            ("BACKGROUND", *whole, _CAUTION_TINT if is_caution else self._tint),
            ("VALIGN", *whole, "TOP"),
            ("LEFTPADDING", *whole, 14),
            ("TOPPADDING", *whole, 12),
            ("BOTTOMPADDING", *whole, 11),
        ]
        widths = [self._width / len(cells)] * len(cells)
        return Table([cells], widths, style=style, cornerRadii=[6] * 4)

    def prose(self, heading: str, text: str) -> list[Flowable]:
        return [*self._heading(heading), paragraph(text, _BODY)] if text else []

    def points(self, heading: str, texts: Iterable[str]) -> list[Flowable]:
        listed = [_point(text) for text in texts]
        return [*self._heading(heading), *listed] if listed else []

    def rows(self, heading: str, rows: Iterable[Row], share: float = 0.34) -> list[Flowable]:
        """`share` is how much of the width the labels take."""
        cells = [[paragraph(label, _LABEL), paragraph(value, _BODY)] for label, value in rows]
        if not cells:
            return []
        whole = (0, 0), (-1, -1)
        style: list[Any] = [
            ("FONTNAME", *whole, REGULAR),
            ("VALIGN", *whole, "TOP"),
            ("LINEABOVE", *whole, 0.5, _RULE),
            ("LEFTPADDING", *whole, 0),
            ("RIGHTPADDING", (0, 0), (0, -1), 14),
            ("TOPPADDING", *whole, 4.5),
            ("BOTTOMPADDING", *whole, 4.5),
        ]
        widths = [self._width * share, self._width * (1 - share)]
        return [*self._heading(heading), Table(cells, widths, style=style, splitInRow=1)]

    def small_print(self, text: str) -> list[Flowable]:
        return [Spacer(0, 12), paragraph(text, _SMALL)]

    def _margins(self, canvas: Canvas, _document: BaseDocTemplate) -> None:
        width, height = self._size
        top, right = height - _MARGIN, width - _MARGIN
        self._brand(canvas, top)
        canvas.setStrokeColor(self._color)
        canvas.line(_MARGIN, top - 9, right, top - 9)
        canvas.setFillColor(_MUTED)
        canvas.setFont(REGULAR, 9)
        canvas.drawRightString(right, top, self._name)
        canvas.setFont(REGULAR, 8)
        canvas.drawString(_MARGIN, _MARGIN - 16, self._footer)
        canvas.drawRightString(right, _MARGIN - 16, str(canvas.getPageNumber()))

    def _brand(self, canvas: Canvas, top: float) -> None:
        brand, left = self._t.brand, float(_MARGIN)
        if brand.logo:
            logo = ImageReader(BytesIO(brand.logo))
            width, height = logo.getSize()
            scale = min(_LOGO_HEIGHT / height, 4 * _LOGO_HEIGHT / width)
            canvas.drawImage(logo, left, top - 5, width * scale, height * scale, mask="auto")
            left += width * scale + 8
        # As a paragraph, since a name can be long, or have letters that one font lacks.
        style = ParagraphStyle("brand", _FIGURE, fontSize=12, leading=14, textColor=self._color)
        name = paragraph(brand.name, style)
        name.wrapOn(canvas, self._width * 0.7 - (left - _MARGIN), _MARGIN)
        name.drawOn(canvas, left, top - 2)

    def _heading(self, text: str) -> list[Flowable]:
        style = ParagraphStyle("heading", _HEADING, textColor=self._color)
        return [Spacer(0, 18), CondPageBreak(72), paragraph(text, style)]


def _point(text: str) -> Flowable:
    point = paragraph(text, _POINT)
    point.bulletText = "•"
    return point
