"""Answers from a product's clauses."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from orchestrator import nlu
from orchestrator.conversation.answers.model import Response, Situation
from orchestrator.nlu.clauses import Subject, Wording, prepare
from orchestrator.product_cache import Clause, Product

_MOST_QUOTED = 2  # With more products than this that differ, the shopper is asked which they mean.
_MOST_TITLES = 3
_BACKGROUND = ThreadPoolExecutor(1, "wordings")  # One at a time, to leave the CPU to the turns.


class Lookup(NamedTuple):
    product: Product
    finding: nlu.Finding


def expect_questions(products: Sequence[Product]) -> list[Future[None]]:
    """Starts to fit the products' sample questions, so that no shopper need wait for that."""
    return [_BACKGROUND.submit(prepare, wording_of(product)) for product in products]


def look_up(question: nlu.Terms, products: Sequence[Product]) -> list[Lookup]:
    is_meant = len({product.objective.code for product in products}) == 1
    return [
        Lookup(p, nlu.find_clause(question, wording_of(p), is_meant=is_meant)) for p in products
    ]


def by_title(text: str, situation: Situation, products: Sequence[Product]) -> list[Lookup]:
    """The clauses whose title is the whole message, as it is when one has been tapped."""
    return [
        Lookup(product, nlu.Finding(index))
        for product in products
        for index, clause in enumerate(product.clauses)
        if situation.t.pick(clause.title).casefold() == text.strip().casefold()
    ]


def quote(situation: Situation, lookups: Sequence[Lookup]) -> Response | None:
    """Each clause that was found, led by what it covers or excludes of the question."""
    t = situation.t
    texts: dict[str, tuple[Clause, str]] = {}  # By wording, which products often share.
    for product, finding in lookups:
        if finding.clause is None:
            continue
        clause = product.clauses[finding.clause]
        lines = [
            situation.say(key, subjects="; ".join(t.pick(subjects[i].label) for i in found))
            for key, subjects, found in (
                ("excluded", clause.excludes, finding.excluded),
                ("covered", clause.covers, finding.covered),
            )
            if found
        ]
        name, title, text = t.pick(product.name), t.pick(clause.title), t.pick(clause.text)
        lines.append(situation.say("clause", product=name, title=title, text=text))
        texts.setdefault(text, (clause, "\n".join(lines)))
    if len(texts) > _MOST_QUOTED:
        return which_product(situation)
    if not texts:
        return None
    clauses, messages = zip(*texts.values(), strict=True)
    return Response(messages, clauses)


def likely_clause(situation: Situation, product: Product, index: int) -> Response | None:
    quoted = quote(situation, [Lookup(product, nlu.Finding(index))])
    return quoted and replace(quoted, texts=(situation.say("likely_clause"), *quoted.texts))


def unsure(situation: Situation, lookups: Sequence[Lookup]) -> Response:
    """Offers the likeliest titles. With none, the question goes to a person."""
    near = (product.clauses[index] for product, finding in lookups for index in finding.likely)
    titles = tuple(dict.fromkeys(situation.t.pick(c.title) for c in near))[:_MOST_TITLES]
    follow_ups = (*titles, situation.say("ask.wording"))
    if not titles:
        text = situation.say("passed_on")
        return Response((text,), follow_ups=follow_ups, is_unsure=True, is_for_a_person=True)
    text = situation.say("unsure", titles=situation.t.join([f"“{t}”" for t in titles], "or"))
    return Response((text,), follow_ups=follow_ups, is_unsure=True)


def in_full(situation: Situation, products: Sequence[Product]) -> Response:
    t = situation.t
    if len(products) > _MOST_QUOTED:
        return which_product(situation)
    texts = tuple(
        "\n\n".join([t.pick(p.name), *(f"{t.pick(c.title)}\n{t.pick(c.text)}" for c in p.clauses)])
        for p in products
        if p.clauses
    )
    return Response(texts) if texts else overview(situation, products)


def overview(situation: Situation, products: Sequence[Product]) -> Response:
    t = situation.t
    if not 0 < len(products) <= _MOST_QUOTED:
        return which_product(situation)
    texts = tuple(
        situation.say(
            "overview", product=t.pick(p.name), cover="\n".join(f"• {t.pick(c)}" for c in p.cover)
        )
        for p in products
    )
    return Response(texts, follow_ups=(situation.say("ask.wording"),))


def which_product(situation: Situation) -> Response:
    return Response.of(situation.say("which_product"), on_sale(situation))


def on_sale(situation: Situation) -> str:
    t = situation.t
    names = list(dict.fromkeys(t.pick(product.name) for product in situation.on_sale.products))
    if not names:
        return t("conversation.off_sale.everything")
    return situation.say("on_sale", products=t.join(names))


def wording_of(product: Product) -> Wording:
    unanswered = Subject(product.not_in_wording, product.unanswered_questions)
    return Wording(tuple(map(_readable, product.clauses)), unanswered)


def _readable(clause: Clause) -> nlu.Clause:
    covers, excludes = (
        tuple(Subject(s.phrases, s.sample_questions, tuple(s.label.values())) for s in subjects)
        for subjects in (clause.covers, clause.excludes)
    )
    about = Subject(clause.about, clause.sample_questions)
    titles, texts = tuple(clause.title.values()), tuple(clause.text.values())
    return nlu.Clause(titles, texts, clause.cues, covers, excludes, about)
