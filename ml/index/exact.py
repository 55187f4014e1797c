"""Brute-force search: for small collections, and for the newest vectors of large ones."""

import faiss
import numpy as np

from ml.index.base import NO_ID, Ids, Neighbours, Vectors, as_float32, in_parts, keep_best

EXACT_LIMIT = 20_000  # Up to here, comparing a photo with every other costs far less than embedding it.
ROWS_AT_ONCE = 32_768


class ExactIndex:
    """NumPy multiplies: for a batch, that is three to five times as fast as a flat FAISS index."""

    def __init__(self, dimensions: int) -> None:
        self._ids = np.empty(0, np.int64)
        self._room = np.empty((0, dimensions), np.float32)  # Its first rows are the vectors.

    def __len__(self) -> int:
        return len(self._ids)

    def add(self, ids: Ids, vectors: Vectors) -> None:
        start, stop = len(self), len(self) + len(ids)
        if stop > len(self._room):
            held, self._room = self._room[:start], np.empty((max(stop, 2 * start), vectors.shape[1]), np.float32)
            self._room[:start] = held
        self._room[start:stop] = as_float32(vectors)
        self._ids = np.concatenate([self._ids, ids])

    def remove(self, ids: Ids) -> None:
        # The last rows move into the gaps, so that the others stay where they are.
        stays = ~np.isin(self._ids, ids)
        count = int(stays.sum())
        gaps, movers = np.flatnonzero(~stays[:count]), count + np.flatnonzero(stays[count:])
        self._room[gaps], self._ids[gaps] = self._room[movers], self._ids[movers]
        self._ids = self._ids[:count]

    def search(self, vectors: Vectors, k: int) -> Neighbours:
        return in_parts(self._search, vectors, k)

    def _search(self, queries: Vectors, k: int) -> Neighbours:
        answers = [(np.zeros((len(queries), k), np.float32), np.full((len(queries), k), NO_ID))]
        for start in range(0, len(self), ROWS_AT_ONCE):
            block = self._room[start : min(start + ROWS_AT_ONCE, len(self))]
            similarities, rows = faiss.kmax(queries @ block.T, min(k, len(block)))
            answers.append((similarities, self._ids[start + rows]))
        return keep_best(answers, k)
