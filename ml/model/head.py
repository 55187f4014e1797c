"""The tower's last layer, kept apart so that a retrained one re-embeds a catalogue without reading a photo."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Head:
    mean: Floats  # (P,)
    spread: Floats  # (P,)
    matrix: Floats  # (P, D)

    @classmethod
    def load(cls, path: Path) -> Head:
        with np.load(path) as stored:
            return cls(stored["mean"], stored["spread"], stored["matrix"])

    def save(self, path: Path) -> None:
        np.savez(path, mean=self.mean, spread=self.spread, matrix=self.matrix)

    def standardise(self, pooled: NDArray[np.floating]) -> Floats:
        return (pooled.astype(np.float32) - self.mean) / self.spread

    def project(self, pooled: NDArray[np.floating]) -> Floats:
        return unit_rows(self.standardise(pooled) @ self.matrix)


def unit_rows(rows: Floats) -> Floats:
    return rows / np.sqrt(np.einsum("...i,...i", rows, rows) + np.float32(1e-12))[..., None]
