"""Gathers the scorer's inputs for pairs of a gallery's photos."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from ml.compare.measures import MEASURES, Comparison, compare_rows, looks_identical
from ml.matching.gallery import Gallery
from ml.matching.neighbours import Neighbours, context_inputs, neighbours_of
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats
from ml.model.scorer import Scorer

INSPECT_FROM = 0.1  # The screen's probability from which a pair's pixels are read.
RESAVED_SIMILARITY = 0.96  # From here a pair is inspected whatever its crowd, which may be its own copies.

_RESAVED_SCORE = 0.98
_PAIRS_AT_ONCE = 64  # Each holds a megabyte of pictures while it is inspected.

Pair = tuple[int, int]
# Takes photos' ids, and pairs as rows of these. It may answer lazily, while later pairs are screened.
Comparer = Callable[[list[int], np.ndarray], Iterable[Comparison]]


class Inspection(NamedTuple):
    context: Floats  # It starts with the similarity.
    chance: float  # By the screen.
    comparison: Comparison | None  # None for a pair that was screened out.

    @property
    def scorer_inputs(self) -> Floats:
        assert self.comparison
        return np.concatenate([self.context, self.comparison.measures])


class Inspector:
    """Remembers each photo's neighbours, so it must not outlive a change to the gallery."""

    def __init__(self, model: Model, gallery: Gallery, comparer: Comparer | None = None) -> None:
        self._model, self._gallery, self._comparer = model, gallery, comparer
        self._near: dict[int, Neighbours] = {}

    def neighbours(self, ids: Sequence[int], vectors: Floats) -> Neighbours:
        if rows := [row for row, photo in enumerate(ids) if photo not in self._near]:
            unknown = [ids[row] for row in rows]
            found = neighbours_of(self._gallery.search, unknown, vectors[rows])
            self._near.update(zip(unknown, map(Neighbours, *found), strict=True))
        return Neighbours(*map(np.array, zip(*(self._near[photo] for photo in ids), strict=True)))

    def inspect(self, pairs: Sequence[Pair], screened: bool = False) -> list[Inspection]:
        """If `screened`, pixels are read only for the pairs that may match."""
        ordered = _by_cluster(pairs)
        chunks = (ordered[start : start + _PAIRS_AT_ONCE] for start in range(0, len(ordered), _PAIRS_AT_ONCE))
        started = [self._start(chunk, screened) for chunk in chunks]
        found = dict(zip(ordered, chain.from_iterable(started), strict=True))
        return [found[pair] for pair in pairs]

    def scorer_inputs(self, pairs: Sequence[Pair]) -> Floats:
        return np.array([inspection.scorer_inputs for inspection in self.inspect(pairs)])

    def context(self, pairs: Sequence[Pair]) -> Floats:
        return self._context(*self._fetched(pairs))

    def _fetched(self, pairs: Sequence[Pair]) -> tuple[np.ndarray, np.ndarray, Features]:
        """The photos' ids, the pairs as rows of these, and their features."""
        ids, rows = np.unique(pairs, return_inverse=True)
        return ids, rows.reshape(-1, 2), self._gallery.features(ids.tolist())

    def _context(self, ids: np.ndarray, rows: np.ndarray, features: Features) -> Floats:
        near, (a, b) = self.neighbours(ids.tolist(), features.vectors), rows.T
        near_a, near_b = near.take(a).without(ids[b]), near.take(b).without(ids[a])
        return context_inputs(features.take(a), features.take(b), near_a, near_b, self._model.manifest.blocks)

    def _start(self, pairs: Sequence[Pair], screened: bool) -> Iterable[Inspection]:
        ids, rows, features = self._fetched(pairs)
        context = self._context(ids, rows, features)
        chances = self._model.screen.probabilities(context) if screened else np.ones(len(pairs))
        passed = may_match(chances, context)
        needed, places = np.unique(rows[passed], return_inverse=True)
        compared = iter(self._compare(ids[needed].tolist(), features.records[needed], places.reshape(-1, 2)))
        comparisons = (next(compared) if is_passed else None for is_passed in passed)
        return map(Inspection, context, chances.tolist(), comparisons)

    def _compare(self, ids: list[int], records: np.ndarray, rows: np.ndarray) -> Iterable[Comparison]:
        if not ids:
            return ()
        if self._comparer:
            return self._comparer(ids, rows)
        return compare_rows(self._model.verifier, self._gallery.pixels(ids), records, rows)


def may_match(chances: np.ndarray, context: Floats) -> np.ndarray:
    return (chances >= INSPECT_FROM) | (context[:, 0] > RESAVED_SIMILARITY)


def pair_scores(scorer: Scorer, inputs: Floats) -> Floats:
    # A file that was only saved again is a copy, however unfamiliar its subject is to the networks.
    is_resaved = (inputs[:, 0] > RESAVED_SIMILARITY) & looks_identical(inputs[:, -len(MEASURES) :])
    return np.maximum(scorer.probabilities(inputs), is_resaved * _RESAVED_SCORE)


def _by_cluster(pairs: Sequence[Pair]) -> list[Pair]:
    """Each pair once, beside those that share its photos, so that a photo is read and prepared fewer times."""
    touching = defaultdict(list)
    for pair in pairs:
        for photo in pair:
            touching[photo].append(pair)
    ordered: dict[Pair, None] = {}
    for first in list(touching):
        reached = [first]
        for photo in reached:
            for pair in touching.pop(photo, ()):
                ordered[pair] = None
                reached += pair
    return list(ordered)
