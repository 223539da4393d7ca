"""The terms of an English text: its stems, alone and in runs."""

import re
from collections.abc import Iterator

from Stemmer import Stemmer

from orchestrator.nlu.model import Span
from orchestrator.nlu.vocabulary import word_set

_WORD = re.compile(r"[a-z][a-z']{0,30}|\d{1,12}")
_LONGEST_RUN = 5
_STEMMER = Stemmer("english", 0)  # With no cache it keeps no state, so threads can share it.


def terms_in(plain: str) -> Iterator[tuple[str, Span]]:
    words = [
        (_stem(word[0].replace("'", "")), word)
        for word in _WORD.finditer(plain)
        if word[0] not in word_set("synonyms", "ignored")
    ]
    for index, (_, first) in enumerate(words):
        run = []
        for stem, last in words[index : index + _LONGEST_RUN]:
            run.append(stem)
            yield " ".join(run), Span(first.start(), last.end())


def _stem(word: str) -> str:
    return word if word in word_set("synonyms", "unstemmed") else str(_STEMMER.stemWord(word))
