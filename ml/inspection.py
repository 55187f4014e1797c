"""Gathers the scorer's inputs for pairs of a gallery's photos."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ml.alignment import View
from ml.comparison import MEASURES, compare, looks_identical
from ml.evidence import Evidence
from ml.features import Features
from ml.gallery import Gallery
from ml.head import Floats
from ml.model import Model
from ml.neighbours import Neighbours, context_inputs, neighbours_of
from ml.parallel import in_parallel
from ml.scorer import Scorer

INSPECT_FROM = 0.1  # The screen's probability from which a pair's pixels are read.
RESAVED_SIMILARITY = 0.96  # From here a pair is inspected whatever its crowd, which may be its own copies.

_RESAVED_SCORE = 0.98
_PAIRS_AT_ONCE = 128  # Each holds a megabyte of pictures while it is inspected.

Pair = tuple[int, int]


class Inspection(NamedTuple):
    context: Floats  # It starts with the similarity.
    measures: Floats | None = None  # None, as is the evidence, for a pair that was screened out.
    evidence: Evidence | None = None


class Inspector:
    """Remembers each photo's neighbours, so it must not outlive a change to the gallery."""

    def __init__(self, model: Model, gallery: Gallery) -> None:
        self._model, self._gallery = model, gallery
        self._near: dict[int, Neighbours] = {}

    def neighbours(self, ids: Sequence[int], vectors: Floats) -> Neighbours:
        if rows := [row for row, photo in enumerate(ids) if photo not in self._near]:
            unknown = [ids[row] for row in rows]
            found = neighbours_of(self._gallery.search, unknown, vectors[rows])
            self._near.update(zip(unknown, map(Neighbours, *found), strict=True))
        return Neighbours(*map(np.array, zip(*(self._near[photo] for photo in ids), strict=True)))

    def inspect(self, pairs: Sequence[Pair], screened: bool = False) -> list[Inspection]:
        """If `screened`, pixels are read only for the pairs that may match."""
        found: dict[Pair, Inspection] = {}
        ordered = sorted(pairs, key=min)  # A photo's pairs side by side, so that it is read fewer times.
        for start in range(0, len(ordered), _PAIRS_AT_ONCE):
            chunk = ordered[start : start + _PAIRS_AT_ONCE]
            found.update(zip(chunk, self._inspect(chunk, screened), strict=True))
        return [found[pair] for pair in pairs]

    def scorer_inputs(self, pairs: Sequence[Pair]) -> Floats:
        return inputs_of(self.inspect(pairs))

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

    def _inspect(self, pairs: Sequence[Pair], screened: bool) -> list[Inspection]:
        ids, rows, features = self._fetched(pairs)
        context = self._context(ids, rows, features)
        inspections = [Inspection(row) for row in context]
        passed = np.flatnonzero(may_match(self._model.screen, context)) if screened else np.arange(len(rows))
        if len(passed):
            needed = np.unique(rows[passed])
            photos = self._gallery.pixels(ids[needed].tolist())
            made = in_parallel(lambda each: View(*each), list(zip(photos, features.records[needed], strict=True)))
            views = dict(zip(needed, made, strict=True))
            compared = in_parallel(
                lambda place: compare(self._model.verifier, *map(views.__getitem__, rows[place])), list(passed)
            )
            for place, comparison in zip(passed, compared, strict=True):
                inspections[place] = Inspection(context[place], *comparison)
        return inspections


def inputs_of(inspections: Sequence[Inspection]) -> Floats:
    return np.hstack([np.array(part) for part in list(zip(*inspections, strict=True))[:2]])


def may_match(screen: Scorer, context: Floats) -> np.ndarray:
    return (screen.probabilities(context) >= INSPECT_FROM) | (context[:, 0] > RESAVED_SIMILARITY)


def pair_scores(scorer: Scorer, inputs: Floats) -> Floats:
    # A file that was only saved again is a copy, however unfamiliar its subject is to the networks.
    is_resaved = (inputs[:, 0] > RESAVED_SIMILARITY) & looks_identical(inputs[:, -len(MEASURES) :])
    return np.maximum(scorer.probabilities(inputs), is_resaved * _RESAVED_SCORE)
