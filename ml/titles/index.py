"""Finds a title's neighbours among titles in memory. The site asks Postgres the same question."""

from collections.abc import Mapping, Sequence

import numpy as np

from ml.titles.likeness import NEIGHBOURS, PER_KEY
from ml.titles.terms import Words, keys_of


class TitleIndex:
    def __init__(self, ids: Sequence[int], titles: Sequence[Words]) -> None:
        held = [np.array(keys_of(words), np.int32) for words in titles]
        keys = np.concatenate([np.empty(0, np.int32), *held])
        order = np.argsort(keys, kind="stable")
        self._keys, self._ids = keys[order], np.repeat(np.array(ids, np.int32), list(map(len, held)))[order]

    def neighbours(self, probes: Mapping[int, int], but: int) -> list[int]:
        keys = np.fromiter(probes, np.int32)
        starts = self._keys.searchsorted(keys)
        counts = np.minimum(self._keys.searchsorted(keys, "right") - starts, PER_KEY)
        rows = np.arange(counts.sum()) + np.repeat(starts - counts.cumsum() + counts, counts)
        ids, places = np.unique(self._ids[rows], return_inverse=True)
        worth = np.bincount(places, np.repeat(list(probes.values()), counts))
        return [found for found in ids[np.argsort(-worth, kind="stable")][: NEIGHBOURS + 1].tolist() if found != but][
            :NEIGHBOURS
        ]
