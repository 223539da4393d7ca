"""Mends the playful endings of chat, so that the cues need know only 요."""

import re

from orchestrator.nlu.text import Text

# Only after syllables that no given name has before these: 김해용 is a person.
_ENDING = re.compile(
    r"(?:(?<=[가-힣][이에예어아해세게니려와돼])여|(?<=[가-힣][에어니게려돼])[용욤염])(?![가-힣])"
)


def mend_endings(text: Text) -> Text:
    return text.rewrite(_ENDING, lambda _: "요")
