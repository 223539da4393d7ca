"""Mends the words of dates and numbers, so that their rules need know only one spelling."""

import re
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from orchestrator.nlu.text import Text
from orchestrator.nlu.vocabulary import table

# One slip away from these there is no other word.
_LONG = (
    *("january", "february", "august", "september", "october", "november", "december"),
    *("tuesday", "wednesday", "thursday", "saturday", "tomorrow", "yesterday"),
    *("hundred", "thousand"),
)
# These have neighbours ("match", "sundae"), so only their own letters may be out of order.
_SHORT = {
    "".join(sorted(name)): name
    for name in ("march", "april", "monday", "friday", "sunday", "today", "twenty", "thirty")
}
_CANDIDATE = re.compile(
    r"(?<![a-z@.])(?:hu|tw|ja|fe|ma|mr|mo|a[pru]|s[aeun]|oc|no|de|t[hou]|we|fr|fi|ye)[a-z]{3,8}(?![a-z@])"
)
# Only the pounds that follow tell this from a street or an ordinal: "10 st. 10 lbs."
_STONE = re.compile(r"(?<=\d) ?st\.?(?=,? ?(?:and )?\d{1,2} ?(?:lb|pound))")
_NAMES_AND_WORDS = {
    "augusta",
    "augusto",
    "auguste",
    "augustus",
    "toady",
    "hunted",
    "hundreds",
    "thousands",
}


def mend_words(text: Text) -> Text:
    pattern, meanings = _shorthand()
    text = text.rewrite(_STONE, lambda _: " stone")
    return text.rewrite(pattern, lambda match: meanings[match[0]]).rewrite(_CANDIDATE, _mended)


@cache
def _shorthand() -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = dict(table("words", "shorthand"))
    words = "|".join(map(re.escape, meanings))
    return re.compile(rf"(?<![\w@.])(?:{words})(?![\w@]|\.\w)"), meanings


def _mended(match: re.Match[str]) -> str:
    word = match[0]
    if word in _NAMES_AND_WORDS:
        return word
    near = process.extractOne(word, _LONG, scorer=OSA.distance, score_cutoff=1 + (len(word) > 7))
    return near[0] if near else _SHORT.get("".join(sorted(word)), word)
