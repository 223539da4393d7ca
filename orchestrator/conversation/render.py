"""Puts stored records into words: offers, prices, people and tables of facts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from babel.dates import format_datetime

from coverline.application.v1 import application_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.conversation import anonymous, case_view, fields
from orchestrator.conversation.model import Field
from orchestrator.nlu import Person, Role
from orchestrator.product_cache import Product
from servicekit.i18n.translator import Translator
from servicekit.rpc.convert import enum_name, facts, to_dict
from servicekit.types.facts import Fact
from servicekit.types.markets import MARKETS, Market
from servicekit.types.money import Money

Row = tuple[str, str]


def table(heading: str, rows: Iterable[Row], notes: Iterable[str] = ()) -> pb.Message:
    laid_out = pb.Table(
        heading=heading, rows=[pb.Row(label=k, value=v) for k, v in rows], notes=notes
    )
    lines = [heading, *(f"{row.label}: {row.value}" for row in laid_out.rows), *laid_out.notes]
    return pb.Message(text="\n".join(filter(None, lines)), table=laid_out)


def rows(
    t: Translator,
    form: Iterable[Field],
    values: Mapping[str, Fact],
    replacing: Mapping[str, Fact] | None = None,
) -> list[Row]:
    def shown(field: Field) -> str:
        new = fields.shown(t, field, values[field.name])
        old = (replacing or {}).get(field.name, values[field.name])
        if old == values[field.name] or field.type == "RECORDS":  # A list mostly only grows.
            return new
        return t("conversation.replaces", new=new, old=fields.shown(t, field, old))

    return [(field.label, shown(field)) for field in form if field.name in values]


def price(t: Translator, recommendation: application_pb2.Recommendation, premium: Money) -> str:
    period = enum_name(recommendation.offer.evaluation.price, "billing_period")
    return t(f"conversation.price.{period}", amount=t.value(premium))


def price_lines(t: Translator, recommendation: application_pb2.Recommendation) -> list[Row]:
    """What a price is made of, if its product says. They are marked as parts of the row above."""
    return [(f"• {line.label}", line.text) for line in _price_lines(t, recommendation)]


def _price_lines(
    t: Translator, recommendation: application_pb2.Recommendation
) -> Iterator[pb.PriceLine]:
    for line in recommendation.offer.evaluation.price.lines:
        label = t.pick(line.label.by_locale)
        yield pb.PriceLine(
            id=line.id,
            kind=line.kind,
            label=label if line.refundable else t("price.kept", label=label),
            amount=line.amount,
            text=t.value(case_view.money(line.amount)),
            refundable=line.refundable,
        )


def held_until(
    t: Translator, market: Market, recommendation: application_pb2.Recommendation
) -> str:
    expiry, pattern = (
        to_dict(recommendation.quote)["expire_time"],
        t("conversation.summary.time_pattern"),
    )
    until = format_datetime(expiry, pattern, market.zone, t.locale)
    return t("conversation.summary.held_until", time=until)


def name(t: Translator, recommendation: application_pb2.Recommendation, product: Product) -> str:
    plain_name = t.pick(product.name)
    tier = t.pick(recommendation.offer.evaluation.tier_label.by_locale)
    return t("conversation.tier", product=plain_name, tier=tier) if tier else plain_name


def cards(
    t: Translator, case: application_pb2.Case, products: Sequence[Product]
) -> list[pb.Recommendation]:
    """The current recommendations, given the product of each. A tier leads with what is its own."""
    shown = []
    for recommendation, product in zip(case_view.current(case), products, strict=True):
        varied = (d for d in product.needs if d.name in case_view.tiered(case, product.code))
        form = [fields.defined(t, MARKETS[case.market], definition) for definition in varied]
        terms = facts(case.needs.facts) | facts(recommendation.offer.evaluation.changed_facts)
        own = [f"{label}: {value}" for label, value in rows(t, form, terms)]
        shown.append(card(t, recommendation, product, own))
        if recommendation.HasField("quote"):
            shown[-1].quote.estimate = anonymous.is_estimate(case, product)
    return shown


def card(
    t: Translator,
    recommendation: application_pb2.Recommendation,
    product: Product,
    terms: Iterable[str] = (),
) -> pb.Recommendation:
    evaluation = recommendation.offer.evaluation
    reasons = [t.pick(reason.by_locale) for reason in evaluation.reasons]
    if evaluation.referred:
        why = " ".join(t.pick(reason.by_locale) for reason in evaluation.referral_reasons)
        reasons.append(t("conversation.referral.ahead", why=why))
    shown = pb.Recommendation(
        recommendation_id=recommendation.recommendation_id,
        product_code=product.code,
        name=name(t, recommendation, product),
        tier=evaluation.tier,
        referred=evaluation.referred,
        eligible=evaluation.eligible,
        reasons=reasons,
        cover=[*terms, *(t.pick(line) for line in product.cover)],
        accepted=recommendation.status == application_pb2.RECOMMENDATION_STATUS_ACCEPTED,
    )
    if recommendation.HasField("quote"):
        previous = case_view.previous_premium(recommendation)
        quote = pb.Quote(
            premium=evaluation.price.premium,
            billing_period=evaluation.price.billing_period,
            text=price(t, recommendation, case_view.premium(recommendation)),
            expire_time=recommendation.quote.expire_time,
            previous_text=price(t, recommendation, previous) if previous else "",
            lines=_price_lines(t, recommendation),
        )
        shown.quote.CopyFrom(quote)
    return shown


def offers(t: Translator, shown: list[pb.Recommendation]) -> pb.Message:
    """What all the tiers of a product have in common is said once, after the last of them."""
    paragraphs = []
    for _, group in groupby(shown, key=lambda offer: offer.product_code):
        tiers = list(group)
        lines = [_selling_points(t, offer) for offer in tiers]
        common = [line for line in lines[0] if tiers[1:] and all(line in each for each in lines)]
        for offer, points in zip(tiers, lines, strict=True):
            paragraphs.append([_headline(t, offer), *(p for p in points if p not in common)])
        if common:
            paragraphs.append([t("conversation.all_tiers"), *common])
    if any(offer.quote.estimate for offer in shown):
        paragraphs.append([t("conversation.estimate")])
    return pb.Message(
        text="\n\n".join(map("\n".join, paragraphs)),
        recommendation_ids=[offer.recommendation_id for offer in shown],
    )


def _headline(t: Translator, offer: pb.Recommendation) -> str:
    if not offer.eligible:
        return t("conversation.not_offered", name=offer.name, why=" ".join(offer.reasons))
    cost = offer.quote.text
    if offer.quote.previous_text:
        cost = t("conversation.replaces", new=cost, old=offer.quote.previous_text)
    return f"{offer.name}: {cost}"


def _made_of(t: Translator, quote: pb.Quote) -> str:
    parts = "; ".join(f"{line.label} {line.text}" for line in quote.lines)
    return parts and t("price.made_of", lines=parts)


def _selling_points(t: Translator, offer: pb.Recommendation) -> list[str]:
    reasons = list(offer.reasons)
    warning = reasons.pop() if offer.referred else ""  # It must not be lost among the praise.
    points = [
        _made_of(t, offer.quote),
        " ".join(reasons),
        *(f"• {line}" for line in offer.cover),
        warning,
    ]
    return [point for point in points if point and offer.eligible]


def ending(t: Translator, case: application_pb2.Case) -> str:
    """The last word on a case that is closed."""
    key, reference = enum_name(case, "status"), case.application.submission_ref
    if key == "CANCELLED":
        refund, reference = case_view.refund(case), case.withdrawal.cancellation_ref
        if refund is None:
            return t("restore.cancelled", reference=reference)
        return t("withdrawal.cancelled", refund=t.value(refund), ref=reference)
    if case_view.has_lost_terms(case):
        return t("restore.submitted", reference=reference)
    if case.application.status == application_pb2.APPLICATION_STATUS_REJECTED:
        if case.application.HasField("outcome"):
            return outcome(t, case)
        key = "REJECTED"
    return t(f"conversation.ending.{key}", reference=reference)


def outcome(t: Translator, case: application_pb2.Case) -> str:
    """What the carrier has made of the application. A link has a line of its own."""
    given = to_dict(case.application.outcome)

    def told(*names: str) -> list[str]:
        return [t(f"outcome.told.{name}", value=given[name]) for name in names if name in given]

    sentences = [t(f"outcome.{given['status']}"), *told("policy_number", "reason")]
    if given["status"] == "DECLINED":
        is_sold = bool(case.application.submission_ref)
        sentences.append(t("outcome.ask_a_person" if is_sold else "outcome.nothing_to_pay"))
    return "\n".join([" ".join(sentences), *told("document_url", "payment_url")])


def people(t: Translator, case: application_pb2.Case) -> list[Row]:
    """Who is insured and who pays."""
    applicant = t("conversation.you")
    if case.HasField("applicant"):
        applicant = person(t, case_view.applicant(case))
    others = {
        role: [person(t, p) for p in case_view.people(case) if p.role is role] for role in Role
    }
    insured = [applicant] * case.application.parties.applicant_insured + others[Role.INSURED]
    return [
        (t("fields.role.INSURED"), "; ".join(insured)),
        (t("fields.role.PAYER"), "; ".join(others[Role.PAYER]) or applicant),
    ]


def person(t: Translator, someone: Person) -> str:
    name = someone.full_name or t("conversation.unnamed")
    if someone.date_of_birth is None:
        return name
    return t("conversation.person", name=name, born=t.value(someone.date_of_birth))
