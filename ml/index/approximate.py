"""Search in two steps: a compressed FAISS index draws up a shortlist, and the full vectors rank it."""

import math

import faiss
import numpy as np

from ml.index.base import NO_ID, Ids, Neighbours, Vectors, as_float32, keep_best

LISTS_PROBED = 96
SHORTLIST_MARGIN = 24  # Rows beyond k, which make up for the coarseness of 4-bit codes.
TRAINING_ROWS_PER_LIST = 40
ROWS_AT_ONCE = 16_384
QUERIES_AT_ONCE = 32


def train_shortlist(vectors: Vectors) -> faiss.Index:
    """Build the compressed index of `vectors`, labelled by row. They are read in chunks, so they may be mapped."""
    count, dimensions = vectors.shape
    lists = 2 ** round(math.log2(2 * math.sqrt(count)))
    codes = max(size for size in range(1, max(dimensions // 2, 1) + 1) if dimensions % size == 0)
    # On unit vectors, distance ranks as the cosine does, and it suffers far less from the codes' rounding.
    shortlist = faiss.index_factory(dimensions, f"IVF{lists},PQ{codes}x4fs", faiss.METRIC_L2)
    sample = np.random.default_rng(0).choice(count, min(count, lists * TRAINING_ROWS_PER_LIST), replace=False)
    shortlist.train(as_float32(vectors[np.sort(sample)]))
    add_rows(shortlist, vectors)
    return shortlist


def add_rows(shortlist: faiss.Index, vectors: Vectors) -> None:
    for start in range(0, len(vectors), ROWS_AT_ONCE):
        shortlist.add(as_float32(vectors[start : start + ROWS_AT_ONCE]))


class ApproximateIndex:
    def __init__(self, shortlist: faiss.Index, ids: Ids, vectors: Vectors) -> None:
        """Row i of `shortlist` and of `vectors` belongs to ids[i]."""
        self._shortlist = shortlist
        self._ids = ids
        self._vectors = vectors
        self._highest_id = ids.max()
        self._live = np.packbits(np.ones(len(ids), bool), bitorder="little")

    def remove(self, ids: Ids) -> None:
        if (ids <= self._highest_id).any():  # Most calls are about newer ids, and need no pass over ours.
            self._live &= ~np.packbits(np.isin(self._ids, ids), bitorder="little")

    def search(self, vectors: Vectors, k: int) -> Neighbours:
        queries = as_float32(vectors)
        # Removed rows are skipped during the scan, so that however many there are they cannot fill the shortlist.
        live = faiss.IDSelectorBitmap(self._live)
        options = faiss.SearchParametersIVF(nprobe=LISTS_PROBED, sel=live)
        _, rows = self._shortlist.search(queries, k + SHORTLIST_MARGIN, params=options)
        similarities = np.empty(rows.shape, np.float32)
        for start in range(0, len(queries), QUERIES_AT_ONCE):
            part = slice(start, start + QUERIES_AT_ONCE)
            similarities[part] = (as_float32(self._vectors[rows[part]]) @ queries[part, :, None])[..., 0]
        return keep_best([(similarities, np.where(rows == NO_ID, NO_ID, self._ids[rows]))], k)
