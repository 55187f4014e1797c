"""The learned stages that follow the networks, each of which takes a closer and dearer look at a pair."""

from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np

from ml.model.head import Floats
from ml.model.scorer import Scorer, Table


@dataclass(frozen=True)
class Cutoffs:
    screen_from: float = 0.02  # The gate's probability from which a pair's stored features are read.
    inspect_from: float = 0.04  # The screen's, from which its pixels are.
    inspect_similarity: float = 0.92  # From here a pair passes the gate, since its crowd may be its own copies,
    inspect_close_from: float = 0.02  # and its pixels are read from this probability of the screen's.
    second_photo_from: float = 0.2  # The screen's, at the gallery's odds. A pair below it can only be a copy.
    least_correlation: float = 0.45  # Of such a pair's outlines, or it is given up.
    go_on_from: float = 0.15  # A photo's farther neighbours are looked at only while nearer ones score this.
    lens_from: float = 0.02  # A lens's gate's, from which its scorer is asked.
    sure_from: float = 0.95
    usual_share: float = 0  # Of photos with a second photo, where the scorers were fitted. 0 if that is not known.


@dataclass(frozen=True)
class ChartProbe:
    """Tells a size chart, or another page of text, from a photo of goods."""

    weights: Floats  # (P,)
    bias: Floats  # ()

    @classmethod
    def load(cls, path: Path) -> ChartProbe:
        with np.load(path) as stored:
            return cls(**stored)

    def save(self, path: Path) -> None:
        np.savez(path, weights=self.weights, bias=self.bias)

    def logits(self, pooled: np.ndarray) -> Floats:
        return pooled.astype(np.float32) @ self.weights + self.bias


@dataclass(frozen=True)
class Stages:
    gate: Scorer  # Goes by similarity and crowding alone.
    screen: Scorer  # Also by both photos' stored features.
    same_photo: Scorer  # Also by their pixels, where they align as one shot.
    same_product: Scorer  # The same, where they do not.
    charts: ChartProbe

    @classmethod
    def load(cls, folder: Path) -> Stages:
        *scorers, charts = (folder / name for name in STAGE_FILES)
        gate, screen, same_photo, same_product = map(Scorer.load, scorers)
        return cls(gate, screen, same_photo, same_product, ChartProbe.load(charts))

    def save(self, folder: Path) -> None:
        for stage, name in zip(fields(self), STAGE_FILES, strict=True):
            getattr(self, stage.name).save(folder / name)

    def scores(self, inputs: Table) -> Floats:
        """Each pair is asked the question that fits it."""
        return np.where(
            inputs["aligned"] > 0, self.same_photo.probabilities(inputs), self.same_product.probabilities(inputs)
        )


STAGE_FILES = tuple(f"{stage.name}.npz" for stage in fields(Stages))
