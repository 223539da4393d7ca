"""Finds a refusal of marketing, which can come beside any other answer."""

import re
from functools import cache

from orchestrator.nlu.intents.agreement import agreement_in
from orchestrator.nlu.intents.intents import gist_of
from orchestrator.nlu.text import fold
from orchestrator.nlu.vocabulary import cue


def beside_marketing_refusal(text: str) -> str | None:
    """What else a message says, if it refuses marketing. A bare yes or no is about the refusal.

    Spaces stand in for what is left out, since a value's evidence is its place in the message.
    """
    if not any(map(_refuses, pieces := _clause_end().split(text))):
        return None
    clauses, ends = pieces[::2], ["", *pieces[1::2]]
    kept = (
        end + clause if clause.strip() and not _refuses(clause) else " " * len(end + clause)
        for end, clause in zip(ends, clauses, strict=True)
    )
    rest = "".join(kept).rstrip()
    plain = fold(rest).strip(" .,;!")
    return rest if gist_of(plain) and not agreement_in(plain) else ""


def _refuses(clause: str) -> bool:
    """A question, such as "can I unsubscribe later?", refuses nothing."""
    plain = fold(clause).strip()
    is_meant = not (plain.endswith("?") or cue("marketing.denial").within(plain))
    return is_meant and cue("marketing.refusal").within(plain) is not None


@cache
def _clause_end() -> re.Pattern[str]:
    """A stop within "2,400" or an email address ends nothing."""
    return re.compile(rf"([.,](?!\S)|[\n;!]|(?<=\?)|{cue('marketing.joiner').source})", re.I)
