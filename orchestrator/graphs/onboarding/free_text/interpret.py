"""Reads a message into commands, by the rules and then by a model, and has them applied."""

from dataclasses import replace
from itertools import dropwhile

from coverline.application.v1.application_pb2 import Case
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator import nlu
from orchestrator.conversation.model import Prompt, Reply
from orchestrator.graphs.onboarding.context import Turn
from orchestrator.graphs.onboarding.free_text import llm_fallback
from orchestrator.graphs.onboarding.free_text.apply import apply
from orchestrator.graphs.onboarding.free_text.parse_context import context_of, objectives_of
from orchestrator.graphs.onboarding.free_text.reply_builder import ReplyBuilder
from orchestrator.graphs.onboarding.free_text.yes_no import OFFER
from orchestrator.nlu import Evidence, Intent, Parse, ParseContext, Span
from orchestrator.nlu.commands import SetValue
from orchestrator.product_cache import ProductSet


async def listen(turn: Turn, text: str, question: Prompt) -> Reply:
    context = await context_of(turn, question)
    if not turn.reply.overheard and (values := question.tapped_values(text)):
        if OFFER in values:
            return Reply(parts=("DECISION",), decision="ACCEPT", recommendation_id=values[OFFER])
        sure, whole = Evidence.CONFIRMED, Span(0, len(text))
        taps = [SetValue(field=n, value=v, evidence=sure, span=whole) for n, v in values.items()]
        return await apply(ReplyBuilder(turn, question, await turn.case(), context), taps)
    parse = nlu.parse(text, context)
    if _names_nothing_on_sale(question, context, parse) and await turn.refresh():
        context = await context_of(turn, question)
        parse = nlu.parse(text, context)
    if question.proposal and question.waiting_for == "NEEDS" and not parse.agreement:
        context, parse = _beside_a_proposal(text, context, parse, await turn.case())
    elif question.waiting_for == "ANSWERS" and not (question.proposal or parse.found):
        context, parse = _to_a_later_question(text, context, parse)
    if parse.intent is Intent.ORDERS:  # No model needs to see it.
        turn.say("no_orders")
        return Reply(parts=())
    if _names_nothing_on_sale(question, context, parse) and (
        gone := _retired(text, context, await turn.product_set())
    ):
        return Reply(parts=("NEEDS",), objective=gone)
    if context.objective is None and nlu.names_two_things(text, context):
        turn.show(pb.Message(text=turn.t("answers.two_things")))
    commands = await llm_fallback.commands_for(turn, text, question, context, parse)
    return await apply(ReplyBuilder(turn, question, await turn.case(), context), commands)


def _beside_a_proposal(
    text: str, context: ParseContext, parse: Parse, case: Case
) -> tuple[ParseContext, Parse]:
    """With no yes or no, a message may correct the proposal or answer the question behind it."""
    waiting = tuple(case.needs.missing_fields)
    if not waiting or waiting[0] in context.asked:
        return context, parse
    behind = replace(context, asked=waiting, asks_back=False)
    other = nlu.parse(text, behind)
    if not other.found or other.found.keys() == parse.found.keys():
        return context, parse
    if not parse.found or other.found.keys() > parse.found.keys():
        return behind, other
    either = {name: replace(found, evidence=Evidence.WEAK) for name, found in other.found.items()}
    return behind, replace(other, found=either)


def _to_a_later_question(
    text: str, context: ParseContext, parse: Parse
) -> tuple[ParseContext, Parse]:
    """A need's exact day is asked for ahead of a product's question. Either can be answered."""
    own = {slot.name for slot in context.slots}
    later = replace(context, asked=tuple(dropwhile(lambda name: name not in own, context.asked)))
    if later.asked in {(), context.asked} or parse.doubts:
        return context, parse
    other = nlu.parse(text, later)
    return (later, other) if other.found else (context, parse)


def _names_nothing_on_sale(question: Prompt, context: ParseContext, parse: Parse) -> bool:
    """It may be about a product that was published a moment ago."""
    is_command = parse.intent not in {None, Intent.OFF_TOPIC, Intent.COVER_QUESTION}
    is_known = (parse.objective or context.objective) in {each.code for each in context.objectives}
    return question.waiting_for == "NEEDS" and not (is_command or is_known or parse.found)


def _retired(text: str, context: ParseContext, product_set: ProductSet) -> str | None:
    """The objective that the words are about, if it has gone off sale."""
    gone = ProductSet(
        tuple(p for p in product_set.retired if p.objective.code not in product_set.objectives)
    )
    if context.objective in gone.objectives or not gone.products:
        return context.objective
    return nlu.parse(text, replace(context, objectives=objectives_of(gone))).objective
