"""The customer's PDF. It says only what the sale file says."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from io import BytesIO
from typing import Any

from babel.dates import format_datetime
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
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

from application_svc.model.approvals import ApprovalKind, ApprovalStatus
from application_svc.sale_file.document import SaleFile
from servicekit.markets import MARKETS
from servicekit.typesetting import BOLD, REGULAR, fonts, paragraph
from servicekit.wording import Wording, wording

_INK, _MUTED, _RULE = HexColor("#17211f"), HexColor("#53605d"), HexColor("#dcdfda")
_BRAND, _TINT, _CAUTION_TINT = HexColor("#0b6259"), HexColor("#e3f1ed"), HexColor("#fdf3dc")
_MARGIN = 56

_BODY = ParagraphStyle("body", fontName=REGULAR, fontSize=9.5, leading=14.5, textColor=_INK)
_LABEL = ParagraphStyle("label", _BODY, textColor=_MUTED)
_SMALL = ParagraphStyle("small", _LABEL, fontSize=8, leading=12)
_TITLE = ParagraphStyle("title", _BODY, fontName=BOLD, fontSize=21, leading=28, spaceAfter=4)
_FIGURE = ParagraphStyle("figure", _BODY, fontName=BOLD, fontSize=12.5, leading=18)
_HEADING = ParagraphStyle("heading", _FIGURE, fontSize=11.5, textColor=_BRAND, spaceAfter=5)
_POINT = ParagraphStyle("point", _BODY, spaceAfter=4, leftIndent=17, bulletFontName=REGULAR)

Row = tuple[str, str]


def filename(file: SaleFile) -> str:
    reference = re.sub(r"[^A-Za-z0-9-]+", "-", file.application.submission_ref or "")
    return f"application-{reference}.pdf"


def render(file: SaleFile, signature: str, locale: str | None) -> bytes:
    words = wording(locale or file.application.locale or MARKETS[file.market].locale)
    reference, pdf = file.application.submission_ref, BytesIO()
    footer = words(
        "summary.footer", reference=reference, version=file.version, start=signature[:16]
    )
    with fonts():
        document = BaseDocTemplate(
            pdf,
            pagesize=LETTER if file.market == "US" else A4,
            title=f"{words('summary.title')} {reference}",
            author="Coverline",
            lang=words.locale.language,
            initialFontName=REGULAR,
            invariant=True,
        )
        width, height = document.pagesize
        inner = width - 2 * _MARGIN
        frame = Frame(_MARGIN, _MARGIN + 8, inner, height - 2 * _MARGIN - 36, 0, 0, 0, 0)
        document.addPageTemplates(
            PageTemplate(frames=[frame], onPage=partial(_margins, words, footer))
        )
        document.build(list(_story(file, words, inner)))
    return pdf.getvalue()


def _story(file: SaleFile, words: Wording, width: float) -> Iterator[Flowable]:
    product, evaluation = file.product, file.evaluation
    tier = [words.pick(evaluation.tier_label)] if evaluation.changed_facts else []
    yield paragraph(" · ".join([words.pick(product.name), *tier]), _TITLE)
    yield paragraph(words("summary.cancelled" if file.cancellation else "summary.lead"), _LABEL)
    yield Spacer(0, 14)
    yield _figures(_headline(file, words), width, is_cancelled=file.cancellation is not None)

    def rows(heading: str, content: Iterable[Row], share: float = 0.34) -> list[Flowable]:
        listed = list(content)
        return [*_heading(heading), _table(listed, width, share)] if listed else []

    def points(heading: str, texts: Iterable[str]) -> list[Flowable]:
        listed = [_point(text) for text in texts]
        return [*_heading(heading), *listed] if listed else []

    yield from rows(words("summary.section.cancellation"), _cancellation(file, words))
    cover = "past_cover" if file.cancellation else "cover"
    yield from points(words(f"summary.section.{cover}"), map(words.pick, product.cover))
    for section in file.particulars:
        lines = ((line.heading(words), line.text(words)) for line in section.lines)
        yield from rows(section.heading(words), lines)
    disclosures = (words.pick(disclosure.text) for disclosure in evaluation.disclosures)
    yield from points(words("summary.section.disclosures"), disclosures)
    terms = ((words.pick(clause.title), words.pick(clause.text)) for clause in product.clauses)
    yield from rows(words("summary.section.terms"), terms)
    yield from rows(words("summary.section.consents"), _consents(file, words), 0.82)
    yield from rows(words("summary.section.record"), _record(file, words))


def _headline(file: SaleFile, words: Wording) -> list[Row]:
    price, application = file.evaluation.price, file.application
    assert price and application.submit_time, "every file is of a sale"
    figures = [
        (words(f"statement.premium.{price.billing_period}"), words.value(price.premium)),
        (words("statement.reference"), application.submission_ref or ""),
    ]
    if file.cancellation and file.cancellation.refund:
        return [*figures, (words("summary.refund"), words.value(file.cancellation.refund))]
    applied = MARKETS[file.market].day_of(application.submit_time)
    return [*figures, (words("statement.applied"), words.value(applied))]


def _cancellation(file: SaleFile, words: Wording) -> Iterator[Row]:
    if (withdrawal := file.cancellation) is None:
        return
    yield words("summary.cancelled_at"), _time(file, words, withdrawal.cancel_time)
    yield words("summary.cancellation_ref"), withdrawal.cancellation_ref or ""
    review = next((a for a in file.approvals if a.approval_id == withdrawal.approval_id), None)
    basis = [words("summary.reviewed"), review.note] if review else []
    reason = "\n".join(filter(None, basis)) or words.pick(withdrawal.adjudication.reason)
    yield words("summary.basis"), reason


def _consents(file: SaleFile, words: Wording) -> Iterator[Row]:
    """In the very words that were shown, whichever language the summary is in."""
    for consent in file.applicant.consents:
        yield consent.wording, words("summary.agreed" if consent.granted else "summary.not_agreed")
    for disclosure in file.application.disclosures:
        if disclosure.field_wording:
            yield disclosure.field_wording, words("summary.agreed")


def _record(file: SaleFile, words: Wording) -> Iterator[Row]:
    yield words("summary.confirmed_at"), _time(file, words, file.application.confirm_time)
    approved = [
        approval
        for approval in file.approvals
        if (approval.kind, approval.status) == (ApprovalKind.REFERRAL, ApprovalStatus.APPROVED)
    ]
    if file.evaluation.referred:
        yield words("summary.approved_at"), _time(file, words, approved[-1].decide_time)
    yield words("summary.submitted_at"), _time(file, words, file.application.submit_time)
    product = words("summary.product", code=file.product.code, version=file.product.version)
    yield words("statement.product_code"), product


def _time(file: SaleFile, words: Wording, moment: datetime | None) -> str:
    assert moment, "set by the step that the row is about"
    pattern = words("summary.time_pattern")
    return format_datetime(moment, pattern, MARKETS[file.market].zone, words.locale)


def _heading(text: str) -> list[Flowable]:
    return [Spacer(0, 18), CondPageBreak(72), paragraph(text, _HEADING)]


def _point(text: str) -> Flowable:
    point = paragraph(text, _POINT)
    point.bulletText = "•"
    return point


def _table(rows: list[Row], width: float, share: float) -> Table:
    cells = [[paragraph(label, _LABEL), paragraph(value, _BODY)] for label, value in rows]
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
    # A row is split only if each part would be this tall, as a clause longer than a page must be.
    return Table(cells, [width * share, width * (1 - share)], style=style, splitInRow=60)


def _figures(figures: list[Row], width: float, *, is_cancelled: bool) -> Table:
    cells = [[paragraph(label, _SMALL), paragraph(value, _FIGURE)] for label, value in figures]
    whole = (0, 0), (-1, -1)
    style: list[Any] = [
        ("FONTNAME", *whole, REGULAR),
        ("BACKGROUND", *whole, _CAUTION_TINT if is_cancelled else _TINT),
        ("VALIGN", *whole, "TOP"),
        ("LEFTPADDING", *whole, 14),
        ("TOPPADDING", *whole, 12),
        ("BOTTOMPADDING", *whole, 11),
    ]
    return Table([cells], [width / len(cells)] * len(cells), style=style, cornerRadii=[6] * 4)


def _margins(words: Wording, footer: str, canvas: Canvas, document: BaseDocTemplate) -> None:
    width, height = document.pagesize
    top, right = height - _MARGIN, width - _MARGIN
    canvas.setFillColor(_BRAND)
    canvas.setFont(BOLD, 12)
    canvas.drawString(_MARGIN, top, "Coverline")
    canvas.setStrokeColor(_BRAND)
    canvas.line(_MARGIN, top - 9, right, top - 9)
    canvas.setFillColor(_MUTED)
    canvas.setFont(REGULAR, 9)
    canvas.drawRightString(right, top, words("summary.title"))
    canvas.setFont(REGULAR, 8)
    canvas.drawString(_MARGIN, _MARGIN - 16, footer)
    canvas.drawRightString(right, _MARGIN - 16, str(canvas.getPageNumber()))
