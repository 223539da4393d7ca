"""Requests that make sense only at one point of a conversation, and are heard only there.

"Send it again" wants a new code after a text, but after a manager's note it wants a new review.
"""

from collections.abc import Collection, Sequence

from orchestrator.nlu.intents.classifier import LIKELY, Label, classify
from orchestrator.nlu.intents.intents import Sentence
from orchestrator.nlu.model import Intent

_LABELS = {
    Intent.RESUBMIT: (Label.RESUBMIT, Label.RESEND),
    Intent.CARRY_ON: (Label.CARRY_ON, Label.BACK),
    Intent.PRICE_FIRST: (Label.PRICE,),
    Intent.LATER: (Label.LATER,),
}


def expected_request(sentences: Sequence[Sentence], expected: Collection[Intent]) -> Intent | None:
    """The expected request that the whole message makes, or its last sentence."""
    if not (expected and sentences):
        return None
    guesses = classify(" ".join(each.words for each in sentences)), sentences[-1].guess
    for intent, labels in _LABELS.items():
        if intent in expected and any(guess.chance(*labels) >= LIKELY for guess in guesses):
            return intent
    return None
