"""Plain text, in the customer's own words but without the talk around it."""

from collections.abc import Iterator
from functools import lru_cache

from orchestrator.nlu.described.breeds import breeds_in
from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.names import is_only_a_name, name_in
from orchestrator.nlu.described.places import address_span
from orchestrator.nlu.described.words import bare, is_light
from orchestrator.nlu.extractors.context import is_marked
from orchestrator.nlu.extractors.names import LONGEST_NAME, ends_in_an_animal
from orchestrator.nlu.model import Slot, SlotType, Span
from orchestrator.nlu.text import BLANK, covering, fold, span_of
from orchestrator.nlu.vocabulary import cue

TEXT_SENSES = {SlotType.TEXT, SlotType.PERSON_NAME, SlotType.DEVICE_MODEL}
TEXT_SENSES |= {SlotType.VEHICLE_MAKE, SlotType.VEHICLE_MODEL}
_LONGEST_PLAIN_ANSWER = 6  # Words. More may be a remark, unless a story was asked for.


@lru_cache(maxsize=2048)
def is_a_name(slot: Slot) -> bool:
    words = fold(" | ".join((*slot.label, slot.name.replace("_", " "))))
    is_named = slot.sense is SlotType.TEXT and cue("text.of_name").within(words)
    return slot.sense is SlotType.PERSON_NAME or bool(is_named)


def text_answer(message: Message, field: Description) -> Iterator[Mention]:
    """For the field that was asked."""
    if message.says("text.no_answer") or cue("text.only_courtesy").is_all(message.plain):
        return
    if field.says("text.of_story"):
        spans = [each.span for each in message.statements]
        if spans:
            span = _trimmed(message, covering(spans), keep=".!")
            yield Mention(
                field.slot, message.typed(span), span, is_named=not message.says("question.form")
            )
        return
    if stated := list(texts_stated(message, field, is_asked=True)):
        yield from stated[:1]
        return
    if field.says("text.of_business") and (name := _trade_name(message, field)):
        yield name
        return
    start = _after_opening(message, field)
    stop = cue("text.end").pattern.search(message.plain, start + 1)
    span = _trimmed(message, Span(start, stop.start() if stop else len(message.plain)))
    said = message.said(span)
    if not any(map(str.isalnum, said)) or cue("text.bare").is_all(said):
        return
    span = without_ending(message, span)
    whole, words = message.typed(span), message.said(span).split()
    is_name = is_a_name(field.slot) or field.says("text.of_firm")
    if is_name and not is_only_a_name(message, field, span):
        name = name_in(message, field)
        is_any = field.says("text.of_business") and len(words) <= LONGEST_NAME
        if is_any and not (name and name.is_sure):  # It may be anything: "honey do helper".
            name = Mention(field.slot, whole, span, is_sure=False)
        yield from filter(None, [name])
        return
    is_proper = whole.isascii() and _is_proper(whole)
    if not is_proper and cue("text.talk").within(said):
        return
    longest = LONGEST_NAME if is_a_name(field.slot) else _LONGEST_PLAIN_ANSWER
    is_everyday = not (is_proper or message.unknown_words(span) or any(map(str.isdigit, said)))
    has_tail = not is_proper and cue("text.tail").within(said)
    is_sure = (
        len(words) <= longest
        and not has_tail
        and not _says_nothing(message, field, span)
        and not (
            is_everyday
            and said.isascii()
            and not message.find(field.topic, span)
            and not message.says("text.of_self")
        )
    )
    is_proper = is_proper or (
        field.says("text.of_firm") and not any(map(is_light, words)) and len(words) < 4
    )
    is_marked = (is_proper and BLANK not in message.plain) or message.says("text.of_self")
    yield Mention(field.slot, whole, span, is_sure, is_named=is_marked)


def _says_nothing(message: Message, field: Description, span: Span) -> bool:
    """ "Any job" is no occupation, and "just a dog" is no name."""
    said = message.said(span)
    is_called = is_a_name(field.slot) and not field.says("text.of_business")
    is_a_kind = is_marked(message.page, span, "record.kind") or ends_in_an_animal(said)
    return cue("text.vague").is_all(said) or (is_called and is_a_kind)


def _trade_name(message: Message, field: Description) -> Mention | None:
    """With capitals throughout, words that would be talk are a part of it: "Well Done Plumbing"."""
    span = _trimmed(message, message.whole)
    typed, said = message.typed(span), message.said(span)
    words = typed.split()
    if not 1 < len(words) <= _LONGEST_PLAIN_ANSWER or typed.isupper() or {",", BLANK} & {*said}:
        return None
    is_titled = all(not w.islower() or cue("proper.small").is_all(w) for w in words[1:-1])
    if not is_titled or words[0].islower() or words[-1].islower() or message.says("text.link"):
        return None
    is_sure = not (cue("text.opening").pattern.match(said) or cue("text.speaker").opens(said))
    return Mention(field.slot, typed, span, is_sure, is_named=True)


def _is_proper(typed: str) -> bool:
    """Whether it is written as a name is: "Bank of America", and not "Let me think"."""
    words = [word for word in typed.split() if not word[0].isdigit()] or [typed]
    is_talk = cue("text.speaker").opens(typed.lower()) or (typed.isupper() and len(words) > 2)
    return not (words[0].islower() or words[-1].islower() or is_talk)


def _after_opening(message: Message, field: Description) -> int:
    """Where the answer starts in "it's a bakery" and "the venue is The Barn"."""
    start = 0
    topic = [span for span, _ in message.find(field.topic)]
    for link in cue("text.link").pattern.finditer(message.plain, 0, 60):
        lead = Span(0, link.start())
        if link.end() < len(message.plain) and not message.other_words(
            lead, topic + message.explained
        ):
            start = link.end()
    is_introduced = cue("text.named").closes(message.plain[:start])
    opening = None if is_introduced else cue("text.opening").pattern.match(message.plain, start)
    start = opening.end() if opening else start
    start += len(message.plain[start:]) - len(message.plain[start:].lstrip(f" ,:{BLANK}"))
    article = cue("text.article").pattern.match(message.plain, start)
    is_its_own = (
        article and message.typed(span_of(article)) == "The" and (start or is_a_name(field.slot))
    )
    return article.end() if article and not is_its_own else start


def texts_stated(message: Message, field: Description, *, is_asked: bool) -> Iterator[Mention]:
    """Text whose own words mark it out: an address, a breed, "named Max"."""
    spans: list[Span] = []
    if cue("text.of_address").within(field.label):
        spans += filter(None, [address_span(message, is_asked=is_asked)])
    elif field.is_a_breed:
        spans += (each.span for each in breeds_in(message))
    elif is_a_name(field.slot) and not (is_asked or field.slot.when):
        leads = cue("text.named").pattern.finditer(message.plain)
        names = filter(None, (_name_after(message, lead.end()) for lead in leads))
        spans += [each for each in names if not message.statement_at(each).says("name.own_before")]
    for span in spans:
        yield Mention(field.slot, message.typed(span), span, is_named=True)


def _name_after(message: Message, start: int) -> Span | None:
    words = [w for w in message.other_words(Span(start, len(message.plain))) if w.start >= start]
    if not words or message.plain[start : words[0].start].strip():
        return None
    name = words[0]
    for word in words[1:LONGEST_NAME]:
        if message.plain[name.end : word.start] == " " and message.typed(word).istitle():
            name = covering([name, word])
    return without_ending(message, name)


def without_ending(message: Message, span: Span) -> Span:
    """초코예요 is 초코. Two syllables are kept, since the 이 of 콩이 is no particle."""
    words = message.said(span)
    start = words.rfind(" ") + 1
    ending = cue("text.ending").pattern.search(words, start + 2)
    if ending is None and len(bare(words[start:])) == 1:
        ending = cue("text.long_ending").pattern.search(words, start + 1)
    return Span(span.start, span.start + ending.start()) if ending else span


def _trimmed(message: Message, span: Span, keep: str = "") -> Span:
    words = message.said(span)
    marks = "".join(mark for mark in f' ,.!~;:"{BLANK}' if mark not in keep)
    start = span.start + len(words) - len(words.lstrip(marks))
    return Span(start, max(start, span.start + len(words.rstrip(marks))))
