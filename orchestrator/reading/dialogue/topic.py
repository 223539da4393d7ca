"""Whether a message has anything to do with insurance."""

from rapidfuzz.distance import OSA

from orchestrator.reading.text import words_of
from orchestrator.reading.vocabulary import cue, word_set

_MOST_SLIPS = 2
_SHORTEST_SENTENCE = 3  # Words. Korean says as much in two, and its endings show it.


def speaks_of_insurance(plain: str) -> bool:
    if cue("topic.insurance").within(cue("topic.false_friend").removed_from(plain)):
        return True
    if cue("topic.mishap").within(plain) and cue("topic.insurable").within(plain):
        return True
    unknown = {word[0] for word in words_of(plain)} - word_set("words", "common")
    return any(
        OSA.distance(word, meant, score_cutoff=_MOST_SLIPS) <= _MOST_SLIPS
        for meant in word_set("words", "often_misspelt")
        for word in unknown
    )


def is_off_topic(plain: str) -> bool:
    """Real language about something else. Gibberish and failed answers are not that."""
    if speaks_of_insurance(plain) or cue("topic.failed_answer").within(plain):
        return False
    if cue("topic.elsewhere").within(plain):
        return True
    if cue("topic.business").within(plain):
        return False
    words = [word[0] for word in words_of(plain)]
    common = sum(word in word_set("words", "common") for word in words)
    if len(words) >= _SHORTEST_SENTENCE and 0 < common < len(words):
        return True
    return len(words) > 1 and cue("topic.sentence").within(plain) is not None
