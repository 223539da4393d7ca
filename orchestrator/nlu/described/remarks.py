"""Tells an answer from a remark, where the examples of requests and remarks know no such product.

"I quit in 2015" is no wish to stop, and "let me sleep on it" is not the name of a landlord.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from orchestrator.nlu.described.reader import names_a_field, read_described
from orchestrator.nlu.form import Filled, Form
from orchestrator.nlu.intents.classifier import CERTAIN, LIKELY, Label
from orchestrator.nlu.intents.intents import Sentence
from orchestrator.nlu.model import Evidence, Intent, Parse, ParseContext
from orchestrator.nlu.text import MessageText, overlap
from orchestrator.nlu.vocabulary import cue

# The examples' guess for words that they have never seen is one of the others.
_REMARKS = tuple(set(Label) - {Label.ANSWER, Label.OFF_TOPIC, Label.COVER, Label.CLAIM})
_SHORTEST_REMARK = 8  # Bytes, which suits any script.
_SHORT = 18


def answers_among(
    page: MessageText, aside: Mapping[Sentence, Intent | None], form: Form
) -> list[Sentence]:
    """Of the sentences that were to be set aside, those that plainly give a described field."""
    doubted = [each for each in aside if form.described and _may_give_a_value(each, form.scene)]
    if not doubted:
        return []
    trial = MessageText(page.text)
    trial.set_aside(sentence.span for sentence in aside if sentence not in doubted)
    values = [entry for entry in read_described(trial, form) if isinstance(entry, Filled)]

    def is_answer(sentence: Sentence, value: Filled) -> bool:
        needed = Evidence.EXPLICIT if value.slot in form.scene.asked[:1] else Evidence.PLAIN
        is_trial = form.scene.offers and (
            sentence.may_ask or cue("flag.adding").opens(sentence.words)
        )
        is_plain = (value.evidence or 0) >= needed or is_trial
        is_request = aside[sentence] not in {None, Intent.COVER_QUESTION, Intent.CHEAPER}
        is_on_topic = any(map(str.isdigit, sentence.words)) or names_a_field(
            page, form, sentence.span
        )
        return bool(is_plain) and (is_on_topic or not is_request)

    return [s for s in doubted if any(overlap(s.span, v.span) and is_answer(s, v) for v in values)]


def _may_give_a_value(sentence: Sentence, scene: ParseContext) -> bool:
    """A question does only if it tries another figure on an offer: "what about 30 years?"."""
    words = sentence.words
    if cue("statement.relative").opens(words) and sentence.span.start:  # "…, which is worth $900."
        return True
    if cue("statement.request").opens(words) and scene.objective:
        return True
    if not sentence.may_ask or (not sentence.asks and cue("statement.wish").opens(words)):
        return True
    is_trial = cue("statement.trial").within(words) and not cue("scale.some_day").within(words)
    return bool(is_trial and scene.offers) and not scene.has_chosen


def without_remarks(
    reading: Parse, sentences: Sequence[Sentence], form: Form, *, has_aside: bool
) -> Parse:
    """Drops an answer that any words could have been, if these may well be a remark."""
    asked = [slot.name for slot in form.described if slot.name in form.scene.asked[:1]]
    loose = [
        n for n in asked if n in reading.found and reading.found[n].evidence < Evidence.EXPLICIT
    ]
    if not (loose and (has_aside or any(map(_may_be_a_remark, sentences)))):
        return reading
    return replace(reading, found={n: v for n, v in reading.found.items() if n not in loose})


def _may_be_a_remark(sentence: Sentence) -> bool:
    length = len(sentence.gist.encode())
    if length <= _SHORT:
        return length > _SHORTEST_REMARK and sentence.guess.chance(*_REMARKS) >= CERTAIN
    guess = sentence.guess  # Slight likenesses to many remarks do not add up to one.
    return sentence.may_ask or (guess.label in _REMARKS and guess.chance(*_REMARKS) >= LIKELY)
