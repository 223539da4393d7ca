"""The customer's PDF. It says only what the sale file says."""

import re
from collections.abc import Iterator
from datetime import datetime

from reportlab.platypus import Flowable

from application_svc.approvals.model import ApprovalKind, ApprovalStatus
from application_svc.cases.rules import approval_content
from application_svc.pdf import Paper, Row
from application_svc.sale_file.document import SaleFile
from servicekit.i18n.translator import Translator, translator_for
from servicekit.types.markets import MARKETS


def filename(file: SaleFile) -> str:
    reference = re.sub(r"[^A-Za-z0-9-]+", "-", file.application.submission_ref or "")
    return f"application-{reference}.pdf"


def render(file: SaleFile, signature: str, locale: str | None) -> bytes:
    words = translator_for(locale or file.application.locale or MARKETS[file.market].locale)
    reference = file.application.submission_ref
    footer = words(
        "summary.footer", reference=reference, version=file.version, start=signature[:16]
    )
    name = words("summary.title")
    paper = Paper(file.market, words, name, footer)
    return paper.render(f"{name} {reference}", lambda: _story(file, paper, words))


def _story(file: SaleFile, paper: Paper, words: Translator) -> Iterator[Flowable]:
    product, evaluation = file.product, file.evaluation
    tier = [words.pick(evaluation.tier_label)] if evaluation.changed_facts else []
    lead = words("summary.cancelled" if file.cancellation else "summary.lead")
    yield from paper.title(" · ".join([words.pick(product.name), *tier]), lead)
    yield paper.figures(_headline(file, words), is_caution=file.cancellation is not None)
    yield from paper.rows(words("summary.section.cancellation"), _cancellation(file, paper, words))
    cover = "past_cover" if file.cancellation else "cover"
    yield from paper.points(words(f"summary.section.{cover}"), map(words.pick, product.cover))
    for section in file.particulars + approval_content.findings(product, file.lookups):
        lines = ((line.heading(words), line.text(words)) for line in section.lines)
        yield from paper.rows(section.heading(words), lines)
    disclosures = (words.pick(disclosure.text) for disclosure in evaluation.disclosures)
    yield from paper.points(words("summary.section.disclosures"), disclosures)
    terms = ((words.pick(clause.title), words.pick(clause.text)) for clause in product.clauses)
    yield from paper.rows(words("summary.section.terms"), terms)
    yield from paper.rows(words("summary.section.consents"), _consents(file, words), 0.82)
    yield from paper.rows(words("summary.section.record"), _record(file, paper, words))


def _headline(file: SaleFile, words: Translator) -> list[Row]:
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


def _cancellation(file: SaleFile, paper: Paper, words: Translator) -> Iterator[Row]:
    if (withdrawal := file.cancellation) is None:
        return
    if withdrawal.cancel_time:
        yield words("summary.cancelled_at"), _time(paper, withdrawal.cancel_time)
    yield words("summary.cancellation_ref"), withdrawal.cancellation_ref or ""
    if withdrawal.adjudication is None:
        return
    review = next((a for a in file.approvals if a.approval_id == withdrawal.approval_id), None)
    basis = [words("summary.reviewed"), review.note] if review else []
    reason = "\n".join(filter(None, basis)) or words.pick(withdrawal.adjudication.reason)
    yield words("summary.basis"), reason


def _consents(file: SaleFile, words: Translator) -> Iterator[Row]:
    """In the very words that were shown, whichever language the summary is in."""
    for consent in file.applicant.consents:
        yield consent.wording, words("summary.agreed" if consent.granted else "summary.not_agreed")
    for disclosure in file.application.disclosures:
        if disclosure.field_wording:
            yield disclosure.field_wording, words("summary.agreed")


def _record(file: SaleFile, paper: Paper, words: Translator) -> Iterator[Row]:
    yield words("summary.confirmed_at"), _time(paper, file.application.confirm_time)
    approved = [
        approval
        for approval in file.approvals
        if (approval.kind, approval.status) == (ApprovalKind.REFERRAL, ApprovalStatus.APPROVED)
    ]
    if file.evaluation.referred:
        yield words("summary.approved_at"), _time(paper, approved[-1].decide_time)
    yield words("summary.submitted_at"), _time(paper, file.application.submit_time)
    product = words("summary.product", code=file.product.code, version=file.product.version)
    yield words("statement.product_code"), product


def _time(paper: Paper, moment: datetime | None) -> str:
    assert moment, "set by the step that the row is about"
    return paper.time(moment)
