"""A plain test of a whole message, for a step too costly to take on a likely reading."""

from orchestrator.nlu.intents.intents import gist_of
from orchestrator.nlu.text import fold
from orchestrator.nlu.vocabulary import cue


def refuses_outright(text: str) -> bool:
    """Whether a message turns an offer down and says nothing else, as "no, wrong dates" does."""
    plain = fold(text)
    rest = cue("stance.excuse").removed_from(cue("stance.refusal").removed_from(plain))
    return cue("stance.refusal").within(plain) is not None and not gist_of(rest)
