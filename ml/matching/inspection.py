"""Gathers the stages' inputs for pairs of a gallery's photos and panels."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from ml.compare.cells import cell_inputs
from ml.compare.measures import NO_FLOOR, Comparison, compare_rows, measures_of
from ml.index.base import Ids, panel_of, photo_of
from ml.matching.gallery import Gallery
from ml.matching.neighbours import KnownNeighbours, context_inputs
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.scorer import Table, joined

_SCREENED_AT_ONCE = 1024
_LARGEST_BADGE = 0.1  # Of the picture.
_COMPARED_AT_ONCE = 64  # Each holds a megabyte of pictures meanwhile.

Pair = tuple[int, int]
Skip = Callable[[int, int], bool]  # Whether a pair of photos is not to be asked about.
# Takes photos' ids, and the rest as `compare_rows` does. It may answer lazily, while others are screened.
Comparer = Callable[[list[int], np.ndarray, np.ndarray, np.ndarray], Iterable[Comparison | None]]


class Inspector:
    """Remembers each photo's neighbours, so it must not outlive a change to the gallery."""

    def __init__(self, model: Model, gallery: Gallery, comparer: Comparer | None = None) -> None:
        self._model, self._gallery, self._comparer = model, gallery, comparer or self._compare_here
        self.neighbours = KnownNeighbours(gallery.search).of

    def context(self, pairs: Sequence[Pair]) -> Table:
        """What the screen reads."""
        return joined([batch.context for batch in self.batches(pairs)])

    def inputs(self, pairs: Sequence[Pair]) -> Table:
        """What the scorers read."""
        tables = []
        for batch in self.batches(pairs):
            comparisons = batch.compare(np.arange(len(batch.pairs)), np.full(len(batch.pairs), NO_FLOOR))
            tables.append(batch.context | measures_of(list(filter(None, comparisons))))
        return joined(tables)

    def batches(self, pairs: Sequence[Pair]) -> Iterator[Batch]:
        for start in range(0, len(pairs), _SCREENED_AT_ONCE):
            chunk = pairs[start : start + _SCREENED_AT_ONCE]
            ids, places = np.unique(chunk, return_inverse=True)
            rows, (features, panels) = places.reshape(-1, 2), self._fetched(ids)
            near, charts = self.neighbours(ids, features.vectors), self._model.stages.charts.logits(features.pooled)
            context = context_inputs(features, ids, near, rows, self._model.manifest.blocks)
            context |= cell_inputs(features.records, rows) | {
                "charts": np.tanh(charts[rows].min(axis=1) / 2),
                "is_panel": (panel_of(ids) > 0)[rows].any(axis=1),
                "panels": np.minimum(panels[rows, 0].max(axis=1), 2),
                "is_of_several": panels[rows, 1].max(axis=1) > 1,
            }
            yield Batch(chunk, context, ids, features, rows, self._comparer)

    def _fetched(self, ids: Ids) -> tuple[Features, np.ndarray]:
        """A row for each photo or panel, and how many panels its photo has: in all, and larger than a badge."""
        features, counts = self._gallery.features(photo_of(ids).tolist()), np.zeros((len(ids), 2))
        vectors, records = features.vectors, np.require(features.records, requirements="W")
        for row, panels in features.panels.items():
            corners = panels.records["window"].reshape(-1, 2, 2) / 255
            counts[row] = len(panels), (np.diff(corners, axis=1).prod(axis=2) > _LARGEST_BADGE).sum()
            if 0 < (number := panel_of(ids[row])) <= len(panels):
                vectors[row], records[row] = panels.vectors[number - 1], panels.records[number - 1]
        return Features(vectors, records), counts

    def _compare_here(self, photos: list[int], *asked: np.ndarray) -> list[Comparison | None]:
        return compare_rows(self._model, self._gallery.pixels(photos), *asked)


@dataclass(frozen=True)
class Batch:
    """Pairs whose stored features are in hand, and whose pixels are still to be read."""

    pairs: Sequence[Pair]
    context: Table
    ids: Ids
    features: Features  # A row for each of `ids`.
    rows: np.ndarray  # Each pair as two of those rows.
    comparer: Comparer

    def compare(self, chosen: np.ndarray, floors: np.ndarray) -> Iterator[Comparison | None]:
        """Starts on the pairs at these places. `floors` has one for each of `pairs`."""
        started = []
        for start in range(0, len(chosen), _COMPARED_AT_ONCE):
            part = chosen[start : start + _COMPARED_AT_ONCE]
            needed, places = np.unique(self.rows[part], return_inverse=True)
            photos = photo_of(self.ids[needed]).tolist()
            started.append(self.comparer(photos, self.features.records[needed], places.reshape(-1, 2), floors[part]))
        return chain.from_iterable(started)


def by_cluster(pairs: Iterable[Pair]) -> list[Pair]:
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
