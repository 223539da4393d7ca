"""Reads one message: sets its commands and questions aside, and reads the rest for values."""

from dataclasses import replace

from orchestrator.nlu.extractors.context import is_negated
from orchestrator.nlu.extractors.schedule import DATE_SENSES
from orchestrator.nlu.form import Form, form_of
from orchestrator.nlu.intents.intents import (
    Sentence,
    gist_of,
    intent_of,
    is_idle_question,
    locale_in,
    sentences_of,
    slot_named,
    strongest,
    topic_named,
    tries_other_cover,
)
from orchestrator.nlu.intents.topic import is_off_topic, speaks_of_insurance, tells_of_a_mishap
from orchestrator.nlu.language import in_figures
from orchestrator.nlu.mentions import CUED_SENSES
from orchestrator.nlu.model import (
    MAX_TEXT_LENGTH,
    Agreement,
    Intent,
    Parse,
    ParseContext,
    SlotType,
    Span,
)
from orchestrator.nlu.slot_filling import open_offers, read_values
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.typos import mend_slips
from orchestrator.nlu.vocabulary import cue


def parse(text: str, scene: ParseContext) -> Parse:
    """Everything that a message says. Raises ValueError if it is over MAX_TEXT_LENGTH."""
    page = page_of(text)
    if not page.plain:
        return Parse()
    if cue("intent.orders").within(page.plain):
        return Parse(intent=Intent.ORDERS)
    form = form_of(scene)
    page = MessageText(mend_slips(page.text, form))
    sentences = sentences_of(page)
    intents = [intent_of(sentence, form) for sentence in sentences]
    page.set_aside(
        sentence.span
        for sentence, intent in zip(sentences, intents, strict=True)
        if intent or _is_chatter(sentence, form)
    )
    page.set_aside(_asides(page, form))
    reading = read_values(page, scene)
    intent = strongest(intents) or _remaining_intent(page, sentences, scene, reading)
    if intent is Intent.LANGUAGE:
        return replace(reading, intent=intent, locale=locale_in(page.text))
    if intent in {Intent.WHY, Intent.CHANGE}:
        reading = replace(reading, about=slot_named(page.text.plain, form.slots))
    if intent in {Intent.BACK, Intent.CHANGE} and not reading.about:
        reading = replace(reading, topic=topic_named(page.text.plain, scene))
    if intent and reading.agreement is not Agreement.NO:
        reading = replace(reading, agreement=None)  # "Yes. Can I cancel later?" is not settled.
    return replace(reading, intent=intent)


def is_about_insurance(text: str, scene: ParseContext) -> bool:
    """False if the message has nothing to do with insurance, or with what is insured."""
    page = page_of(text)
    if speaks_of_insurance(page.plain):
        return True
    reading = parse(text, scene)
    if reading.intent is Intent.COVER_QUESTION:
        return True
    return bool(reading.objective) and (
        len({found.span for found in reading.found.values()}) > 1
        or cue("topic.undertaking").within(page.plain) is not None
    )


def denies_claims(text: str) -> bool:
    """Whether a message, whatever else it does, says outright that no claim has been made."""
    page = page_of(text)
    if "?" in page.plain or cue("claim.unsettled").within(page.plain):
        return False
    spans = [span_of(match) for match in cue("claim.word").pattern.finditer(page.plain)]
    return bool(spans) and all(is_negated(page, span) for span in spans)


def page_of(text: str) -> MessageText:
    if len(text) > MAX_TEXT_LENGTH:
        raise ValueError(
            f"The text has {len(text):,} characters; at most {MAX_TEXT_LENGTH:,} can be read."
        )
    return MessageText(in_figures(text))


def _is_chatter(sentence: Sentence, form: Form) -> bool:
    """Talk whose dates and places are not answers: "what's the weather in Tokyo tomorrow?"."""
    if form.asked(SlotType.TEXT) or tries_other_cover(sentence, form):
        return False
    if _is_small_talk(sentence.gist):
        return True
    factual = not sentence.asks and any(c.isdigit() or c == "@" for c in sentence.words)
    if cue("topic.elsewhere").within(sentence.gist) and not factual:
        planning = cue("topic.undertaking").within(sentence.gist)
        return not (planning or speaks_of_insurance(sentence.gist))
    proposes = form.asked(*DATE_SENSES) and cue("question.scheduling").within(sentence.gist)
    return is_idle_question(sentence) and not proposes


def _asides(page: MessageText, form: Form) -> list[Span]:
    """Clauses whose values answer nothing: "my buddy has a $1,000 deductible"."""
    names = ["aside.dropped_plan", *(["aside.clause"] if form.all(*CUED_SENSES) else [])]
    if form.asked(SlotType.PEOPLE, SlotType.EVENTS, SlotType.MONTHS):
        names.append("aside.reason_for_none")
    return [span_of(match) for name in names for match in cue(name).pattern.finditer(page.plain)]


def _is_small_talk(gist: str) -> bool:
    return cue("intent.small_talk").is_all(gist) or cue("topic.deferral").within(gist) is not None


def _remaining_intent(
    page: MessageText, sentences: list[Sentence], scene: ParseContext, reading: Parse
) -> Intent | None:
    """What a message does when it gives no command and no value."""
    if reading.found or reading.doubts or reading.offer is not None or reading.people is not None:
        return None
    if reading.who_is_unclear or reading.other_age or reading.stay_days:
        return None
    if reading.objective not in {None, scene.objective}:
        return None
    plain = page.text.plain
    gist = gist_of(plain)
    # A date or a place that found no slot still shows that the customer was trying to answer.
    off_topic = page.rest == page.plain and is_off_topic(plain)
    if cue("intent.cheaper").within(gist):
        return Intent.CHEAPER
    changes = cue("intent.change").within(gist) and not cue("intent.refused").within(gist)
    if changes and (not off_topic or slot_named(plain, form_of(scene).slots)):
        return Intent.CHANGE
    if scene.known and page.rest != page.plain and cue("repair.correction").opens(plain):
        return Intent.CHANGE  # "Actually March 5" does not say of what.
    if cue("intent.decline").within(gist) and (open_offers(scene) or not reading.agreement):
        return Intent.DECLINE
    if open_offers(scene) and cue("pick.none").within(plain):
        return Intent.DECLINE
    if reading.agreement or reading.objective:
        return None
    if _is_small_talk(gist) or (not gist and cue("intent.greeting").within(plain)):
        return Intent.SMALL_TALK
    if off_topic:
        return Intent.OFF_TOPIC
    if tells_of_a_mishap(plain):
        return Intent.COVER_QUESTION  # "My bag never came" wants to know what we do about it.
    asks = any(sentence.asks for sentence in sentences)
    wants = cue("question.purchase").within(gist)
    return Intent.COVER_QUESTION if asks and speaks_of_insurance(plain) and not wants else None
