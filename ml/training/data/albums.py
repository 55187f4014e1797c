"""The photos of listings, and which of them show their product from another side."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from ml.compare.cells import cell_inputs
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import unit_rows

_ONE_POSE = np.log(0.3 + 2)  # `middle_misfit`, for 2 pixels.
_SAME_COLOURS = 0.9


class Albums(NamedTuple):
    """The photos of some listings, each listing's together and in its order."""

    products: np.ndarray  # Equal for one listing, and for listings that are confirmed duplicates.
    features: Features
    sources: np.ndarray  # What the lens reads.

    def take(self, rows: np.ndarray) -> Albums:
        return Albums(self.products[rows], self.features.take(rows), self.sources[rows])


def telling_rows(model: Model, products: np.ndarray, features: Features) -> np.ndarray:
    """Without charts, repeats of one shot, a product's other colours, and photos that are then alone."""
    is_kept = model.stages.charts.logits(features.pooled) <= 0
    members = np.split(np.arange(len(products)), np.flatnonzero(np.diff(products)) + 1)
    if pairs := [(own, *pair) for own in members for pair in combinations(own[is_kept[own]], 2)]:
        colours = unit_rows(features.pooled[:, : model.manifest.blocks[0]].astype(np.float32))
        misfits = cell_inputs(features.records, np.array([pair[1:] for pair in pairs]))["middle_misfit"]
        for own, first, twin in (pairs[at] for at in np.flatnonzero(misfits < _ONE_POSE)):
            if is_kept[first] and colours[first] @ colours[twin] < _SAME_COLOURS:
                is_kept[own] &= colours[own] @ colours[first] > colours[own] @ colours[twin]
            is_kept[twin] = False
    return np.array([row for own in members if is_kept[own].sum() > 1 for row in own[is_kept[own]]], int)
