"""Yes and no."""

import re
from itertools import dropwhile

from orchestrator.nlu.model import Agreement
from orchestrator.nlu.text import BLANK, words_of
from orchestrator.nlu.vocabulary import cue, word_set

_LONGEST_ANSWER = 200  # Characters. Beyond that a message is about something else.
_DECORATION = re.compile(rf"[\s,.!~^'\"()ㅎㅋ{BLANK}:-]")


def agreement_in(plain: str, *, outright: bool = False) -> Agreement | None:
    """With `outright`, only a message that opens with its yes or no counts."""
    if len(plain) <= _LONGEST_ANSWER and _is_unmistakable(plain):
        return Agreement.UNMISTAKABLE_YES
    # "No problem" and "why not" agree, whatever they are made of.
    text = cue("agreement.idiom").pattern.sub("yes", plain)
    text = cue("agreement.aside").removed_from(text).strip()
    opening = cue("agreement.preamble").pattern.match(text)
    text = text[opening.end() if opening else 0 :].lstrip(" ,.!")
    no = cue("agreement.no").opens(text) or cue("agreement.emphasis").opens(text)
    yes = cue("agreement.yes").opens(text)
    if (outright and not (yes or no)) or cue("agreement.unsure").within(text):
        return None
    if no:
        return None if cue("agreement.concession").within(text) else Agreement.NO
    clauses = cue("agreement.clause_break").pattern.split(text[:_LONGEST_ANSWER])
    verdicts = set(map(_verdict, clauses))
    hedged = cue("agreement.reservation").within(text)
    if yes:
        return (
            None
            if hedged or False in verdicts or cue("agreement.no").within(text)
            else Agreement.YES
        )
    answers = any(cue(f"agreement.{word}").opens(c) for word in ("yes", "no") for c in clauses)
    if len(verdicts - {None}) != 1 or not (answers or _is_only_an_answer(text)):
        return None
    if False in verdicts:
        return Agreement.NO
    return None if hedged else Agreement.YES


def is_bare_negative(plain: str) -> bool:
    """A negated verb with nothing that it could be about but our question: "바라지 않습니다"."""
    if len(plain) > _LONGEST_ANSWER or "?" in plain or cue("agreement.unsure").within(plain):
        return False
    words = [word[0] for word in words_of(cue("word.courtesy").removed_from(plain))]
    said = " ".join(dropwhile(_is_padding, words))
    is_other = cue("agreement.not_refusal").within(plain)
    return not is_other and cue("agreement.bare_negative").is_all(said)


def _is_padding(word: str) -> bool:
    return cue("agreement.filler").is_all(word) or word in word_set("words", "common")


def _is_unmistakable(plain: str) -> bool:
    """A firm yes with nothing beside it but courtesy: any other word might be a condition."""
    rest = cue("agreement.firm").removed_from(plain)
    if rest == plain:
        return False
    rest = cue("word.courtesy").removed_from(cue("agreement.harmless").removed_from(rest))
    return not _DECORATION.sub("", rest)


def _verdict(clause: str) -> bool | None:
    """What a clause says of our question: "that isn't right" is False, "not wrong" is True."""
    if cue("agreement.refusal").within(clause):
        return False
    clause = cue("agreement.rhetorical").removed_from(clause)
    negated = cue("agreement.negation").within(clause) is not None
    if cue("agreement.wrong").within(clause):
        return negated and not cue("agreement.no").within(clause)
    if cue("agreement.no").within(clause):
        return False
    agrees = cue("agreement.right").within(clause) or cue("agreement.yes").within(clause)
    return not negated if agrees else None


def _is_only_an_answer(text: str) -> bool:
    """Whether the text is about nothing else: "turn right at the bank" agrees to nothing."""
    explicit = cue("agreement.explicit").within(text) is not None
    for name in "refusal", "wrong", "right", "yes", "no", "negation", "filler":
        text = cue(f"agreement.{name}").removed_from(text)
    words = [word[0] for word in words_of(cue("word.courtesy").removed_from(text))]
    others = [word for word in words if word not in word_set("words", "common")]
    return len(others) <= (2 if explicit else all(map(str.isascii, others)))
