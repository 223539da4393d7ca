"""The name of a person, a firm or a thing, out of a sentence that says more."""

import re
from collections.abc import Callable, Iterator

from orchestrator.nlu.described.description import Description
from orchestrator.nlu.described.message import Mention, Message
from orchestrator.nlu.described.words import is_light
from orchestrator.nlu.extractors.context import is_denied, is_marked
from orchestrator.nlu.extractors.names import LONGEST_NAME
from orchestrator.nlu.model import Span
from orchestrator.nlu.text import BLANK, covering, span_of
from orchestrator.nlu.vocabulary import cue

_WORD = re.compile(r"[a-z\d][a-z\d&'-]{0,40}|&")


def is_only_a_name(message: Message, field: Description, span: Span) -> bool:
    """ "Bank of America" is, and "Chase through work" and "chase has it" are not."""
    words = [span_of(word) for word in _WORD.finditer(message.plain, *span)]
    typed = message.typed(span)
    if not typed.isascii() or typed.isupper() or len(words) < 2:
        return True
    if cue("proper.beside").within(message.said(span)) or _is_title(message, field, words[0]):
        return False
    if typed.islower():
        return not any(_is_talk(message, word) for word in words)
    small = [word for word in words if message.typed(word).islower()]
    is_joined = all(_is_joint(message, word) and word in words[1:-1] for word in small)
    return is_joined or (small == words[1:] and not any(_is_talk(message, w) for w in words))


def name_in(message: Message, field: Description) -> Mention | None:
    """Capitals show where it starts and ends. With none, it is a guess."""

    def is_capitalised(word: Span) -> bool:
        opens = not message.page.before(word).strip()
        is_talk = _is_talk(message, word) or _is_title(message, field, word)
        is_speaker = cue("text.speaker").is_all(message.said(word))
        return message.typed(word)[0].isupper() and not (is_speaker or (opens and is_talk))

    written = list(_runs(message, is_capitalised))
    is_marked_out = any(map(message.page.before, written)) or any(
        " " in message.said(run) for run in written
    )
    runs = written if is_marked_out else _runs(message, lambda word: not _is_talk(message, word))
    names = [run for run in runs if is_marked_out or message.unknown_words(run)]
    names = [run for run in names if not is_marked(message.page, run, "proper.place")] or names
    names = [run for run in names if is_marked(message.page, run, "proper.introduced")] or names
    if not names or message.said(names[0]).count(" ") >= LONGEST_NAME:
        return None
    is_alone = len(written) == 1 and BLANK not in message.plain
    is_sure = is_marked_out and is_alone and not message.says("flag.negation")
    return Mention(field.slot, message.typed(names[0]), names[0], is_sure)


def _runs(message: Message, is_part: Callable[[Span], bool]) -> Iterator[Span]:
    """Neighbouring words as one, with the "of" or the "and" between them."""
    runs: list[Span] = []
    for word in filter(is_part, map(span_of, _WORD.finditer(message.plain))):
        last = runs[-1] if runs else word
        gap = message.plain[last.end : word.start]
        is_abridged = gap == ". " and cue("record.initial").closes(message.said(last))
        if runs and (gap == " " or is_abridged or cue("proper.joint").is_all(gap)):
            word = covering([runs.pop(), word])
        runs.append(word)
    return (run for run in runs if not is_denied(message.page, run))


def _is_talk(message: Message, word: Span) -> bool:
    plain = message.said(word)
    return (is_light(plain) and plain != "&") or cue("proper.talk").is_all(plain)


def _is_joint(message: Message, word: Span) -> bool:
    return cue("proper.joint").is_all(message.said(word))


def _is_title(message: Message, field: Description, word: Span) -> bool:
    """The "Landlord" of "Landlord Ann Lee"."""
    return message.said(word) in field.label.split(" | ")
