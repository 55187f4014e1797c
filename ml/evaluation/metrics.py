"""Precision, recall, F1 and average precision of scored pairs.

`scores` and `truths` have one entry per listed pair. `true_pairs` counts every true pair, listed or not, so
a pair that the finder never proposed is a miss. It defaults to the number listed.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True)
class Figures:
    """What one threshold gives."""

    threshold: float
    right: int
    wrong: int
    missed: int

    @property
    def precision(self) -> float:
        return self.right / max(self.right + self.wrong, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.right + self.missed, 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(2 * self.right + self.wrong + self.missed, 1)


@dataclass(frozen=True)
class Curve:
    """One point per distinct score, highest first. Tied pairs are flagged together."""

    thresholds: NDArray[np.float64]
    right: NDArray[np.int64]
    flagged: NDArray[np.int64]
    true_pairs: int

    @property
    def precision(self) -> NDArray[np.float64]:
        return self.right / self.flagged

    @property
    def recall(self) -> NDArray[np.float64]:
        return self.right / max(self.true_pairs, 1)

    @property
    def f1(self) -> NDArray[np.float64]:
        return 2 * self.right / (self.flagged + self.true_pairs)

    @property
    def average_precision(self) -> float:
        return float(np.diff(self.recall, prepend=0) @ self.precision)

    def at(self, threshold: float) -> Figures:
        """Flag the pairs that score `threshold` or more."""
        points = int(np.count_nonzero(self.thresholds >= threshold))
        right, flagged = (int(self.right[points - 1]), int(self.flagged[points - 1])) if points else (0, 0)
        return Figures(threshold, right, flagged - right, self.true_pairs - right)

    def best(self) -> Figures:
        """The best F1. Its threshold lies midway to the next score, so that it does not sit on a pair."""
        if not len(self.thresholds):
            return self.at(1.0)
        point = int(self.f1.argmax())
        return self.at(float(self.thresholds[point : point + 2].mean()))

    def at_recall(self, recall: float) -> Figures | None:
        """The highest threshold that reaches `recall`, or None when none does."""
        reached = np.flatnonzero(self.recall >= recall)
        return self.at(float(self.thresholds[reached[0]])) if len(reached) else None


def curve(scores: ArrayLike, truths: ArrayLike, true_pairs: int | None = None) -> Curve:
    values, is_true = np.asarray(scores, np.float64), np.asarray(truths, bool)
    order = np.argsort(-values, kind="stable")
    last_of_tie = np.flatnonzero(np.diff(values[order], append=-np.inf))
    return Curve(
        thresholds=values[order][last_of_tie],
        right=np.cumsum(is_true[order])[last_of_tie],
        flagged=last_of_tie + 1,
        true_pairs=int(is_true.sum()) if true_pairs is None else true_pairs,
    )


def count_true_pairs(products: ArrayLike) -> int:
    """How many pairs of photos show one product, given each photo's product."""
    _, photos = np.unique(np.asarray(products), return_counts=True)
    return int((photos * (photos - 1) // 2).sum())


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """Where a rate lies, with 95% confidence."""
    if not trials:
        return 0.0, 1.0
    z = 1.96
    middle = (hits + z**2 / 2) / (trials + z**2)
    reach = z * (hits * (trials - hits) / trials + z**2 / 4) ** 0.5 / (trials + z**2)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)
