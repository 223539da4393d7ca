"""English numbers in digits: "twenty-first" is 21st, and "two and a half grand" is 2500."""

import re
from decimal import Decimal

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from orchestrator.reading.text import Text

_SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six"
    "|seven|eigh|nine)teen|twenty|thirty|fou?rty|fifty|sixty|seventy|eighty|ninety"
)
_ORDINAL = (
    "first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|twentie|thirtie)th"
    "|(?:thir|four|fif|six|seven|eigh|nine)teenth"
)
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "lakh": 10**5}
_SCALES |= {"mil": 10**6, "million": 10**6, "mn": 10**6, "bn": 10**9, "billion": 10**9}
_FRACTIONS = {"three quarters": "0.75", "half": "0.5", "quarter": "0.25", "couple": "2"}

_WORD = f"(?:{_ORDINAL}|{_SMALL}|hundred|thousand|million)"
_JOINT = "(?:[ -]|(?:(?<=hundred)|(?<=thousand)) and | point )"
_RUN = re.compile(rf"\b(?:{_ORDINAL}|{_SMALL})(?:{_JOINT}{_WORD}){{0,12}}\b")
_ARTICLE = re.compile(
    r"\ba(?= (?:hundred|thousand|million|dozen|dollar\b|buck\b|grand\b(?! [a-z]{4})))"
)
_MILLIONS = re.compile(r"(?<=[$€£])([\d.]{1,6})mm?(?![a-z])")
_FRACTION = re.compile(
    r"\b(?<!and )(?<!and a )(?:a )?(half|three quarters|quarter|couple)(?: of)?(?: an?)?"
    r"(?= (?:hundred|thousand|mil|grand))"
)
_SCALED = re.compile(
    r"(?<![\d.,])(?<![a-z](?<!usd)(?<!krw))(\d{1,3}(?:,\d{3})?(?:\.\d{1,3})?|\d{4}|\.\d)"
    rf"( and a half)? ?({'|'.join(_SCALES)})(?![a-z])( and a half)?"
    r"(?! (?:tv|oled|qled|uhd|monitor|smart|screen|display|canyon|kids|children))"
)
_SPOKEN_YEAR = re.compile(
    rf"\b(?:nineteen|twenty)[ -](?:oh )?(?:{_SMALL})(?:[ -](?:{_SMALL}))?\b"
    rf"(?![ -]{_WORD}\b)"
)

# "One" and "second" are often not numbers: "the cheaper one", "wait a second".
_PRONOUN_AFTER = re.compile(
    r"\b(?:(?:the|that|this|which|an?|my)(?: [a-z\d$.,]{2,12}){0,2}"
    r"(?<! and)(?<! for)(?<! with)(?<! is)"
    r"|no|any|some|every|first|second|third|last|cheaper|cheapest) $"
)
_NOT_A_COUNT = re.compile(r" (?:moment|sec|second|minute|min|more thing|question|way|name|time)\b")


def write_figures(text: Text) -> Text:
    text = text.rewrite(_FRACTION, lambda match: _FRACTIONS[match[1]])
    text = text.rewrite(_ARTICLE, lambda _: "one").rewrite(_MILLIONS, lambda m: f"{m[1]} million")
    text = text.rewrite(_SPOKEN_YEAR, _year)
    return text.rewrite(_RUN, _digits).rewrite(_SCALED, _scaled)


def _spelled(words: str) -> str:
    return str(alpha2digit(words.replace("fourty", "forty").replace("-", " "), "en", threshold=0))


def _year(match: re.Match[str]) -> str:
    """Two pairs of digits: "nineteen eighty six", but not "twenty six"."""
    pairs = _spelled(match[0].replace(" oh ", " zero ")).split()
    return "".join(pairs) if [len(pair) for pair in pairs] == [2, 2] else match[0]


def _digits(match: re.Match[str]) -> str:
    lead = match.string[max(0, match.start() - 32) : match.start()]
    if match[0] == "one" and _PRONOUN_AFTER.search(lead):
        return match[0]
    if match[0] in {"one", "first"} and _NOT_A_COUNT.match(match.string, match.end()):
        return match[0]
    if match[0] == "one second" or (match[0] == "second" and lead.endswith(" a ")):
        return match[0]
    if match[0].endswith(" one") and re.fullmatch(_ORDINAL, ordinal := match[0][: -len(" one")]):
        return f"{_spelled(ordinal)} one"
    return re.sub(r"^(\d\d?) (49|99)$", r"\1\2", _spelled(match[0]))  # "Nine ninety nine"


def _scaled(match: re.Match[str]) -> str:
    count = Decimal(match[1].replace(",", "")) + Decimal("0.5" if match[2] or match[4] else 0)
    # With separators, so that "Jan 9, two grand" is not the year 2000.
    return f"{(count * _SCALES[match[3]]).normalize():,f}"
