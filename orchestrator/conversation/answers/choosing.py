"""Decides what a question is about, and so where its answer comes from."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from orchestrator import nlu
from orchestrator.conversation.answers import explaining, wording
from orchestrator.conversation.answers.model import Response, Situation
from orchestrator.conversation.answers.shopping import ANSWERERS
from orchestrator.nlu import Intent, Label
from orchestrator.product_cache import Answer, Product

INTENTS = frozenset({Intent.COVER_QUESTION, Intent.CHEAPER})  # The messages that it answers.

# How likely a kind of question must be to be answered as one.
_OVER_A_CLAUSE = 0.4  # When a clause was found too. It must also be twice as likely as cover.
_TO_QUOTE = 0.55  # When its answer is a clause.
_WITH_NO_CLAUSE = 0.25
# Examples of these far outnumber the rest, which makes them too ready a guess.
_ODDS = {Label.COVER: 0.4, Label.ANSWER: 0.3}
_HELP_ODDS, _HELP_ODDS_IF_NAMED = 3.0, 8.0  # While a field is asked for.
_KINDS = *nlu.QUESTIONS, Label.THINK, Label.LATER, Label.TOO_DEAR


async def answer_in_thread(text: str, situation: Situation) -> Response:
    """A product's first question fits its sample questions, which must not hold up other turns."""
    return await asyncio.to_thread(answer, text, situation)


def answer(text: str, situation: Situation) -> Response:
    question = nlu.Terms(text)
    guess = nlu.guess_question(text).weighed(_odds(question, situation))
    products = _products_meant(question, situation)
    if tapped := wording.quote(situation, wording.by_title(text, situation, products)):
        return tapped
    lookups, kind = wording.look_up(question, products), guess.best_of(_KINDS)
    clause = wording.quote(situation, lookups)
    own = explaining.best_matches(question, (a for product in products for a in product.answers))
    if own and not (clause and kind is Label.COVER):
        return Response.of(*(situation.t.pick(each.text) for each in own))
    if clause:
        needed = max(_OVER_A_CLAUSE, 2 * guess.chance(Label.COVER))
    else:
        needed = _TO_QUOTE if kind is Label.CLAIM else _WITH_NO_CLAUSE
    is_likely = guess.chance(kind) >= needed and not _is_for_the_wording(kind, question, lookups)
    of_kind = _answer_as(kind, question, situation, products) if is_likely else None
    return of_kind or clause or wording.unsure(situation, lookups)


def _odds(question: nlu.Terms, situation: Situation) -> dict[Label, float]:
    """People often ask about the question that they face."""
    if not (field := explaining.asked_field(situation, situation.products)):
        return _ODDS
    is_named = explaining.naming(question, field) > 0
    return _ODDS | {Label.HELP: _HELP_ODDS_IF_NAMED if is_named else _HELP_ODDS}


def _is_for_the_wording(
    kind: Label, question: nlu.Terms, lookups: Sequence[wording.Lookup]
) -> bool:
    """Whether a question that sounds like another kind is about cover after all."""
    findings = [each.finding for each in lookups]
    has_clause = any(each.clause is not None for each in findings)
    match kind:
        case Label.OVERVIEW:  # "I slid into a fence. What's covered?"
            return has_clause and bool(question.subjects)
        case Label.WHY:  # "I have asthma. Does that matter?"
            return has_clause
        case Label.CLAIM:  # "How many claims do I get?" "Will a claim raise my price?"
            is_of_terms = any(each.is_about_terms for each in findings)
            return is_of_terms or all(each.is_unanswered for each in findings)
    return False


def _answer_as(
    kind: Label, question: nlu.Terms, situation: Situation, products: Sequence[Product]
) -> Response | None:
    match kind:
        case Label.CLAIM:
            return _how_to_claim(situation, products)
        case Label.OVERVIEW if terms := _terms_named(question, products):
            # "What does full coverage include?" and "what do I get for the premium?" want both.
            ours = wording.overview(situation, products)
            return replace(ours, texts=(*(situation.t.pick(t.text) for t in terms), *ours.texts))
        case Label.MEANING | Label.COMPARE:
            return _meaning(question, situation, products)
        case Label.HELP | Label.WHY:
            text = explaining.help_with_field(
                situation, question, products, or_asked=True, wants_why=kind is Label.WHY
            )
            return Response.of(text) if text else _meaning(question, situation, products)
        case Label.ADVICE:
            facts = explaining.help_with_field(situation, question, products, or_asked=True)
            said = Response.of(situation.say("no_advice"), facts)
            if facts or not situation.objective:
                return said
            return Response(said.texts + wording.overview(situation, products).texts)
    return ANSWERERS[kind](situation, products) if kind in ANSWERERS else None


def _how_to_claim(situation: Situation, products: Sequence[Product]) -> Response | None:
    lookups = wording.look_up(nlu.Terms(situation.say("ask.claim")), products)
    clause = wording.quote(situation, lookups)
    return clause and replace(clause, texts=(situation.say("claim"), *clause.texts))


def _meaning(
    question: nlu.Terms, situation: Situation, products: Sequence[Product]
) -> Response | None:
    """A term's meaning, and then the clause that is named after it."""
    if not (terms := _terms_named(question, products)):
        text = explaining.help_with_field(situation, question, products, or_asked=False)
        return Response.of(text) if text else None
    meaning = Response.of(*(situation.t.pick(term.text) for term in terms))
    titled = [
        (product, finding)
        for product, finding in wording.look_up(question, products)
        if finding.clause is not None
        and explaining.best_matches(
            nlu.Terms(" ".join(product.clauses[finding.clause].title.values())), terms
        )
    ]
    clause = wording.quote(situation, [wording.Lookup(*each) for each in titled])
    if not (clause and clause.quoted):
        return meaning
    return replace(clause, texts=meaning.texts + clause.texts)


def _terms_named(question: nlu.Terms, products: Sequence[Product]) -> list[Answer]:
    return explaining.best_matches(question, (t for product in products for t in product.glossary))


def _products_meant(question: nlu.Terms, situation: Situation) -> list[Product]:
    """Before there is an offer, the question or an answer may name one of several products."""
    products = situation.products
    if not situation.objective:
        named = [
            p for p in products if any(question.match(nlu.in_a_row(c)) for c in p.objective.cues)
        ]
        products = named or products
    chosen = (
        words
        for product in products
        for need in product.needs
        for choice in need.choices
        if situation.known.get(need.name) == choice.value
        or (need.name not in situation.known and any(map(question.match, choice.cues)))
        for words in choice.label.values()
    )
    kinds = set(map(nlu.in_a_row, chosen))
    fitting = [p for p in products if any(map(nlu.Terms(" ".join(p.name.values())).match, kinds))]
    return fitting or products
