"""What every index has in common."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import faiss
import numpy as np
from numpy.typing import NDArray

from ml.parallel import in_parallel

Ids = NDArray[np.int64]
Vectors = NDArray[np.floating[Any]]
Neighbours = tuple[NDArray[np.float32], Ids]

NO_ID = -1
NO_SIMILARITY = -1.0
QUERIES_AT_ONCE = 256

_PANEL_BITS = 44  # A panel's id is its photo's, with the panel's number above these.


class Index(Protocol):
    def search(self, vectors: Vectors, k: int) -> Neighbours:
        """vectors: (N, D). Returns similarities and ids, both (N, k), best first and padded with -1."""

    def remove(self, ids: Ids) -> None:
        """Leave `ids` out of later answers. Unknown ids are ignored."""


def panel_ids(photo: int, count: int) -> Ids:
    return photo + (np.arange(1, count + 1) << _PANEL_BITS)


def panel_of[Id: (int, Ids)](ids: Id) -> Id:
    """0 for a whole photo. A photo's id may be negative."""
    return (ids + (1 << _PANEL_BITS - 1)) >> _PANEL_BITS


def photo_of[Id: (int, Ids)](ids: Id) -> Id:
    return ids - (panel_of(ids) << _PANEL_BITS)


def as_float32(vectors: Vectors) -> NDArray[np.float32]:
    if vectors.dtype != np.float16 or not vectors.size:
        return np.ascontiguousarray(vectors, dtype=np.float32)
    # FAISS widens these five times as fast as NumPy.
    codes = np.ascontiguousarray(vectors).reshape(-1, vectors.shape[-1]).view(np.uint8)
    return faiss.ScalarQuantizer(vectors.shape[-1], faiss.ScalarQuantizer.QT_fp16).decode(codes).reshape(vectors.shape)


def in_parts(search: Callable[[Vectors, int], Neighbours], vectors: Vectors, k: int) -> Neighbours:
    parts = np.split(as_float32(vectors), range(QUERIES_AT_ONCE, len(vectors), QUERIES_AT_ONCE))
    similarities, ids = zip(*in_parallel(lambda queries: search(queries, k), parts), strict=True)
    return np.concatenate(similarities), np.concatenate(ids)


def keep_best(answers: Sequence[Neighbours], k: int) -> Neighbours:
    """Merge answers to the same queries, which hold at least k columns together."""
    ids = np.hstack([ids for _, ids in answers])
    similarities = np.where(ids == NO_ID, -np.inf, np.hstack([similarities for similarities, _ in answers]))
    best = np.argsort(-similarities, axis=1, kind="stable")[:, :k]
    # Rounding can leave the cosine of two equal vectors just above 1.
    kept = np.take_along_axis(similarities, best, axis=1).clip(NO_SIMILARITY, 1)
    return as_float32(kept), np.take_along_axis(ids, best, axis=1)
