"""Puts stored records into words: offers, prices, people and tables of facts."""

from collections.abc import Iterable, Mapping

from coverline.application.v1 import application_pb2
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.onboarding import cases, fields
from orchestrator.onboarding.dialogue import Field, Person
from orchestrator.products import Product
from orchestrator.reading import Role
from servicekit.facts import Fact
from servicekit.markets import MARKETS
from servicekit.money import Money
from servicekit.wire import enum_name, facts
from servicekit.wording import Wording

Row = tuple[str, str]


def table(heading: str, rows: Iterable[Row], notes: Iterable[str] = ()) -> pb.Message:
    laid_out = pb.Table(
        heading=heading, rows=[pb.Row(label=k, value=v) for k, v in rows], notes=notes
    )
    lines = [heading, *(f"{row.label}: {row.value}" for row in laid_out.rows), *laid_out.notes]
    return pb.Message(text="\n".join(filter(None, lines)), table=laid_out)


def rows(
    words: Wording,
    form: Iterable[Field],
    values: Mapping[str, Fact],
    replacing: Mapping[str, Fact] | None = None,
) -> list[Row]:
    def shown(field: Field) -> str:
        new = fields.shown(words, field, values[field.name])
        if (old := (replacing or {}).get(field.name, values[field.name])) == values[field.name]:
            return new
        return words("conversation.replaces", new=new, old=fields.shown(words, field, old))

    return [(field.label, shown(field)) for field in form if field.name in values]


def for_prose(
    words: Wording, product: Product, case: application_pb2.Case
) -> tuple[dict[str, str], list[str]]:
    """The needs that a model may write about, by label, and the values that it may repeat.

    Free text is left out, and so are amounts and dates: one could be passed off as another.
    """
    needs = (d for d in product.needs if d.type in {"CHOICE", "COUNTRIES"})
    form = [fields.defined(words, MARKETS[case.market], definition) for definition in needs]
    about = dict(rows(words, form, facts(case.needs.facts)))
    return about, list(about.values())


def price(words: Wording, recommendation: application_pb2.Recommendation, premium: Money) -> str:
    period = enum_name(recommendation.offer.evaluation.price, "billing_period")
    return words(f"conversation.price.{period}", amount=words.value(premium))


def card(
    words: Wording, recommendation: application_pb2.Recommendation, product: Product
) -> pb.Recommendation:
    evaluation = recommendation.offer.evaluation
    shown = pb.Recommendation(
        recommendation_id=recommendation.recommendation_id,
        product_code=product.code,
        name=words.pick(product.name),
        eligible=evaluation.eligible,
        reasons=[words.pick(reason.by_locale) for reason in evaluation.reasons],
        cover=[words.pick(line) for line in product.cover],
        accepted=recommendation.status == application_pb2.RECOMMENDATION_STATUS_ACCEPTED,
    )
    if recommendation.HasField("quote"):
        previous = cases.previous_premium(recommendation)
        quote = pb.Quote(
            premium=evaluation.price.premium,
            billing_period=evaluation.price.billing_period,
            text=price(words, recommendation, cases.premium(recommendation)),
            expire_time=recommendation.quote.expire_time,
            previous_text=price(words, recommendation, previous) if previous else "",
        )
        shown.quote.CopyFrom(quote)
    return shown


def offers(words: Wording, cards: list[pb.Recommendation]) -> pb.Message:
    def paragraph(offer: pb.Recommendation) -> str:
        if not offer.eligible:
            return words("conversation.not_offered", name=offer.name, why=" ".join(offer.reasons))
        cost = offer.quote.text
        if offer.quote.previous_text:
            cost = words("conversation.replaces", new=cost, old=offer.quote.previous_text)
        cover = [f"• {line}" for line in offer.cover]
        return "\n".join(filter(None, [f"{offer.name}: {cost}", " ".join(offer.reasons), *cover]))

    return pb.Message(
        text="\n\n".join(map(paragraph, cards)),
        recommendation_ids=[offer.recommendation_id for offer in cards],
    )


def people(words: Wording, case: application_pb2.Case) -> list[Row]:
    """Who is insured and who pays."""
    applicant = words("conversation.you")
    if case.HasField("applicant"):
        applicant = person(words, cases.applicant(case))
    others = {
        role: [person(words, p) for p in cases.people(case) if p.role is role] for role in Role
    }
    insured = [applicant] * case.application.parties.applicant_insured + others[Role.INSURED]
    return [
        (words("fields.role.INSURED"), "; ".join(insured)),
        (words("fields.role.PAYER"), "; ".join(others[Role.PAYER]) or applicant),
    ]


def person(words: Wording, someone: Person) -> str:
    name = someone.full_name or words("conversation.unnamed")
    if someone.date_of_birth is None:
        return name
    return words("conversation.person", name=name, born=words.value(someone.date_of_birth))
