"""Sets two models' scores for the same pairs side by side, and says how sure the difference is."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ml.evaluation.metrics import Curve, curve

RESAMPLES = 300
# A smaller loss is noise. F1 moves in whole pairs at one threshold, so it is the noisier of the two.
TOLERATED_LOSS = {"AP": 0.01, "F1": 0.03}


class Outcome(StrEnum):
    BETTER = "better"
    SIMILAR = "similar"
    WORSE = "worse"


class Change(NamedTuple):
    figure: str
    before: float
    after: float
    low: float  # The 95% interval of the difference.
    high: float

    @property
    def difference(self) -> float:
        return self.after - self.before

    @property
    def outcome(self) -> Outcome:
        """A loss counts even when it is unsure, and a gain only when it is sure."""
        if self.difference < -TOLERATED_LOSS[self.figure]:
            return Outcome.WORSE
        return Outcome.BETTER if self.low > 0 else Outcome.SIMILAR


@dataclass(frozen=True)
class Contest:
    """One entry per pair, in plain lists so that it can be stored as JSON. Pairs of one family are not independent.

    Scores are those of `Thresholds.on_one_scale`.
    """

    truths: list[bool]
    families: list[int]
    before: list[float]
    after: list[float]
    threshold_before: float
    threshold_after: float

    def curves(self, rows: np.ndarray | slice = slice(None)) -> tuple[Curve, Curve]:
        truths, before, after = (column[rows] for column in self._columns)
        return curve(before, truths), curve(after, truths)

    def changes(self) -> list[Change]:
        """AP, and F1 at each model's own threshold. The intervals come from resampling whole families."""
        if not any(self.truths):
            return []
        families = np.array(self.families)
        members = [np.flatnonzero(families == family) for family in np.unique(families)]
        draws = np.random.default_rng(0).integers(len(members), size=(RESAMPLES, len(members)))
        resampled = np.array([self._figures(np.concatenate([members[each] for each in draw])) for draw in draws])
        intervals = np.percentile(resampled[..., 1] - resampled[..., 0], [2.5, 97.5], axis=0).T.tolist()
        return [
            Change(name, before, after, low, high)
            for name, (before, after), (low, high) in zip(TOLERATED_LOSS, self._figures(), intervals, strict=True)
        ]

    def fixed_and_broken(self) -> tuple[list[int], list[int]]:
        """The rows that only the new model gets right, and those that only the old one does."""
        truths, before, after = self._columns
        was_right, is_right = (before >= self.threshold_before) == truths, (after >= self.threshold_after) == truths
        return np.flatnonzero(is_right & ~was_right).tolist(), np.flatnonzero(was_right & ~is_right).tolist()

    def errors(self) -> tuple[list[int], list[int]]:
        """The false flags, then the misses: each of the old model and of the new one."""
        truths, before, after = self._columns
        flagged = np.array([before >= self.threshold_before, after >= self.threshold_after])
        return (flagged & ~truths).sum(axis=1).tolist(), (~flagged & truths).sum(axis=1).tolist()

    @cached_property
    def _columns(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        return np.array(self.truths, bool), np.array(self.before), np.array(self.after)

    def _figures(self, rows: np.ndarray | slice = slice(None)) -> list[tuple[float, float]]:
        before, after = self.curves(rows)
        return [
            (before.average_precision, after.average_precision),
            (before.at(self.threshold_before).f1, after.at(self.threshold_after).f1),
        ]


def overall(changes: list[Change]) -> Outcome:
    outcomes = {change.outcome for change in changes}
    return next((each for each in (Outcome.WORSE, Outcome.BETTER) if each in outcomes), Outcome.SIMILAR)
