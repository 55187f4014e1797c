"""A small network that turns named measurements into a probability."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ml.model.head import Floats

Table = dict[str, np.ndarray]  # Measurements by name, all of one shape.


@dataclass(frozen=True)
class Scorer:
    names: Sequence[str]  # The F measurements that it reads.
    low: Floats  # (F,) It was fitted on nothing beyond this range, and so reads nothing into a value beyond it.
    high: Floats  # (F,)
    mean: Floats  # (F,)
    spread: Floats  # (F,)
    hidden: Floats  # (F, H)
    hidden_bias: Floats  # (H,)
    output: Floats  # (H,)
    direct: Floats  # (F,) the linear part
    bias: Floats  # ()

    @classmethod
    def load(cls, path: Path, **missing: Any) -> Scorer:
        with np.load(path) as stored:
            return cls.of(missing | dict(stored))

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Scorer:
        named: dict[str, Any] = {**fields, "names": [str(name) for name in fields["names"]]}
        return cls(**named)

    def save(self, path: Path) -> None:
        np.savez(path, **asdict(self))

    def standardised(self, table: Mapping[str, np.ndarray]) -> Floats:
        inputs = np.stack([table[name] for name in self.names], axis=-1, dtype=np.float32)
        return (inputs.clip(self.low, self.high) - self.mean) / self.spread

    def probabilities(self, table: Mapping[str, np.ndarray]) -> Floats:
        standard = self.standardised(table)
        bends = np.maximum(standard @ self.hidden + self.hidden_bias, 0)
        return probability(bends @ self.output + standard @ self.direct + self.bias)


def probability(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(logits.astype(np.float64), -30, 30)))


def rows_of(table: Table, rows: Any) -> Table:
    return {name: column[rows] for name, column in table.items()}


def joined(tables: Sequence[Table]) -> Table:
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
