"""A finder's scored pairs, set against the truth."""

from collections.abc import Container, Mapping, Sequence
from itertools import combinations, islice

import numpy as np

from ml.evaluation.labelled import LabelledFile
from ml.evaluation.metrics import Curve, count_true_pairs, curve
from ml.matching.inspection import Pair

Scores = Mapping[Pair, float]  # By places in the list of photos, lower first.


def ordered(first: int, second: int) -> Pair:
    return (first, second) if first < second else (second, first)


class Ranking:
    def __init__(self, photos: Sequence[LabelledFile], scores: Scores) -> None:
        self.photos = photos
        self.scores = scores
        self._pairs = np.array(list(scores), int).reshape(-1, 2)
        self._values = np.array(list(scores.values()))
        self._products = np.array([photo.product for photo in photos])
        self._truths = self._products[self._pairs[:, 0]] == self._products[self._pairs[:, 1]]
        self.curve = curve(self._values, self._truths, count_true_pairs(self._products))

    def by_category(self) -> dict[str, Curve]:
        """A product's category is that of its first photo. A false flag across two categories counts in both."""
        category_of = {photo.product: photo.category for photo in reversed(self.photos)}
        categories = np.array([category_of[photo.product] for photo in self.photos])
        curves = {}
        for name in sorted(set(category_of.values())):
            inside = categories == name
            involved = inside[self._pairs].any(axis=1)
            true_pairs = count_true_pairs(self._products[inside])
            curves[name or "(none)"] = curve(self._values[involved], self._truths[involved], true_pairs)
        return curves

    def worst_false_flags(self, flagged: Container[Pair], limit: int) -> list[Pair]:
        wrong = np.flatnonzero(~self._truths & self._among(flagged))
        return [(a, b) for a, b in self._pairs[wrong[np.argsort(-self._values[wrong])][:limit]].tolist()]

    def worst_misses(self, flagged: Container[Pair], limit: int) -> list[Pair]:
        """True pairs that the finder never listed come first."""
        places: dict[str, list[int]] = {}
        for place, photo in enumerate(self.photos):
            places.setdefault(photo.product, []).append(place)
        true_pairs = (pair for members in places.values() for pair in combinations(members, 2))
        unlisted = islice((pair for pair in true_pairs if pair not in self.scores), limit)
        low = np.flatnonzero(self._truths & ~self._among(flagged))
        listed = [(a, b) for a, b in self._pairs[low[np.argsort(self._values[low])][:limit]].tolist()]
        return [*unlisted, *listed][:limit]

    def _among(self, pairs: Container[Pair]) -> np.ndarray:
        return np.array([pair in pairs for pair in self.scores], bool)
