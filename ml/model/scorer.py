"""A small network that turns a pair's measurements into the probability that it is a duplicate."""

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from ml.model.head import Floats


@dataclass(frozen=True)
class Scorer:
    mean: Floats  # (F,)
    spread: Floats  # (F,)
    hidden: Floats  # (F, H)
    hidden_bias: Floats  # (H,)
    output: Floats  # (H,)
    direct: Floats  # (F,) the linear part
    bias: Floats  # ()

    @classmethod
    def load(cls, path: Path) -> "Scorer":
        with np.load(path) as stored:
            return cls(**stored)

    def save(self, path: Path) -> None:
        np.savez(path, **asdict(self))

    def logits(self, inputs: Floats) -> Floats:
        standard = (inputs - self.mean) / self.spread
        return (
            np.maximum(standard @ self.hidden + self.hidden_bias, 0) @ self.output + standard @ self.direct + self.bias
        )

    def probabilities(self, inputs: Floats) -> Floats:
        return probability(self.logits(inputs))


def probability(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(logits.astype(np.float64), -30, 30)))
