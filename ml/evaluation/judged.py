"""Pairs of photos whose truth is known."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class JudgedPair(NamedTuple):
    a: int
    b: int
    is_duplicate: bool


def products_of(pairs: Sequence[JudgedPair]) -> dict[int, int]:
    """For each photo, a number that it shares with its duplicates, and with theirs."""
    return _components(pairs, [pair for pair in pairs if pair.is_duplicate])


def families_of(pairs: Sequence[JudgedPair]) -> dict[int, int]:
    """For each photo, a number that it shares with all that it was judged against, and so on: its look-alikes."""
    return _components(pairs, pairs)


def _components(pairs: Sequence[JudgedPair], links: Sequence[JudgedPair]) -> dict[int, int]:
    # Imported late: every process of a site loads this module, and few come here.
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    if not pairs:
        return {}
    photos = np.unique([pair[:2] for pair in pairs])
    first, second = np.searchsorted(photos, np.array([link[:2] for link in links]).reshape(-1, 2)).T
    graph = coo_array((np.ones(len(links)), (first, second)), shape=(len(photos), len(photos)))
    return dict(zip(photos.tolist(), connected_components(graph, directed=False)[1].tolist(), strict=True))
