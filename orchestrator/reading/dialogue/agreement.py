"""Yes and no."""

import re

from orchestrator.reading.model import Agreement
from orchestrator.reading.text import BLANK, words_of
from orchestrator.reading.vocabulary import cue, word_set

_CLAUSE_BREAK = re.compile(r"[,.;!?]")
_LONGEST_ANSWER = 200  # Characters. Beyond that a message is about something else.
_DECORATION = re.compile(rf"[\s,.!~^'\"()ㅎㅋ{BLANK}:-]")


def agreement_in(plain: str) -> Agreement | None:
    plain = plain[:_LONGEST_ANSWER] + ("…" if len(plain) > _LONGEST_ANSWER else "")
    if _is_unmistakable(plain):
        return Agreement.UNMISTAKABLE_YES
    # "No problem" and "why not" agree, whatever they are made of.
    text = cue("agreement.idiom").pattern.sub("yes", plain)
    opening = cue("agreement.preamble").pattern.match(text)
    text = text[opening.end() if opening else 0 :].lstrip(" ,.!")
    verdicts = {_verdict(clause) for clause in _CLAUSE_BREAK.split(text)} - {None}
    if cue("agreement.unsure").within(text):
        return None
    if cue("agreement.no").opens(text):
        return Agreement.NO
    if cue("agreement.yes").opens(text):
        if cue("agreement.reservation").within(text):
            return None
        if False in verdicts or cue("agreement.no").within(text):
            return (
                Agreement.NO if True not in verdicts - {_verdict(text)} and _turns(text) else None
            )
        return Agreement.YES
    if len(verdicts) != 1 or not _is_only_an_answer(text):
        return None
    if verdicts == {True}:
        return None if cue("agreement.reservation").within(text) else Agreement.YES
    return Agreement.NO


def _is_unmistakable(plain: str) -> bool:
    """A firm yes with nothing beside it but courtesy: any other word might be a condition."""
    rest = cue("agreement.firm").removed_from(plain)
    if rest == plain:
        return False
    rest = cue("word.courtesy").removed_from(cue("agreement.harmless").removed_from(rest))
    return not _DECORATION.sub("", rest)


def _turns(text: str) -> bool:
    """ "Absolutely not": the word that seemed to agree only strengthens the refusal."""
    return cue("agreement.emphasis").opens(text) is not None


def _verdict(clause: str) -> bool | None:
    """What a clause says of our question: "that isn't right" is False, "not wrong" is True."""
    clause = cue("agreement.rhetorical").removed_from(clause)
    if cue("agreement.refusal").within(clause):
        return False
    negated = cue("agreement.negation").within(clause) is not None
    if cue("agreement.wrong").within(clause):
        return negated and not cue("agreement.no").within(clause)
    if cue("agreement.right").within(clause) or cue("agreement.yes").within(clause):
        return not negated
    return False if cue("agreement.no").within(clause) else None


def _is_only_an_answer(text: str) -> bool:
    """ "Right" in "turn right at the bank" agrees to nothing."""
    for name in "refusal", "wrong", "right", "yes", "no", "negation":
        text = cue(f"agreement.{name}").removed_from(text)
    words = [word[0] for word in words_of(cue("word.courtesy").removed_from(text))]
    others = [word for word in words if word not in word_set("words", "common")]
    return not others or (len(others) == 1 and others[0].isascii())
