"""What a sentence is for, judged by its likeness to the examples in each language's `examples/`.

scikit-learn fits a logistic regression to them (`make intents`), and only its weights are loaded
here: importing the library would add 2.7 s and 110 MB to every start. Each language has weights of
its own, so its examples cannot change how another is read.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from orchestrator.nlu.intents.features import letter_runs, words_in
from orchestrator.nlu.language import main_language
from orchestrator.nlu.phrases import Terms
from orchestrator.nlu.vocabulary import FOLDERS

# How likely a guess must be. `python -m scripts.train_intents --measure` shows what each allows.
LIKELY = 0.5  # For a sentence in a question's form, and for a message that gave nothing else.
SURE = 0.7  # For a request or a remark to hide its words from the rules.
CERTAIN = 0.85  # For a question with no question's form, and for a request that undoes things.

WEIGHTS_FILE = "examples/weights.npz"
_LONGEST_SENTENCE = 300  # Characters. Of a longer one the end is read.


class Label(StrEnum):
    """The headings of the example files."""

    ANSWER = auto()  # A value, a yes or no, a choice or a correction: for the rules to read.
    # Requests.
    STOP = auto()
    PERSON = auto()
    BACK = auto()
    REPEAT = auto()
    START_OVER = auto()
    LANGUAGE = auto()
    RESEND = auto()
    CHANGE = auto()
    DECLINE = auto()
    WITHDRAW = auto()
    LATER = auto()
    CARRY_ON = auto()
    RESUBMIT = auto()
    # Remarks.
    SMALL_TALK = auto()
    THINK = auto()
    OFF_TOPIC = auto()
    TOO_DEAR = auto()
    # Questions.
    IS_BOT = auto()
    WHY = auto()
    COMPARE = auto()
    CHEAPER = auto()
    ADVICE = auto()
    COVER = auto()
    OVERVIEW = auto()
    WORDING = auto()
    ON_SALE = auto()
    INSURER = auto()
    PAYMENT = auto()
    PRICE = auto()
    CLAIM = auto()
    DOCUMENTS = auto()
    MEANING = auto()
    HELP = auto()
    OTHER_COVER = auto()
    PRIVACY = auto()
    PROCESS = auto()


QUESTIONS = tuple(Label)[tuple(Label).index(Label.IS_BOT) :]
PUTTING_OFF = Label.THINK, Label.LATER


@dataclass(frozen=True, slots=True)
class Guess:
    chances: Mapping[Label, float]

    @property
    def label(self) -> Label:
        return self.best_of(self.chances)

    @property
    def is_sure(self) -> bool:
        return self.chance(self.label) >= SURE

    def best_of(self, labels: Iterable[Label]) -> Label:
        return max(labels, key=self.chances.__getitem__)

    def chance(self, *labels: Label) -> float:
        return sum(self.chances[label] for label in labels)

    def weighed(self, odds: Mapping[Label, float]) -> "Guess":
        """With some labels' odds multiplied, by what is known apart from the words."""
        weights = {label: chance * odds.get(label, 1) for label, chance in self.chances.items()}
        total = sum(weights.values())
        return Guess({label: weight / total for label, weight in weights.items()})


@dataclass(frozen=True, slots=True)
class Weights:
    rows: Mapping[str, int]  # By feature.
    labels: tuple[Label, ...]
    matrix: NDArray[np.float32]
    intercepts: NDArray[np.float32]

    def guess(self, features: Mapping[str, float]) -> Guess:
        known = {self.rows[name]: value for name, value in features.items() if name in self.rows}
        scores = np.fromiter(known.values(), np.float32) @ self.matrix[list(known)]
        scores += self.intercepts
        odds = np.exp(scores - scores.max())
        return Guess(dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True)))


def classify(plain: str) -> Guess:
    return _classify(plain[-_LONGEST_SENTENCE:])


@lru_cache(maxsize=64)  # One message is asked about several times as it is read.
def _classify(plain: str) -> Guess:
    return weights_of(main_language(plain)).guess(features_of(plain))


def features_of(plain: str) -> dict[str, float]:
    """Words, runs of letters and synonyms.

    Unknown features count toward each group's length, so strange text gets a weak guess.
    """
    words = words_in(plain)
    pairs = map(" ".join, pairwise(["^", *words, "$"]))
    groups = {f"w {word}" for word in (*words, *pairs)}, letter_runs(words)
    features = {name: 1 / math.sqrt(len(group)) for group in groups for name in group}
    return features | {f"s {head}": 0.25 for head in Terms(plain).heads}


@cache
def weights_of(language: str) -> Weights:
    with np.load(FOLDERS[language] / WEIGHTS_FILE) as stored:
        names = stored["features"].tobytes().decode().split("\n")
        return Weights(
            {name: row for row, name in enumerate(names)},
            tuple(map(Label, stored["labels"].tolist())),
            stored["steps"].astype(np.float32) * np.float32(stored["step"]),
            stored["intercepts"],
        )
