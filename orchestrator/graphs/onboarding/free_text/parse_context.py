"""Tells the reader where the conversation stands."""

from collections.abc import Iterable
from datetime import date

from coverline.application.v1.application_pb2 import ORIGIN_DEFAULT, Recommendation
from orchestrator.conversation import case_view, fields
from orchestrator.conversation.model import Prompt
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text.yes_no import OFFER
from orchestrator.nlu import Intent, Objective, Offer, ParseContext, Slot, SlotType
from orchestrator.nlu.extractors.schedule import day_sense
from orchestrator.nlu.form import asks_own_age
from orchestrator.product_cache import FieldDefinition, ProductSet
from servicekit.rpc.convert import facts
from servicekit.types.markets import Market

_DETAILS = tuple(Slot(name, sense) for name, (_, sense) in fields.DETAILS.items())
# For a field that names no sense.
_PLAIN_SENSES = {
    "TEXT": SlotType.TEXT,
    "INTEGER": SlotType.NUMBER,
    "DECIMAL": SlotType.NUMBER,
    "ADDRESS": SlotType.ADDRESS,
    "RECORDS": SlotType.RECORDS,
    "BOOLEAN": SlotType.FLAG,
    "MONEY": SlotType.AMOUNT,
    "CHOICE": SlotType.CHOICE,
    "COUNTRIES": SlotType.DESTINATIONS,
}


async def context_of(turn: Turn, question: Prompt) -> ParseContext:
    case, product_set = await turn.case(), await turn.product_set()
    own = list(_DETAILS)
    if purchases := question.candidates.get("purchase"):
        own.append(Slot("purchase", SlotType.CHOICE, choices={str(p): () for p in purchases}))
    # Another objective's question can be answered ahead of time only by an unmistakable number.
    ours = product_set.questions(case.needs.objective) if case.needs.objective else {}
    is_chosen = case_view.chosen(case) is not None
    questions = [
        each
        for each in await turn.questions()
        if is_chosen or each.name in ours or each.sense in {SlotType.IMEI, SlotType.VIN}
    ]
    asked = tuple(name for name in question.asked if name != OFFER)  # Any offer can be chosen.
    return ParseContext(
        today=turn.today,
        market=turn.market,
        objectives=objectives_of(product_set),
        objective=case.needs.objective or None,
        slots=(*own, *slots_of(questions)),
        asked=_still_asked(question) if turn.reply.overheard else asked,
        known=await turn.details() | case_view.needs_facts(case) | facts(case.application.answers),
        assumed=frozenset(
            name for name, source in case.needs.sources.items() if source.origin == ORIGIN_DEFAULT
        ),
        is_confirming=question.proposal is not None,
        candidates=question.candidates,
        offers=tuple([await _offer(turn, offered) for offered in case_view.eligible(case)]),
        people=tuple(case_view.people(case)),
        stay_days=turn.state["notes"]["stay_days"],
        asks_for_people=question.waiting_for == "PARTIES",
        asks_back=question.asks_back,
        has_chosen=is_chosen,
        expected=_expected(turn, question),
    )


def _expected(turn: Turn, question: Prompt) -> frozenset[Intent]:
    wait, state = question.waiting_for, turn.state
    is_identifying = wait in {"IDENTITY_INFO", "OTP_CODE"} and not state["identity"]["verified"]
    is_sent_back = wait == "NEEDS" and state["notes"].get("answers_to_manager") is not None
    requests = {
        Intent.LATER: True,
        Intent.PRICE_FIRST: is_identifying,
        Intent.RESUBMIT: is_sent_back,
    }
    return frozenset(intent for intent, is_expected in requests.items() if is_expected)


def of_form(question: Prompt, product_set: ProductSet, market: Market, today: date) -> ParseContext:
    """With no case at hand: enough to tell whether some words give a value of this form."""
    question = question.interrupted or question
    names = {field.name for field in question.fields}
    slots = (*_DETAILS, *slots_of((product_set.needs(None) | product_set.questions(None)).values()))
    return ParseContext(
        today=today,
        market=market,
        objectives=objectives_of(product_set) if "objective" in names else (),
        slots=tuple(slot for slot in slots if slot.name in names),
        asked=_still_asked(question),
        known=question.known,
    )


def _still_asked(question: Prompt) -> tuple[str, ...]:
    """Told to an agent, a bare sum, day or place is an answer. A yes, a count or a word is not."""
    question = question.interrupted or question
    telling = {f.name for f in question.fields if f.type in {"MONEY", "DATE", "COUNTRIES"}}
    return tuple(name for name in question.asked if name in telling)


def objectives_of(product_set: ProductSet) -> tuple[Objective, ...]:
    return tuple(_objective(product_set, code) for code in product_set.objectives)


def _objective(product_set: ProductSet, code: str) -> Objective:
    wanted, slots = product_set.objectives[code], slots_of(product_set.needs(code).values())
    topics = {t.id: (*t.cues, *t.label.values()) for t in product_set.topics(code).values()}
    products = product_set.serving(code)
    return Objective(
        code,
        slots,
        wanted.cues or tuple(wanted.label.values()),
        wanted.implied_by,
        topics,
        phrases=tuple(p for each in products for clause in each.clauses for p in clause.phrases),
        cover=tuple(text for each in products for line in each.cover for text in line.values()),
    )


async def _offer(turn: Turn, recommendation: Recommendation) -> Offer:
    product, evaluation = await turn.product(recommendation), recommendation.offer.evaluation
    return Offer(
        names=(*product.name.values(), *evaluation.tier_label.by_locale.values()),
        premium=case_view.premium(recommendation),
        is_as_chosen=bool(evaluation.tier and not evaluation.changed_facts),
    )


def slots_of(definitions: Iterable[FieldDefinition]) -> tuple[Slot, ...]:
    return tuple(
        Slot(
            d.name,
            _sense(d),
            d.cues,
            {choice.value: (*choice.cues, *choice.label.values()) for choice in d.choices},
            slots_of(d.fields),
            label=tuple(d.label.values()),
            question=tuple(d.question.values()),
            unit=d.unit or "",
            minimum=None if d.fields else d.decimal_minimum or d.minimum,
            maximum=None if d.fields else d.decimal_maximum or d.maximum,
            least_usual=min((each.least for each in d.plausible), default=d.minimum or 0),
            places=d.places or 0,
            is_required=d.required and d.default is None,
            is_optional_cover=d.optional_cover,
            when=d.when,
            conditions={choice.value: choice.when for choice in d.choices if choice.when},
        )
        for d in definitions
    )


def _sense(definition: FieldDefinition) -> SlotType:
    if definition.is_declaration:
        return SlotType.DECLARATION
    if definition.type == "INTEGER" and asks_own_age(definition.question.values()):
        return SlotType.AGE
    if definition.type == "DATE":
        return definition.sense or day_sense(
            *definition.label.values(), *definition.question.values()
        )
    return definition.sense or _PLAIN_SENSES[definition.type]
