"""What a pair's surroundings say about it, which costs no pixels."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ml.model.features import Features
from ml.model.head import Floats, unit_rows

NEIGHBOURS = 20

_CROWD_RANKS = [0, 1, 3, 8, 18]
_NOBODY = 0.2  # The similarity that stands in for a missing or unrelated neighbour.
_UNKNOWN_CROWD = 0.7  # Standing out among a handful of photos proves nothing, so they count as a large catalogue.

Search = Callable[[Floats, int], tuple[Floats, NDArray[np.int64]]]


class Neighbours(NamedTuple):
    """Each photo's nearest others, best first, padded with the id -1."""

    similarities: Floats
    ids: NDArray[np.int64]

    def take(self, rows: ArrayLike) -> "Neighbours":
        return Neighbours(*(each[np.asarray(rows)] for each in self))

    def without(self, ids: ArrayLike) -> "Neighbours":
        """Each row less its entry of `ids`, or else less its farthest."""
        others = np.argsort(self.ids == np.asarray(ids)[:, None], axis=1, kind="stable")[:, :-1]
        return Neighbours(np.take_along_axis(self.similarities, others, 1), np.take_along_axis(self.ids, others, 1))


def neighbours_of(search: Search, ids: Sequence[int], vectors: Floats) -> Neighbours:
    similarities, found = Neighbours(*search(vectors, NEIGHBOURS + 1)).without(ids)
    return Neighbours(np.where(found == -1, np.float32(-1), np.minimum(similarities, 1)), found)


def gate_inputs(near: Neighbours) -> Floats:
    """(N, NEIGHBOURS, F): each neighbour's similarity and rank, and how close the other neighbours are."""
    ranks = np.arange(NEIGHBOURS)
    without_itself = np.add(_CROWD_RANKS, np.greater_equal(_CROWD_RANKS, ranks[:, None]))
    crowd = np.maximum(near.similarities[:, without_itself], _NOBODY)
    rank = np.broadcast_to(np.log1p(ranks, dtype=np.float32), near.ids.shape)
    return np.concatenate([near.similarities[..., None], rank[..., None], crowd], axis=-1)


def context_inputs(a: Features, b: Features, near_a: Neighbours, near_b: Neighbours, blocks: Sequence[int]) -> Floats:
    """(N, F), starting with the similarity. The neighbours exclude the pair itself."""
    similarity = np.minimum(np.einsum("ij,ij->i", a.vectors, b.vectors), 1)[:, None]
    sides = []
    for own, near in ((a, near_a), (b, near_b)):
        rank = np.log1p((near.similarities > similarity).sum(axis=1, keepdims=True))
        floor = np.where(near.ids[:, -1:] == -1, _UNKNOWN_CROWD, _NOBODY)
        subject = own.subject.reshape(len(own), -1) / np.float32(255)
        size = subject.mean(axis=1, keepdims=True)
        doubt = (subject * (1 - subject)).mean(axis=1, keepdims=True) / (size + 0.01)
        sides.append(np.hstack([rank, np.maximum(near.similarities[:, _CROWD_RANKS], floor), size, doubt]))
    # The vector blends colour, texture and shape. Apart, they tell a second photo from a look-alike.
    parts = (np.split(each.pooled.astype(np.float32), np.cumsum(blocks)[:-1], axis=1) for each in (a, b))
    likenesses = [np.einsum("ij,ij->i", unit_rows(one), unit_rows(other)) for one, other in zip(*parts, strict=True)]
    gaps = np.log(1.01 - np.column_stack([similarity, *likenesses]))
    return np.hstack([similarity, gaps, np.minimum(*sides), np.maximum(*sides)], dtype=np.float32)
