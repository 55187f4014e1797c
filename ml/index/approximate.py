"""Search in two steps: a compressed FAISS index draws up a shortlist, and the full vectors rank it."""

import math

import faiss
import numpy as np

from ml.index.base import NO_ID, Ids, Neighbours, Vectors, as_float32, in_parts, keep_best, photo_of

LISTS_PROBED = 96
SHORTLIST_MARGIN = 80  # Rows beyond k. Coarse 4-bit codes lose more neighbours than unprobed lists do.
VARIANCE_KEPT = 0.98
TRAINING_ROWS_PER_LIST = 40
ROWS_AT_ONCE = 16_384
RANKED_AT_ONCE = 32  # Queries, whose shortlists then stay in the processor's cache.


def train_shortlist(vectors: Vectors) -> faiss.Index:
    """Build the compressed index of `vectors`, labelled by row. They are read in chunks, so they may be mapped."""
    count, dimensions = vectors.shape
    lists = 2 ** round(math.log2(2 * math.sqrt(count)))
    rows = np.random.default_rng(0).choice(count, min(count, lists * TRAINING_ROWS_PER_LIST), replace=False)
    sample = as_float32(vectors[np.sort(rows)])
    kept = _directions_in_use(sample)
    # On unit vectors, distance ranks as the cosine does, and it suffers far less from the codes' rounding.
    shortlist = faiss.index_factory(dimensions, f"PCAR{kept},IVF{lists},PQ{kept // 2}x4fs", faiss.METRIC_L2)
    shortlist.train(sample)
    add_rows(shortlist, vectors)
    return shortlist


def _directions_in_use(sample: Vectors) -> int:
    """A model's vectors vary little along many directions, and codes for those would only cost memory and time."""
    variances = np.linalg.eigvalsh(np.cov(sample.T, dtype=np.float32))[::-1]
    needed = 1 + int(np.searchsorted(variances.cumsum(), VARIANCE_KEPT * variances.sum()))
    return min(math.ceil(needed / 16) * 16, len(variances) // 2 * 2)


def add_rows(shortlist: faiss.Index, vectors: Vectors) -> None:
    for start in range(0, len(vectors), ROWS_AT_ONCE):
        shortlist.add(as_float32(vectors[start : start + ROWS_AT_ONCE]))


class ApproximateIndex:
    def __init__(self, shortlist: faiss.Index, ids: Ids, vectors: Vectors) -> None:
        """Row i of `shortlist` and of `vectors` belongs to ids[i], or is blank if that is NO_ID."""
        self._shortlist = shortlist
        self._ids = ids
        self._vectors = vectors
        self._newest_photo = photo_of(ids).max()
        self._live = np.packbits(ids != NO_ID, bitorder="little")

    def remove(self, ids: Ids) -> None:
        if (
            photo_of(ids) <= self._newest_photo
        ).any():  # Most calls are about newer photos, and need no pass over ours.
            self._live &= ~np.packbits(np.isin(self._ids, ids), bitorder="little")

    def search(self, vectors: Vectors, k: int) -> Neighbours:
        return in_parts(self._search, vectors, k)

    def _search(self, queries: Vectors, k: int) -> Neighbours:
        # Removed rows are skipped during the scan, so that however many there are they cannot fill the shortlist.
        live = faiss.IDSelectorBitmap(self._live)
        options = faiss.SearchParametersIVF(nprobe=LISTS_PROBED, sel=live)
        _, rows = self._shortlist.search(queries, k + SHORTLIST_MARGIN, params=options)
        similarities = np.empty(rows.shape, np.float32)
        for start in range(0, len(queries), RANKED_AT_ONCE):
            part = slice(start, start + RANKED_AT_ONCE)
            similarities[part] = (as_float32(self._vectors[rows[part]]) @ queries[part, :, None])[..., 0]
        return keep_best([(similarities, np.where(rows == NO_ID, NO_ID, self._ids[rows]))], k)
