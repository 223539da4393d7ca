"""Fits each language's weights to its examples, and measures them. Needs scikit-learn."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from orchestrator.nlu.intents.classifier import WEIGHTS_FILE, Guess, Label, features_of
from orchestrator.nlu.intents.intents import Sentence
from orchestrator.nlu.language import in_figures, main_language
from orchestrator.nlu.model import Span
from orchestrator.nlu.vocabulary import FOLDERS

_SAMPLE_QUESTIONS = Path(__file__).parents[1] / "catalog_svc/products/parts/questions"
_STEP = 0.125  # Weights are stored as multiples of this, in a byte each.
_INVERSE_PENALTY = 60
_BORROWED_WEIGHT = 0.25  # The products' questions outnumber all the answers.
_FOLDS = 5


class Example(NamedTuple):
    text: str
    label: Label
    weight: float = 1


def examples_of(language: str) -> list[Example]:
    """The language's own examples, and then the sample products' questions that are in it."""
    own = _own_examples(language)
    plain = {_plain(example.text) for example in own}
    asked = {
        _plain(example.text): example
        for path in sorted(_SAMPLE_QUESTIONS.glob("*.yaml"))
        for example in _questions_in(yaml.safe_load(path.read_bytes()), Label.COVER)
    }
    borrowed = (p for p in asked if p not in plain and main_language(p) == language)
    return own + [asked[p] for p in borrowed if _is_plainly_a_question(asked[p].text)]


def _is_plainly_a_question(text: str) -> bool:
    """One with neither a question's form nor a clause's subject teaches that answers ask too."""
    plain = in_figures(text).plain
    sentence = Sentence(Span(0, len(plain)), plain)
    return sentence.may_ask or bool(sentence.subjects)


def _own_examples(language: str) -> list[Example]:
    """A file has a heading for each label, and under it sentences parted by " | " or new lines."""
    return [
        Example(sentence.strip(), Label(heading))
        for path in sorted(FOLDERS[language].glob("examples/*.yaml"))
        for heading, lines in yaml.safe_load(path.read_bytes()).items()
        for line in lines.splitlines()
        for sentence in line.split(" | ")
    ]


def _questions_in(section: Mapping[str, Any] | str, label: Label) -> Iterator[Example]:
    if isinstance(section, str):
        yield from (Example(line, label, _BORROWED_WEIGHT) for line in section.splitlines())
        return
    for key, part in section.items():
        yield from _questions_in(part, Label.CLAIM if key == "claims" else label)


def _plain(text: str) -> str:
    return in_figures(text).plain.rstrip("?")


def is_current(language: str) -> bool:
    """Whether the stored weights were fitted to today's examples."""
    with np.load(FOLDERS[language] / WEIGHTS_FILE) as stored:
        return str(stored["digest"]) == _digest(examples_of(language))


def train(language: str) -> None:
    examples = examples_of(language)
    names, matrix = _vectors(examples)
    labels, weights = [str(e.label) for e in examples], [e.weight for e in examples]
    model = _model().fit(matrix, labels, weights)
    steps = np.clip(np.rint(model.coef_.T / _STEP), -127, 127).astype(np.int8)
    kept = steps.any(axis=1)
    np.savez_compressed(
        FOLDERS[language] / WEIGHTS_FILE,
        features=np.frombuffer("\n".join(names[kept]).encode(), np.uint8),
        labels=model.classes_,
        steps=steps[kept],
        step=_STEP,
        intercepts=model.intercept_.astype(np.float32),
        digest=_digest(examples),
    )


def held_out(language: str) -> Iterator[tuple[Example, Guess]]:
    """Each example, with the guess of weights that were fitted without it."""
    from sklearn.model_selection import StratifiedKFold, cross_val_predict

    examples = examples_of(language)
    labels = [str(example.label) for example in examples]
    folds = StratifiedKFold(_FOLDS, shuffle=True, random_state=0)
    _, matrix = _vectors(examples)
    weights = {"sample_weight": np.array([example.weight for example in examples])}
    rows = cross_val_predict(
        _model(), matrix, labels, cv=folds, method="predict_proba", params=weights
    )
    for example, row in zip(examples, rows, strict=True):
        yield example, Guess(dict(zip(map(Label, sorted(set(labels))), row, strict=True)))


def _model() -> Any:
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(C=_INVERSE_PENALTY, max_iter=300)


def _vectors(examples: Sequence[Example]) -> tuple[Any, Any]:
    from sklearn.feature_extraction import DictVectorizer

    vectorizer = DictVectorizer(dtype=np.float32)
    matrix = vectorizer.fit_transform(features_of(in_figures(e.text).plain) for e in examples)
    return np.array(vectorizer.feature_names_), matrix


def _digest(examples: Sequence[Example]) -> str:
    """Of the examples as features, so that a change of synonyms or of spelling shows too."""
    features = [(sorted(features_of(in_figures(e.text).plain)), *map(str, e[1:])) for e in examples]
    return hashlib.sha256(repr(features).encode()).hexdigest()
