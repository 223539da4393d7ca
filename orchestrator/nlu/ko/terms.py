"""The terms of a Korean text. Endings are attached and spacing is free, so any run can be one."""

import re
from collections.abc import Iterator

from orchestrator.nlu.model import Span

_SYLLABLE = re.compile("[가-힣]")
_END_OF_WORD = re.compile("(?:[이가은는을를도만에로의랑]|에[서도는]|으로|이랑|한테)?(?![가-힣])")
_LONGEST_RUN = 9
_FINALS = 28  # Unicode has each syllable 28 times: bare, and then with each final consonant.
_INFLECTING = {4, 8, 16, 17, 20}  # The finals that an ending adds: ㄴ, ㄹ, ㅁ, ㅂ and ㅆ.


def terms_in(plain: str) -> Iterator[tuple[str, Span]]:
    places = [syllable.start() for syllable in _SYLLABLE.finditer(plain)]
    for index, start in enumerate(places):
        opens_word = start == 0 or not _SYLLABLE.match(plain, start - 1)
        run = plain[start]
        if opens_word and _END_OF_WORD.match(plain, start + 1):
            yield run, Span(start, start + 1)  # 차 is a car in 차가, and not in 차이.
        for place in places[index + 1 : index + _LONGEST_RUN]:
            if not opens_word and place > start + len(run):
                break  # The end of one word and the start of the next are no term.
            span, final = Span(start, place + 1), (ord(plain[place]) - ord("가")) % _FINALS
            yield run + plain[place], span
            if final in _INFLECTING:
                yield run + chr(ord(plain[place]) - final), span  # 깨진 and 깨질 hold 깨지.
            run += plain[place]
