"""A further way to look for different shots of one product, with a head, an index and scorers of its own."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from ml.model.head import Head, unit_rows
from ml.model.scorer import Scorer

# By the features that it reads. A site learns the first from its listings. The second waits for the second tower.
TOWER, SIGLIP = "tower", "siglip"
LENS_FILES = {name: f"lens.{name}.npz" for name in (TOWER, SIGLIP)}
DIMENSIONS = 256


@dataclass(frozen=True)
class Lens:
    head: Head
    gate: Scorer  # Goes by similarity and crowding through the lens.
    scorer: Scorer  # Also by the first tower's stored features.
    usual_share: float  # Where it was fitted, the share of photos whose nearest was another shot of their product.
    trusted_up_to: float = 1  # Of `plain_likeness`. It has met too few true pairs that are more alike.
    strangest: float = np.inf  # Of `strangeness`. It has met too few photos beyond.

    def strangeness(self, pooled: np.ndarray) -> np.ndarray:
        """How unlike the lens's own goods each photo is. A lens on the second tower has no goods of its own."""
        return np.square(self.head.standardise(pooled)).mean(axis=1) if self._reads(pooled) else np.zeros(len(pooled))

    def plain_likeness(self, pooled: np.ndarray, pairs: np.ndarray) -> np.ndarray:
        """Of the first tower's features, seen from the middle of the lens's own goods. Other goods all look alike."""
        rows = unit_rows(self.head.standardise(pooled) if self._reads(pooled) else pooled.astype(np.float32))
        return np.einsum("ij,ij->i", *rows[pairs.T])

    def _reads(self, features: np.ndarray) -> bool:
        return features.shape[1] == len(self.head.mean)

    @classmethod
    def load(cls, path: Path) -> Lens:
        with np.load(path) as stored:

            def part(name: str, kind: type) -> dict[str, Any]:
                return {field.name: stored[f"{name}.{field.name}"] for field in fields(kind)}

            gate, scorer = (Scorer.of(part(name, Scorer)) for name in ("gate", "scorer"))
            return cls(Head(**part("head", Head)), gate, scorer, *stored["levels"].tolist())

    def save(self, path: Path) -> None:
        parts = {"head": self.head, "gate": self.gate, "scorer": self.scorer}
        arrays = {f"{name}.{key}": value for name, part in parts.items() for key, value in asdict(part).items()}  # type: ignore[call-overload]
        np.savez(path, levels=[self.usual_share, self.trusted_up_to, self.strangest], **arrays)
