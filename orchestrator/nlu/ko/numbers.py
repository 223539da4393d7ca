"""Korean numbers in digits: "백오십만" is 1500000, "두 명" is 2명, and "사흘" is 3일간.

Numerals are also everyday syllables (오세요, 사원, 만일), so they count only beside a counter.
"""

import re
from decimal import Decimal

from orchestrator.nlu.text import Text

_DIGITS = {syllable: value for value, syllable in enumerate("일이삼사오육칠팔구", 1)}
_PLACES = {"십": 10, "백": 100, "천": 1000}
_MYRIADS = {"만": 10**4, "억": 10**8, "조": 10**12}
_ONES = {"한": 1, "하나": 1, "두": 2, "둘": 2, "세": 3, "셋": 3, "석": 3, "네": 4, "넷": 4}
_ONES |= {"다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9}
_TENS = {"열": 10, "스물": 20, "스무": 20, "서른": 30, "마흔": 40, "쉰": 50}
_TENS |= {"예순": 60, "일흔": 70, "여든": 80, "아흔": 90}
_IDIOMS = {"하루": "1일간", "이틀": "2일간", "사흘": "3일간", "나흘": "4일간", "닷새": "5일간"}
_IDIOMS |= {"엿새": "6일간", "열흘": "10일간", "보름": "15일간", "일주일": "1주일"}
_IDIOMS |= {"여드레": "8일간", "아흐레": "9일간", "열이틀": "12일간"}
_IDIOMS |= {"당일치기": "1일간", "스무날": "20일", "내일 모래": "모레", "내일모래": "모레"}
_IDIOMS |= {
    "달 보름": "달 15일",
    "유월": "6월",
    "시월": "10월",
    "반년": "6개월",
    "초하루": "1일",
    "마넌": "만원",
    "마원": "만원",
}

_FIGURE = r"\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,3})?"
_DIGIT = "[일이삼사오육칠팔구]"
_WORD_START = r"(?:(?<![가-힣])|(?<=[은는에약략총월년박])|(?<=부터))"
_UNIT = r"(?:[십백천만억]|(?<=\d)조(?= ?[\d원]))(?! ?\d\d ?[세살])"  # 만 34세 is an age.
_TERM = rf"(?:{_FIGURE}(?: (?=[만억]))?|{_DIGIT})?{_UNIT}"
_LARGE = re.compile(
    rf"(?:(?<![\d.,a-z])(?=\d)|{_WORD_START}(?!\d))"
    rf"{_TERM}(?:(?: ?{_DIGIT}? ?(?=[만억])| ?){_TERM}){{0,8}}"
    rf"(?: ?(?:{_FIGURE}|{_DIGIT})(?= ?(?:원|달러|불|엔|유로|센트))|{_DIGIT}(?= ?[년세살]))?"
)
_ONE_OR_OTHER = re.compile(r"(?<=\d),(?=\d[십백천만])")  # "4,5백만" is four or five million.
_COUNTED = re.compile(
    " ?(?:원|달러|불|엔|유로|위안|마일|킬로|파운드|바트|페소|프랑|센트|년|(?<!만)세(?!요)|살)"
)
_WORD_END = re.compile("$|[^가-힣]|[이요에입정쯤주짜]")
_CALENDAR = re.compile(
    rf"{_WORD_START}(?:[이삼]?십{_DIGIT}?|{_DIGIT})"
    r"(?=월|박|주일|개월|인(?:$|[^가-힣]|이요|입니|가족)"
    r"| ?[주년] ?(?:[전후뒤](?![가-힣])|[전후뒤]에|간|동안)"
    r"|일(?:$|[^가-힣]|[에부까간동날이입요생]))"
    rf"|(?<![가-힣])(?:[이삼]?십{_DIGIT}?|[삼사오육칠팔구])(?= [월일](?![가-힣])"
    r"| 일[에부까]| (?:달러|유로|센트|명))"
)
_NATIVE = re.compile(
    rf"(?:{_WORD_START}|(?<=[랑와과]))(?=[가-힣])({'|'.join(_TENS)})? ?({'|'.join(_ONES)})?"
    r"(?<=[가-힣])(?= ?(?:명|분(?![명실])|사람|식구|살|달(?![러라])|주(?![세소시민])"
    r"|장|매(?![가-힣])|마리|쌍|자리|좌석|번 ?째"
    r"|번(?=[이 ] ?[있났걸받]|[이요,.]|$)|건(?![가-힣]{2})|차례))"
)
_UNCOUNTED = re.compile(
    rf"(?<![가-힣])(?!열|쉰[^가-힣]|스무)({'|'.join(_TENS)}) ?({'|'.join(_ONES)})?"
    r"(?=$|[^가-힣]|이|입|요)"
)
_HEADS = re.compile(
    r"(?<![가-힣])(?!(?<=[야게안못면] )하나요)(?:단 ?)?(하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉)"
    r"(?=$|[^가-힣]|이|요|입|랑|하고|과|와|을|데리|만|에 )(?! ?(?:다|중))"
)
_IDIOM = re.compile(f"{_WORD_START}(?:{'|'.join(_IDIOMS)})")
_TOKEN = re.compile(rf"{_FIGURE}|\S")


def write_figures(text: Text) -> Text:
    text = text.rewrite(_IDIOM, lambda match: _IDIOMS[match[0]])
    text = text.rewrite(_ONE_OR_OTHER, lambda _: "~")
    text = text.rewrite(_LARGE, _large)
    text = text.rewrite(_CALENDAR, lambda match: f"{_value(match[0]):f}")
    text = text.rewrite(_NATIVE, _native).rewrite(_UNCOUNTED, _native)
    return text.rewrite(_HEADS, lambda match: f"{_ONES[match[1]]}명")


def _native(match: re.Match[str]) -> str:
    value = _TENS.get(match[1], 0) + _ONES.get(match[2], 0)
    return str(value) if value else match[0]  # Both parts are optional, as before the 달 of 3월달.


def _large(match: re.Match[str]) -> str:
    words = match[0]
    counted = _COUNTED.match(match.string, match.end()) is not None
    # With no counter, a numeral must be a word of its own: 백만수 is a name.
    whole = len(words) > 2 or words in {"백만", "일억"}
    whole = (
        whole
        and words[-1] in "십백천만억"
        and _WORD_END.match(match.string, match.end()) is not None
    )
    return f"{_value(words).normalize():f}" if words[0].isdigit() or counted or whole else words


def _value(words: str) -> Decimal:
    total = group = digits = Decimal(0)
    myriad = 1
    for token in _TOKEN.findall(words):
        if token in _MYRIADS:
            myriad = _MYRIADS[token]
            total += (group + digits or 1) * myriad
            group = digits = Decimal(0)
        elif token in _PLACES:
            group += (digits or 1) * _PLACES[token]
            digits = Decimal(0)
        else:
            digits = Decimal(_DIGITS.get(token) or token.replace(",", ""))
    # "1억 2천" leaves its 만 unsaid.
    unsaid = _MYRIADS["만"] if myriad == _MYRIADS["억"] and not digits else 1
    return total + group * unsaid + digits
