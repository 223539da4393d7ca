"""Reads one message: sets its commands and questions aside, and reads the rest for values."""

from collections.abc import Mapping
from dataclasses import replace

from orchestrator.nlu.described.objectives import (
    ObjectiveGuess,
    Weight,
    guess_objective,
    wider_objective,
)
from orchestrator.nlu.described.remarks import answers_among, without_remarks
from orchestrator.nlu.extractors.context import is_negated
from orchestrator.nlu.form import Form, form_of
from orchestrator.nlu.intents.classifier import (
    CERTAIN,
    LIKELY,
    QUESTIONS,
    SURE,
    Guess,
    Label,
    classify,
)
from orchestrator.nlu.intents.expected import expected_request
from orchestrator.nlu.intents.intents import (
    Sentence,
    intent_of,
    is_chatter,
    locale_in,
    remaining_intent,
    sentences_of,
    slot_named,
    strongest,
    topic_named,
    utterances_of,
)
from orchestrator.nlu.intents.topic import is_off_topic, speaks_of_insurance, tells_of_a_mishap
from orchestrator.nlu.language import in_figures
from orchestrator.nlu.mentions import CUED_SENSES
from orchestrator.nlu.model import (
    MAX_TEXT_LENGTH,
    Agreement,
    Evidence,
    Intent,
    Parse,
    ParseContext,
    SlotType,
    Span,
)
from orchestrator.nlu.slot_filling import open_offers, read_values
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.typos import mend_slips
from orchestrator.nlu.vocabulary import cue, literal_cue


def parse(text: str, scene: ParseContext) -> Parse:
    """Everything that a message says. Raises ValueError if it is over MAX_TEXT_LENGTH."""
    page = page_of(text)
    if not page.plain:
        return Parse()
    if cue("intent.orders").within(page.plain):
        return Parse(intent=Intent.ORDERS)
    form = form_of(scene)
    page = MessageText(mend_slips(page.text, form))
    sentences = utterances_of(page, form)
    intents = [intent_of(sentence, form) for sentence in sentences]
    aside = {s: i for s, i in zip(sentences, intents, strict=True) if i or is_chatter(s, form)}
    for sentence in answers_among(page, aside, form):
        del aside[sentence]
    page.set_aside(sentence.span for sentence in aside)
    page.set_aside(_asides(page, form))
    reading = without_remarks(read_values(page, scene), sentences, form, has_aside=bool(aside))
    if not scene.objective and (guessed := _opening(page, scene, aside, reading)):
        return guessed
    intent = expected_request(sentences, scene.expected) or strongest(list(aside.values()))
    intent = intent or _remaining_intent(page, sentences, scene, reading)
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
    asks_of_cover = any(
        each.subjects and each.guess.chance(Label.COVER) >= CERTAIN for each in sentences_of(page)
    )
    # Any question about a storm or a death is like one about cover, unless it is about nobody.
    is_personal = any(cue(n).within(page.plain) for n in ("question.of_cover", "intent.cancel"))
    if asks_of_cover and is_personal and not cue("topic.other_business").within(page.plain):
        return True
    reading = parse(text, scene)
    return bool(reading.objective) and (
        len({found.span for found in reading.found.values()}) > 1
        or cue("topic.undertaking").within(page.plain) is not None
    )


def guess_question(text: str) -> Guess:
    """The kind of question: by the whole message, or by one sentence if that is surer."""
    page = page_of(text)
    sentences = sentences_of(page)
    guess = _surest([classify(page.plain), *(each.guess for each in sentences[-1:])])
    return guess if guess.is_sure else _surest([guess, *(each.guess for each in sentences[:1])])


def _surest(guesses: list[Guess]) -> Guess:
    return max(guesses, key=lambda guess: guess.chance(guess.best_of(QUESTIONS)))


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


def _opening(
    page: MessageText, scene: ParseContext, aside: Mapping[Sentence, Intent | None], reading: Parse
) -> Parse | None:
    """The whole message read again, if it seems to want something insured in words of its own."""
    whole = MessageText(page.text)
    if (guess := _guess(whole, scene, aside, reading)) is None:
        return None
    reading = replace(read_values(whole, scene, guess.objective), agreement=None)
    if guess.is_sure:
        return reading
    # One yes settles all that is proposed, so a value in any doubt is left to be asked for.
    unasked = {slot.name for slot in guess.objective.slots if not slot.is_required}
    found = {n: f for n, f in reading.found.items() if f.evidence > Evidence.PLAIN or n in unasked}
    return replace(reading, found=found, doubts=(), objective_evidence=Evidence.WEAK)


def _guess(
    whole: MessageText, scene: ParseContext, aside: Mapping[Sentence, Intent | None], reading: Parse
) -> ObjectiveGuess | None:
    named = {each.code for each in scene.objectives if literal_cue(each.cues).within(whole.plain)}
    if reading.objective in named and (wider := wider_objective(whole, scene, reading.objective)):
        return wider
    is_settled = reading.objective in named or not reading.found.keys().isdisjoint(scene.asked[:1])
    if is_settled or _wants_something_else(whole.plain, aside, is_named=bool(named)):
        return None
    if (guess := guess_objective(whole, scene, reading.objective)) is None:
        return None
    # A place or a device alone is slight evidence: "moving to Denver, the lease needs insurance".
    is_told = len({found.span for found in reading.found.values()}) > 1
    is_contested = reading.objective or classify(whole.plain).chance(Label.ON_SALE) >= SURE
    if (reading.objective and is_told) or (is_contested and guess.weight < Weight.SUBJECT):
        return None
    return guess


def _wants_something_else(
    plain: str, aside: Mapping[Sentence, Intent | None], *, is_named: bool
) -> bool:
    """A request, or only an answer: "what does renters insurance cover?"."""
    if not {None, Intent.COVER_QUESTION}.issuperset(aside.values()):
        return True
    asks = any(sentence.may_ask for sentence in aside)
    is_wish = cue("objective.insuring").within(plain) and not cue("question.of_cover").within(plain)
    is_shopping = cue("objective.pricing").within(plain) or classify(plain).label is Label.ON_SALE
    return asks and not (is_wish and (is_shopping or not is_named))


def _asides(page: MessageText, form: Form) -> list[Span]:
    """Clauses whose values answer nothing: "my buddy has a $1,000 deductible"."""
    names = ["aside.dropped_plan", *(["aside.clause"] if form.all(*CUED_SENSES) else [])]
    if form.asked(SlotType.PEOPLE, SlotType.EVENTS, SlotType.MONTHS):
        names.append("aside.reason_for_none")
    return [span_of(match) for name in names for match in cue(name).pattern.finditer(page.plain)]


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
    intent = remaining_intent(page, sentences, form_of(scene), reading, bool(open_offers(scene)))
    if intent is Intent.COVER_QUESTION and _is_only_unfamiliar(page.text.plain, sentences):
        return Intent.OFF_TOPIC if is_off_topic(page.text.plain) else None
    return intent


def _is_only_unfamiliar(plain: str, sentences: list[Sentence]) -> bool:
    """Unfamiliar words are most like a story about cover, but a story must name something."""
    guess = classify(plain)
    has_subject = guess.chance(Label.COVER) >= LIKELY and any(each.subjects for each in sentences)
    is_ours = speaks_of_insurance(plain) or tells_of_a_mishap(plain)
    asks = any(each.may_ask for each in sentences)
    return guess.label is Label.COVER and not (asks or has_subject or is_ours)
