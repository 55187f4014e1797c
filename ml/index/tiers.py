"""A large index that does not change, and the changes since it was made."""

import numpy as np

from ml.index.base import Index, Neighbours, Vectors, keep_best
from ml.index.exact import ExactIndex
from ml.index.store import Changes


class TieredIndex:
    def __init__(self, dimensions: int, cold: Index | None = None) -> None:
        self._hot = ExactIndex(dimensions)
        self._tiers = [self._hot] if cold is None else [self._hot, cold]

    def apply(self, changes: Changes) -> None:
        for tier in self._tiers:
            tier.remove(np.concatenate([changes.added, changes.removed]))
        self._hot.add(changes.added, changes.vectors)

    def search(self, vectors: Vectors, k: int) -> Neighbours:
        return keep_best([tier.search(vectors, k) for tier in self._tiers], k)
