"""Requests to the conversation itself, and questions, whose words are never taken as answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from orchestrator.nlu.clauses import is_decisive, subjects_of
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.form import Form
from orchestrator.nlu.intents.topic import speaks_of_insurance
from orchestrator.nlu.lexicon import Lexicon
from orchestrator.nlu.model import Intent, ParseContext, Slot, SlotType, Span
from orchestrator.nlu.text import MessageText, Text, span_of
from orchestrator.nlu.vocabulary import FOLDERS, cue, literal_cue, table

# In order of precedence: "stop, get me a human" wants the human.
_COMMANDS = (
    Intent.IS_BOT,
    Intent.PERSON,
    Intent.LANGUAGE,
    Intent.RESEND,
    Intent.START_OVER,
    Intent.WHY,
    Intent.STOP,
    Intent.BACK,
    Intent.REPEAT,
)
_SENTENCE_END = re.compile(r"[!?;]{1,9}|(?<!\b[a-z]{3})\.(?= \D|$)|\.(?= [a-z]{3}|$)")
_NOISE = re.compile(r"[^\w' ]|[ㅋㅎㅠㅜ]")


@dataclass(frozen=True, slots=True)
class Sentence:
    span: Span
    words: str
    gist: str  # Without courtesies and punctuation, so that a pattern can ask for all of it.

    @property
    def asks(self) -> bool:
        return self.words.endswith("?") or cue("question.form").within(self.gist) is not None


def sentences_of(page: MessageText) -> list[Sentence]:
    """Also parts a statement from the question that runs on from it."""
    ends = {match.end() for match in _SENTENCE_END.finditer(page.plain)}
    ends |= {match.end() for match in cue("question.run_on").pattern.finditer(page.plain)}
    bounds = sorted({0, *ends, len(page.plain)})
    spans = (Span(start, end) for start, end in pairwise(bounds))
    texts = ((span, page.plain[span.start : span.end].strip()) for span in spans)
    return [Sentence(span, words, gist_of(words)) for span, words in texts if words]


def gist_of(words: str) -> str:
    return " ".join(_NOISE.sub(" ", cue("word.courtesy").removed_from(words)).split())


def intent_of(sentence: Sentence, form: Form) -> Intent | None:
    gist = sentence.gist
    hypothetical = cue("question.hypothetical").within(gist)
    if form.scene.submitted and not hypothetical and _withdraws(gist, "intent.cancel"):
        return Intent.WITHDRAW
    for intent in () if cue("intent.refused").within(gist) else _COMMANDS:
        if cue(f"intent.{intent.lower()}").within(gist) and not (
            intent is Intent.STOP and hypothetical
        ):
            return intent
    if len(form.scene.offers) > 1 and cue("pick.comparing").within(gist):
        return Intent.REPEAT  # The offers say how they differ.
    if form.asked(SlotType.SCALE, SlotType.CHOICE) and cue("question.advice").within(gist):
        return Intent.WHY  # A question's reason says what the choice turns on.
    if tries_other_cover(sentence, form):
        return None
    if cue("question.inquiry").within(gist):
        return Intent.COVER_QUESTION
    if not sentence.asks:
        return Intent.WITHDRAW if not hypothetical and _withdraws(gist) else None
    if form.all(SlotType.SCALE) and cue("scale.request").within(gist) and _names_cover(gist, form):
        return None  # "Can you raise my deductible?"
    if cue("question.allowed").within(gist) and any(map(is_decisive, subjects_of(gist))):
        return Intent.COVER_QUESTION
    if cue("question.purchase").within(gist) and not hypothetical:
        return None
    if cue("topic.other_business").within(gist) and not speaks_of_insurance(gist):
        return None
    gist = cue("topic.false_friend").removed_from(gist)
    about_cover = cue("question.cover").within(gist) or (hypothetical and subjects_of(gist))
    return Intent.COVER_QUESTION if about_cover else None


def tries_other_cover(sentence: Sentence, form: Form) -> bool:
    """ "What if I raise the deductible?" wants a price, but must not undo a choice of offer."""
    scene, gist = form.scene, sentence.gist
    if not (scene.offers and form.all(SlotType.SCALE)) or scene.has_chosen:
        return False
    if not cue("scale.trial").within(gist) or cue("scale.some_day").within(gist):
        return False
    return _has_cover_words(gist, form) or cue("scale.figure").within(sentence.words) is not None


def _names_cover(gist: str, form: Form) -> bool:
    return not cue("question.hypothetical").within(gist) and _has_cover_words(gist, form)


def _has_cover_words(gist: str, form: Form) -> bool:
    words = [word for slot in form.all(SlotType.SCALE, SlotType.CHOICE) for word in slot.cues]
    words += [
        w for slot in form.all(SlotType.CHOICE) for cues in slot.choices.values() for w in cues
    ]
    return literal_cue(tuple(words)).within(gist) is not None


def _withdraws(gist: str, *also: str) -> bool:
    wishes = any(cue(name).within(gist) for name in ("intent.withdraw", *also))
    return wishes and not cue("intent.refused").within(gist)


def strongest(intents: list[Intent | None]) -> Intent | None:
    ranked = *_COMMANDS, Intent.WITHDRAW, Intent.COVER_QUESTION
    return next((intent for intent in ranked if intent in intents), None)


def is_idle_question(sentence: Sentence) -> bool:
    """Asks something other than "can we do it this way?"."""
    gist = sentence.gist
    wonders = sentence.asks and cue("question.hypothetical").within(gist)
    asks = wonders or cue("question.open").within(gist)
    return bool(asks) and not cue("question.request").within(gist)


def locale_in(text: Text) -> str | None:
    """The language asked for: in "I don't speak Korean, English please", not the first named."""
    named = list(Lexicon(table("words", "languages")).find(text.plain))
    page = MessageText(text)
    refused = {locale for span, locale in named if is_marked(page, span, "language.unable")}
    wanted = [locale for _, locale in named if locale not in refused]
    others = set(FOLDERS) - refused
    return wanted[-1] if wanted else others.pop() if len(others) == 1 else None


def slot_named(plain: str, slots: tuple[Slot, ...]) -> str | None:
    """The slot that "why do you need my birthday?" or "change the dates" is about."""
    return max(_namings(plain, slots), key=lambda found: found[0], default=(0, None))[1]


def topic_named(plain: str, scene: ParseContext) -> str | None:
    topics = next((o.topics for o in scene.objectives if o.code == scene.objective), {})
    return next((topic for topic, cues in topics.items() if literal_cue(cues).within(plain)), None)


def _namings(plain: str, slots: tuple[Slot, ...]) -> Iterator[tuple[int, str]]:
    for slot in slots:
        for words in literal_cue(slot.cues), cue(f"sense.{slot.sense}"):
            if match := words.within(plain):
                start, end = span_of(match)
                yield end - start, slot.name
