"""Brute-force search: for small collections, and for the newest vectors of large ones."""

import faiss

from ml.index.base import Ids, Neighbours, Vectors, as_float32, keep_best

EXACT_LIMIT = 20_000  # Up to here, comparing a photo with every other costs far less than embedding it.


class ExactIndex:
    def __init__(self, dimensions: int) -> None:
        self._index = faiss.IndexIDMap(faiss.IndexFlatIP(dimensions))

    def __len__(self) -> int:
        return int(self._index.ntotal)

    def add(self, ids: Ids, vectors: Vectors) -> None:
        self._index.add_with_ids(as_float32(vectors), ids)

    def remove(self, ids: Ids) -> None:
        self._index.remove_ids(faiss.IDSelectorBatch(ids))

    def search(self, vectors: Vectors, k: int) -> Neighbours:
        return keep_best([self._index.search(as_float32(vectors), k)], k)
