"""Nearest-neighbour search over unit vectors, by cosine similarity."""

from ml.index.approximate import ApproximateIndex, train_shortlist
from ml.index.base import Ids, Index, Neighbours, Vectors
from ml.index.exact import EXACT_LIMIT, ExactIndex

__all__ = ["Ids", "Index", "Neighbours", "Vectors", "build_index"]


def build_index(ids: Ids, vectors: Vectors) -> Index:
    """Index `vectors` (N, D) with the kind of index that suits N."""
    if len(vectors) <= EXACT_LIMIT:
        index = ExactIndex(vectors.shape[1])
        index.add(ids, vectors)
        return index
    return ApproximateIndex(train_shortlist(vectors), ids, vectors)
