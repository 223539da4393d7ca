"""English numbers in digits: "twenty-first" is 21st, and "two and a half grand" is 2500."""

import re
from decimal import Decimal

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from orchestrator.nlu.text import Text

_SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six"
    "|seven|eigh|nine)teen|twenty|thirty|fou?rty|fifty|sixty|seventy|eighty|ninety"
)
_ORDINAL = (
    "first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|twentie|thirtie)th"
    "|(?:thir|four|fif|six|seven|eigh|nine)teenth"
)
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "lakh": 10**5}
_SCALES |= {
    "mil": 10**6,
    "mill": 10**6,
    "million": 10**6,
    "mn": 10**6,
    "bn": 10**9,
    "billion": 10**9,
}
_SCALES |= {"hundo": 100, "g's": 1000, "thou": 1000, "lakhs": 10**5, "lac": 10**5, "lacs": 10**5}
_SCALES |= {"crore": 10**7, "crores": 10**7, "millions": 10**6, "thousands": 1000}
_FRACTIONS = {"three quarters": "0.75", "half": "0.5", "quarter": "0.25", "couple": "2"}

_WORD = f"(?:{_ORDINAL}|{_SMALL}|hundred|thousand|million)"
_JOINT = "(?:[ -]|(?:(?<=hundred)|(?<=thousand)) and | point )"
_RUN = re.compile(rf"\b(?:{_ORDINAL}|{_SMALL})(?:{_JOINT}{_WORD}){{0,12}}\b")
_GLUED = re.compile(rf"\b(?:{_SMALL})(?:{_WORD}){{1,5}}\b")
_GLUED_PART = re.compile(rf"{_WORD}(?!teen|ty|th\b|ieth)")
_ARTICLE = re.compile(
    r"\ba(?= (?:hundred|thousand|million|mil\b|dozen|dollar\b|buck\b|grand\b(?! [a-z]{4})))"
    r"|\bthe(?= (?:million|mil)\b)"
)
_NO_ARTICLE = re.compile(rf"^(?:hundred|buck)(?= (?:and )?(?:{_SMALL}|\d\d\b))")
_MILLIONS = re.compile(
    r"(?:(?<=[$€£])|\b(?=[\d.]{1,6}mm? (?:dollar|usd|euro|pound|won)))"
    r"([\d.]{1,6})mm?(?![a-z])"
)
_LAKHS = re.compile(r"\b(\d\d?) la(?:kh|c)s? (?:and )?(\d\d?)(?: thousand|000)\b")
_HALF_SPELLED = re.compile(r"\b(twenty|thirty)[ -](?=[1-9](?:st|nd|rd|th))")
_FRACTION = re.compile(
    r"\b(?<!and )(?<!and a )(?:a )?(half|three quarters|quarter|couple)(?: of)?(?: an?)?"
    r"(?= (?:hundred|thousand|mil|grand))"
)
_COINS = {"quarter": 25, "half": 50}
_AND_A_COIN = re.compile(r"(?:(?<=dollars)|(?<=dollar)|(?<=bucks)) and a (quarter|half)\b")
_SCALED = re.compile(
    r"(?<![\d.,])(?<![a-z](?<!usd)(?<!krw))(\d{1,3}(?:,\d{3})?(?:\.\d{1,3})?|\d{4}|\.\d)"
    rf"( and a half)? ?({'|'.join(_SCALES)})(?![a-z])"
    r"(?:( and a half)|(?<=thousand) (?:and )?(\d{3})(?![\d,])|(?<=\dk)(\d)(?!\d))?"
    r"(?! (?:tv|oled|qled|uhd|monitor|smart|screen|display|canyon|kids|children))"
)
_SPOKEN_YEAR = re.compile(
    rf"\b(?:nineteen|twenty)[ -](?:oh )?(?:{_SMALL})(?:[ -](?:{_SMALL}))?\b"
    rf"(?![ -]{_WORD}\b)"
)
# "Nine ninety nine" is a price, but "June nine ninety nine" is a day and a year.
_SPOKEN_PRICE = re.compile(r"^(\d\d?) (49|50|75|95|99)$")
_SPOKEN_CENTS = re.compile(r"[2-9]9 9[59]")  # "Forty-nine ninety-nine".
_AFTER_A_MONTH = re.compile(r"\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6} $")

# "One" and "second" are often not numbers: "the cheaper one", "wait a second".
_PRONOUN_AFTER = re.compile(
    r"\b(?:(?:the|that|this|which|an?|my)(?: [a-z\d$.,]{2,12}){0,2}"
    r"(?<! and)(?<! for)(?<! with)(?<! is)"
    r"|no|any|some|every|first|second|third|last|cheaper|cheapest) $"
)
_NOT_A_COUNT = re.compile(r" (?:moment|sec|second|minute|min|more thing|question|way|name|time)\b")


def write_figures(text: Text) -> Text:
    text = text.rewrite(_GLUED, lambda match: " ".join(_GLUED_PART.findall(match[0])))
    text = text.rewrite(_AND_A_COIN, lambda match: f" and {_COINS[match[1]]} cents")
    text = text.rewrite(_FRACTION, lambda match: _FRACTIONS[match[1]])
    text = text.rewrite(_ARTICLE, lambda _: "one").rewrite(_MILLIONS, lambda m: f"{m[1]} million")
    text = text.rewrite(_NO_ARTICLE, lambda match: f"one {match[0]}")
    text = text.rewrite(_SPOKEN_YEAR, _year)
    text = text.rewrite(_HALF_SPELLED, lambda match: _spelled(match[1])[0]).rewrite(_RUN, _digits)
    text = text.rewrite(_LAKHS, lambda match: f"{100 * int(match[1]) + int(match[2])} thousand")
    return text.rewrite(_SCALED, _scaled)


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
    digits = _spelled(match[0])
    if _SPOKEN_CENTS.fullmatch(digits) and not _AFTER_A_MONTH.search(lead):
        return digits.replace(" ", ".")
    return digits if _AFTER_A_MONTH.search(lead) else _SPOKEN_PRICE.sub(r"\1\2", digits)


def _scaled(match: re.Match[str]) -> str:
    count = Decimal(match[1].replace(",", "")) + Decimal("0.5" if match[2] or match[4] else 0)
    rest = int(match[5] or 0) + 100 * int(match[6] or 0)  # "2 thousand 500", "2k5"
    # With separators, so that "Jan 9, two grand" is not the year 2000.
    return f"{(count * _SCALES[match[3]] + rest).normalize():,f}"
