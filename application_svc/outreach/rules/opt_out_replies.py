"""Whether a reply asks us to stop writing.

An opt-out is for good, so "can I opt out of baggage cover?" must not be one. A request that is
missed here still stops the sequence, as any reply does, and staff read it.
"""

import re
import unicodedata
from collections.abc import Iterator

# What follows one of these is our own mail, footer and all, though no ">" marks it.
_ORIGINAL = re.compile(
    r"^ *(-+ ?(original|forwarded|원본)|_{5}|from ?:|보낸 ?사람 ?:)"
    r"|(wrote|님이 작성) ?: *$(?!\s*>)",
    re.MULTILINE,
)
_OUR_LINE = re.compile(r"^( *>|.*(://|reply stop to|라고 답장)).*", re.MULTILINE)
_WRAP = re.compile(r"(?<=.{60})\n(?=\S)")
_CLAUSE_END = re.compile(r"[\n.,;:!?。–—]| - ")

_POLITE = r"(please|pls|thanks|thank you|now|again|any ?more|immediately)"
_MAIL = (
    r"((from|of|all|any|more|these|this|those|the|your|further|future|receiving|getting) )*"
    r"(e ?mails?|mail|mailings?|messages?|texts?|lists?|marketing|newsletters?|promotions|offers"
    r"|ads|spam|whatsapp|communications?|database)\b"
)
_ASKS = re.compile(
    rf"^((hi|hello|please|just) )*(stop|end|quit|그만|중지|거부)( all| it)?( {_POLITE})*$"
    r"|\bunsubscribe\b(?!( me)? from)"
    # These say what to stop, or else nothing more.
    r"|\b(unsubscribe|opt (me )?out|remove (me|my e ?mail|my number)|take me off"
    r"|(stop|do not|don ?t) (e ?mail|mail|send|message|messaging|text|contact|spam|spamming)(ing)?)"
    rf"( me| us)?( (this|these|them|anything))?($| {_POLITE}$| (and|or|i)\b| {_MAIL})"
    rf"|^(please )?(stop|no more) {_MAIL}( {_POLITE})*$"
    r"|수신 ?거부"
    r"|(^|메일|문자|광고|메시지|이상|다시|이제|앞으로|이런 ?거)[은는을를도]? ?(좀 )?"
    r"(보내지 ?[마말]|연락 ?하지 ?[마말])|그만 ?보내"
)
_DENIES = re.compile(
    r"\b(not|don ?t|didn ?t|never) ((want|wish|mean) to )?(unsubscribe|opt|remove|take|stop)\b"
    r"|수신 ?거부[는가를]? ?(안|아[니닙]|하지)"
)


def asks_to_stop(reply: str) -> bool:
    return any(_ASKS.search(each) and not _DENIES.search(each) for each in _own_clauses(reply))


def _own_clauses(reply: str) -> Iterator[str]:
    text = "\n".join(unicodedata.normalize("NFKC", reply).casefold().splitlines())
    if original := _ORIGINAL.search(text):
        text = text[: original.start()]
    for clause in _CLAUSE_END.split(_WRAP.sub(" ", _OUR_LINE.sub("", text))):
        yield " ".join(re.findall(r"\w+", clause))
