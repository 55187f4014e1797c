"""A scene as one model's networks see it, with the labels of its pairs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ml.compare.measures import NO_FLOOR, Comparison, compare_rows
from ml.index.base import photo_of
from ml.matching.inspection import Inspector, Pair
from ml.matching.matcher import Matcher
from ml.model.folder import Model
from ml.model.scorer import Table, joined, rows_of
from ml.training.data.scenes import Scene

_SMALL_SCENE, _SMALL_WEIGHT = 100, 3


class Rows(NamedTuple):
    """Labelled pairs."""

    inputs: Table
    truths: np.ndarray
    weights: np.ndarray
    folds: np.ndarray

    @classmethod
    def join(cls, parts: Sequence[Rows]) -> Rows:
        inputs, *columns = zip(*parts, strict=True)
        return cls(joined(inputs), *map(np.concatenate, columns))

    def take(self, rows: np.ndarray) -> Rows:
        return Rows(rows_of(self.inputs, rows), *(column[rows] for column in self[1:]))


def labelled_rows(products: np.ndarray, pairs: np.ndarray, inputs: Table) -> Rows:
    """`products` has one for each photo of a gallery, and `pairs` is (N, 2) of those photos."""
    own = products[pairs]
    # A big group's pairs count as few, or a handful of products would decide what a duplicate looks like.
    weights = np.minimum(1, 3 / np.bincount(products)[own].max(axis=1)) ** 0.5
    # A small catalogue has few pairs, but its owner minds each one.
    weights *= _SMALL_WEIGHT if len(products) < _SMALL_SCENE else 1
    return Rows(inputs, own[:, 0] == own[:, 1], weights, np.zeros(len(pairs), int))


class MeasuredScene:
    """Compares a pair's pixels only once, however many scorers are tried on it."""

    def __init__(self, scene: Scene, model: Model, folds: np.ndarray) -> None:
        """`folds` has one for each exhibit."""
        self.scene, self.folds, self.products = scene, folds, scene.products
        self.features = scene.embedded_by(model)
        self.gallery = scene.gallery(self.features)
        self._compared: dict[tuple[tuple[int, bytes], ...], Comparison] = {}

    def matcher(self, model: Model) -> Matcher:
        return Matcher(model, self.gallery, comparer=lambda *asked: self._compare(model, *asked), odds=None)

    def inspector(self, model: Model) -> Inspector:
        return Inspector(model, self.gallery, lambda *asked: self._compare(model, *asked))

    def labelled(self, pairs: Sequence[Pair] | np.ndarray, inputs: Table) -> Rows:
        photos = photo_of(np.array(pairs))
        return labelled_rows(self.products, photos, inputs)._replace(folds=self.folds[photos.min(axis=1)])

    def _compare(
        self, model: Model, photos: list[int], records: np.ndarray, rows: np.ndarray, floors: np.ndarray
    ) -> list[Comparison | None]:
        parts = [(photo, window.tobytes()) for photo, window in zip(photos, records["window"], strict=True)]
        # Only the evidence, which nothing here reads, depends on a pair's order.
        keys = [tuple(sorted((parts[a], parts[b]))) for a, b in rows.tolist()]
        if new := [place for place, key in enumerate(keys) if key not in self._compared]:
            needed, places = np.unique(rows[new], return_inverse=True)
            pixels = self.gallery.pixels([photos[row] for row in needed])
            found = compare_rows(model, pixels, records[needed], places.reshape(-1, 2), np.full(len(new), NO_FLOOR))
            self._compared.update(zip((keys[place] for place in new), filter(None, found), strict=True))
        known = zip(map(self._compared.__getitem__, keys), floors, strict=True)
        return [each if each.measures["correlation"] >= floor else None for each, floor in known]
