"""Mends the names of months and weekdays, so that the date rules need know only one spelling."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from orchestrator.reading.text import Text

# One slip away from these there is no other word.
_LONG = (
    *("january", "february", "august", "september", "october", "november", "december"),
    *("tuesday", "wednesday", "thursday", "saturday", "tomorrow", "yesterday"),
)
# These have neighbours ("match", "sundae"), so only their own letters may be out of order.
_SHORT = {"".join(sorted(name)): name for name in ("march", "april", "monday", "friday", "sunday")}
_CANDIDATE = re.compile(
    r"(?<![a-z@.])(?:ja|fe|ma|mr|mo|a[pru]|s[aeun]|oc|no|de|t[hou]|we|fr|fi|ye)[a-z]{3,8}(?![a-z@])"
)
_NAMES_AND_WORDS = {"augusta", "augusto", "auguste", "augustus"}


def mend_calendar_words(text: Text) -> Text:
    return text.rewrite(_CANDIDATE, _mended)


def _mended(match: re.Match[str]) -> str:
    word = match[0]
    if word in _NAMES_AND_WORDS:
        return word
    near = process.extractOne(word, _LONG, scorer=OSA.distance, score_cutoff=1 + (len(word) > 7))
    return near[0] if near else _SHORT.get("".join(sorted(word)), word)
