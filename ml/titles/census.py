"""How common each term and key is in one catalogue."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ml.titles.terms import keys_of, terms_of, words_in

SAMPLE = 50_000  # Titles. What none of these has is rare enough.

_UNSEEN_TITLES = 1000  # Counted into any catalogue: that a word is in both of two titles does not make it common.
_SLOTS = 2**22


@dataclass(frozen=True, eq=False)
class Census:
    counts: NDArray[np.uint16]  # How many titles of the sample have each hash.
    sampled: int
    total: int

    @classmethod
    def of(cls, sample: Iterable[str], total: int) -> Census:
        """`sample` is at most SAMPLE of the catalogue's `total` titles."""
        counts, sampled = np.zeros(_SLOTS, np.uint16), 0
        for words in map(words_in, sample):
            counts[np.array([*terms_of(words), *keys_of(words)], np.int32) % _SLOTS] += 1
            sampled += 1
        return cls(counts, sampled, total)

    def rarities(self, hashes: ArrayLike) -> NDArray[np.float32]:
        """In nats."""
        return np.log((self.sampled + _UNSEEN_TITLES) / np.maximum(self._counts_of(hashes), 2))

    def holders(self, hashes: ArrayLike) -> NDArray[np.float32]:
        """About how many of the catalogue's titles have each."""
        return self._counts_of(hashes) * (self.total / max(self.sampled, 1))

    def _counts_of(self, hashes: ArrayLike) -> NDArray[np.float32]:
        return self.counts[np.asarray(hashes, np.int32) % _SLOTS].astype(np.float32)
