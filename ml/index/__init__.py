"""Nearest-neighbour search over unit vectors, by cosine similarity."""

import numpy as np

from ml.index.approximate import ApproximateIndex, train_shortlist
from ml.index.base import Ids, Index, Neighbours, Vectors
from ml.index.exact import EXACT_LIMIT, ExactIndex

__all__ = ["Ids", "Index", "Neighbours", "Vectors", "build_index"]


def build_index(vectors: Vectors) -> Index:
    """Index `vectors` (N, D) under their row numbers, with the kind of index that suits N."""
    rows = np.arange(len(vectors), dtype=np.int64)
    if len(vectors) <= EXACT_LIMIT:
        index = ExactIndex(vectors.shape[1])
        index.add(rows, vectors)
        return index
    return ApproximateIndex(train_shortlist(vectors), rows, vectors)
