"""Scores a text for each label by its likeness to labelled samples: kernel ridge regression.

It is fitted to each version of a product while the service runs. This model takes one solve and
only NumPy, where importing scikit-learn alone would take longer than the fit.
"""

import sys
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

# Groups of features, each with its share of the likeness. No name is in two groups.
Features = Sequence[tuple[float, Collection[str]]]
Vector = tuple[NDArray[np.intp], NDArray[np.float64]]  # Columns, and their values.

_PENALTY = 0.2


class Likeness:
    """A score is near 1 for a text like a label's samples, and near 0 for one like none."""

    def __init__(self, texts: Iterable[Features], labels: Sequence[int], count: int) -> None:
        """Each text has one label, which is a number below `count`."""
        samples = [_compact(features) for features in texts]
        counts = Counter(name for each in samples for _, group in each for name in group)
        self._columns = {name: column for column, name in enumerate(counts)}
        self._rarity = 1 + np.log((1 + len(samples)) / (1 + np.array(list(counts.values()))))
        vectors = [self._vector(each) for each in samples]
        targets = np.eye(count)[list(labels)]
        pulls = np.linalg.solve(_dot_products(vectors) + _PENALTY * np.eye(len(samples)), targets)
        self._weights = np.zeros((len(counts), count), np.float32)
        for (columns, values), pull in zip(vectors, pulls, strict=True):
            self._weights[columns] += np.outer(values, pull)

    def scores(self, features: Features) -> list[float]:
        columns, values = self._vector(features)
        return [float(score) for score in values @ self._weights[columns]]

    def _vector(self, features: Features) -> Vector:
        """Rare features count for more, and unknown ones for nothing."""
        known = self._columns
        columns = [np.array([known[n] for n in g if n in known], np.intp) for _, g in features]
        values = [
            self._rarity[each] * np.sqrt(share / max(np.square(self._rarity[each]).sum(), 1))
            for (share, _), each in zip(features, columns, strict=True)
        ]
        return np.concatenate(columns), np.concatenate(values)


def _compact(features: Features) -> Features:
    """In a fixed order, and with one copy of each name, which saves memory during a fit."""
    return [(share, sorted(map(sys.intern, group))) for share, group in features]


def _dot_products(vectors: Sequence[Vector]) -> NDArray[np.float64]:
    """Of each sparse vector with each, summed over the columns that any two of them share."""
    rows = np.repeat(np.arange(len(vectors)), [len(columns) for columns, _ in vectors])
    columns, values = map(np.concatenate, zip(*vectors, strict=True))
    order = np.argsort(columns, kind="stable")
    rows, values = rows[order], values[order]
    products = np.zeros((len(vectors), len(vectors)))
    for start, end in pairwise([0, *np.bincount(columns).cumsum().tolist()]):
        some = rows[start:end]
        products[some[:, None], some] += values[start:end, None] * values[start:end]
    return products
