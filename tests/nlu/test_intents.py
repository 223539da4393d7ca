"""The classifier and its examples. What it makes of whole messages is in cases/."""

from collections import defaultdict

import pytest

from orchestrator.nlu.intents.classifier import Label, classify
from orchestrator.nlu.language import main_language
from orchestrator.nlu.vocabulary import FOLDERS
from scripts.intent_weights import examples_of, is_current


@pytest.mark.parametrize("language", FOLDERS)
def test_the_weights_were_fitted_to_todays_examples(language):
    assert is_current(language), "run `make intents`"


@pytest.mark.parametrize("language", FOLDERS)
def test_every_label_has_examples_and_no_example_has_two(language):
    labels = defaultdict(set)
    for text, label, _ in examples_of(language):
        labels[text].add(label)
    assert set().union(*labels.values()) == set(Label)
    assert [text for text, found in labels.items() if len(found) > 1] == []


@pytest.mark.parametrize(
    ("plain", "language"),
    [
        ("iphone 15 pro 되나요", "ko"),
        ("does the plan that I saw cover 스키", "en"),
        ("12", "en"),
    ],
)
def test_a_sentence_is_judged_by_one_languages_weights(plain, language):
    assert main_language(plain) == language


@pytest.mark.parametrize("plain", ["", "zxqv wvut", "☃☃☃", "뷁쉛 퀣"])
def test_strange_text_is_no_request_and_no_question(plain):
    guess = classify(plain)
    assert all(guess.chance(label) < 0.5 for label in Label if label is not Label.ANSWER)
