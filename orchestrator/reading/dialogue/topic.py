"""Whether a message has anything to do with insurance."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from orchestrator.reading.text import words_of
from orchestrator.reading.vocabulary import cue, word_set

_SHORTEST_SENTENCE = 3  # Words. Korean says as much in two, and its endings show it.


def speaks_of_insurance(plain: str) -> bool:
    if cue("topic.insurance").within(cue("topic.false_friend").removed_from(plain)):
        return True
    if cue("topic.mishap").within(plain) and cue("topic.insurable").within(plain):
        return True
    return any(
        process.extractOne(
            word[0], word_set("words", "often_misspelt"), scorer=OSA.distance, score_cutoff=2
        )
        for word in words_of(plain)
        if len(word[0]) >= 7
        and word[0].startswith("ins")
        and word[0] not in {"instance", "instances"}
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
