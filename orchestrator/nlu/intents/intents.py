"""Requests to the conversation itself, and questions, whose words are never taken as answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, pairwise

from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.extractors.schedule import DATE_SENSES
from orchestrator.nlu.form import Form
from orchestrator.nlu.intents.classifier import (
    CERTAIN,
    LIKELY,
    PUTTING_OFF,
    QUESTIONS,
    SURE,
    Guess,
    Label,
    classify,
)
from orchestrator.nlu.intents.topic import (
    is_off_topic,
    names_a_place,
    speaks_of_insurance,
    tells_of_a_mishap,
)
from orchestrator.nlu.lexicon import Lexicon
from orchestrator.nlu.model import Intent, Parse, ParseContext, Slot, SlotType, Span
from orchestrator.nlu.phrases import Terms
from orchestrator.nlu.text import MessageText, Text, span_of
from orchestrator.nlu.vocabulary import FOLDERS, cue, literal_cue, table

# In order of precedence: "stop. get me a human" wants the human.
_REQUESTS = {
    Label.IS_BOT: Intent.IS_BOT,
    Label.PERSON: Intent.PERSON,
    Label.LANGUAGE: Intent.LANGUAGE,
    Label.RESEND: Intent.RESEND,
    Label.START_OVER: Intent.START_OVER,
    Label.WHY: Intent.WHY,
    Label.STOP: Intent.STOP,
    Label.BACK: Intent.BACK,
    Label.REPEAT: Intent.REPEAT,
    Label.WITHDRAW: Intent.WITHDRAW,
}
_HARMLESS = {Label.BACK, Label.IS_BOT, Label.PERSON, Label.RESEND, Label.WHY, Label.REPEAT}
_PRICE_REMARKS = Label.CHEAPER, Label.TOO_DEAR
_SENTENCE_END = re.compile(r"[!?;]{1,9}|(?<!\b[a-z]{3})\.(?= \D|$)|\.(?= [a-z]{3}|$)")
_NOISE = re.compile(r"[^\w' ]|[ㅋㅎㅠㅜ]")
_SHORT_QUESTION = 5  # Words. "Is Cuba ok?" may answer us.
_SHORT_MESSAGE = 25  # Bytes, which suits any script. Less is too little to judge by.
_MOST_RUN_ONS = 3  # Places in a sentence at which to try parting it.


@dataclass(frozen=True)
class Sentence:
    span: Span
    words: str

    @cached_property
    def gist(self) -> str:
        """Without courtesies and punctuation, so that a pattern can ask for all of it."""
        return gist_of(self.words)

    @cached_property
    def asks(self) -> bool:
        return self.words.endswith("?") or cue("question.form").within(self.gist) is not None

    @cached_property
    def may_ask(self) -> bool:
        """Also if a question starts partway through it, with no question mark."""
        return self.asks or cue("question.inside").within(self.gist) is not None

    @cached_property
    def guess(self) -> Guess:
        return classify(self.words)

    @cached_property
    def subjects(self) -> set[str]:
        return Terms(self.words).subjects

    @property
    def is_question(self) -> bool:
        """Whether it wants an answer from us, as "can we leave on the 5th?" does not."""
        return self.guess.chance(*QUESTIONS) >= (LIKELY if self.may_ask else CERTAIN)


def sentences_of(page: MessageText) -> list[Sentence]:
    ends = (match.end() for match in _SENTENCE_END.finditer(page.plain))
    bounds = sorted({0, *ends, len(page.plain)})
    whole = (_sentence(page, start, end) for start, end in pairwise(bounds))
    return [sentence for sentence in whole if sentence.words]


def utterances_of(page: MessageText, form: Form) -> list[Sentence]:
    """Joins a question to the story that leads up to it, and parts it from an answer."""
    sentences = sentences_of(page)
    if len(sentences) > 1 and sentences[-1].may_ask:
        told = (i for i, each in enumerate(sentences) if _tells_of_a_subject(each, form))
        if (first := next(told, None)) is not None:
            sentences[first:] = [_sentence(page, sentences[first].span.start, len(page.plain))]
    return [part for sentence in sentences for part in _parted(page, sentence, form)]


def _tells_of_a_subject(sentence: Sentence, form: Form) -> bool:
    """Whether it names something that a clause may decide, and that no slot could take."""
    if form.scene.objective is None or form.asks_first(SlotType.EVENTS):
        return False
    choices = tuple(form.all(SlotType.SCALE, SlotType.CHOICE))
    places = {"abroad"} if form.all(SlotType.DESTINATIONS) else set()
    return bool(sentence.subjects - _subjects_of(choices) - places)


@lru_cache(maxsize=256)
def _subjects_of(slots: tuple[Slot, ...]) -> frozenset[str]:
    words = (w for slot in slots for cues in (slot.cues, *slot.choices.values()) for w in cues)
    return frozenset(head for each in words for head in Terms(each).heads)


def _sentence(page: MessageText, start: int, end: int) -> Sentence:
    return Sentence(Span(start, end), page.plain[start:end].strip())


def _parted(page: MessageText, sentence: Sentence, form: Form) -> list[Sentence]:
    """What leads up to a question stays with it, unless it is plainly an answer by itself."""
    start, end = sentence.span
    joint = cue("question.run_on" if form.scene.objective else "question.run_on_at_opening")
    for match in islice(joint.pattern.finditer(page.plain, start, end), _MOST_RUN_ONS):
        first, rest = _sentence(page, start, match.end()), _sentence(page, match.end(), end)
        if first.asks or _tells_of_a_subject(first, form):
            break
        if first.gist and first.guess.chance(Label.ANSWER) >= SURE:
            return [first, rest] if rest.is_question else [sentence]
    return [sentence]


def gist_of(words: str) -> str:
    return " ".join(_NOISE.sub(" ", cue("word.courtesy").removed_from(words)).split())


def intent_of(sentence: Sentence, form: Form) -> Intent | None:
    """What a sentence wants of the conversation. None if it is for the rules to read."""
    if not sentence.gist or ("@" in sentence.words and " " not in sentence.words):
        return None  # An address is no request, though it be stop@example.com.
    scene, guess, request = form.scene, sentence.guess, _request(sentence, form)
    if not request and tries_other_cover(sentence, form):
        return None
    if request in {None, Intent.WHY} and _asks_of_a_subject(sentence, form):
        return Intent.COVER_QUESTION
    if request:
        return request
    if len(scene.offers) > 1 and guess.chance(Label.COMPARE) >= LIKELY:
        return Intent.REPEAT  # The offers say how they differ.
    if scene.offers and guess.chance(*_PRICE_REMARKS) >= SURE:
        return Intent.CHEAPER
    if not sentence.is_question and guess.chance(Label.OTHER_COVER) < SURE:
        return None
    if _may_be_an_answer(sentence, form):
        return None
    return Intent.CHEAPER if guess.label in _PRICE_REMARKS else Intent.COVER_QUESTION


def _asks_of_a_subject(sentence: Sentence, form: Form) -> bool:
    """ "Hail?" and "I deliver pizzas, is that a problem" are like no example, but plain enough."""
    may_suppose = sentence.asks or sentence.guess.chance(Label.ANSWER) < SURE
    supposes = (
        form.scene.objective and may_suppose and cue("question.of_cover").within(sentence.gist)
    )
    if not (sentence.may_ask and (supposes or _tells_of_a_subject(sentence, form))):
        return False
    is_other = (
        cue("question.why").within(sentence.gist)
        or sentence.guess.chance(Label.OFF_TOPIC) >= LIKELY
    )
    return not is_other and not cue("question.request_to_change").within(sentence.gist)


def _request(sentence: Sentence, form: Form) -> Intent | None:
    """A likeness in words cannot tell "stop" from "don't stop" or "if I stop", so cues do."""
    gist, label = sentence.gist, sentence.guess.label
    if cue("intent.refused").within(gist):
        return None
    is_supposed = cue("question.hypothetical").within(gist) is not None
    if form.scene.submitted and not is_supposed and cue("intent.cancel").within(gist):
        return Intent.WITHDRAW
    if label not in _REQUESTS or (is_supposed and label in {Label.STOP, Label.WITHDRAW}):
        return None
    if label is Label.BACK and (form.asked(*DATE_SENSES) or any(map(str.isdigit, gist))):
        return None  # "I'll go back on Friday" is a date. It is a request only if it has none.
    needed = CERTAIN if form.asked(SlotType.TEXT) or label is Label.START_OVER else SURE
    return _REQUESTS[label] if sentence.guess.chance(label) >= needed else None


def _may_be_an_answer(sentence: Sentence, form: Form) -> bool:
    """If so the rules read it first, and it is a question only if they find nothing."""
    gist, label = sentence.gist, sentence.guess.label
    if form.all(SlotType.SCALE) and cue("scale.request").within(gist) and _names_cover(gist, form):
        return True  # "Can you raise my deductible?"
    if (
        form.scene.objective is None
    ):  # "Do you insure bicycles?" starts a sale, if they are on sale.
        of_cover = sentence.guess.chance(Label.COVER, Label.OVERVIEW, Label.MEANING)
        return of_cover < CERTAIN or not sentence.asks
    if label is Label.ON_SALE and form.all(SlotType.DESTINATIONS) and names_a_place(gist):
        return True  # "Can I add Thailand?"
    if sentence.may_ask:
        return sentence.guess.chance(label) < LIKELY and len(gist.split()) <= _SHORT_QUESTION
    return bool(form.scene.asked) and label is not Label.OTHER_COVER and not _speaks_of_cover(gist)


def _speaks_of_cover(gist: str) -> bool:
    return cue("question.cover_word").within(gist) is not None


def is_chatter(sentence: Sentence, form: Form) -> bool:
    """Talk whose dates and places are not answers: "what's the weather in Tokyo tomorrow?"."""
    if form.asked(SlotType.TEXT) or tries_other_cover(sentence, form):
        return False
    gist, guess = sentence.gist, sentence.guess
    # "Wait, it was 599" may be a correction, but "I'll ask my dad 1st" chooses nothing.
    needed = CERTAIN if guess.label is Label.SMALL_TALK and any(map(str.isdigit, gist)) else SURE
    if gist and guess.chance(Label.SMALL_TALK, *PUTTING_OFF) >= needed:
        return True
    factual = not sentence.asks and any(c.isdigit() or c == "@" for c in sentence.words)
    if cue("topic.elsewhere").within(gist) and not factual:
        return not (cue("topic.undertaking").within(gist) or speaks_of_insurance(gist))
    proposes = form.asked(*DATE_SENSES) and cue("question.scheduling").within(gist)
    wishes = form.scene.objective is None and guess.chance(Label.ANSWER) >= LIKELY
    return _is_idle_question(sentence) and not (proposes or wishes)


def remaining_intent(
    page: MessageText, sentences: list[Sentence], form: Form, reading: Parse, has_offers: bool
) -> Intent | None:
    """What a message does when it gives no request and no value, but perhaps a yes or a no."""
    plain, scene = page.text.plain, form.scene
    guess, is_untouched = classify(plain), page.rest == page.plain
    label = guess.label if guess.chance(guess.label) >= LIKELY else None
    is_refused = cue("intent.refused").within(plain) is not None
    has_answered = bool(reading.agreement or reading.objective)
    # A date or a place that found no slot still shows that the customer was trying to answer.
    off_topic = is_untouched and is_off_topic(plain)
    if guess.chance(*_PRICE_REMARKS) >= LIKELY:
        return Intent.CHEAPER
    if (
        label is Label.CHANGE
        and not is_refused
        and (not off_topic or slot_named(plain, form.slots))
    ):
        return Intent.CHANGE
    if scene.known and not is_untouched and cue("repair.correction").opens(plain):
        return Intent.CHANGE  # "Actually March 5" does not say of what.
    if label is Label.DECLINE and (has_offers or not has_answered):
        return Intent.DECLINE
    if has_offers and cue("pick.none").within(plain):
        return Intent.DECLINE
    if not reading.agreement and _has_a_clauses_phrase(plain, sentences, form):
        return Intent.COVER_QUESTION
    if has_answered:
        return None
    if guess.chance(Label.SMALL_TALK, *PUTTING_OFF) >= LIKELY:
        is_thinking = guess.chance(*PUTTING_OFF) > guess.chance(Label.SMALL_TALK)
        return Intent.COVER_QUESTION if is_thinking else Intent.SMALL_TALK
    if label in _HARMLESS and is_untouched and not is_refused:
        return _REQUESTS[label]
    return _question_or_aside(plain, sentences, form, off_topic=off_topic)


def _has_a_clauses_phrase(plain: str, sentences: list[Sentence], form: Form) -> bool:
    """Whether the product has words for it. If it may be an answer, it must also ask."""
    scene, terms, guess = form.scene, Terms(plain), classify(plain)
    may_answer = scene.asked or guess.chance(Label.ANSWER) >= SURE
    if may_answer and not any(sentence.asks for sentence in sentences):
        return False
    phrases = (p for each in scene.objectives if each.code == scene.objective for p in each.phrases)
    return guess.chance(Label.OFF_TOPIC) < LIKELY and any(map(terms.match, phrases))


def _question_or_aside(
    plain: str, sentences: list[Sentence], form: Form, *, off_topic: bool
) -> Intent | None:
    guess, is_long = classify(plain), len(plain.encode()) > _SHORT_MESSAGE
    may_ask, answers = any(each.may_ask for each in sentences), guess.chance(Label.ANSWER)
    may_want_cover = (
        may_ask or _speaks_of_cover(plain) or (is_long and guess.chance(Label.COVER) >= CERTAIN)
    )
    if form.scene.asked and guess.label is Label.COVER and not may_want_cover:
        return None  # "In case it gets stolen" tells us why they want it.
    if guess.chance(*QUESTIONS) >= (LIKELY if may_ask or is_long or form.scene.offers else SURE):
        return Intent.COVER_QUESTION
    if may_ask and guess.label is not Label.OFF_TOPIC and any(s.subjects for s in sentences):
        return Intent.COVER_QUESTION
    is_failed_answer = bool(form.scene.asked) and not may_ask and answers >= SURE
    if is_failed_answer and (answers >= CERTAIN or not off_topic):
        return None
    if off_topic:
        return Intent.OFF_TOPIC
    if tells_of_a_mishap(plain):
        return Intent.COVER_QUESTION  # "My bag never came" wants to know what we do about it.
    asks = any(each.asks for each in sentences) and (is_long or answers < LIKELY)
    return Intent.COVER_QUESTION if asks else None


def tries_other_cover(sentence: Sentence, form: Form) -> bool:
    """ "What if I raise the deductible?" wants a price. After a choice it needs a figure."""
    scene, gist = form.scene, sentence.gist
    if not (scene.offers and form.all(SlotType.SCALE)) or scene.submitted:
        return False
    if scene.has_chosen and not any(map(str.isdigit, gist)):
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


def strongest(intents: list[Intent | None]) -> Intent | None:
    requests = (intent for intent in _REQUESTS.values() if intent is not Intent.WHY)
    ranked = *requests, Intent.COVER_QUESTION, Intent.CHEAPER, Intent.WHY
    return next((intent for intent in ranked if intent in intents), None)


def _is_idle_question(sentence: Sentence) -> bool:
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
