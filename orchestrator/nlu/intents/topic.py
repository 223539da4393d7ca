"""Whether a message has anything to do with insurance."""

from rapidfuzz.distance import OSA

from orchestrator.nlu.extractors.gazetteer import gazetteer
from orchestrator.nlu.text import words_of
from orchestrator.nlu.vocabulary import cue, word_set

_MOST_SLIPS = 2
# In words. Anything shorter is more likely an answer that was not understood.
_SHORTEST_QUESTION, _SHORTEST_REMARK = 3, 4


def speaks_of_insurance(plain: str) -> bool:
    meant = cue("topic.false_friend").removed_from(plain)
    if cue("topic.insurance").within(meant):
        return True
    if cue("topic.other_business").within(plain):
        return False
    if cue("topic.trade").within(meant) or tells_of_a_mishap(plain) or _tells_of_ours(meant):
        return True
    unknown = {word[0] for word in words_of(plain)} - word_set("words", "common")
    return any(
        OSA.distance(word, meant, score_cutoff=_MOST_SLIPS) <= _MOST_SLIPS
        for meant in word_set("words", "often_misspelt")
        for word in unknown
    )


def tells_of_a_mishap(plain: str) -> bool:
    """Harm that speaks for itself, or a lesser word beside something that people insure."""
    meant = cue("topic.figurative").removed_from(plain)
    if cue("topic.harm").within(meant):
        return True
    return cue("topic.mishap").within(meant) is not None and _names_the_insurable(meant)


def _tells_of_ours(plain: str) -> bool:
    """No list has every mishap. What befell something insurable is one, unless it is pleasant."""
    meant = cue("topic.figurative").removed_from(plain)
    if not cue("topic.story").within(meant) or cue("topic.harmless").within(meant):
        return False
    return not cue("topic.elsewhere").within(meant) and _names_the_insurable(meant)


def _names_the_insurable(plain: str) -> bool:
    return names_a_place(plain) or cue("topic.insurable").within(plain) is not None


def names_a_place(plain: str) -> bool:
    return any(not name.wary and not name.capitals for _, name in gazetteer().find(plain))


def is_off_topic(plain: str) -> bool:
    """Real language about something else. Gibberish and failed answers are not that."""
    if speaks_of_insurance(plain) or cue("topic.failed_answer").within(plain):
        return False
    if cue("topic.elsewhere").within(plain) or cue("topic.other_business").within(plain):
        return True
    if cue("topic.business").within(plain) or cue("agreement.unsure").within(plain):
        return False
    words = [word[0] for word in words_of(plain)]
    common = sum(word in word_set("words", "common") for word in words)
    is_language = 0 < common < len(words) or cue("topic.sentence").within(plain) is not None
    asks = cue("question.open").within(plain.rstrip("?")) is not None
    return is_language and len(words) >= (_SHORTEST_QUESTION if asks else _SHORTEST_REMARK)
