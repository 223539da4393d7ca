"""Plain tests of a whole message, for steps too costly to take on a likely reading."""

from orchestrator.nlu.intents.agreement import agreement_in
from orchestrator.nlu.intents.intents import gist_of
from orchestrator.nlu.model import Agreement
from orchestrator.nlu.text import fold
from orchestrator.nlu.vocabulary import cue


def refuses_outright(text: str) -> bool:
    """Whether a message turns an offer down and says nothing else, as "no, wrong dates" does."""
    plain = fold(text)
    rest = cue("stance.excuse").removed_from(cue("stance.refusal").removed_from(plain))
    return cue("stance.refusal").within(plain) is not None and not gist_of(rest)


def confirms_cancellation(text: str) -> bool:
    """Whether a message is an unmistakable yes but for saying to what: "yes, cancel it"."""
    rest = cue("stance.cancellation").removed_from(fold(text))
    return agreement_in(rest.strip()) is Agreement.UNMISTAKABLE_YES


def keeps_cover(text: str) -> bool:
    """Whether a message calls a cancellation off and says nothing else: "actually, keep it"."""
    plain = fold(text)
    rest = cue("stance.second_thought").removed_from(cue("stance.keeping").removed_from(plain))
    return cue("stance.keeping").within(plain) is not None and not gist_of(rest)
