"""What a pair's surroundings and stored features say about it, which costs no pixels."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ml.index.base import as_float32
from ml.model.features import Features
from ml.model.head import Floats, unit_rows
from ml.model.scorer import Table

NEIGHBOURS = 20

_CROWD_RANKS = [0, 1, 3, 8, 18]
_CROWD = [f"crowd_{rank}" for rank in _CROWD_RANKS]
_NOBODY = 0.2  # The similarity that stands in for a missing or unrelated neighbour.
_UNKNOWN_CROWD = 0.7  # Standing out among a handful of photos proves nothing, so they count as a large catalogue.

Search = Callable[[Floats, int], tuple[Floats, NDArray[np.int64]]]


class Neighbours(NamedTuple):
    """Each photo's nearest others, best first, padded with the id -1."""

    similarities: Floats
    ids: NDArray[np.int64]

    def take(self, rows: ArrayLike) -> Neighbours:
        return Neighbours(*(each[np.asarray(rows)] for each in self))

    def without(self, ids: ArrayLike) -> Neighbours:
        """Each row less its entry of `ids`, or else less its farthest."""
        others = np.argsort(self.ids == np.asarray(ids)[:, None], axis=1, kind="stable")[:, :-1]
        return Neighbours(np.take_along_axis(self.similarities, others, 1), np.take_along_axis(self.ids, others, 1))


def neighbours_of(search: Search, ids: ArrayLike, vectors: Floats) -> Neighbours:
    similarities, found = Neighbours(*search(vectors, NEIGHBOURS + 1)).without(ids)
    return Neighbours(np.where(found == -1, np.float32(-1), np.minimum(similarities, 1)), found)


class KnownNeighbours:
    """Searches for each photo once, so it must not outlive a change to the gallery."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._near: dict[int, Neighbours] = {}

    def of(self, ids: np.ndarray, vectors: Floats) -> Neighbours:
        wanted = ids.tolist()
        if not wanted:
            return Neighbours(np.empty((0, NEIGHBOURS), np.float32), np.empty((0, NEIGHBOURS), np.int64))
        if rows := [row for row, photo in enumerate(wanted) if photo not in self._near]:
            found = neighbours_of(self._search, ids[rows], vectors[rows])
            self._near.update(zip(ids[rows].tolist(), map(Neighbours, *found, strict=True), strict=True))
        return Neighbours(*map(np.array, zip(*(self._near[photo] for photo in wanted), strict=True)))


def gate_inputs(near: Neighbours) -> Table:
    """Each (N, NEIGHBOURS): a neighbour's similarity and rank, and how close the other neighbours are."""
    ranks = np.arange(NEIGHBOURS)
    without_itself = np.add(_CROWD_RANKS, np.greater_equal(_CROWD_RANKS, ranks[:, None]))
    crowd = np.maximum(near.similarities[:, without_itself], _NOBODY)
    rank = np.broadcast_to(np.log1p(ranks, dtype=np.float32), near.ids.shape)
    return {"similarity": near.similarities, "rank": rank} | dict(zip(_CROWD, np.moveaxis(crowd, -1, 0), strict=True))


def crowd_inputs(vectors: Floats, ids: np.ndarray, near: Neighbours, pairs: np.ndarray) -> Table:
    """`vectors`, `ids` and `near` have a row for each photo, and `pairs` is (N, 2) of those rows."""
    a, b = pairs.T
    similarity = np.minimum(np.einsum("ij,ij->i", vectors[a], vectors[b]), 1)
    sides = []
    for own, other in ((a, b), (b, a)):
        around = near.take(own).without(ids[other])
        floor = np.where(around.ids[:, -1:] == -1, _UNKNOWN_CROWD, _NOBODY)
        side = dict(zip(_CROWD, np.maximum(around.similarities[:, _CROWD_RANKS], floor).T, strict=True))
        sides.append(side | {"rank": np.log1p((around.similarities > similarity[:, None]).sum(axis=1))})
    return {"similarity": similarity, "gap": np.log(1.01 - similarity)} | _in_either_order(*sides)


def circle_overlap(ids: np.ndarray, near: Neighbours, pairs: np.ndarray) -> Floats:
    """From 0 to 1: how far two photos have the same close neighbours, as the shots of one product do."""
    above = np.maximum(near.similarities - np.maximum(near.similarities[:, -1:], 0), 0) ** 2
    members = np.column_stack([ids, near.ids])
    weights = unit_rows(np.column_stack([above[:, 0], above]))  # A photo counts as its nearest does.
    a, b = pairs.T
    return np.einsum("pi,pij,pj->p", weights[a], members[a, :, None] == members[b, None], weights[b])


def context_inputs(
    features: Features, ids: np.ndarray, near: Neighbours, pairs: np.ndarray, blocks: Sequence[int]
) -> Table:
    """With what the stored features say. The arguments are as for `crowd_inputs`."""
    a, b = pairs.T
    subject = features.subject.reshape(len(features), -1) / np.float32(255)
    size = subject.mean(axis=1)
    doubt = (subject * (1 - subject)).mean(axis=1) / (size + 0.01)
    table = crowd_inputs(features.vectors, ids, near, pairs)
    table |= _in_either_order(*({"size": size[own], "doubt": doubt[own]} for own in (a, b)))
    # The vector blends colour, texture and shape. Apart, they tell a second photo from a look-alike.
    parts = np.split(as_float32(features.pooled), np.cumsum(blocks)[:-1], axis=1)
    for block, part in enumerate(map(unit_rows, parts)):
        table[f"block_gap_{block}"] = np.log(1.01 - np.einsum("ij,ij->i", part[a], part[b]))
    return table


def _in_either_order(one: Table, other: Table) -> Table:
    picks = {"less": np.minimum, "more": np.maximum}
    return {f"{side}_{name}": pick(one[name], other[name]) for name in one for side, pick in picks.items()}
