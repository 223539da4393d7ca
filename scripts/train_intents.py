"""Fits the reader's intent weights to its examples. --measure compares thresholds instead."""

import sys

from orchestrator.nlu.intents.classifier import Label
from orchestrator.nlu.vocabulary import FOLDERS
from scripts.intent_weights import held_out, train

_THRESHOLDS = 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9


def measure(language: str) -> None:
    """Five-fold cross-validation: how often a guess passes a threshold, and is then right."""
    guesses = list(held_out(language))
    answers = sum(example.label is Label.ANSWER for example, _ in guesses)
    print(f"{language}: {len(guesses)} examples\nthreshold  passes  right  answers taken for more")
    for threshold in _THRESHOLDS:
        passed = [(e.label, g.label) for e, g in guesses if g.chance(g.label) >= threshold]
        right = sum(label is guessed for label, guessed in passed)
        taken = sum(label is Label.ANSWER and guessed is not label for label, guessed in passed)
        shares = len(passed) / len(guesses), right / len(passed), taken / answers
        print("{:9}{:8.0%}{:7.0%}{:8.1%}".format(threshold, *shares))


if __name__ == "__main__":
    for code in FOLDERS:
        (measure if "--measure" in sys.argv else train)(code)
