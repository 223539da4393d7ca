"""The customer's PDF. It says only what the sale file says."""

import re
from collections.abc import Iterator
from datetime import datetime

from reportlab.platypus import Flowable

from application_svc.approvals.model import ApprovalKind, ApprovalStatus
from application_svc.cases.rules import approval_content
from application_svc.pdf import PdfLayout, Row
from application_svc.sale_file.document import SaleFile
from servicekit.i18n.translator import Translator
from servicekit.types.brand import COVERLINE, Brand
from servicekit.types.markets import MARKETS


def filename(file: SaleFile) -> str:
    reference = re.sub(r"[^A-Za-z0-9-]+", "-", file.application.submission_ref or "")
    return f"application-{reference}.pdf"


def render(file: SaleFile, signature: str, locale: str | None, brand: Brand = COVERLINE) -> bytes:
    market = MARKETS[file.market]
    t = market.translator(locale or file.application.locale or market.locale).branded(brand)
    reference = file.application.submission_ref
    footer = t("summary.footer", reference=reference, version=file.version, start=signature[:16])
    name = t("summary.title")
    layout = PdfLayout(file.market, t, name, footer)
    return layout.render(f"{name} {reference}", lambda: _story(file, layout, t))


def _story(file: SaleFile, layout: PdfLayout, t: Translator) -> Iterator[Flowable]:
    product, evaluation = file.product, file.evaluation
    tier = [t.pick(evaluation.tier_label)] if evaluation.changed_facts else []
    lead, cover = _standing(file)
    yield from layout.title(" · ".join([t.pick(product.name), *tier]), t(f"summary.{lead}"))
    yield layout.figures(_headline(file, t), is_caution=lead != "lead")
    yield from layout.rows(t("summary.section.outcome"), _outcome(file, layout, t))
    yield from layout.rows(t("summary.section.cancellation"), _cancellation(file, layout, t))
    yield from layout.rows(t("summary.section.price"), _price_lines(file, t))
    yield from layout.points(t(f"summary.section.{cover}"), map(t.pick, product.cover))
    for section in file.particulars + approval_content.findings(product, file.lookups):
        lines = ((line.heading(t), line.text(t)) for line in section.lines)
        yield from layout.rows(section.heading(t), lines)
    disclosures = (t.pick(disclosure.text) for disclosure in evaluation.disclosures)
    yield from layout.points(t("summary.section.disclosures"), disclosures)
    terms = ((t.pick(clause.title), t.pick(clause.text)) for clause in product.clauses)
    yield from layout.rows(t("summary.section.terms"), terms)
    yield from layout.rows(t("summary.section.consents"), _consents(file, t), 0.82)
    yield from layout.rows(t("summary.section.record"), _record(file, layout, t))
    if contacts := t.brand.contacts:
        yield from layout.small_print(t("brand.help", contacts=", ".join(contacts)))


def _standing(file: SaleFile) -> tuple[str, str]:
    """The keys of the opening sentence, and of the heading over what is covered."""
    if file.cancellation:
        return "cancelled", "past_cover"
    return ("declined", "offered_cover") if file.application.is_declined else ("lead", "cover")


def _headline(file: SaleFile, t: Translator) -> list[Row]:
    price, application = file.price, file.application
    assert application.submit_time, "every file is of a sale"
    # With taxes and fees in it, it is more than a premium.
    heading = "price.whole" if price.lines else "statement.premium"
    figures = [
        (t(f"{heading}.{price.billing_period}"), t.value(price.premium)),
        (t("statement.reference"), application.submission_ref or ""),
    ]
    if file.cancellation and file.cancellation.refund:
        return [*figures, (t("summary.refund"), t.value(file.cancellation.refund))]
    applied = MARKETS[file.market].day_of(application.submit_time)
    return [*figures, (t("statement.applied"), t.value(applied))]


def _outcome(file: SaleFile, layout: PdfLayout, t: Translator) -> Iterator[Row]:
    if (outcome := file.application.outcome) is None:
        return
    yield t(f"outcome.time.{outcome.status}"), layout.time(outcome.report_time)
    for name in ("policy_number", "reason"):
        if value := getattr(outcome, name):
            yield t(f"outcome.{name}"), value


def _price_lines(file: SaleFile, t: Translator) -> Iterator[Row]:
    price = file.price
    for line in price.lines:
        label = t.pick(line.label)
        yield label if line.refundable else t("price.kept", label=label), t.value(line.amount)
    if price.lines:
        yield t("price.total"), t.value(price.premium)


def _cancellation(file: SaleFile, layout: PdfLayout, t: Translator) -> Iterator[Row]:
    if (withdrawal := file.cancellation) is None:
        return
    if withdrawal.cancel_time:
        yield t("summary.cancelled_at"), _time(layout, withdrawal.cancel_time)
    yield t("summary.cancellation_ref"), withdrawal.cancellation_ref or ""
    if withdrawal.adjudication is None:
        return
    review = next((a for a in file.approvals if a.approval_id == withdrawal.approval_id), None)
    basis = [t("summary.reviewed"), review.note] if review else []
    reason = "\n".join(filter(None, basis)) or t.pick(withdrawal.adjudication.reason)
    yield t("summary.basis"), reason
    if not review and (kept := withdrawal.adjudication.kept):
        yield t("price.not_refunded"), t.join([t.pick(line.label) for line in kept])


def _consents(file: SaleFile, t: Translator) -> Iterator[Row]:
    """The consents in the words that were shown, whichever language the summary is in."""
    for consent in file.applicant.consents:
        yield consent.wording, t("summary.agreed" if consent.granted else "summary.not_agreed")
    for disclosure in file.application.disclosures:
        if disclosure.field_wording:
            yield disclosure.field_wording, t("summary.agreed")


def _record(file: SaleFile, layout: PdfLayout, t: Translator) -> Iterator[Row]:
    yield t("summary.confirmed_at"), _time(layout, file.application.confirm_time)
    approved = [
        approval
        for approval in file.approvals
        if (approval.kind, approval.status) == (ApprovalKind.REFERRAL, ApprovalStatus.APPROVED)
    ]
    if file.evaluation.referred:
        yield t("summary.approved_at"), _time(layout, approved[-1].decide_time)
    yield t("summary.submitted_at"), _time(layout, file.application.submit_time)
    product = t("summary.product", code=file.product.code, version=file.product.version)
    yield t("statement.product_code"), product


def _time(layout: PdfLayout, moment: datetime | None) -> str:
    assert moment, "set by the step that the row is about"
    return layout.time(moment)
