"""Scores a text for each label by its likeness to labelled samples: kernel ridge regression.

It is fitted to each version of a product while the service runs. This model takes one solve and
only NumPy, where importing scikit-learn alone would take longer than the fit.
"""

from collections.abc import Hashable, Iterable, Sequence, Set
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# Groups of features, each with its share of the likeness.
Features = Sequence[tuple[float, Set[Hashable]]]

_PENALTY = 0.05
_DAMPING = 100  # Added to a group's squared length, so that a lone feature does not fill its share.


class _Hashed(NamedTuple):
    """A text's features as numbers, which take a fraction of the memory of their names."""

    keys: NDArray[np.int64]
    groups: NDArray[np.int8]  # Of each key.
    shares: NDArray[np.float64]  # Of each group.


class _Vector(NamedTuple):
    columns: NDArray[np.intp]
    values: NDArray[np.float32]


class Likeness:
    """A score is near 1 for a text like a label's samples, and near 0 for one like none."""

    def __init__(self, texts: Iterable[Features], labels: Sequence[int], count: int) -> None:
        """Each text has one label, which is a number below `count`."""
        samples = list(map(_hashed, texts))
        keys = np.concatenate([each.keys for each in samples])
        self._keys, counts = np.unique(keys, return_counts=True)
        self._rarity = 1 + np.log((1 + len(samples)) / (1 + counts))
        vectors = list(map(self._vector, samples))

        # The samples that have each feature lie together, from that feature's start to the next.
        columns, values = map(np.concatenate, zip(*vectors, strict=True))
        rows = np.repeat(np.arange(len(vectors), dtype=np.int32), [len(v.values) for v in vectors])
        order = np.argsort(columns)
        self._rows, self._values = rows[order], values[order]
        self._starts = np.concatenate([[0], counts.cumsum()])

        self._size = len(samples)
        products = np.empty((self._size, self._size))
        for row, vector in enumerate(vectors):
            products[row] = self._dot_products(vector)
            products[row, row] += _PENALTY
        self._pulls = np.linalg.solve(products, np.eye(count)[list(labels)])

    def scores(self, features: Features) -> list[float]:
        likeness = self._dot_products(self._vector(_hashed(features)))
        return [float(score) for score in likeness @ self._pulls]

    def _vector(self, text: _Hashed) -> _Vector:
        """Rare features count for more, and unknown ones for nothing."""
        columns = self._keys.searchsorted(text.keys) % len(self._keys)
        is_known = self._keys[columns] == text.keys
        columns, groups = columns[is_known], text.groups[is_known]
        rarity = self._rarity[columns]
        lengths = np.bincount(groups, np.square(rarity), len(text.shares))
        values = rarity * np.sqrt(text.shares / (lengths + _DAMPING))[groups]
        return _Vector(columns, values.astype(np.float32))

    def _dot_products(self, vector: _Vector) -> NDArray[np.number]:
        """With each sample."""
        starts, ends = self._starts[vector.columns], self._starts[vector.columns + 1]
        counts = ends - starts
        places = np.repeat(ends - counts.cumsum(), counts) + np.arange(counts.sum())
        terms = self._values[places] * np.repeat(vector.values, counts)
        return np.bincount(self._rows[places], terms, self._size)


def _hashed(features: Features) -> _Hashed:
    shares, groups = zip(*features, strict=True)
    numbers = np.repeat(np.arange(len(groups), dtype=np.int8), list(map(len, groups)))
    keys = np.fromiter(map(hash, chain(*groups)), np.int64)
    return _Hashed(keys ^ numbers, numbers, np.array(shares))  # No two groups share a key.
